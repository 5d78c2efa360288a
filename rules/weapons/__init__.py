"""Ships' weapons and creatures' attacks."""
