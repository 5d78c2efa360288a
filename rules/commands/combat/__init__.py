"""Attacks, spells, grapples, checks, and damage by hand."""
