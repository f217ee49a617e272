"""Screens, map layers, panels and animation. The only importer of pygame."""
