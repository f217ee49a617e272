"""A battle in progress: who answers each question, its history, and undo."""
