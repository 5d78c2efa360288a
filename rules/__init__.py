"""The game itself: no Discord, SQLite, clock or global random."""
