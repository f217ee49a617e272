"""What a hit does to a vehicle and to the people in it."""
