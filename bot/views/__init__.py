"""Embeds and pictures, made from what `rules.sight` lets an audience see."""
