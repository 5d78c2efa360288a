"""What ships, characters and vehicles have in common."""
