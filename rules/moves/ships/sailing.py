"""Pursue, evade and hold: one move against each group, each round."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from rules.core.bands import Band
from rules.core.referee import Referee
from rules.core.words import barred, names, say
from rules.dice import Modifier
from rules.encounter.creatures import grips
from rules.encounter.ships import boarding, cords, ranges
from rules.encounter.turns import escapes, order
from rules.encounter.weather import shoals
from rules.game import Fighter, Game
from rules.moves.chances import of_both
from rules.moves.cost import Cost, Limits, TurnPart
from rules.moves.ships.manoeuvre import (
    AtTheHelm,
    Group,
    agility_of,
    chance_to_outsail,
    enemy_groups,
    is_adrift,
    outsails,
    require_at_sea,
    require_under_way,
)
from rules.moves.weather.shoals import chance_to_clear
from rules.refusal import listed
from rules.ships import conditions
from rules.ships.ship import Ship

LONGEST_ACTION = 25  # rounds, after which a ship may break off


class SailingMove(Cost, frozen=True):
    """A ship's one move against a group, or the extra one that it has won by tacking."""

    ship: Ship
    group: Group

    @property
    def is_extra(self) -> bool:
        return any(each.id in self.ship.spent.free_moves for each in self.group)

    @property
    def part(self) -> TurnPart | None:
        """The part of the turn that waits for this move.

        Once it has sailed, a move against another group is on offer but is not waited for.
        """
        return TurnPart.SAIL if self.is_extra or not self.ship.spent.sailed_against else None

    @property
    def is_spent(self) -> bool:
        sailed_against = self.ship.spent.sailed_against
        return not self.is_extra and any(each.id in sailed_against for each in self.group)

    def check(self, limits: Limits) -> None:
        ship = self.ship
        if self.is_spent:
            limits.bar(ship, "{} has already moved against {} this round", ship, names(self.group))

    def pay(self) -> None:
        spent, numbers = self.ship.spent, [each.id for each in self.group]
        if self.is_extra:
            spent.free_moves = [each for each in spent.free_moves if each not in numbers]
        else:
            spent.sailed_against += [each for each in numbers if each not in spent.sailed_against]


class Sail(AtTheHelm, frozen=True):
    """A move against one group of enemies."""

    verb: ClassVar[str] = "hold off"
    group: Group

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        return (cls(actor, group) for group in enemy_groups(game, actor))

    @property
    def is_free(self) -> bool:
        """Whether it is the extra move won by tacking, which needs no check."""
        return SailingMove(self.ship, self.group).is_extra

    @property
    def is_spent(self) -> bool:
        """Whether the ship has made its move against this group, and has won no other."""
        return SailingMove(self.ship, self.group).is_spent

    @property
    def whom(self) -> str:
        return _called(self.group)

    @property
    def label(self) -> str:
        return f"{self.verb.capitalize()} {self.whom}"

    def cost(self, game: Game) -> list[Cost]:
        return [SailingMove(self.ship, self.group)]

    def carry_out(self, game: Game, ref: Referee) -> None:
        """Plays the move and then pays for it, since the extra move is played without a check."""
        self.play(game, ref)
        for cost in self.cost(game):
            cost.pay()

    def _outsails(self, game: Game, others: Sequence[Fighter], ref: Referee) -> list[bool]:
        if self.is_free:
            ref.note(self.ship, "That was the extra move won by tacking, which needs no check.")
            return [True] * len(others)
        return outsails(game, self.ship, others, ref, *self._edge)

    @property
    def _edge(self) -> list[Modifier]:
        return []

    def _change_ranges(self, game: Game, changes: list[tuple[Fighter, Band]], ref: Referee) -> None:
        ship, alike = self.ship, len({to for _, to in changes}) == 1
        for other, to in changes:
            if to is not ranges.band(game, ship, other):
                ranges.set_band(game, ship, other, to)
            ref.state(
                ship, say("{} range" if alike else "{} range from", to), "" if alike else other
            )


class Pursue(Sail, frozen=True):
    """Closes on a group.

    Opposed by the group's least agile. A win brings all of it a band nearer.
    """

    verb: ClassVar[str] = "pursue"
    far: Group = ()  # those whom it can still close on, for its label

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        return (cls.after(game, actor, e.group) for e in super().options(game, actor))

    @classmethod
    def after(cls, game: Game, ship: Ship, group: Group) -> Self:
        far = (e for e in group if ranges.band(game, ship, e).steps > Band.CLOSE.steps)
        return cls(ship, group, tuple(far))

    @property
    def whom(self) -> str:
        return _called(self.far or self.group)

    def hint(self, game: Game) -> str:
        risk = ", at the risk of running aground" * shoals.is_too_deep(game, self.ship)
        band = ranges.band(game, self.ship, (self.far or self.group)[0])
        return f"To {band.nearer} range{risk}"

    def chance(self, game: Game) -> float | None:
        """The chance that it closes: it must outsail them, and keep clear of any shoals."""
        if self.is_free or any(each.is_secret for each in self.group):
            return None
        outsailing = chance_to_outsail(game, self.ship, self._slowest(game))
        return of_both(outsailing, self.chance_to_follow(game))

    def chance_to_follow(self, game: Game) -> float | None:
        """The chance to keep clear of any shoals, which even the extra move must."""
        if not shoals.is_too_deep(game, ship := self.ship):
            return 1
        secret = shoals.pilotage(game, ship)[0].is_secret
        return None if secret else chance_to_clear(game, ship, shoals.UNLED)

    def _slowest(self, game: Game) -> Fighter:
        return min(self.group, key=lambda each: (not is_adrift(each), agility_of(game, each)))

    def check(self, game: Game, limits: Limits) -> None:
        ship, group = self.ship, self.group
        require_under_way(game, ship)
        if not self.has_room(game):
            alongside = any(ranges.band(game, ship, each) is Band.BOARDING for each in group)
            advice = "" if alongside else ": /helm board or ram next"
            raise barred("{} is as near to {} as sailing gets{}.", ship, names(group), advice)

    def play(self, game: Game, ref: Referee) -> None:
        ship, group, paragraph = self.ship, self.group, ref.begin(self.ship)
        (won,) = self._outsails(game, [self._slowest(game)], ref)
        won = won and shoals.chance_it(game, ship, ref)
        paragraph.title = say(
            "{} {} on {}", ship, "closes" if won else "fails to close", names(group)
        )
        if won:
            self._change_ranges(game, [(e, ranges.band(game, ship, e).nearer) for e in group], ref)

    def has_room(self, game: Game) -> bool:
        return any(ranges.band(game, self.ship, e).steps > Band.CLOSE.steps for e in self.group)


class Evade(Sail, frozen=True):
    """Draws away from a group.

    One roll, opposed by each ship. Each one beaten is a band farther.
    """

    verb: ClassVar[str] = "evade"

    def hint(self, game: Game) -> str:
        band = ranges.drawn_off(game, self.ship, self.group[0])
        price = ", in place of firing siege engines" * any(
            not e.engine.turret for e in self.ship.guns
        )
        return "Out of its reach for good" if band is Band.BEYOND else f"To {band} range{price}"

    def chance(self, game: Game) -> float | None:
        alone = len(self.group) == 1 and not self.is_free
        return chance_to_outsail(game, self.ship, self.group[0], *self._edge) if alone else None

    @property
    def _edge(self) -> list[Modifier]:
        return conditions.modifiers(self.ship, lambda effect: effect.evading)

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        require_under_way(game, ship)
        if not self._loose(game):
            raise barred("Cords bind {} to {}: /helm break-free first.", ship, names(self.group))
        if self.is_too_soon(game):
            limits.bar(ship, "{} cannot get clean away until its pursuer has had a turn", ship)
        if shot_at := [each for each in self.group if each.id in ship.spent.broadside_to]:
            why = "{} has turned to fire a siege engine at {}, and cannot evade this round"
            limits.bar(ship, why, ship, names(shot_at))

    def is_too_soon(self, game: Game) -> bool:
        return not self._free_to_leave(game, self.group)

    def _free_to_leave(self, game: Game, others: Sequence[Fighter]) -> list[Fighter]:
        """Those that it may leave: all but those whom it has only just left at far range."""
        ship = self.ship
        waiting = [e for e in others if e.id in ship.helm.just_outrun and e.in_the_fight]
        held = {e.id for e in waiting if ranges.band(game, ship, e) is Band.FAR}
        return [each for each in others if each.id not in held]

    def play(self, game: Game, ref: Referee) -> None:
        ship, loose, paragraph = self.ship, self._loose(game), ref.begin(self.ship)
        loose = self._free_to_leave(game, loose) or loose
        wins = self._outsails(game, loose, ref)
        ship.spent.evaded += [each.id for each in loose if each.id not in ship.spent.evaded]
        beaten = [each for each, won in zip(loose, wins, strict=True) if won]
        verb = "draws away from" if beaten else "fails to shake off"
        paragraph.title = say("{} {} {}", ship, verb, names(beaten or loose))
        self._change_ranges(game, [(e, ranges.drawn_off(game, ship, e)) for e in beaten], ref)
        for each in beaten:
            pursues = not each.sides_with(ship) and order.entry_of(game, each.id)
            if pursues and ranges.band(game, ship, each) is Band.FAR:
                ship.helm.just_outrun.append(each.id)
        if ranges.has_escaped(game, ship):
            escapes.leave_the_fight(game, ship, ref)

    def _loose(self, game: Game) -> list[Fighter]:
        return [each for each in self.group if not cords.tied(game, self.ship, each)]


class BreakOff(AtTheHelm, frozen=True):
    """Leaves a fight that has dragged on, with no check, unless the ship is held."""

    label = "Break off"

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        if actor.helm.rounds_fought >= LONGEST_ACTION:
            yield cls(actor)

    def hint(self, game: Game) -> str:
        return "Both crews are spent: leave the fight"

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        require_at_sea(game, ship)
        if ship.helm.rounds_fought < LONGEST_ACTION:
            raise barred("{} must outsail its enemy to get away.", ship)
        if (
            cords.holders(game, ship)
            or boarding.parties_on(game, ship)
            or grips.holders(game, ship)
        ):
            raise barred("{} is held fast, and cannot break off.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship = self.ship
        ref.begin(ship, "{} breaks off, and nobody has the strength to follow", ship)
        boarding.recall(ship)
        cords.cast_off(game, ship)
        escapes.get_away(game, ship, ref)


class HoldRange(Sail, frozen=True):
    def check(self, game: Game, limits: Limits) -> None:
        require_at_sea(game, self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(self.ship, "{} holds its range from {}", self.ship, names(self.group))


def _called(group: Group) -> str:
    return f"{group[0].name}'s group" if group[2:] else listed(each.name for each in group)
