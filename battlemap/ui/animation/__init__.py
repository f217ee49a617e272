"""Events played out over time. Animation never changes a result."""
