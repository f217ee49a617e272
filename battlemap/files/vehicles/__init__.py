"""Vehicle files, the library of them, and their pictures."""
