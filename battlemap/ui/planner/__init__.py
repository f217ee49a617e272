"""The planner's screen."""
