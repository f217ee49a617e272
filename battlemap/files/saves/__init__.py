"""Saves: versioned journals that stand alone."""
