"""Seeded fights between default ships, played by the real rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from benchmarks.plans import Captain, Plan
from rules.ai import captain
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.ships import ranges
from rules.game import Encounter, Fighter, Game
from rules.moves.campaign.waiting import Wait
from rules.moves.turns import fights
from rules.odds.fights import TrialResult, TurnPlayer, play_on_auto, play_to_the_end
from rules.ships import defeat
from rules.ships.design import build
from rules.ships.figures import FIGURES
from rules.ships.perils import Peril
from rules.ships.ship import Ship

ARMED = [name for name, plan in FIGURES.classes.items() if plan.size >= 2]
HALF_AN_HOUR = 300
US, THEM = "Us", "Them"
ENDINGS = {
    "water": {Peril.WATER},
    "fire": {Peril.FIRE},
    "boarding": {Peril.BOARDERS},
    "lost guns or crew": {Peril.GUNS, Peril.HANDS},
}


@dataclass
class Duel:
    game: Game
    ref: Referee
    ending: TrialResult | None = None
    hard_pressed: set[str] = field(default_factory=set)  # crippled or on fire at some time

    @classmethod
    def between(cls, ours: str, theirs: str, random: Random, *, pool: bool = False) -> "Duel":
        ships = [build(1, US, ours, pool=pool), build(2, THEM, theirs, pool=pool)]
        return cls(Game(combatants={ship.id: ship for ship in ships}), Referee(Dice(random)))

    def play(self, play_turn: TurnPlayer = play_on_auto) -> "Duel":
        fights.start(self.game, Encounter(), list(self.game.combatants.values()), self.ref)
        fights.follow_through(self.game, self.ref)
        self.ending = play_to_the_end(self.game, self.ref, self._watch, play_turn)
        return self

    @property
    def winner(self) -> Ship | None:
        side = self.ending and self.ending.winner
        return next((ship for ship in self.game.ships if ship.allegiance == side), None)

    @property
    def loser(self) -> Ship | None:
        winner = self.winner
        return winner and next(ship for ship in self.game.ships if ship is not winner)

    @property
    def decided_by(self) -> str:
        """What beat the loser: one of ENDINGS, or else `other`."""
        if (loser := self.loser) is None:
            return "other"
        peril = Peril.WATER if loser.foundering else Peril.FIRE if loser.burnt_out else None
        peril = peril or loser.struck_for or defeat.cause_of_defeat(loser)
        return next((name for name, perils in ENDINGS.items() if peril in perils), "other")

    def winner_lasts(self) -> bool:
        """Whether it is afloat after half an hour's wait."""
        winner, waited = self.winner, 0
        assert winner is not None
        fights.end(self.game)
        self.game.combatants = {winner.id: winner}
        while waited < HALF_AN_HOUR and winner.troubles and not winner.foundering:
            Wait(10).make(self.game, Referee(Dice(Random(self.ref.dice.thrown + waited))))
            waited += 10
            self._watch()
        return not winner.lost

    def _watch(self) -> bool:
        self.hard_pressed |= {e.name for e in self.game.ships if e.crippled or e.burning}
        self.ref.paragraphs.clear()
        self.ref.asides.clear()
        return False


def duels(
    ours: str,
    theirs: str,
    count: int,
    plan: Plan | None = None,
    *,
    pool: bool = False,
    seed: int = 1,
) -> Iterator[Duel]:
    """Plays seeded duels. Theirs is on auto, and ours too unless it has a plan.

    A plan is a way to fight, so its captain runs or strikes just when Auto would.
    """

    def play_turn(game: Game, fighter: Fighter, ref: Referee) -> None:
        if (
            plan
            and fighter.name == US
            and isinstance(fighter, Ship)
            and not _gives_up(game, fighter)
        ):
            for enemy in ranges.enemies(game, fighter):
                assert isinstance(enemy, Ship)
                plan(Captain(game, fighter, ref), enemy)
        else:
            play_on_auto(game, fighter, ref)

    random = Random(seed)
    return (Duel.between(ours, theirs, random, pool=pool).play(play_turn) for _ in range(count))


def _gives_up(game: Game, ship: Ship) -> bool:
    intent = captain.plan_for(game, ship)
    return intent is not None and intent.beaten is not None


def wins(played: Iterator[Duel], side: str = US) -> float:
    """The share that a side won. A fight with no victor counts as half."""
    results = [0.5 if each.winner is None else each.winner.allegiance == side for each in played]
    return sum(results) / len(results)
