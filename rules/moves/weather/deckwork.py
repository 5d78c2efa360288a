"""What a character can do about the sea that is coming."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Self

from msgspec import Struct

from rules.characters.character import Character, Condition
from rules.characters.checks import skill_bonus, skill_modifiers
from rules.characters.conditions import afflict
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.encounter.creatures import aboard
from rules.encounter.scenes.current import scene_of
from rules.encounter.turns import order
from rules.encounter.weather import foul_weather, shoals
from rules.game import Game
from rules.moves import chances
from rules.moves.cost import Cost, CreatureAction
from rules.moves.creatures.shipwork import Shipwork, own_ship_under
from rules.moves.move import require_fighting
from rules.refusal import capital
from rules.ships import conditions
from rules.ships.seas import BADLY
from rules.ships.ship import Ship
from rules.ships.weather import Canvas, Sea

DECKWORK_DC = 12


class Duty(StrEnum):
    BATTEN = "batten down"
    ALOFT = "go aloft"
    LOOKOUT = "keep lookout"


class DutyRules(Struct, frozen=True):
    skills: tuple[str, ...]  # the best of these is rolled
    gives: str  # the ship's condition, until the character's next turn
    does: str
    done: str
    gain: str


DUTIES = {
    Duty.BATTEN: DutyRules(
        ("craft", "climb", "use rope"),
        "battened down",
        "battens down",
        "battened down",
        "half the water",
    ),
    Duty.ALOFT: DutyRules(
        ("climb", "balance", "tumble"),
        "sails secured",
        "goes aloft",
        "gone aloft",
        "sails and masts safe",
    ),
    Duty.LOOKOUT: DutyRules(
        ("perception", "sailing"),
        "lookout posted",
        "keeps lookout",
        "kept lookout",
        "+1 way",
    ),
}


class Deckwork(Shipwork, frozen=True):
    duty: Duty

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if (game.coming or game.waters) and (ship := own_ship_under(game, actor)):
            yield from (cls(actor, ship, duty) for duty in Duty)

    @property
    def label(self) -> str:
        return self.duty.capitalize()

    def hint(self, game: Game) -> str:
        gain = self.gain(game)
        risk = ", at the risk of a fall" if self.duty is Duty.ALOFT else ""
        return capital(gain) + risk

    @property
    def skill(self) -> str:
        return max(DUTIES[self.duty].skills, key=lambda each: skill_bonus(self.character, each))

    def chance(self, game: Game) -> float:
        return chances.of_a_check(DECKWORK_DC, skill_modifiers(self.character, self.skill))

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, DUTIES[self.duty].done, firm=True)]

    def _check_work(self, game: Game) -> None:
        ship, gives = self.ship, DUTIES[self.duty].gives
        order.under_way(game)
        require_fighting(ship)
        if self.character.hidden:
            raise barred("{} is hidden, and the work would be seen.", self.character)
        if self.duty is not Duty.LOOKOUT:
            _require_a_sea(game, ship)
        elif not (shoals.is_too_deep(game, ship) or _makes_way(game, ship)):
            raise barred("{} is making for no shelter, and has no hazard to miss.", ship)
        if self.duty is Duty.BATTEN and game.coming is Sea.LULL:
            raise barred("No water will come aboard {} in a lull.", ship)
        if self.duty is Duty.ALOFT and not any(mast.has_sail for mast in ship.masts):
            raise barred("{} has no sails.", ship)
        if any(each.name == gives and each.rounds != 0 for each in ship.conditions):
            raise barred("That has been seen to on {} this round.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        character, ship, terms = self.character, self.ship, DUTIES[self.duty]
        paragraph = ref.begin(character, "{} {}", character, terms.does)
        bonus = skill_modifiers(character, self.skill)
        margin = ref.margin(character, self.skill.title(), DECKWORK_DC, *bonus)
        if margin >= 0:
            conditions.afflict(ship, Condition(name=terms.gives, rounds=1))
            paragraph.title = say("{} {}: {}", character, terms.does, self.gain(game))
        elif self.duty is Duty.ALOFT and margin <= -BADLY:
            aboard.go_overboard(character, ref)
        else:
            ref.state(character, "no help")

    def gain(self, game: Game) -> str:
        no_race = self.duty is Duty.LOOKOUT and not _makes_way(game, self.ship)
        return "+4 to miss the hazard" if no_race else DUTIES[self.duty].gain


class HoldOn(Shipwork, frozen=True):
    """Braces a creature until its next turn, so that no wind or wave moves it."""

    label = "Hold on"

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if game.coming and game.coming.figures.deck and isinstance(s := game.carrier(actor), Ship):
            yield cls(actor, s)

    def hint(self, game: Game) -> str:
        return f"Safe from the {game.coming}"

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, "held on", firm=True)]

    def _check_work(self, game: Game) -> None:
        order.under_way(game)
        _require_a_sea(game, self.ship)
        if self.character.has("braced"):
            raise barred("{} is braced already.", self.character)

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(self.character, "{} {holds|hold} on", self.character)
        afflict(self.character, Condition(name="braced", until_own_turn=True), ref)


def _require_a_sea(game: Game, ship: Ship) -> None:
    if not foul_weather.is_exposed(game, ship):
        raise barred("No sea is coming at {}: that is work for a gale or a storm.", ship)


def _makes_way(game: Game, ship: Ship) -> bool:
    race = scene_of(game).race(ship)
    stopped = ship.spent.answered is not None and ship.has(Canvas.HOVE_TO)
    return bool(race and race.shelter) and foul_weather.is_exposed(game, ship) and not stopped
