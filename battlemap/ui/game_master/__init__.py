"""The game master's hand: tools on the map, and their forms beside it."""
