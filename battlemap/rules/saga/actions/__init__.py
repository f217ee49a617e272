"""One module for each family of actions: its plan, its offers and its guides."""
