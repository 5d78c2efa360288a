"""What all combatants show, whatever their kind."""

from typing import Any

from msgspec import Struct

from rules.core.combatant import Status, Visibility
from rules.core.condition import Condition
from rules.game import Fighter, Game
from rules.sight.audience import Audience
from rules.weapons.engines import Mount


class Seen(Struct, frozen=True, kw_only=True):
    name: str
    state: Status
    side: str
    owner: int | None
    secrecy: str  # masked or hidden, for the GM's eyes
    note: str = ""  # and so is this


class SeenWeapon(Struct, frozen=True):
    name: str
    square: str
    in_action: bool
    silk: bool
    hp: tuple[int, int] | None  # only when it is damaged, and not masked
    ready_in: int


def basics(fighter: Fighter, audience: Audience) -> dict[str, Any]:
    secret = audience is Audience.GM and fighter.visibility is not Visibility.OPEN
    return {
        "name": fighter.name,
        "state": fighter.state,
        "side": fighter.side,
        "owner": fighter.owner,
        "secrecy": fighter.visibility.value if secret else "",
        "note": fighter.note if audience is Audience.GM else "",
    }


def weapons(mounts: list[Mount], *, known: bool) -> tuple[SeenWeapon, ...]:
    return tuple(
        SeenWeapon(
            each.name,
            each.square,
            each.in_action,
            each.silk,
            (each.hp, each.max_hp) if known and each.damage else None,
            each.ready_in if known else 0,
        )
        for each in mounts
    )


def name_of(game: Game, number: int | None, audience: Audience) -> str:
    """Gives a combatant's name by its id: blank for nobody, and for someone hidden."""
    fighter = game.get(number)
    return fighter.name if fighter and audience.sees(fighter) else ""


def cords_on(game: Game, fighter: Fighter, audience: Audience) -> tuple[tuple[str, int], ...]:
    """Lists whom a combatant is tied to, and by how many cords."""
    counts: dict[str, int] = {}
    for cord in game.cords:
        if fighter.id in (cord.holder, cord.bound):
            other = cord.bound if cord.holder == fighter.id else cord.holder
            if name := name_of(game, other, audience):
                counts[name] = counts.get(name, 0) + 1
    return tuple(counts.items())


class SeenCondition(Struct, frozen=True):
    name: str
    rounds: int | None  # at 0, it ends later this round
    modifiers: tuple[tuple[str, int], ...]
    of_a_spell: bool = False  # its name says what it gives


def condition(held: Condition, *, known: bool, timed: bool = True) -> SeenCondition:
    bonuses = held.modifiers.items() if known else ()
    name = f"{held.name} {held.points}" if known and held.points else held.name
    of_a_spell = bool(held.source and held.bonuses and not held.typed)
    return SeenCondition(name, held.rounds if timed else None, tuple(bonuses), of_a_spell)
