"""Watching a battle again: its timeline, and branching from it."""
