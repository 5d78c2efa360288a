"""What can beat a ship, and the words for it."""

from enum import StrEnum


class Peril(StrEnum):
    BOARDERS = "boarders"
    WATER = "water"
    FIRE = "fire"
    HULL = "hull"  # a pool hull's hit points
    HANDS = "hands"
    FIGHTERS = "fighters"
    GUNS = "guns"
    MASTS = "masts"
    ODDS = "odds"
    CAUGHT = "caught"
    STALEMATE = "stalemate"

    @property
    def now(self) -> str:
        """Its words in the present, to follow `It is beaten:`."""
        return _WORDS[self].format(be="is", have="has")

    @property
    def then(self) -> str:
        """Its words in the past, to follow `struck its colours:`."""
        return _WORDS[self].format(be="was", have="had")

    @property
    def is_overt(self) -> bool:
        """Whether it can be seen of a masked ship."""
        return self not in (Peril.HULL, Peril.HANDS)


_WORDS = {
    Peril.BOARDERS: "the crew {be} overrun",
    Peril.WATER: "the water {be} gaining",
    Peril.FIRE: "the fire {be} past fighting",
    Peril.HULL: "the hull {be} nearly gone",
    Peril.HANDS: "most of the crew {have} fallen",
    Peril.FIGHTERS: "its best fighters {have} fallen",
    Peril.GUNS: "there {be} nothing to fight with",
    Peril.MASTS: "the rig {be} shot away",
    Peril.ODDS: "its side {be} losing ships, and outgunned",
    Peril.CAUGHT: "there {be} no getting away",
    Peril.STALEMATE: "the fight {be} going nowhere",
}
