"""One function for each command, taking a Table and what was typed."""
