"""Other people's formats: stat blocks become vehicles; pictures and Universal VTT maps become scenarios."""

VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
TEXT_SUFFIXES = (".txt", ".text", ".md", ".html", ".htm", ".wiki", ".bbcode")
