"""The party's ships on a voyage, with their hands, stores and cargo."""

from collections import Counter
from math import ceil

from rules.characters.character import Character
from rules.core.combatant import PARTY
from rules.core.record import LARGEST
from rules.game import Game
from rules.refusal import Refusal
from rules.ships import handling
from rules.ships.ship import Ship
from rules.voyage.figures import FIGURES, class_at_sea
from rules.voyage.meetings import MEETINGS
from rules.voyage.voyage import Voyage

TONS_A_LOT, FEWEST_MILES, LEAKING = 10, 10, 0.8


def voyage_of(game: Game) -> Voyage:
    if game.voyage is None:
        raise Refusal("There is no voyage here: /voyage start begins one.")
    return game.voyage


def unfinished_voyage(game: Game) -> Voyage:
    if (voyage := voyage_of(game)).finish:
        raise Refusal("The voyage is over: /voyage start begins another.")
    return voyage


def ships(game: Game) -> list[Ship]:
    """The party's ships that are afloat and in plain sight."""
    ours = (each for each in game.ships if each.side == PARTY and not each.is_secret)
    return [each for each in ours if not each.lost]


def squadron(game: Game) -> list[Ship]:
    """Those of its ships that fight and are refitted: all but the prizes."""
    return [each for each in ships(game) if each.id not in voyage_of(game).prizes]


def prizes(game: Game) -> list[Ship]:
    return [each for each in ships(game) if each.id in voyage_of(game).prizes]


def flagship(game: Game) -> Ship:
    ship = game.get(voyage_of(game).flagship)
    assert isinstance(ship, Ship)
    return ship


def is_under_way(game: Game) -> bool:
    """Whether a voyage waits for the party. It pauses for an encounter, or a secret flagship."""
    if (voyage := game.voyage) is None or voyage.finish or game.encounter:
        return False
    return any(each.id == voyage.flagship for each in ships(game))


def dread(game: Game, ship: Ship, other: Ship) -> int:
    """What the party's renown adds when its ship demands a merchant's surrender."""
    voyage = game.voyage
    met = voyage.engagement.sighting if voyage and voyage.engagement else None
    if not (voyage and met and ship.side == PARTY and other.id in met.cast):
        return 0
    stranger = MEETINGS[met.meeting].stranger
    return voyage.renown if stranger and stranger.merchant else 0


def people(game: Game) -> list[Character]:
    """The party's living characters aboard its ships, but for the GM's secret ones."""
    aboard = {each.id for each in ships(game)}
    ours = (each for each in game.characters if each.aboard in aboard and each.side == PARTY)
    return [each for each in ours if not (each.dead or each.is_secret)]


def hands(game: Game) -> int:
    return sum(each.crew.hands for each in ships(game))


def prisoners(game: Game) -> int:
    return sum(each.crew.prisoners for each in ships(game))


def muster(ship: Ship, change: int) -> None:
    ship.crew.muster(max(0, ship.crew.hands + change))
    ship.back_to_the_guns()


def mouths(game: Game) -> int:
    """The rations eaten in a day. A prisoner has half."""
    return max(1, hands(game) + len(people(game)) + prisoners(game) // 2)


def days_of_stores(game: Game) -> int:
    return voyage_of(game).rations // mouths(game)


def add_stores(game: Game, days: int) -> None:
    voyage = voyage_of(game)
    voyage.rations = max(0, min(LARGEST, voyage.rations + days * mouths(game)))


def miles_a_day(ship: Ship) -> int:
    """Its class's miles, less for lost sails, too few hands and open leaks."""
    rig = 1 if handling.is_galley(ship) else 1 - ship.sails_lost / (len(ship.masts) + 1)
    manned = min(1, 0.5 + ship.crew.hands / max(1, ship.crew.capacity)) * bool(ship.crew.hands)
    tight = LEAKING if ship.hull.breaches else 1
    return max(FEWEST_MILES, round(class_at_sea(ship).miles * rig * manned * tight))


def days_for(game: Game, miles: int) -> int:
    return max(1, ceil(miles / miles_a_day(flagship(game))))


def hold(ship: Ship) -> int:
    """The lots that it can carry."""
    return class_at_sea(ship).tons // TONS_A_LOT


def room(ship: Ship) -> int:
    return max(0, hold(ship) - sum(ship.lots.values()))


def cargo(game: Game) -> Counter[str]:
    """The lots aboard all of the party's ships, by good."""
    return sum((Counter(each.lots) for each in ships(game)), Counter())


def stow(ship: Ship, good: str, lots: int) -> int:
    """Loads as many of these lots as fit, and returns how many did."""
    if fitting := min(lots, room(ship)):
        ship.lots[good] = ship.lots.get(good, 0) + fitting
    return fitting


def shift_cargo(source: Ship, to: Ship) -> None:
    """Moves what fits from one hold to another, the dearest first."""
    for good in sorted(source.lots, key=lambda each: -FIGURES.goods[each]):
        _take(source, good, stow(to, good, source.lots[good]))


def unload(game: Game, good: str, lots: int) -> None:
    """Takes lots out of the party's holds, the flagship's last."""
    for ship in sorted(ships(game), key=lambda each: each is flagship(game)):
        lots -= _take(ship, good, lots)


def lose_cargo(game: Game, lots: int) -> None:
    """Takes lots out of the party's holds, the cheapest first."""
    for good in sorted(cargo(game).elements(), key=FIGURES.goods.__getitem__)[:lots]:
        unload(game, good, 1)


def _take(ship: Ship, good: str, lots: int) -> int:
    taken = min(lots, ship.lots.get(good, 0))
    ship.lots = dict(Counter(ship.lots) - Counter({good: taken}))
    return taken
