"""The second window, for the players: what it may show, how it is drawn, and how the game master steers it."""
