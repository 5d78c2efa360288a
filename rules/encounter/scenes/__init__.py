"""The kinds of play: a battle, a storm, a chase, a passage and a stay in port."""
