"""Those overboard, once weather is set: they swim, tire, fall astern and may drown."""

from rules.characters import wounds
from rules.characters.character import Adrift, Character, Condition
from rules.characters.checks import skill_modifiers
from rules.characters.conditions import afflict, effects, hindrance, relieve
from rules.core.bands import Band
from rules.core.blows import Blow, Harm, SpecialDamage
from rules.core.events import News
from rules.core.referee import Referee
from rules.core.words import say
from rules.dice import Expression, Modifier
from rules.encounter.creatures import aboard
from rules.encounter.ships import ranges
from rules.game import Fighter, Game
from rules.ships import conditions, handling
from rules.ships.seas import BADLY
from rules.ships.ship import Ship
from rules.ships.weather import Canvas

LINE = 50  # feet
LINE_DC = 15
WORKING_BACK = 30  # feet a round, for a ship that is hove to
FARTHEST = 1_000
STORMY_DC = 20  # at which nobody can take 10
HOUR_DC = 20
TIRING = Expression.of(1, 6)
UNDER = "under water"


def is_in_the_sea(game: Game, character: Character) -> bool:
    """Whether it is overboard, and not a sea monster with a place in the range table."""
    return character.has("overboard") and not ranges.is_placed(game, character)


def is_swimming(game: Game, character: Character) -> bool:
    """Whether it must swim for its life: it is in the sea in weather, with no swim speed."""
    if game.weather is None or character.dead or character.hidden or character.swim:
        return False
    return is_in_the_sea(game, character) and not any(e.buoyant for e in effects(character))


def swimmers(game: Game) -> list[Character]:
    return [each for each in game.characters if is_swimming(game, each)] if game.weather else []


def ship_left(game: Game, swimmer: Character) -> Ship | None:
    """The ship that it fell from, while that floats; or else one of its own side."""
    ship = game.get(swimmer.adrift.ship) if swimmer.adrift else None
    if isinstance(ship, Ship) and not (ship.foundering or ship.hidden):
        return ship
    ours = (each for each in game.ships if each.sides_with(swimmer) and not each.hidden)
    return next((each for each in ours if each.in_the_fight), None)


def feet_from(game: Game, swimmer: Character, ship: Ship) -> int | None:
    """How far a swimmer is from a ship.

    None from a ship that is farther than close range from the one that it left.
    """
    left, feet = ship_left(game, swimmer), (swimmer.adrift or Adrift()).feet
    band = ranges.band_between(game, left, ship) if left else None
    return feet if band is None or band.steps <= Band.CLOSE.steps else None


def swim_dc(game: Game) -> int:
    return game.weather.figures.swim_dc if game.weather else 0


def line_dc(swimmer: Character) -> int:
    """The DC to throw a swimmer a line.

    It is harder to reach one who is under water, or cannot grasp it.
    """
    return LINE_DC + BADLY * (swimmer.has(UNDER) or swimmer.down)


def swim(game: Game, swimmer: Character, ref: Referee, *extra: Modifier) -> bool:
    """Rolls a round's Swim check. A failure makes no way, and one by 5 or more puts it under."""
    swimmer.adrift = swimmer.adrift or Adrift()
    margin = ref.margin(swimmer, "Swim", swim_dc(game), *skill_modifiers(swimmer, "swim"), *extra)
    if margin >= 0:
        relieve(swimmer, UNDER, ref)
        return True
    if margin <= -BADLY and not swimmer.has(UNDER):
        afflict(swimmer, Condition(name=UNDER), ref)
    return False


def tire(swimmer: Character, ref: Referee) -> None:
    """Rolls the check for an hour in the water."""
    if not ref.check(swimmer, "Swim, for the hour", HOUR_DC, *skill_modifiers(swimmer, "swim")):
        tiring = Harm(ref.dice.roll(TIRING), special=SpecialDamage.NONLETHAL)
        wounds.wound(swimmer, Blow((tiring,)), ref)


def draw_nearer(game: Game, swimmer: Character, feet: int, ref: Referee) -> None:
    """Moves a swimmer toward its ship. A masked ship's distance would tell its speed."""
    adrift = swimmer.adrift = swimmer.adrift or Adrift()
    before, adrift.feet = adrift.feet, min(FARTHEST, max(0, adrift.feet - feet))
    if (ship := ship_left(game, swimmer)) and not ship.is_secret:
        ref.change(swimmer, "Astern", f"{before} ft", f"{adrift.feet} ft", overt=True)
    elif adrift.feet != before:
        ref.state(swimmer, "nearer the ship" if feet > 0 else "farther astern")


def haul_aboard(game: Game, swimmer: Character, ship: Ship, ref: Referee) -> None:
    aboard.embark(game, swimmer, ship, None, ref)
    ref.state(swimmer, say("back aboard {}", ship))


def heave_line(
    game: Game, by: Fighter, ship: Ship, swimmer: Character, ref: Referee, *bonus: Modifier
) -> None:
    if ref.check(by, "Line", line_dc(swimmer), *bonus):
        haul_aboard(game, swimmer, ship, ref)
    else:
        ref.state(swimmer, "still in the sea")


def end_round(game: Game, ref: Referee) -> None:
    """Plays the round's end for those in the sea.

    A ship that is hove to works back, and its hands throw a line. Any other draws away.
    """
    for swimmer in swimmers(game):
        ref.turn_to(swimmer, quiet=True)
        adrift = swimmer.adrift = swimmer.adrift or Adrift()
        ship = ship_left(game, swimmer)
        if ship and conditions.canvas_of(ship) is Canvas.HOVE_TO and ship.crew.aboard:
            draw_nearer(game, swimmer, WORKING_BACK, ref)
        elif ship:
            draw_nearer(game, swimmer, -(handling.speed(ship) // 10 * 5), ref)
        if ship and _hands_can_reach(ship, swimmer, adrift):
            heave_line(game, ship, ship, swimmer, ref, aboard.crews_sailing(ship))
        if not swimmer.has("overboard"):
            continue
        if not swimmer.needs_its_player:
            _stay_afloat(game, swimmer, adrift, ref)
        elif not swimmer.spent.swam:
            ref.note(swimmer, "Swim DC {} to stay up.", swim_dc(game), news=News.MUST_TELL)


def _hands_can_reach(ship: Ship, swimmer: Character, adrift: Adrift) -> bool:
    stopped = ship.crew.aboard and handling.dead_in_the_water(ship)
    return bool(stopped) and swimmer.sides_with(ship) and adrift.feet <= LINE


def _stay_afloat(game: Game, swimmer: Character, adrift: Adrift, ref: Referee) -> None:
    """Plays a round in the water. One who has not swum treads it, taking 10 if it can."""
    if hindrance(swimmer, "move") and hindrance(swimmer, "act"):
        if not swimmer.has(UNDER):
            afflict(swimmer, Condition(name=UNDER), ref)
    elif not swimmer.spent.swam:
        taking_ten = 10 + sum(each.value for each in skill_modifiers(swimmer, "swim"))
        if swimmer.has(UNDER) or not taking_ten >= swim_dc(game) < STORMY_DC:
            swim(game, swimmer, ref)
    if not (swimmer.has(UNDER) and swimmer.breathes) or any(e.gills for e in effects(swimmer)):
        adrift.under, adrift.gasps, adrift.drowning = 0, 0, False
        return
    adrift.under = min(FARTHEST, adrift.under + 1 + bool(swimmer.spent.action))
    out_cold = swimmer.down or swimmer.has("unconscious") or swimmer.has("asleep")
    death = swimmer.rule_set.death
    if out_cold or adrift.under > death.breath(swimmer):
        death.drown(swimmer, adrift, ref, out_cold=out_cold)
