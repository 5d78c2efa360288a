"""Ships in a fight: their ranges, the cords between them, and boarding."""
