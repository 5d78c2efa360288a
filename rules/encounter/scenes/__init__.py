"""The kinds of play: a battle, a storm and a chase."""
