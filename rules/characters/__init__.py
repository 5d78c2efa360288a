"""Characters and monsters: their sheets, wounds and conditions, and the rule sets they fight by."""
