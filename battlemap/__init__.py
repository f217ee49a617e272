"""A desktop battle map that knows the rules of Star Wars tabletop vehicle combat."""

# Little here makes cycles, and frequent collections slow the start and drop the odd frame.
GC_THRESHOLD = 100_000
