"""A voyage in play: the ships and people on it, and what a day does to them."""
