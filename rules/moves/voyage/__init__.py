"""The choices of a voyage: where to sail, what to do about what is met, and a port."""
