"""Chances, found by playing the real actions on copies of the game. Nothing here changes it."""
