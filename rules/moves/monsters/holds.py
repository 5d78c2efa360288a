"""A sea monster seizes a ship and heaves it over."""

from collections.abc import Iterator
from typing import Self

from rules.characters import limbs
from rules.characters.character import Character, Grip
from rules.characters.conditions import adjustments
from rules.characters.figures import Ability
from rules.characters.limbs import LIMBS_TO_HOLD, LIMBS_TO_SEIZE
from rules.characters.maneuvers import cmb
from rules.characters.spells import Purpose
from rules.core.bands import Band
from rules.core.condition import Condition, Stat
from rules.core.events import Check, Goal, News, Verdict
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import Modifier
from rules.encounter.aftermath import settle
from rules.encounter.creatures import aboard, grips
from rules.encounter.creatures.grips import HEELED, HELD_FAST
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.game import Game
from rules.moves.cost import Cost, Limits, whole_turn
from rules.moves.monsters.swimming import AtSea, prey
from rules.moves.ships.manoeuvre import require_placed
from rules.ships import conditions, water
from rules.ships.hull_rules import rules_of
from rules.ships.ship import Ship

SMALLER_SHIP = 4  # for each size, to seize it
LARGER_SHIP = -10  # for each size, to capsize it
LIMB_SHORT = -4  # for each that it lacks of four
CAPSIZE_DC = 25
HEELED_ROUNDS = 3
LARGEST_BOAT = 1  # the size that goes over at one heave


class AtAShip(AtSea, frozen=True):
    purpose = Purpose.HARMS

    ship: Ship

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        return (cls(actor, ship) for ship in prey(game, actor))

    def _require_alongside(self, game: Game) -> None:
        monster, ship = self.monster, self.ship
        require_placed(game, monster)
        require_placed(game, ship)
        if ship.foundering:
            raise barred("{} is already going down.", ship)
        if (band := ranges.band(game, monster, ship)) is not Band.BOARDING:
            raise barred("{} is {}: /move swim:closer first.", ship, ranges.at_range(band))


class Seize(AtAShip, frozen=True):
    """A monster takes hold of a ship.

    Four limbs and a full round: CMB against the captain's Sailing. More limbs need no roll.
    """

    @property
    def label(self) -> str:
        more = grips.grips_on(self.monster, self.ship)
        return f"{'Take a fresh hold of' if more else 'Seize'} {self.ship.name}"

    def hint(self, game: Game) -> str:
        return "Holds it still, and crushes its hull each round"

    def cost(self, game: Game) -> list[Cost]:
        return whole_turn(self.monster, "seized a ship", "make a full attack")

    def check(self, game: Game, limits: Limits) -> None:
        monster, ship = self.monster, self.ship
        on_it, free = len(grips.grips_on(monster, ship)), len(self._free())
        if on_it >= LIMBS_TO_SEIZE:
            raise barred("{} already has hold of {}.", monster, ship)
        if free < (1 if on_it else LIMBS_TO_SEIZE):
            raise barred("{} has too few tentacles or arms free: a ship takes four.", monster)
        if (held := grips.ship_held_by(game, monster)) and held is not ship:
            raise barred("{} has hold of {}: {it} must let go first.", monster, held)
        if ship.hull_size.steps > monster.size.steps:
            limits.bar(monster, "{} is too big for {} to seize", ship, monster)
        self._require_alongside(game)

    def play(self, game: Game, ref: Referee) -> None:
        monster, ship = self.monster, self.ship
        on_it, paragraph = grips.grips_on(monster, ship), ref.begin(ship)
        paragraph.title = say("{} takes a fresh hold of {}", monster, ship)
        if not on_it:
            grip = ref.roll(monster, "Grapple", *grip_on(monster, ship))
            helm = sail_against(game, ship, ref)
            won = grip.roll.total >= helm.roll.total
            helm.verdict = Verdict.BEATEN if won else Verdict.WINS
            paragraph.title = say("{} {} {}", monster, "seizes" if won else "fails to seize", ship)
            if not won:
                return
            conditions.afflict(ship, Condition(name=HELD_FAST), ref)
        since = on_it[0].since if on_it else order.under_way(game).round
        for limb in self._free()[: LIMBS_TO_SEIZE - len(on_it)]:
            square = _at_the_rail(game, ship)
            monster.grips.append(Grip(held=ship.id, limb=limb.name, square=square, since=since))
            ref.state(ship, "limbs at", square, News.OF_A_PART)

    def _free(self) -> list[limbs.Limb]:
        """The limbs that it can seize with, weakest first: it keeps the great ones for the deck."""
        supple = (each for each in limbs.free_limbs(self.monster) if each.supple)
        return sorted(supple, key=lambda each: each.max_hp)


class Capsize(AtAShip, frozen=True):
    """A monster tries to overturn a ship.

    CMB against DC 25 or the captain's Sailing. One success heels a ship, and two end it.
    """

    @property
    def label(self) -> str:
        return f"{'Capsize' if self._goes_over else 'Heave at'} {self.ship.name}"

    def hint(self, game: Game) -> str:
        return "It founders" if self._goes_over else "Heels it over, ready to be capsized"

    def cost(self, game: Game) -> list[Cost]:
        return whole_turn(self.monster, "heaved at a ship", "make a full attack")

    def check(self, game: Game, limits: Limits) -> None:
        monster, ship = self.monster, self.ship
        if not (monster.capsizes or grips.grips_on(monster, ship)):
            limits.bar(monster, "{} must seize {} before {it} can capsize it", monster, ship)
        self._require_alongside(game)

    def play(self, game: Game, ref: Referee) -> None:
        monster, ship = self.monster, self.ship
        paragraph = ref.begin(ship, "{} heaves at {} in vain", monster, ship)
        larger = max(0, ship.hull_size.steps - monster.size.steps)
        short = Modifier(0) if monster.capsizes else _limbs_short(monster, ship)
        weight = Modifier(LARGER_SHIP * larger, "a larger ship")
        heave = ref.roll(monster, "Capsize", *_might(monster), weight, short)
        heave.goal = Goal("DC", CAPSIZE_DC)
        if heave.roll.total < CAPSIZE_DC:
            heave.verdict = Verdict.FAILURE
            return
        helm = sail_against(game, ship, ref)
        helm.verdict = Verdict.BEATEN if heave.roll.total >= helm.roll.total else Verdict.WINS
        if helm.verdict is Verdict.WINS:
            return
        if self._goes_over:
            paragraph.title = say("{} capsizes {}", monster, ship)
            _overturn(game, ship, ref)
        else:
            paragraph.title = say("{} heaves at {}", monster, ship)
            _heel(ship, ref)

    @property
    def _goes_over(self) -> bool:
        return self.ship.has(HEELED) or self.ship.size <= LARGEST_BOAT


class Release(AtAShip, frozen=True):
    purpose = Purpose.HELPS

    @property
    def label(self) -> str:
        return f"Let go of {self.ship.name}"

    def check(self, game: Game, limits: Limits) -> None:
        if not grips.grips_on(self.monster, self.ship):
            raise barred("{} has no hold on {}.", self.monster, self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(self.ship, "{} lets go of {}", self.monster, self.ship)
        grips.let_go(game, self.monster, ref, self.ship)


def grip_on(monster: Character, ship: Ship) -> list[Modifier]:
    """A monster's modifiers for taking hold of a ship, and for keeping it."""
    smaller = max(0, monster.size.steps - ship.hull_size.steps)
    size = Modifier(SMALLER_SHIP * smaller, "a smaller ship")
    return [*_might(monster), size, _limbs_short(monster, ship)]


def is_losing_hold(monster: Character, ship: Ship) -> bool:
    return len(grips.grips_on(monster, ship)) == LIMBS_TO_HOLD


def sail_against(game: Game, ship: Ship, ref: Referee) -> Check:
    captain, bonus = aboard.seamanship(game, ship)
    return ref.roll(captain, "Sailing", *bonus)


def _might(monster: Character) -> list[Modifier]:
    others = adjustments(monster, (Stat.ATTACK,), Ability.STRENGTH)
    return [Modifier(cmb(monster), monster.rule_set.wrestling.might_called), *others]


def _limbs_short(monster: Character, ship: Ship) -> Modifier:
    on_it = len(grips.grips_on(monster, ship))
    return Modifier(LIMB_SHORT * (LIMBS_TO_SEIZE - on_it) if on_it else 0, "limbs cut")


def _at_the_rail(game: Game, ship: Ship) -> str:
    """The square where a limb takes hold: port and starboard by turns, clear if any is."""
    taken = {e.square for holder in grips.holders(game, ship) for e in grips.grips_on(holder, ship)}
    taken |= {each.square for each in game.aboard(ship) if not each.hidden}
    taken |= {*ship.holes, *(e.square for e in ship.weapons), *(e.square for e in ship.masts)}
    return min(ship.deck.inside.values(), key=lambda square: square in taken)


def _heel(ship: Ship, ref: Referee) -> None:
    conditions.afflict(ship, Condition(name=HEELED, rounds=HEELED_ROUNDS), ref)
    rules_of(ship).heel(ref)
    ref.note(ship, "Another heave will capsize it, unless it is righted.", news=News.ALARMING)


def _overturn(game: Game, ship: Ship, ref: Referee) -> None:
    conditions.relieve(ship, HEELED)
    water.founder(ship, ref)
    for each in game.aboard(ship):
        aboard.go_overboard(each, ref)
    settle(game, ref)
