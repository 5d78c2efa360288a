"""A creature joins the crews' fight for a deck."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character
from rules.characters.offense import strike_with
from rules.core.blows import WHOLE, Blow, Strike
from rules.core.events import Goal, Verdict
from rules.core.objects import batter, total
from rules.core.referee import Referee
from rules.core.words import barred
from rules.encounter.ships import boarding
from rules.game import Game
from rules.moves.combat.aiming import hands_felled
from rules.moves.cost import Cost, CreatureAction
from rules.moves.creatures.shipwork import Shipwork
from rules.moves.move import require_fighting
from rules.ships.figures import FIGURES
from rules.ships.ship import Ship
from rules.weapons.attacks import Attack

MELEE_AC = 12


class JoinMelee(Shipwork, frozen=True):
    """Takes part in this round's fight for the deck: as one hand, or on a hit as a hero."""

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if isinstance(ship := game.carrier(actor), Ship):
            yield cls(actor, ship)

    @property
    def label(self) -> str:
        return "Hold the deck" if self.character.sides_with(self.ship) else "Fight for the deck"

    def hint(self, game: Game) -> str:
        return "Join the crews' melee: a hit fells hands, and makes you a hero"

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, "fought for the deck", "attack", firm=True)]

    def _check_work(self, game: Game) -> None:
        character, ship = self.character, self.ship
        require_fighting(ship)
        if game.encounter is None or (
            character.sides_with(ship) and not boarding.parties_on(game, ship)
        ):
            raise barred("No crew is fighting for {}'s deck.", ship)
        if character.hidden:
            raise barred("{} is hidden, and cannot lead anyone.", character)

    def play(self, game: Game, ref: Referee) -> None:
        character, ship = self.character, self.ship
        home = character.sides_with(ship)
        foes = boarding.parties_on(game, ship)[0] if home else ship
        ref.begin(
            character,
            "{} {fights|fight} {} {}'s deck",
            character,
            "to hold" if home else "for",
            ship,
        )
        goal = Goal("AC", MELEE_AC + FIGURES.grades[foes.crew.grade], owner=foes.who)
        character.spent.melee = 1
        for blow in self.blows(game, goal, ref):
            character.spent.melee = 1 + character.level
            if blow is not None:
                dealt = batter(foes, "crew", blow, ref, scale=lambda *_: WHOLE, adds_up=False)
                boarding.cut_down(foes, hands_felled(blow, total(dealt)), ref, at_home=not home)

    def blows(self, game: Game, goal: Goal, ref: Referee) -> Iterator[Blow | None]:
        """Rolls its attack, and yields the blow of a hit: None, if its damage is not known."""
        character, verdicts = self.character, (Verdict.HELPS, Verdict.NO_HELP)
        strike = _best_strike(character)
        if ref.check(character, "Attack", goal, *strike.to_hit, verdicts=verdicts, save=True):
            yield strike.land(ref.dice) if character.has_figures else None


def _best_strike(character: Character) -> Strike:
    """A blow with its surest melee weapon, or with none its fists."""
    weapons = (each for each in character.weapons if not each.ranged)
    fists = Attack(name="fists", bonuses=[character.bab], damage="1d3")
    weapon = max(weapons, key=lambda each: each.bonuses[0], default=fists)
    return strike_with(character, weapon, weapon.bonuses[0])
