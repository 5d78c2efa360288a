"""Vehicles: driving, damage to their parts, and running things over."""
