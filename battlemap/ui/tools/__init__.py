"""Tools that the editor shares with the game master and the importer."""
