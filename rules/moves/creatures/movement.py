"""Going aboard, ashore or across a deck."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character
from rules.characters.checks import checks, skill_bonus, skill_modifiers
from rules.characters.conditions import hindrance, relieve
from rules.core.bands import Band
from rules.core.events import News
from rules.core.referee import Referee
from rules.core.words import barred, names, say
from rules.encounter.aftermath import settle
from rules.encounter.creatures import aboard, swimming
from rules.encounter.ships import cords, ranges
from rules.encounter.turns import escapes, order
from rules.encounter.vehicles import gaps
from rules.game import Craft, Fighter, Game
from rules.moves import chances
from rules.moves.cost import Cost, CreatureAction, CreatureMove, Limits
from rules.moves.move import Move
from rules.refusal import Refusal
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle

CROSSING_DC = 15


class GoAboard(Move, frozen=True):
    """Moving to another craft, or to a square of this one."""

    movers: tuple[Character, ...]
    craft: Craft
    square: str | None = None
    careful: bool = False

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        """Moves to other ships of the fight, and on its own if it is below or near flames."""
        here = game.carrier(actor)
        for ship in game.ships:
            if ranges.is_placed(game, ship) and (
                ship is not here or _is_badly_placed(game, actor, ship)
            ):
                yield cls((actor,), ship)
                if isinstance(here, Ship) and here is not ship and has_gap(game, here, ship):
                    yield cls((actor,), ship, careful=True)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return self.movers

    @property
    def label(self) -> str:
        mover, name = self.movers[0], self.craft.name
        if mover.aboard == self.craft.id:
            return "Move away from the fire" if mover.square else "Climb on deck"
        if mover.aboard is None:
            return f"Climb aboard {name}"
        return f"Cross to {name}" + " by the planks" * self.careful

    def hint(self, game: Game) -> str:
        return "Safe, but it takes the whole turn" if self.careful else ""

    def chance(self, game: Game) -> float | None:
        mover, here = self.movers[0], game.carrier(self.movers[0])
        at_sea = isinstance(here, Ship) and here is not self.craft and not self.careful
        if not (at_sea and isinstance(here, Ship) and has_gap(game, here, self.craft)):
            return None
        way = _best_way(game, mover, here, self.craft)
        return chances.of_a_check(CROSSING_DC, skill_modifiers(mover, way))

    def cost(self, game: Game) -> list[Cost]:
        planks = [each for each in self.movers if self.careful and self._has_a_gap(game, each)]
        return [
            *(CreatureMove(each, awaited=self._is_pressing) for each in self.movers),
            *(CreatureAction(each, "crossed the planks") for each in planks),
        ]

    @property
    def _is_pressing(self) -> bool:
        """Whether a turn should wait for this move.

        None waits for a stroll onto a beaten enemy, or away from flames not yet underfoot.
        """
        mover, there = self.movers[0], self.craft
        if mover.aboard == there.id and isinstance(there, Ship):
            return not mover.square or mover.square in there.burning
        return there.in_the_fight

    def _has_a_gap(self, game: Game, mover: Character) -> bool:
        here = game.carrier(mover)
        return isinstance(here, Ship) and has_gap(game, here, self.craft)

    def check(self, game: Game, limits: Limits) -> None:
        there = self.craft
        if there.sunk:
            raise barred("{} has sunk.", there)
        if isinstance(there, Ship) and self.square and there.is_hole(self.square):
            raise barred("{} of {} is a hole: choose another square.", self.square, there)
        for mover in self.movers:
            require_free_to_move(mover, limits)
            if isinstance(there, Vehicle):
                if mover.id in there.team:
                    raise barred("{} is pulling {}.", mover, there)
            elif not isinstance(here := game.carrier(mover), Ship):
                _check_climb(game, mover, there, limits)
            elif here is not there:
                self._check_crossing(game, here, there)

    def play(self, game: Game, ref: Referee) -> None:
        movers, there = self.movers, self.craft
        staying = all(each.aboard == there.id and each.square for each in movers)
        below = all(each.aboard == there.id and not each.square for each in movers)
        paragraph = ref.begin(movers[0] if len(movers) == 1 else None)
        for mover in movers:
            if isinstance(there, Ship):
                self._board(game, mover, there, ref)
            else:
                mover.aboard, mover.square = there.id, ""
                relieve(mover, "overboard")
            settle(game, ref)
        if staying:
            paragraph.title = say("{} {moves|move}", names(movers))
        elif below and all(each.square for each in movers):
            paragraph.title = say("{} {climbs|climb} back on deck", names(movers))
        elif any(each.aboard == there.id for each in movers):
            paragraph.title = say("{} {moves|move} to {}", names(movers), there)
        else:
            paragraph.title = say("{} {fails|fail} to board {}", names(movers), there)

    def _check_crossing(self, game: Game, here: Ship, there: Ship) -> None:
        band = ranges.band_between(game, here, there)
        if band not in (None, Band.BOARDING):
            raise barred("{} is at {} range: /helm board or ram it first.", there, band)
        if self.careful and has_gap(game, here, there) and not _planks(game, here, there):
            raise Refusal("The planks go across next round: until then the only way is to leap.")

    def _board(self, game: Game, mover: Character, there: Ship, ref: Referee) -> None:
        here = game.carrier(mover)
        if (
            isinstance(here, Ship)
            and here is not there
            and not self._crosses(game, mover, here, ref)
        ):
            aboard.go_overboard(mover, ref)
            return
        ranges.unplace(game, mover)
        aboard.embark(game, mover, there, self.square, ref)
        if mover.square and not there.is_hole(mover.square):
            ref.state(mover, "on", mover.square, News.SLIGHT)
        if mover.square in there.burning:
            ref.note(mover, "{} is burning.", mover.square)

    def _crosses(self, game: Game, mover: Character, here: Ship, ref: Referee) -> bool:
        """Plays the crossing: a leap as boarding begins, and planks after. A ram leaves no gap."""
        if self.careful or not has_gap(game, here, self.craft):
            return True
        return checks(mover, _best_way(game, mover, here, self.craft), CROSSING_DC, ref)


class Disembark(Move, frozen=True):
    movers: tuple[Character, ...]
    overboard: bool = False  # or else ashore

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return self.movers

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureMove(each) for each in self.movers]

    def check(self, game: Game, limits: Limits) -> None:
        for mover in self.movers:
            require_free_to_move(mover, limits)
            ship = game.carrier(mover)
            at_sea = mover.has("overboard") or (
                isinstance(ship, Ship) and ranges.is_placed(game, ship)
            )
            if at_sea and game.encounter and not self.overboard:
                limits.bar(
                    mover, "{} is at sea in a fight, and only the GM can find them a shore", mover
                )

    def play(self, game: Game, ref: Referee) -> None:
        movers, alone = self.movers, self.movers[0] if len(self.movers) == 1 else None
        if not self.overboard:
            ref.begin(alone, "{} {moves|move} ashore", names(movers))
        elif alone:
            ref.turn_to(alone)
        else:
            ref.begin()  # the outcome says the rest
        for mover in movers:
            gaps.step_down(game, mover)
            if self.overboard:
                aboard.go_overboard(mover, ref)
            else:
                mover.aboard, mover.square, mover.ashore = None, "", True
                relieve(mover, "overboard")
            settle(game, ref)


class Flee(Move, frozen=True):
    """Running, swimming or flying out of the fight, for one that is aboard nothing."""

    label = "Flee"

    creature: Character

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.creature,)

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureMove(self.creature)]

    def check(self, game: Game, limits: Limits) -> None:
        creature = self.creature
        require_free_to_move(creature, limits)
        if creature.aboard or creature.has("overboard") or cords.holders(game, creature):
            raise barred("{} has nowhere to run.", creature)

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(self.creature, "{} {flees|flee}", self.creature)
        escapes.get_away(game, self.creature, ref)


def _is_badly_placed(game: Game, mover: Character, ship: Ship) -> bool:
    near = not mover.square or {mover.square, *ship.deck.around(mover.square)} & {*ship.burning}
    return bool(near) and aboard.has_a_safe_square(game, ship)


def _best_way(game: Game, mover: Character, here: Ship, there: Craft) -> str:
    ways = ["jump", "tumble", *(["balance"] if _planks(game, here, there) else [])]
    return max(ways, key=lambda way: skill_bonus(mover, way))


def require_free_to_move(mover: Character, limits: Limits) -> None:
    """Refuses one who cannot move, unless it is the GM who moves them."""
    if reason := hindrance(mover, "move"):
        limits.bar(mover, "{} is {}, and cannot move", mover, reason)


def _check_climb(game: Game, mover: Character, ship: Ship, limits: Limits) -> None:
    """Checks a climb from the sea or the shore. An enemy in a fight must be alongside."""
    if game.encounter and swimming.is_swimming(game, mover):
        limits.bar(mover, "{} must swim for it or be thrown a line: see /helm deck", mover)
    if mover.sides_with(ship) or not ranges.is_placed(game, ship):
        return
    friends = (each for each in ranges.placed(game) if each.sides_with(mover))
    if not any(ranges.band(game, each, ship) is Band.BOARDING for each in friends):
        limits.bar(mover, "{} is not at boarding range of {}'s side", ship, mover)


def has_gap(game: Game, here: Ship, there: Craft) -> bool:
    placed = ranges.band_between(game, here, there) is not None
    return placed and not ranges.range_of(game, here, there).touching


def _planks(game: Game, here: Ship, there: Craft) -> bool:
    return order.under_way(game).round > ranges.range_of(game, here, there).since
