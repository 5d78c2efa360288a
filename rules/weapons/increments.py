"""How far a ranged weapon carries, known by its name."""

import re
from functools import lru_cache

from msgspec import Struct

from rules.dice import Modifier

PENALTY = -2
SHOT, THROWN = 10, 5  # increments at most


class WeaponRange(Struct, frozen=True):
    increment: int  # feet
    most: int

    @property
    def farthest(self) -> int:
        return self.increment * self.most

    def penalty(self, feet: int) -> Modifier:
        """The range penalty, which grows with each increment, or part of one, past the first."""
        return Modifier(PENALTY * (max(0, feet - 1) // self.increment), "range")


# The first whose words are all in the name. The SRD's weapons, and the PRD's firearms and cannon.
WEAPONS = {
    "heavy catapult": WeaponRange(200, SHOT),
    "catapult": WeaponRange(150, SHOT),
    "ballista": WeaponRange(120, SHOT),
    "cannon": WeaponRange(100, SHOT),
    "heavy crossbow": WeaponRange(120, SHOT),
    "hand crossbow": WeaponRange(30, SHOT),
    "crossbow": WeaponRange(80, SHOT),
    "composite long bow": WeaponRange(110, SHOT),
    "long bow": WeaponRange(100, SHOT),
    "composite bow": WeaponRange(70, SHOT),
    "bow": WeaponRange(60, SHOT),
    "sling": WeaponRange(50, SHOT),
    "musket": WeaponRange(40, THROWN),
    "pistol": WeaponRange(20, THROWN),
    "javelin": WeaponRange(30, THROWN),
    **dict.fromkeys(("dart", "spear"), WeaponRange(20, THROWN)),
    **dict.fromkeys(
        ("dagger", "knife", "axe", "club", "trident", "shuriken", "bola"), WeaponRange(10, THROWN)
    ),
    "net": WeaponRange(10, 1),
}
ANY_OTHER = WeaponRange(30, SHOT)


@lru_cache(maxsize=256)
def weapon_range(weapon: str) -> WeaponRange:
    """How far a weapon shoots, by its name.

    `Crossbow, heavy` is a heavy crossbow, `longbows` a long bow, and a `hornet` no net.
    """
    spaced = re.sub(r"(long|short|great|horn|hand)(bow|spear|axe)", r"\1 \2", weapon.lower())
    words = {word.removesuffix("s") for word in re.findall(r"[a-z]+", spaced)}
    return next((each for name, each in WEAPONS.items() if words >= {*name.split()}), ANY_OTHER)
