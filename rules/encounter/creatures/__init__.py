"""Creatures in a fight: on deck, in the sea, held, and as their turns pass."""
