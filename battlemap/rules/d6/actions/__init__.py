"""One module for each action: its offer, and the plan that previews, weighs and plays it."""
