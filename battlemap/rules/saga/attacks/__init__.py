"""One attack: whether it can be made, its odds, and what follows from the roll."""
