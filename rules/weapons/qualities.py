"""What a weapon's name says of it: its make, the way that it wounds, and its grip."""

import re
from functools import lru_cache

MAGIC = "magic"
GHOST_TOUCH = "ghost touch"
SPELL = "spell"  # no weapon at all: it touches the incorporeal as magic does, and ignores DR
PAST_ARMOR = "past armor"  # it met an AC, as a guest's blows do, so armor is not DR against it too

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
# What an enhancement bonus counts as against DR, besides what a lesser one does.
EQUIVALENTS = {
    1: (MAGIC,),
    3: ("cold iron", "silver"),
    4: ("adamantine",),
    5: ("good", "evil", "lawful", "chaotic"),
}
_TWO_HANDED = re.compile(
    r"\b(?:great ?(?:sword|axe|club)|falchion|glaive|guisarme|halberd|lance|ranseur|scythe|pike"
    r"|(?<!short )(?:long ?)?spear|quarterstaff|(?:heavy|dire) flail|spiked chain|curve blade"
    r"|maul|bardiche|earth breaker|lucerne hammer|double axe|two-bladed sword"
    r"|two[- ]hand(?:ed)?)s?\b"
)
_BOW = re.compile(r"\b(?:long|short|horn|great)?bows?\b")
_STOCKED = re.compile(r"(?<!hand )crossbow|musket|rifle|blunderbuss")
_TRIGGERED = re.compile(r"crossbow|musket|rifle|blunderbuss|pistol|revolver")
_THROWN = re.compile(
    r"sling|javelin|dart|spear|dagger|knife|knives|axe|club|hammer|trident|shuriken|harpoon|rock"
)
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


@lru_cache(maxsize=1024)
def enhancement_of(name: str) -> int:
    """The bonus in a name such as `+3 greatsword`. A bow's `(+3 Str)` is not one."""
    found = re.search(r"(?:^| )\+(\d\d?)\b(?! ?str)", name.lower())
    return int(found[1]) if found else 0


def enhanced(bonus: int) -> tuple[str, ...]:
    """The qualities of a weapon with that enhancement bonus."""
    return (MAGIC, *(f"+{least}" for least in EQUIVALENTS if bonus >= least)) if bonus else ()


def with_equivalents(qualities: tuple[str, ...]) -> tuple[str, ...]:
    """Adds what an enhancement bonus counts as. That passes DR, but stops no regeneration."""
    met = (each for least, each in EQUIVALENTS.items() if f"+{least}" in qualities)
    return (*qualities, *(quality for each in met for quality in each))


@lru_cache(maxsize=1024)
def takes_two_hands(name: str, *, ranged: bool) -> bool:
    signs = (_BOW, _STOCKED) if ranged else (_TWO_HANDED,)
    return any(sign.search(name.lower()) for sign in signs)


def is_a_bow(name: str) -> bool:
    return bool(_BOW.search(name.lower()))


def has_a_trigger(name: str) -> bool:
    return bool(_TRIGGERED.search(name.lower()))


def is_thrown(name: str) -> bool:
    """Whether a ranged weapon goes by the strength of an arm, as a sling's stone does too."""
    return bool(_THROWN.search(name.lower()))
