"""The three characters of every sample."""

from rules.characters.character import Role
from rules.characters.creation import Sheet

INTRODUCTIONS = {
    "Mira": "{} leads: as captain she gives the orders, and carries a rapier.",
    "Pike": "{} fights: the gunner, with an axe and a crossbow.",
    "Tamsin": "{} mends: the master, who steers, and a healer with a bow.",
}
GOOD_AT = {
    "Mira": "a leader, with a rapier",
    "Pike": "a gunner, with an axe and a crossbow",
    "Tamsin": "a sailor and healer, with a bow",
}
HEROES = {
    "Mira": (
        Role.CAPTAIN,
        Sheet(
            level=3,
            dex=14,
            con=12,
            armor=2,
            skills="leadership +7, sailing +6, balance +5",
            weapons="rapier +4 (1d6+1/18-20)",
        ),
    ),
    "Pike": (
        Role.GUNNER,
        Sheet(
            level=3,
            hit_die="d10",
            strength=16,
            dex=14,
            con=14,
            armor=3,
            skills="gunnery, jump +6",
            weapons="boarding axe +6 (1d8+3/x3), crossbow +5 (1d8/19-20)",
        ),
    ),
    "Tamsin": (
        Role.MASTER,
        Sheet(
            level=3,
            dex=16,
            con=12,
            armor=1,
            reflex=6,
            skills="craft +8, sailing +8, heal +5, tumble +7",
            weapons="shortbow +5 (1d6/x3), dagger +5 (1d4/19-20)",
        ),
    ),
}
