"""Ships: their design, and what shot, water and fire do to them."""
