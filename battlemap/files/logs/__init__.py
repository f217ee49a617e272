"""A battle's log as text, JSON and Markdown."""
