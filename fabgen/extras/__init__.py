"""What is cut besides the games."""
