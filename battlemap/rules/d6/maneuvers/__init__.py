"""The complex maneuvers, which take more than one vehicle."""
