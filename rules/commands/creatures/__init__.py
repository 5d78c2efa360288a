"""/character and /condition."""
