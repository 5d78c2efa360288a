"""/ship, /helm, /crew and /fire."""
