"""The procedures of the fifth edition."""
