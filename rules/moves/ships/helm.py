"""Orders at the helm that cost the captain no action."""

from collections.abc import Iterator
from typing import Self

from rules.characters.checks import skill_modifiers
from rules.core.referee import Referee
from rules.core.words import barred, figure, names, say
from rules.dice import Modifier
from rules.encounter.creatures import aboard
from rules.encounter.ships import cords
from rules.game import Game
from rules.moves.cost import Cost, Limits
from rules.moves.move import Move, require_afloat, require_fighting
from rules.moves.ships.manoeuvre import AtTheHelm
from rules.refusal import counted
from rules.ships import handling
from rules.ships.ship import Pattern, Ship

PATTERNS = {
    Pattern.CONTINUE: "continue its pattern, a point lower each round",
    Pattern.CHANGE: "change its pattern once, rolling initiative again as the round ends",
    Pattern.AUTO: "change its pattern whenever a new roll is likely to be better",
}


class SetPattern(Move, frozen=True):
    ships: tuple[Ship, ...]
    pattern: Pattern

    def check(self, game: Game, limits: Limits) -> None:
        for ship in self.ships:
            require_fighting(ship)
            if self.pattern is (Pattern.CHANGE if ship.helm.change_once else ship.helm.pattern):
                limits.discourage(ship, "{} already has that order", ship)

    def play(self, game: Game, ref: Referee) -> None:
        for ship in self.ships:
            ship.helm.change_once = self.pattern is Pattern.CHANGE
            if self.pattern is not Pattern.CHANGE:
                ship.helm.pattern = self.pattern
        who = say("Each of {}" if len(self.ships) > 1 else "{}", names(self.ships, most=4))
        ref.begin(self.ships[0], "{} will {}", who, PATTERNS[self.pattern])


class CordPull(Cost, frozen=True):
    """A ship's one pull of the round against another's cords."""

    ship: Ship

    def check(self, limits: Limits) -> None:
        if self.ship.spent.pulled_at_cords:
            limits.bar(self.ship, "{} has already tried to break free this round", self.ship)

    def pay(self) -> None:
        self.ship.spent.pulled_at_cords = True


class BreakFree(AtTheHelm, frozen=True):
    """Frees a ship from harpoon cords.

    A ship casts off its own cords, and must pull against anyone else's.
    """

    label = "Break free"

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        yield cls(actor)

    def hint(self, game: Game) -> str:
        return "Of the harpoons' cords"

    def cost(self, game: Game) -> list[Cost]:
        return [CordPull(self.ship)] if game.cords and cords.holders(game, self.ship) else []

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        require_fighting(ship)
        if not cords.cords_at(game, ship):
            raise barred("No cord holds {}.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship = self.ship
        for number in dict.fromkeys(cord.bound for cord in game.cords if cord.holder == ship.id):
            ref.begin(ship, "{} casts off from {}", ship, game.combatants[number])
            cords.release(game, ship, game.combatants[number])
        for holder in cords.holders(game, ship):
            paragraph = ref.begin(ship, "{} fails to break free of {}", ship, holder)
            size, drag = Modifier(ship.size, "size"), cords.drag(game, holder, ship)
            if ref.check(ship, "Break free", 10 + holder.size, size, drag):
                paragraph.title = say("{} breaks free of {}", ship, holder)
                cords.release(game, holder, ship)


class CommandCheck(Move, frozen=True):
    """The makings of the book's command total: a Sailing check, and the hands still sailing."""

    ship: Ship

    def check(self, game: Game, limits: Limits) -> None:
        require_afloat(self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship, captain = self.ship, aboard.captain_of(game, self.ship)
        skill = skill_modifiers(captain, "sailing") if captain else [Modifier(int(ship.crew.ranks))]
        crippled = Modifier(handling.CRIPPLED_COMMAND * ship.crippled, "Crippled")
        ref.begin(ship, "{}'s command check", ship)
        ref.roll(captain or ship, "Sailing", *skill, crippled)
        ref.note(ship, "{} sailing.", figure(ship, counted(ship.crew.sailing, "hand")))


class SetSails(Move, frozen=True):
    ship: Ship
    furled: bool

    def check(self, game: Game, limits: Limits) -> None:
        require_afloat(self.ship)
        if not any(mast.has_sail for mast in self.ship.masts):
            raise barred("{} has no sails.", self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship, furled = self.ship, self.furled
        if ship.furled == furled:
            ref.begin(ship, "{}'s sails are already {}", ship, "furled" if furled else "set")
            return
        before, ship.furled = handling.speed(ship), furled
        ref.begin(ship, "{} {} sail", ship, "furls" if furled else "sets")
        ref.change(ship, "Speed", f"{before} ft", f"{handling.speed(ship)} ft")
