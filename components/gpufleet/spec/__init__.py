"""What a user may write, and the reading of it."""
