"""The real bot on simcord, an offline Discord. The live bot never imports this."""
