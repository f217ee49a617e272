"""Saga Edition stat blocks."""
