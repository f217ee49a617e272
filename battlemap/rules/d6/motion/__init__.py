"""Paths: their difficulty, and where they end."""
