"""D6 stat blocks."""
