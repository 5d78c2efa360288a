"""Characters and monsters: wounds, rolled defense, armor as DR, and conditions."""
