"""Turn order, ranges and the round, and what combatants do to each other by being there."""
