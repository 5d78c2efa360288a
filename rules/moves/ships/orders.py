"""The captain's one action a round, ramming apart: prepare for boarding, tack or row."""

from collections.abc import Iterator, Sequence
from typing import Self

from rules.characters.checks import Save
from rules.characters.rule_sets import RULE_SETS
from rules.core.bands import Band
from rules.core.events import Goal, News
from rules.core.referee import Referee
from rules.core.words import barred, figure, names, say
from rules.dice import Modifier
from rules.encounter.creatures import aboard
from rules.encounter.ships import posts, ranges
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.cost import CaptainsOrder, Cost, Limits
from rules.moves.ships.manoeuvre import (
    AtTheHelm,
    enemy_groups,
    require_at_sea,
    require_close,
    require_under_way,
)
from rules.ships import conditions, handling
from rules.ships.crew import Drill
from rules.ships.ship import Ship


class Board(AtTheHelm, frozen=True):
    """Comes alongside: Leadership against 10 more than the other captain's."""

    other: Fighter

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        return (cls(actor, enemy) for enemy in ranges.enemies(game, actor))

    @property
    def label(self) -> str:
        return f"Board {self.other.name}"

    def hint(self, game: Game) -> str:
        return "Come alongside, so that hands and characters can cross"

    def chance(self, game: Game) -> float | None:
        return _chance_to_outwit(game, self.ship, [self.other], self._fended_off(game))

    def _fended_off(self, game: Game) -> Modifier:
        return posts.drilled(game, self.other, Drill.FEND_OFF, -posts.DRILLED)

    def cost(self, game: Game) -> list[Cost]:
        return [CaptainsOrder(self.ship, "prepared for boarding")]

    def check(self, game: Game, limits: Limits) -> None:
        require_close(game, self.ship, self.other)
        if ranges.band(game, self.ship, self.other) is Band.BOARDING:
            raise barred("{} is already at boarding range from {}.", self.ship, self.other)

    def play(self, game: Game, ref: Referee) -> None:
        ship, other = self.ship, self.other
        paragraph = ref.begin(ship, "{} fails to come alongside {}", ship, other)
        captain, bonus = aboard.leadership(game, ship)
        if ref.check(
            captain, "Leadership", resistance(game, [other]), *bonus, self._fended_off(game)
        ):
            paragraph.title = say("{} comes alongside {}", ship, other)
            ranges.set_band(game, ship, other, Band.BOARDING)
            ref.state(ship, "boarding range", news=News.SLIGHT)


class Tack(AtTheHelm, frozen=True):
    """Tacks: one Leadership check, and an extra move against each group that it beats."""

    label = "Tack"

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        yield cls(actor)

    def hint(self, game: Game) -> str:
        return "Wins an extra move, which needs no check"

    def chance(self, game: Game) -> float | None:
        groups = enemy_groups(game, self.ship)
        return _chance_to_outwit(game, self.ship, groups[0]) if len(groups) == 1 else None

    def cost(self, game: Game) -> list[Cost]:
        return [CaptainsOrder(self.ship, "tacked")]

    def check(self, game: Game, limits: Limits) -> None:
        require_under_way(game, self.ship)
        if not ranges.enemies(game, self.ship):
            raise barred("{} has no enemy to tack against.", self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship, groups = self.ship, enemy_groups(game, self.ship)
        ref.begin(ship, "{} tacks", ship)
        captain, bonus = aboard.leadership(game, ship)
        check = ref.roll(captain, "Leadership", *bonus)
        for group in groups:
            foes = [each for each in group if not each.sides_with(ship)]
            goal = resistance(game, foes)
            if len(groups) == 1:
                check.goal = goal
            else:
                ref.note(None, "DC {} for {}", figure(goal.owner or ship, goal.number), names(foes))
            won = check.roll.total >= goal.number
            for each in foes:
                ref.state(ship, "an extra move against" if won else "nothing gained on", each)
            ship.spent.free_moves += [each.id for each in foes if won]


class Row(AtTheHelm, frozen=True):
    """Rows, for a bonus to initiative.

    After as many rounds as the crew's Con bonus, each further one needs a Fortitude save.
    """

    label = "Row"

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        if ranges.enemies(game, actor):
            yield cls(actor)

    def hint(self, game: Game) -> str:
        tiring = self.ship.helm.rounds_rowed >= self.ship.crew.con
        price = "" if handling.is_galley(self.ship) else ", in place of firing"
        return f"+2 agility and initiative{price}" + ", if the crew is not spent" * tiring

    def cost(self, game: Game) -> list[Cost]:
        return [CaptainsOrder(self.ship, "rowed")]

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        require_at_sea(game, ship)
        if ship.helm.fatigued:
            raise barred("{}'s crew is fatigued, and cannot row until it has rested.", ship)
        if not ship.oars:
            raise barred("{} has no oars.", ship)
        if not ship.crew.sailing:
            raise barred("{} has no hands free to row: see /crew assign.", ship)
        if ship.spent.gun_hands and not handling.is_galley(ship):
            limits.bar(ship, "{}'s gun crews have fired, and cannot man the sweeps too", ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship, helm, crew = self.ship, self.ship.helm, self.ship.crew
        ref.begin(ship, "{} rows hard", ship)
        stamina = Modifier(crew.fortitude), *conditions.given(ship, "saves")
        tiring = helm.rounds_rowed >= crew.con
        called = RULE_SETS[game.settings.rules].saves.called(Save.FORTITUDE)
        if tiring and not ref.check(ship, called, 10 + helm.rounds_rowed, *stamina, save=True):
            helm.fatigued = True
            ref.state(ship, "the crew is fatigued")
            return
        helm.rounds_rowed += 1
        ship.spent.at_the_sweeps = not handling.is_galley(ship)
        before, entry = handling.agility(ship), order.entry_of(game, ship.id)
        if entry is not None and not helm.rowing:
            helm.rowing, was = True, entry.initiative
            entry.initiative += handling.ROWING_BONUS
            ref.change(ship, "Agility", f"{before:+}", f"{handling.agility(ship):+}", slight=True)
            ref.change(ship, "Initiative", was, entry.initiative, overt=True, slight=True)


def resistance(game: Game, group: Sequence[Fighter]) -> Goal:
    """The DC of a Leadership check against a group: 10 more than its best captain's Leadership."""
    bonuses = [aboard.leadership(game, each) for each in group]
    best, bonus = max(((who, sum(m.value for m in ms)) for who, ms in bonuses), key=lambda p: p[1])
    secret = (who for who, _ in bonuses if who.is_secret)  # a DC would say that theirs is no more
    return Goal("DC", 10 + bonus, owner=next(secret, best).who)


def _chance_to_outwit(
    game: Game, ship: Ship, group: Sequence[Fighter], *edge: Modifier
) -> float | None:
    captain, bonus = aboard.leadership(game, ship)
    rivals = [aboard.leadership(game, each)[0] for each in group]
    if any(each.is_secret for each in (*rivals, *group)) or captain.is_secret > ship.is_secret:
        return None
    return chances.of_a_check(resistance(game, group).number, [*bonus, *edge])
