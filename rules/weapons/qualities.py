"""What a weapon's name says of it, for passing DR: its make, and the way that it wounds."""

import re
from functools import lru_cache

MAGIC = "magic"
GHOST_TOUCH = "ghost touch"
SPELL = "spell"  # no weapon at all: it touches the incorporeal as magic does, and ignores DR

MAKES = {
    MAGIC: r"(?:^| )\+\d|\bmagic",
    "epic": r"(?:^| )\+(?:[6-9]|1\d)\b|\bepic\b",
    "silver": r"\bsilver|\bmithral",
    "cold iron": r"\bcold[ -]iron",
    "good": r"\bholy\b",
    "evil": r"\bunholy\b",
    "lawful": r"\baxiomatic\b",
    "chaotic": r"\banarchic\b",
    GHOST_TOUCH: r"\bghost touch\b",
}
_WEAPONS = {
    "bludgeoning": r"\w*club|mace|\w*hammer|maul|\w*staff|flail|morningstar|sap|sling|nunchaku"
    r"|unarmed|fist|gauntlet|cestus|knuckle|cudgel|earth breaker|belaying pin|oar|bola|rock"
    r"|boulder|shield|bash|pistol|musket|rifle|blunderbuss|catapult|trebuchet|cannon|bombard"
    r"|bite|\w*claw|slam|tentacle|tail|wing|hoo(?:f|ve)|pincer|arm|ram|stamp|\w*butt|slap|vine"
    r"|tendril|pseudopod|flurry",
    "piercing": r"\w*spear|\w*bow|rapier|dagger|short ?sword|gladius|\w*knife|\w*knive|pick"
    r"|pike|lance|javelin|trident|harpoon|dart|shuriken|arrow|bolt|ballista|hook|gaff|halberd"
    r"|scythe|ranseur|morningstar|spiked?|siangham|blowgun|pistol|musket|rifle|blunderbuss|cannon"
    r"|bite|gore|sting(?:er)?|horn|tusk|beak|fang|quill|spine|mandible",
    "slashing": r"(?<!short )(?!shortsword)\w*sword|cutlass|scimitar|sab(?:re|er)|falchion|\w*axe"
    r"|hatchet|dagger|\w*knife|\w*knive|\w*blade|kukri|katana|wakizashi|machete|sickle|kama|glaive"
    r"|guisarme|halberd|bardiche|scythe|whip|chakram|bite|\w*claw|talon|rake",
}
EDGES = tuple(_WEAPONS)
QUALITIES = (*MAKES, *EDGES)


def makes_of(name: str) -> list[str]:
    return [quality for quality, sign in MAKES.items() if re.search(sign, name.lower())]


@lru_cache(maxsize=1024)
def edges_of(name: str) -> tuple[str, ...]:
    """How a weapon wounds, by its name.

    A bite is bludgeoning, piercing and slashing at once. An unknown weapon is none of them.
    """
    signs = {edge: rf"\b(?:{edge}|{weapons})(?:e?s)?\b" for edge, weapons in _WEAPONS.items()}
    return tuple(edge for edge, sign in signs.items() if re.search(sign, name.lower()))
