"""A creature joins the crews' fight for a deck."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character
from rules.characters.offense import attack_modifiers
from rules.core.events import Goal, Verdict
from rules.core.referee import Referee
from rules.core.words import barred
from rules.dice import Modifier
from rules.encounter.ships import boarding
from rules.game import Game
from rules.moves.cost import Cost, CreatureAction
from rules.moves.creatures.shipwork import Shipwork
from rules.moves.move import require_fighting
from rules.ships.figures import FIGURES
from rules.ships.ship import Ship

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
        return "Join the crews' melee: on a hit you count as a hero"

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
        best = max(
            (each.bonuses[0] for each in character.weapons if not each.ranged),
            default=character.bab,
        )
        goal = Goal("AC", MELEE_AC + FIGURES.grades[foes.crew.grade], owner=foes.who)
        modifiers = Modifier(best), *attack_modifiers(character, melee=True)
        verdicts = Verdict.HELPS, Verdict.NO_HELP
        hit = ref.check(character, "Attack", goal, *modifiers, verdicts=verdicts, save=True)
        character.spent.melee = 1 + hit * character.level
