"""Shots: where they can be made from, their odds, and how the target reacts."""
