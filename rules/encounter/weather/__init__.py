"""What weather and shallow water do to a fight."""
