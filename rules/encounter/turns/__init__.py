"""Initiative, whose turn it is, and what happens between rounds."""
