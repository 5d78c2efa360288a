"""/voyage: setting out, the choices on the way, and the scenes that they lead to."""
