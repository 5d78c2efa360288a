"""Whether a fight is over, and how. It is read from the game, so that an undo needs no care."""

from enum import StrEnum

from msgspec import Struct

from rules.characters.character import Character
from rules.characters.conditions import has_yielded
from rules.characters.limbs import is_a_monster, is_beaten
from rules.encounter.creatures import swimming
from rules.encounter.scenes import storm
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.ships.ship import Ship
from rules.vehicles.road import Stage


class Ending(StrEnum):
    VICTORY = "Victory"
    ESCAPED = "Escaped"
    NO_VICTOR = "No victor"


class Fate(StrEnum):
    """How one of the losers came to be out of the fight, as it follows their names."""

    LOST = "{was|were} lost"
    STRUCK = "struck {its|their} colours"
    DERELICT = "{has|have} nobody left"
    ASHORE = "{was|were} wrecked ashore"
    ADRIFT = "{is|are} still in the sea"
    TAKEN = "{was|were} taken"
    FLED = "got away"
    DRIVEN_OFF = "{was|were} driven off"
    FELL = "fell"
    CAUGHT = "{was|were} caught"
    YIELDED = "yielded"
    STRANDED = "{has|have} no deck left to fight from"


class Outcome(Struct, frozen=True):
    ending: Ending
    side: str  # that won, or that escaped
    victor: str | None  # the side that holds the field, whichever the ending
    losers: tuple[tuple[Fighter, Fate], ...]


def outcome(game: Game) -> Outcome | None:
    """How the fight has ended.

    None while two sides can and will fight, or if there never were two.
    """
    if (encounter := game.encounter) is None:
        return None
    if (ended := _of_a_chase(game, encounter.round)) or storm.storm_of(game):
        return ended or _of_a_storm(game)
    fates: list[tuple[Fighter, Fate]] = []
    standing: str | None = None
    for entry in encounter.entries:
        for fighter in order.members(game, entry):
            if fate := fate_of(game, fighter):
                fates.append((fighter, fate))
            elif standing is None:
                standing = fighter.allegiance
            elif standing != fighter.allegiance:
                return None
    fates += [(game.combatants[n], _fate_in_flight(game.combatants[n])) for n in encounter.escaped]
    losers = tuple((each, fate) for each, fate in fates if each.allegiance != standing)
    prizes = (game.combatants[number] for number in encounter.prizes)
    taken = tuple((each, Fate.TAKEN) for each in prizes if each.allegiance == standing)
    if len({standing, *(each.allegiance for each, _ in losers)} - {None}) < 2 and not taken:
        return None
    losers += taken
    fled = [each for each, fate in losers if fate is Fate.FLED]
    if fled and not taken and not any(_is_a_loss(each, fate, fled[0]) for each, fate in losers):
        return Outcome(Ending.ESCAPED, fled[0].allegiance, standing, losers)
    return Outcome(
        Ending.VICTORY if standing else Ending.NO_VICTOR, standing or "", standing, losers
    )


def _of_a_storm(game: Game) -> Outcome | None:
    """It is won if any ship comes through, though others may be lost and people left behind."""
    if storm.still_out(game) or not (ships := storm.ships_in(game)):
        return None
    losers = [(ship, fate) for ship in ships if (fate := _fate_in_a_storm(game, ship))]
    saved = [ship for ship in ships if ship.in_the_fight]
    left = [
        (each, Fate.ADRIFT)
        for each in game.characters
        if swimming.is_swimming(game, each) and saved
    ]
    side = saved[0].allegiance if saved else storm.SIDE
    return Outcome(Ending.VICTORY, side, side, (*losers, *left))


def _fate_in_a_storm(game: Game, ship: Ship) -> Fate | None:
    if ship.in_the_fight:
        return None
    return Fate.ASHORE if ship.has("aground") and ship.foundering else fate_of(game, ship)


def fate_of(game: Game, fighter: Fighter) -> Fate | None:
    """Why it keeps no fight open, or None if it does."""
    if isinstance(fighter, Ship):
        if not fighter.in_the_fight:
            return Fate.STRUCK if fighter.surrendered and not fighter.foundering else Fate.LOST
        manned = fighter.crew.hands or any(
            each.sides_with(fighter) and not fate_of(game, each) and not each.hidden
            for each in game.aboard(fighter)
        )
        return None if manned else Fate.DERELICT
    if not isinstance(fighter, Character):
        return None if fighter.in_the_fight else Fate.LOST
    if fighter.down:
        return Fate.FELL
    if has_yielded(fighter):
        return Fate.YIELDED
    return Fate.STRANDED if _is_stranded(game, fighter) else None


def _of_a_chase(game: Game, this_round: int) -> Outcome | None:
    """It stands for the round, so that a fight which goes on can come to a result of its own."""
    chase = game.road.chase
    if chase is None or chase.ended_in != this_round or not (quarry := game.get(chase.quarry)):
        return None
    if chase.stage is Stage.CAUGHT:
        return Outcome(Ending.VICTORY, chase.pursuers, chase.pursuers, ((quarry, Fate.CAUGHT),))
    return Outcome(Ending.ESCAPED, chase.fleeing, chase.pursuers, ((quarry, Fate.FLED),))


def _fate_in_flight(fighter: Fighter) -> Fate:
    """A sea monster that leaves because it is beaten has lost, and did not merely get away."""
    beaten = isinstance(fighter, Character) and is_a_monster(fighter) and is_beaten(fighter)
    return Fate.DRIVEN_OFF if beaten else Fate.FLED


def _is_stranded(game: Game, character: Character) -> bool:
    """In the sea, or on a lost ship. On a prize they are its captors, and still in the fight."""
    ship = game.carrier(character)
    if not isinstance(ship, Ship):
        return swimming.is_in_the_sea(game, character)
    return not ship.in_the_fight and (character.sides_with(ship) or not ship.surrendered)


def _is_a_loss(fighter: Fighter, fate: Fate, runaway: Fighter) -> bool:
    """A side that left one of its ships behind was beaten, and did not merely get away."""
    return fate is not Fate.FLED and isinstance(fighter, Ship) and fighter.sides_with(runaway)
