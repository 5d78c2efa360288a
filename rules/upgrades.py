"""Turns a game of an older format, as plain JSON data, into the next."""

from collections.abc import Callable
from typing import Any

from rules.core.sizes import Size
from rules.ships.design import usual_attack
from rules.weapons.attack_text import is_natural

Data = dict[str, Any]

_USUAL_SWIM = 30
_DRIVEN = "had its driving action this round"  # format 2 had only these words to tell by
_MODIFIERS = {"attack", "damage", "defense", "saves"}
_ONCE_ONLY_LABELS = {
    *("asleep", "blinded", "blown away", "cowering", "dazzled", "energy drained", "entangled"),
    *("exhausted", "frightened", "helpless", "invisible", "panicked", "paralyzed", "petrified"),
    *("raging", "shaken"),
}


def _to_format_2(game: Data) -> Data:
    encounter = game.get("encounter") or {}
    on_auto = "auto" in encounter.pop("pressed", [])
    acting = [e for e in encounter.get("entries", []) if e["id"] == encounter.get("current")]
    for fighter in game.get("combatants", {}).values():
        fighter["spent"] = _spent(fighter)
        if on_auto and any(fighter["id"] in entry.get("members", []) for entry in acting):
            fighter["spent"]["on_auto"] = True
        for condition in fighter.get("conditions", []):
            # It did only what was typed with it, and must not now do that twice.
            if condition["name"] in _ONCE_ONLY_LABELS and _MODIFIERS & condition.keys():
                condition["name"] += " (as typed)"
        if fighter.pop("alight", False):
            fighter.setdefault("conditions", []).append({"name": "alight"})
        if (held := fighter.pop("holding", None)) is not None:
            fighter["grips"] = [{"held": held}]
        if fighter["type"] == "ship":
            _ship_to_format_2(fighter)
        _restore_swimming(fighter)
    if encounter:
        marks, ranges = encounter.get("acted", []), dict[str, Data]()
        encounter["acted"] = [int(mark) for mark in marks if mark.isdigit()]
        encounter["fixed_acted"] = [m.removeprefix("fixed ") for m in marks if not m.isdigit()]
        for pair, between in encounter.get("ranges", {}).items():
            one, other = pair.split("-")
            ranges.setdefault(one, {})[other] = between
        encounter["ranges"] = ranges
    return game


def _restore_swimming(fighter: Data) -> None:
    if fighter["type"] == "character" and _is_a_big_swimmer(fighter):
        fighter["swim"] = max(fighter.get("speed", 0), _USUAL_SWIM)


def _is_a_big_swimmer(creature: Data) -> bool:
    """Guesses whether an old creature is a sea monster.

    No swim speed was kept, but having one adds 8 to Swim, and tentacles speak for themselves.
    """
    weapons = [each["name"] for each in creature.get("weapons", [])]
    big = Size(creature.get("size", Size.MEDIUM)).steps >= Size.LARGE.steps
    if not (big and weapons and all(map(is_natural, weapons))):
        return False
    strength = (creature.get("scores", {}).get("str", 10) - 10) // 2
    swim = creature.get("skills", {}).get("swim")
    return any("tentacle" in e.lower() for e in weapons) if swim is None else swim >= strength + 8


def _ship_to_format_2(ship: Data) -> None:
    """Upgrades a ship. An attack bonus that was never edited becomes the one for its level."""
    helm = ship.get("helm", {})
    ship["crew"].setdefault("attack", usual_attack(ship.get("ranks", 0)))
    if helm.pop("automatic", False):
        ship["automatic"] = True
    if helped := helm.get("helped"):
        helm["helped"] = {n: {"agility": points} for n, points in helped.items()}


def _spent(fighter: Data) -> Data:
    """Gathers what it had used of the round, which was kept in three places."""
    helm, crew = fighter.get("helm", {}), fighter["crew"] if fighter["type"] == "ship" else {}
    return {
        "action": helm.pop("captain_acted", "") or fighter.pop("moved", "").removeprefix("has "),
        "sailed_against": helm.pop("moved_against", []),
        "free_moves": helm.pop("free_moves", []),
        "pulled_at_cords": helm.pop("pulled_at_cords", False),
        "gun_hands": crew.pop("have_fired", 0),
    }


def _to_format_3(game: Data) -> Data:
    for fighter in game.get("combatants", {}).values():
        if fighter["type"] == "character":
            _creature_to_format_3(fighter)
        elif fighter["type"] == "ship":
            fighter["hull"].pop("most_strain", None)
        elif (spent := fighter.get("spent", {})).get("action") == _DRIVEN:
            spent["driven"] = True
    return game


def _creature_to_format_3(creature: Data) -> None:
    for condition in creature.get("conditions", []):
        if condition["name"] == "raging":  # all of its temporary hit points ended with a rage
            condition["temp_hp"] = creature.get("temp_hp", 0)
    for weapon in creature.get("weapons", []):
        if weapon["name"].lower().split()[-1:] in (["coil"], ["coils"]):
            weapon["natural"] = True  # the word was unknown, so these could not be cut
        for damage in (weapon, *weapon.get("extras", [])):
            if "toll" in damage:
                damage["special"] = damage.pop("toll")


def upgrade_class(saved: Data) -> Data:
    """Brings a shelved class of ship up to date. It is stored with no format number."""
    saved["plan"].pop("strain", None)
    return saved


# UPGRADES[n] turns a format n game into format n + 1.
UPGRADES: dict[int, Callable[[Data], Data]] = {1: _to_format_2, 2: _to_format_3}
