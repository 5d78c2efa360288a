"""/vehicle."""
