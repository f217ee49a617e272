"""What the editor needs of files: drafts, packing, and the shapes of forms and of the JSON Schema."""
