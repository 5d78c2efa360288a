"""The commands, by subject: typed text to objects, who may, and what to show.

`table`, `lookup`, `control` and `perform` are what they all share.
"""
