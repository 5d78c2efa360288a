"""Those aboard fight a sea monster off: they wrench free, right the ship, harpoon it and cut."""

from collections.abc import Iterator
from typing import Self

from rules.characters import limbs
from rules.characters.character import Character
from rules.characters.spells import Purpose
from rules.core.blows import Source, Strike
from rules.core.events import Span, Told, Verdict
from rules.core.referee import Referee
from rules.core.words import barred, fact, figure, say
from rules.dice import Expression, Modifier
from rules.encounter.creatures import grips
from rules.encounter.creatures.aboard import seamanship
from rules.encounter.creatures.grips import HEELED
from rules.encounter.ships import ranges
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.combat.aiming import Limbs, Mark, aim, aim_again
from rules.moves.combat.attack import MakeAttack
from rules.moves.combat.gunnery import Fire
from rules.moves.combat.strikes import PLAIN, Boost, in_context, resolve
from rules.moves.cost import CaptainsOrder, Cost, Limits
from rules.moves.monsters.holds import grip_on, sail_against
from rules.moves.ships.manoeuvre import AtTheHelm, require_at_sea
from rules.refusal import counted
from rules.ships import conditions
from rules.ships.ship import Ship
from rules.weapons.qualities import edges_of

RIGHTING_DC = 15


class WrenchFree(AtTheHelm, frozen=True):
    """The captain tries to break a monster's hold, with Sailing against its grip."""

    monster: Character

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        return (cls(actor, each) for each in grips.holders(game, actor))

    @property
    def label(self) -> str:
        return f"Wrench free of {self.monster.name}"

    def hint(self, game: Game) -> str:
        return "Easier for each limb that is cut"

    def chance(self, game: Game) -> float | None:
        captain, bonus = seamanship(game, self.ship)
        if self.monster.is_secret or captain.is_secret:
            return None
        return chances.of_a_contest(bonus, grip_on(self.monster, self.ship), wins_ties=True)

    def cost(self, game: Game) -> list[Cost]:
        return [CaptainsOrder(self.ship, "tried to wrench free")]

    def check(self, game: Game, limits: Limits) -> None:
        require_at_sea(game, self.ship)
        if not grips.grips_on(self.monster, self.ship):
            raise barred("{} has no hold on {}.", self.monster, self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship, monster = self.ship, self.monster
        paragraph = ref.begin(ship)
        helm = sail_against(game, ship, ref)
        grip = ref.roll(monster, "Grapple", *grip_on(monster, ship))
        won = helm.roll.total >= grip.roll.total
        grip.verdict = Verdict.BEATEN if won else Verdict.HOLDS
        verb = "wrenches" if won else "fails to wrench"
        paragraph.title = say("{} {} free of {}", ship, verb, monster)
        if won:
            grips.let_go(game, monster, ref, ship)


class RightShip(AtTheHelm, frozen=True):
    """The captain tries to right a heeled ship, with a Sailing check."""

    label = "Right the ship"

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        yield cls(actor)

    def hint(self, game: Game) -> str:
        return "Or the next heave may capsize it"

    def chance(self, game: Game) -> float | None:
        captain, bonus = seamanship(game, self.ship)
        return None if captain.is_secret else chances.of_a_check(RIGHTING_DC, bonus)

    def cost(self, game: Game) -> list[Cost]:
        return [CaptainsOrder(self.ship, "fought to right the ship")]

    def check(self, game: Game, limits: Limits) -> None:
        if not self.ship.has(HEELED):
            raise barred("{} is not heeled over.", self.ship)
        require_at_sea(game, self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship, (captain, bonus) = self.ship, seamanship(game, self.ship)
        paragraph = ref.begin(ship, "{} stays heeled over", ship)
        if ref.check(captain, "Sailing", RIGHTING_DC, *bonus):
            paragraph.title = say("{} comes upright", ship)
            conditions.relieve(ship, HEELED)


class Harpoon(Fire, frozen=True):
    """Fires the harpoons alone, at a monster."""

    @classmethod
    def options(cls, game: Game, actor: Fighter) -> Iterator[Self]:
        ship, gunner = game.carrier(actor), actor if isinstance(actor, Character) else None
        if isinstance(ship, Ship) and actor.sides_with(ship) and ranges.is_placed(game, ship):
            harpoons = tuple(each for each in ship.weapons if each.engine.binds)
            for foe in ranges.enemies(game, ship) if harpoons else ():
                if isinstance(foe, Character):
                    yield cls(ship, Mark(foe), harpoons, gunner=gunner)

    @property
    def label(self) -> str:
        return f"Harpoon {self.mark.at.name}"

    def hint(self, game: Game) -> str:
        return "It cannot dive or flee, and nor can you run"

    def chance(self, game: Game) -> float | None:
        where = aim(game, self.mark)
        return chances.of_a_hit(self.strike(game, self.firing(game)[0], where.at), where)


GANG, MOST_GANGS = 3, 6
AXES = Expression.of(1, 8)


class CutLimb(MakeAttack, frozen=True):
    """A creature's attack on a limb that has hold of its side: with an edge, if it has one."""

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        for mark in limbs_on(game, actor):
            moves = [each for each in cls.against(actor, mark) if not each.weapons(game)[0].ranged]
            yield from sorted(moves, key=lambda each: not each.has_an_edge(game))

    @property
    def label(self) -> str:
        held, weapons = _held(self.marks[0]), self.weapon_names
        full = ", full" * (self.activity == "make a full attack")
        if isinstance(held, Ship):
            return f"Hack at a limb on deck: {weapons}{full}"
        return f"Cut {'yourself' if held is self.attacker else held.name} free: {weapons}{full}"

    def hint(self, game: Game) -> str:
        return super().hint(game) + ", halved with no edge" * (not self.has_an_edge(game))

    def has_an_edge(self, game: Game) -> bool:
        weapon = self.weapons(game)[0]
        edges = {*edges_of(weapon.name), *weapon.qualities}
        return "slashing" in edges or not edges & {"bludgeoning", "piercing"}


class TakeAxes(AtTheHelm, frozen=True):
    """The captain sends the sailors at a limb with axes. Each gang makes one attack."""

    purpose = Purpose.HARMS

    mark: Mark
    boost: Boost = PLAIN

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        return (cls(actor, mark) for mark in limbs_on(game, actor))

    @property
    def label(self) -> str:
        held = _held(self.mark)
        return f"Axes: cut {'the ship' if held is self.ship else held.name} free"

    def hint(self, game: Game) -> str:
        return f"{counted(self._gangs, 'gang')} of hands, {AXES} each"

    def chance(self, game: Game) -> float | None:
        return chances.of_a_hit(self._strike(game), aim(game, self.mark))

    def cost(self, game: Game) -> list[Cost]:
        return [CaptainsOrder(self.ship, "sent the hands to the axes")]

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        require_at_sea(game, ship)
        aim(game, self.mark)
        if not any(mark.at is self.mark.at for mark in limbs_on(game, ship)):
            raise barred("{} has no limb on {}'s deck.", self.mark.at, ship)
        if not self._gangs:
            raise barred("{} has no hands free for the axes: see /crew assign.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        """Rolls each gang's attack. When one limb is through, they turn to the next."""
        ship, monster, hits = self.ship, self.mark.at, list[bool]()
        with ref.summing_up(Span.BLOWS):
            summary, called = ref.begin(monster), say("{}", fact("An axe", ship))
            for _ in range(self._gangs):
                if not (marks := [m for m in limbs_on(game, ship) if m.at is monster]):
                    break
                where = aim_again(game, self.mark) or aim(game, marks[0])
                hits.append(resolve(game, self._strike(game), where, called, ref))
        summary.told = Told.IN_FULL if ref.is_summing_up else Told.ALWAYS
        tally = figure(ship, f": {counted(sum(hits), 'hit')} of {len(hits)}", otherwise="")
        summary.title = say("{}'s hands hack at {}{}", ship, monster, tally)

    @property
    def _gangs(self) -> int:
        return min(MOST_GANGS, -(-self.ship.crew.sailing // GANG))

    def _strike(self, game: Game) -> Strike:
        ship = self.ship
        strike = Strike(
            by=ship.who,
            name="axes",
            source=Source.MELEE,
            damage=AXES,
            to_hit=(Modifier(ship.crew.attack),),
            qualities=("slashing",),
        )
        return in_context(game, strike, ship, self.mark.at, self.boost)


def limbs_on(game: Game, fighter: Fighter) -> Iterator[Mark]:
    """The limbs that hold those of its side where it is: itself, its friends, then its ship."""
    here = game.carrier(fighter)
    for monster in game.characters:
        if not monster.grips or monster.hidden or monster.sides_with(fighter):
            continue
        for held in sorted(
            grips.held_by(game, monster), key=lambda each: each is not fighter or each is here
        ):
            there = game.carrier(held)
            near = there is here or (isinstance(here, Character) and isinstance(there, Character))
            limb = limbs.limb_called(monster, grips.grips_on(monster, held)[0].limb)
            if near and limb and limb.supple and held.sides_with(fighter) and not held.hidden:
                yield Mark(monster, Limbs(held))


def _held(mark: Mark) -> Fighter:
    assert isinstance(mark.spot, Limbs)
    assert mark.spot.holding is not None
    return mark.spot.holding
