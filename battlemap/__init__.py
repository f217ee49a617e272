"""A desktop battle map that knows the rules of Star Wars tabletop vehicle combat."""
