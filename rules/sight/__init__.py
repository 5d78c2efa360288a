"""What an audience may know."""
