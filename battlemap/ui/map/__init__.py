"""The map view, layer by layer from the ground up."""
