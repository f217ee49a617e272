"""Other people's formats: stat blocks become vehicles; pictures and Universal VTT maps become scenarios."""
