"""What a ship's manoeuvres share: whose turn they take, what they need, and the agility check."""

from collections.abc import Sequence

from rules.characters.character import Character, Role
from rules.characters.figures import Ability
from rules.core.bands import Band
from rules.core.events import Check, Verdict
from rules.core.referee import Referee
from rules.core.words import barred
from rules.dice import Modifier
from rules.encounter.ships import posts, ranges
from rules.encounter.turns import order
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.move import Move, require_afloat, require_fighting
from rules.ships import conditions, handling
from rules.ships.crew import Drill
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle

Group = tuple[Fighter, ...]


class AtTheHelm(Move, frozen=True):
    """A move of a ship in the fight. Its captain's or master's turn is as good as its own."""

    ship: Ship

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        officers = (posts.holder(game, self.ship, post) for post in (Role.CAPTAIN, Role.MASTER))
        return (self.ship, *filter(None, officers))


def enemy_groups(game: Game, ship: Ship) -> list[Group]:
    if not ranges.is_placed(game, ship):
        return []
    return [tuple(each) for each in ranges.groups_with(game, ship, ranges.enemies(game, ship))]


def require_placed(game: Game, fighter: Fighter) -> None:
    if fighter.hidden:
        raise barred("{} is hidden, and has no range until /encounter join.", fighter)
    if isinstance(fighter, Ship):
        require_afloat(fighter)
    if not ranges.is_placed(game, fighter):
        how = "join" if isinstance(fighter, Ship) else "range"
        raise barred("{} has no place in the range table: see /encounter {}.", fighter, how)


def require_at_sea(game: Game, ship: Ship) -> None:
    order.under_way(game)
    require_fighting(ship)
    require_placed(game, ship)


def require_under_way(game: Game, ship: Ship) -> None:
    require_at_sea(game, ship)
    if not ship.crew.aboard:
        raise barred("{} has no hands, and cannot manoeuvre.", ship)
    if held := next((n for n, effect in conditions.effects(ship).items() if effect.stopped), None):
        raise barred("{} is {}, and cannot manoeuvre.", ship, held)
    if handling.dead_in_the_water(ship):
        raise barred("{} is dead in the water, and cannot manoeuvre.", ship)


def require_close(game: Game, ship: Ship, other: Fighter) -> None:
    require_under_way(game, ship)
    if other is ship:
        raise barred("Name another ship for {} to close with.", ship)
    require_placed(game, other)
    if (band := ranges.band(game, ship, other)).steps > Band.CLOSE.steps:
        raise barred("{} is {}: /helm pursue to close range first.", other, ranges.at_range(band))


FEET_A_POINT = 10  # of agility, for a swim speed


def outsails(
    game: Game, ship: Fighter, others: Sequence[Fighter], ref: Referee, *edge: Modifier
) -> list[bool]:
    """Rolls opposed agility checks, and says which of the others the ship beats.

    The acting ship rolls first and wins ties. One dead in the water loses without a roll.
    """
    mine = None if all(map(is_adrift, others)) else _agility_check(game, ship, ref, *edge)
    wins = []
    for other in others:
        if mine is None or is_adrift(other):
            ref.note(other, "{} is dead in the water.", other)
            wins.append(True)
        else:
            theirs = _agility_check(game, other, ref, _dodging(game, ship, other))
            wins.append(mine.roll.total >= theirs.roll.total)
            theirs.verdict = Verdict.BEATEN if wins[-1] else Verdict.WINS
    return wins


def chance_to_outsail(game: Game, ship: Fighter, other: Fighter, *edge: Modifier) -> float | None:
    if other.is_secret or isinstance(other, Vehicle) or is_adrift(other):
        return None
    mine = agility_of(game, ship) + sum(each.value for each in edge)
    return chances.of_outsailing(mine - agility_of(game, other) - _dodging(game, ship, other).value)


def _dodging(game: Game, ship: Fighter, other: Fighter) -> Modifier:
    """The other's bonus for standing by to dodge, if the ship is near enough to ram."""
    band = ranges.band_between(game, ship, other)
    near = band is not None and band.steps <= Band.CLOSE.steps
    return posts.drilled(game, other, Drill.SHEER_OFF, posts.DRILLED * near)


def agility_of(game: Game, fighter: Fighter) -> int:
    """Its modifier to an agility check.

    A sea monster uses its Dex and its swim speed, and a vehicle its driver's skill.
    """
    if isinstance(fighter, Ship):
        return handling.agility(fighter) + posts.steering(game, fighter).value
    if isinstance(fighter, Character):
        return fighter.modifier(Ability.DEXTERITY) + fighter.swim // FEET_A_POINT
    return riding.handling(game, fighter).skill


def is_adrift(fighter: Fighter) -> bool:
    if isinstance(fighter, Ship):
        return handling.dead_in_the_water(fighter)
    return not fighter.in_the_fight


def _agility_check(game: Game, fighter: Fighter, ref: Referee, *edge: Modifier) -> Check:
    bonus = Modifier(agility_of(game, fighter))
    return ref.roll(riding.roller(game, fighter), "Agility", bonus, *edge, dice=order.THREE_D6)
