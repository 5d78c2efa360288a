"""Commands that need more than the game: forms, shelves, GMs, history and other channels."""
