"""What the sides are fighting for, under any ruleset: objectives, reinforcements and victory."""
