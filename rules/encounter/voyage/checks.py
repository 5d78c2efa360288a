"""Who makes a check on a voyage: the best aboard at that skill, or else the hands."""

from rules.characters.character import Character, Role
from rules.characters.checks import skill_modifiers, skill_name
from rules.characters.conditions import hindrance
from rules.core.referee import Referee
from rules.dice import Modifier
from rules.encounter.creatures.aboard import crews_sailing
from rules.encounter.voyage import fleet
from rules.game import Fighter, Game
from rules.ships.figures import FIGURES
from rules.ships.ship import Ship

AT_THEIR_POST, UNTRAINED_HANDS = 2, 2
POST_FOR = {
    "leadership": Role.CAPTAIN,
    "diplomacy": Role.CAPTAIN,
    "sailing": Role.MASTER,
    "survival": Role.MASTER,
    "perception": Role.GUNNER,
    "intimidate": Role.GUNNER,
    "craft": Role.BOSUN,
    "heal": Role.SURGEON,
}


def best_at(game: Game, skill: str) -> tuple[Fighter, list[Modifier]]:
    """Who rolls that skill, and with what. The hands' mood tells on every check."""
    ship = fleet.flagship(game)
    able: list[tuple[Fighter, list[Modifier]]] = []
    for each in fleet.people(game):
        if not hindrance(each, "act"):
            posted = skill in POST_FOR and each.role is POST_FOR[skill]
            post = Modifier(AT_THEIR_POST * posted, each.role or "")
            able.append((each, [*skill_modifiers(each, skill), post]))
    able.append((ship, [_of_the_hands(ship, skill)]))
    by, modifiers = max(able, key=lambda one: sum(each.value for each in one[1]))
    return by, [*modifiers, Modifier(fleet.voyage_of(game).mood, "mood")]


def called(by: Fighter, skill: str) -> str:
    """A skill's name, as whoever rolls it has it."""
    return skill_name(by, skill) if isinstance(by, Character) else skill.title()


def margin(game: Game, skill: str, dc: int, ref: Referee, *more: Modifier) -> int:
    """Makes the check, and returns by how much it beat the DC."""
    by, modifiers = best_at(game, skill)
    return ref.margin(by, called(by, skill), dc, *modifiers, *more)


def passes(game: Game, skill: str, dc: int, ref: Referee, *more: Modifier) -> bool:
    return margin(game, skill, dc, ref, *more) >= 0


def _of_the_hands(ship: Ship, skill: str) -> Modifier:
    if skill == "sailing":
        return crews_sailing(ship)
    own = {"craft": ship.crew.craft, "leadership": ship.crew.leadership}
    return Modifier(own.get(skill, UNTRAINED_HANDS + FIGURES.grades[ship.crew.grade]))
