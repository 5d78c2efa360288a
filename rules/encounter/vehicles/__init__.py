"""Vehicles on a road: who drives, how far apart they are, and how they move."""
