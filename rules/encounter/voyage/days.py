"""The parts of a day on a voyage: weather and miles, stores and pay, repairs and rest."""

from msgspec import Struct

from rules.characters import conditions
from rules.characters.character import Character, Role
from rules.core.record import LARGEST
from rules.core.referee import Referee
from rules.dice import D20
from rules.encounter.ships import posts
from rules.encounter.voyage import checks, fleet
from rules.game import Game
from rules.ships import handling, mending, overhaul
from rules.ships.hull_rules import rules_of
from rules.ships.hulls import Severity
from rules.ships.parts import part_called
from rules.ships.ship import Ship
from rules.voyage import market
from rules.voyage.figures import FIGURES

USUAL_DC = 15
WELL_STEERED = 1.15
PARTS_MENDED, WELL_MENDED = 1, 3
PAY_DAY, SULKS_EVERY, SETTLES_EVERY = 20, 2, 5  # days
LEAVING_MOOD, LEAVING_SHARE = -3, 10
GALE_TEARS = 2
FACES = [name for name, weather in FIGURES.weather.items() for _ in range(weather.faces)]


class DayTally(Struct):
    """What some days came to, to be told in a line or two."""

    weather: list[str] = []
    miles: int = 0
    mended: int = 0
    hungry: int = 0
    sulked: bool = False
    deserted: int = 0
    torn: bool = False
    sprung: bool = False


def sail(game: Game, days: DayTally, ref: Referee) -> tuple[int, bool]:
    """Rolls the weather and the master's check. Returns the miles, and whether it was foul."""
    ship, roll = fleet.flagship(game), ref.roll(None, "Weather", dice=D20)
    roll.reading = name = FACES[roll.roll.total - 1]
    weather = FIGURES.weather[name]
    days.weather.append(name)
    percent = weather.oars if handling.is_galley(ship) or not ship.masts else weather.sails
    steered = checks.passes(game, "sailing", USUAL_DC, ref)
    if weather.foul:
        if not steered:
            days.torn |= tear_sails(ship, GALE_TEARS, ref)
        if not checks.passes(game, "craft", USUAL_DC, ref):
            days.sprung = True
            spring_leaks(ship, 1, ref)
    miles = fleet.miles_a_day(ship) * percent / 100 * (WELL_STEERED if steered else 1)
    return max(1, round(miles)), weather.foul


def feed_and_pay(game: Game, days: DayTally, ref: Referee) -> bool:
    """Turns the calendar, serves out stores and counts wages. Returns whether all were fed."""
    voyage, mouths = fleet.voyage_of(game), fleet.mouths(game)
    fed = voyage.rations >= mouths
    voyage.day = min(LARGEST, voyage.day + 1)
    voyage.rations = max(0, voyage.rations - mouths)
    voyage.wages = min(LARGEST, voyage.wages + market.A_WAGE * fleet.hands(game))
    voyage.unpaid_days = min(LARGEST, voyage.unpaid_days + 1) if voyage.wages else 0
    days.hungry += not fed
    unpaid = voyage.unpaid_days > PAY_DAY
    if not fed or (unpaid and voyage.unpaid_days % SULKS_EVERY):
        _grumble(game, days, ref)
        days.sulked |= unpaid
    elif voyage.mood and not unpaid and voyage.day % SETTLES_EVERY == 0:
        voyage.cheer(-1 if voyage.mood > 0 else 1)
    return fed


def _grumble(game: Game, days: DayTally, ref: Referee) -> None:
    """Worsens the hands' mood unless the captain holds them. At its worst, some leave."""
    voyage, ship = fleet.voyage_of(game), fleet.flagship(game)
    if not ship.crew.hands:
        return
    if voyage.mood <= LEAVING_MOOD:
        leaving = max(1, ship.crew.hands // LEAVING_SHARE)
        fleet.muster(ship, -leaving)
        days.deserted += leaving
    if not checks.passes(game, "leadership", USUAL_DC + 5, ref):
        voyage.cheer(-1)


def work(game: Game, days: DayTally, ref: Referee) -> None:
    """Has the bosun's gang mend the flagship, and the gunner drill the gun crews."""
    ship = fleet.flagship(game)
    if ship.crew.hands:
        rules_of(ship).mend_in_days(1, Referee(ref.dice))
    if overhaul.wanted(ship):
        well = checks.passes(game, "craft", USUAL_DC, ref)
        days.mended += mend(ship, WELL_MENDED if well else PARTS_MENDED, ref)
    elif (gunner := posts.holder(game, ship, Role.GUNNER)) and not gunner.is_secret:
        fleet.voyage_of(game).drilled = True


def rest(game: Game, ref: Referee) -> None:
    """Gives everyone a night's rest, which counts twice if the surgeon's check succeeds."""
    hurt = any(each.hp < each.max_hp for each in fleet.people(game))
    nights = 2 if hurt and checks.passes(game, "heal", USUAL_DC, ref) else 1
    for each in [each for each in _everyone_aboard(game) if not (each.dead or each.dying)]:
        each.rule_set.rest.sleep(each, nights, Referee(ref.dice.unentered()))


def run_out_clocks(game: Game) -> None:
    """Ends the effects that last a number of rounds, on a day with no rest to end them."""
    for character in _everyone_aboard(game):
        for effect in [each for each in character.conditions if each.rounds is not None]:
            conditions.end(character, effect)


def _everyone_aboard(game: Game) -> list[Character]:
    return [each for ship in fleet.ships(game) for each in game.aboard(ship)]


def mend(ship: Ship, parts: int, ref: Referee) -> int:
    """Mends the worst parts that hands can mend at sea, and returns how many there were."""
    worst = list(dict.fromkeys(job.part for job in overhaul.wanted(ship)))[:parts]
    for name in worst:
        mending.mend(ship, part_called(ship, name), None, Referee(ref.dice))
    return len(worst)


def spring_leaks(ship: Ship, leaks: int, ref: Referee) -> None:
    for _ in range(leaks):
        rules_of(ship).open_seam(Severity.MINOR, Referee(ref.dice))


def tear_sails(ship: Ship, tears: int, ref: Referee) -> bool:
    """Tears a sail, and returns whether there was one to tear."""
    if standing := [each for each in ship.masts if each.has_sail]:
        rules_of(ship).tear_sail(standing, tears, Referee(ref.dice))
    return bool(standing)
