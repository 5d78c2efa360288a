"""A character works the ship: sails, fire, water and the guns' loading."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character
from rules.characters.checks import Save, save_modifiers, skill_modifiers
from rules.characters.figures import Ability
from rules.core.events import Verdict
from rules.core.referee import Referee
from rules.core.words import barred, figure, names
from rules.dice import Modifier
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.cost import Cost, CreatureAction, Limits
from rules.moves.move import Move, require_afloat, require_fighting
from rules.refusal import counted
from rules.ships import fire, handling, plugging, water
from rules.ships.deck import distance
from rules.ships.parts import part_called, square_under
from rules.ships.ship import Help, Ship

LEADING = 4
BAILED = 5  # tenths of a bucket, and one more for each point of Strength bonus


class Shipwork(Move, frozen=True):
    """A round's work on the ship that a character is aboard."""

    character: Character
    ship: Ship

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if ship := own_ship_under(game, actor):
            yield cls(actor, ship)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.character,)

    def check(self, game: Game, limits: Limits) -> None:
        require_afloat(self.ship)
        self._check_work(game)

    def _check_work(self, game: Game) -> None:
        """Refuses if there is no such work to do."""


class Plug(Shipwork, frozen=True):
    """A character tries to plug the worst breach, at +4 with a gang to lead."""

    label = "Plug a breach"

    def hint(self, game: Game) -> str:
        return "Makes the worst one a step smaller"

    def chance(self, game: Game) -> float | None:
        return None if self.ship.is_secret else chances.of_a_check(plugging.PLUG_DC, self._craft())

    def _craft(self) -> list[Modifier]:
        gang = Modifier(LEADING * (self.ship.crew.plugging >= plugging.GANG), "a gang to lead")
        return [*skill_modifiers(self.character, "craft"), gang]

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, "plugged a breach", firm=True)]

    def _check_work(self, game: Game) -> None:
        ship = self.ship
        if not (ship.sections.breaches and plugging.open_breaches(ship)) or ship.foundering:
            raise barred("{} has no breach that a plug would help: /crew repair patches one.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        character, ship = self.character, self.ship
        ref.begin(ship, "{} {plugs|plug} a breach", character)
        section = plugging.open_breaches(ship)[0]
        plugging.plug(ship, section, character, ref, *self._craft())


class Bail(Shipwork, frozen=True):
    label = "Bail"

    def hint(self, game: Game) -> str:
        return "Half a bucket or more"

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, "bailed", firm=True)]

    def _check_work(self, game: Game) -> None:
        if not self.ship.hull.tenths or self.ship.foundering:
            raise barred("{} has no water that bailing would help.", self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        character, ship = self.character, self.ship
        ref.begin(ship, "{} {bails|bail}", character)
        tenths = BAILED + max(0, character.modifier(Ability.STRENGTH)) * (not character.is_secret)
        water.set_water(ship, ship.sections.tenths - tenths, ref)


class Reload(Shipwork, frozen=True):
    """A character helps load: the heaviest weapon that would miss a round is ready one sooner."""

    label = "Load a gun"

    def hint(self, game: Game) -> str:
        return "It is ready a round sooner"

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, "loaded a gun", firm=True)]

    def _check_work(self, game: Game) -> None:
        require_fighting(self.ship)
        if not any(each.ready_in > 1 for each in self.ship.guns):
            raise barred("Every weapon of {} will be loaded by next round.", self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        weapon = max((e for e in self.ship.guns if e.ready_in > 1), key=lambda e: e.engine.crew)
        weapon.ready_in -= 1
        ref.begin(self.ship, "{} {helps|help} to reload", self.character)
        ready = figure(self.ship, counted(weapon.ready_in, "round"))
        ref.note(self.ship, "{} is ready in {}.", weapon.name.capitalize(), ready)


POINTS_PER_AGILITY = 5


class HelpSail(Shipwork, frozen=True):
    """A character helps sail the ship, for +1 agility for each full 5 points above 10."""

    label = "Help sail"

    def hint(self, game: Game) -> str:
        if game.coming:
            return "More agility, and a better answer to the next sea"
        return "More agility, for the chase and the lead"

    def chance(self, game: Game) -> float | None:
        return chances.of_a_check(
            10 + POINTS_PER_AGILITY, skill_modifiers(self.character, "sailing")
        )

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, "helped to sail")]

    def check(self, game: Game, limits: Limits) -> None:
        sailor, given = self.character, self.ship.helm.helped.get(self.character.id)
        require_fighting(self.ship)
        if given and (sailor.spent.action or not given.due) and game.encounter is not None:
            limits.bar(sailor, "{} has already helped to sail this turn", sailor)

    def play(self, game: Game, ref: Referee) -> None:
        sailor, ship, before = self.character, self.ship, handling.agility(self.ship)
        ref.begin(ship, "{} {helps|help} to sail {}", sailor, ship)
        check = ref.roll(sailor, "Sailing", *skill_modifiers(sailor, "sailing"))
        gained = max(0, (check.roll.total - 10) // POINTS_PER_AGILITY)
        check.verdict = Verdict.HELPS if gained else Verdict.NO_HELP
        # Help that the ship has yet to use is not lost to a worse roll.
        if (unused := ship.helm.helped.get(sailor.id)) and not unused.used and game.encounter:
            gained = max(gained, unused.agility)
        ship.helm.helped[sailor.id] = Help(agility=gained)
        ref.change(ship, "Agility", f"{before:+}", f"{handling.agility(ship):+}")


class FightFire(Move, frozen=True):
    """Characters try to put out a burning section.

    Several at one section make one save, with the best bonus and 2 more.
    """

    label = "Fight fire"

    fighters: tuple[Character, ...]
    ship: Ship
    parts: tuple[str, ...] | None = None  # the nearest of these, or else of all that burn

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if isinstance(ship := game.carrier(actor), Ship) and ship.burning and not ship.hidden:
            yield cls((actor,), ship)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return self.fighters

    def hint(self, game: Game) -> str:
        return "Puts out the nearest burning section"

    def chance(self, game: Game) -> float | None:
        bonus = *self._best_save()[1], *fire.dousing(self.ship)
        return chances.of_a_check(fire.FIGHTING_DC, bonus, save=True)

    def _best_save(self) -> tuple[Character, list[Modifier]]:
        """Who makes the save, and with what."""
        saves = ((each, save_modifiers(each, Save.REFLEX)) for each in self.fighters)
        best, reflex = max(saves, key=lambda save: sum(each.value for each in save[1]))
        return best, [*reflex, Modifier(fire.TEAMWORK * (len(self.fighters) > 1), "several")]

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(each, "fought the fire", firm=True) for each in self.fighters]

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        for fighter in self.fighters:
            if fighter.aboard != ship.id:
                raise barred("{} is not aboard {}.", fighter, ship)
        if not self._alight():
            raise barred(
                "Nothing is burning {}on {}.", "" if self.parts is None else "there ", ship
            )

    def play(self, game: Game, ref: Referee) -> None:
        ship, (best, reflex) = self.ship, self._best_save()
        here = best.square or ship.deck.squares[0]
        nearest = min(
            self._alight(), key=lambda n: distance(here, square_under(ship, part_called(ship, n)))
        )
        ref.begin(ship, "{} {fights|fight} the fire", names(self.fighters, most=12))
        fire.fight(ship, nearest, best, ref, *reflex)

    def _alight(self) -> list[str]:
        return [n for n in fire.most_urgent(self.ship) if self.parts is None or n in self.parts]


def own_ship_under(game: Game, character: Character) -> Ship | None:
    ship = game.carrier(character)
    return ship if isinstance(ship, Ship) and character.sides_with(ship) else None
