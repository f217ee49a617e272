"""What opens over a screen. While one is open, nothing under it takes input."""
