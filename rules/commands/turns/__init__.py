"""Running a fight: its start and end, the order, and playing a turn by buttons or on auto."""
