"""A voyage as it is stored, and its content: ports, goods and what is met at sea."""
