"""Ramming: the blow, the recoil, and who keeps their feet."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character, Condition
from rules.characters.checks import checks
from rules.characters.conditions import afflict, effects
from rules.core.bands import Band
from rules.core.blows import Blow, Harm, Source
from rules.core.events import Span, Told
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.core.words import barred, say
from rules.dice import Expression
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Mark, aim, land, land_attack
from rules.moves.cost import CaptainsOrder, Cost, Limits
from rules.moves.ships.manoeuvre import AtTheHelm, chance_to_outsail, outsails, require_close
from rules.refusal import Refusal
from rules.ships import handling, plugging
from rules.ships.parts import Kind, Part
from rules.ships.ship import Ship
from rules.ships.targets import ShipPart

RAM_DICE, RECOIL_DICE = 4, 3
BRACING_DC = 15
LOST_WAY = 2  # initiative, whether or not the ram strikes home
BOW = Part(Kind.HULL, "bow")


class Ram(AtTheHelm, frozen=True):
    mark: Mark

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        return (cls(actor, Mark(enemy)) for enemy in ranges.enemies(game, actor))

    @property
    def label(self) -> str:
        return f"Ram {self.mark.at.name}"

    def hint(self, game: Game) -> str:
        recoil = 0 if self.mark.at.is_secret else RECOIL_DICE * bulk(self.mark.at)
        blow = f"{RAM_DICE * self.ship.size}d6 to it"
        price = f"{recoil}d6 to your bow and " if recoil else ""
        return f"{blow}, for {price}{LOST_WAY} initiative"

    def chance(self, game: Game) -> float | None:
        return chance_to_outsail(game, self.ship, self.mark.at)

    def cost(self, game: Game) -> list[Cost]:
        return [CaptainsOrder(self.ship, "rammed")]

    def check(self, game: Game, limits: Limits) -> None:
        ship, other = self.ship, self.mark.at
        require_close(game, ship, other)
        if ship.size == 0:
            raise barred("{} is size 0, too small to do any damage by ramming.", ship)
        if ship.crippled:
            limits.bar(ship, "{} is crippled, and too slow to ram", ship)
        elif handling.is_unhandy(ship):
            limits.bar(ship, "{} has too few sails or hands sailing to ram", ship)
        struck = aim(game, self.mark).target
        at_the_waterline = isinstance(struck, ShipPart) and struck.part.kind is Kind.HULL
        if isinstance(other, Ship) and not at_the_waterline:
            raise Refusal(
                "A ram strikes the hull: name a section such as port C, or leave part out."
            )

    def play(self, game: Game, ref: Referee) -> None:
        ship, other = self.ship, self.mark.at
        paragraph = ref.begin(other, "{} fails to ram {}", ship, other)
        rams = outsails(game, ship, [other], ref)[0]
        if entry := order.entry_of(game, ship.id):
            entry.initiative -= LOST_WAY
            ref.note(ship, "It loses way: Initiative {}.", entry.initiative)
        if not rams:
            return
        paragraph.title = say("{} rams {}", ship, other)
        impact = ref.dice.roll(Expression.of(RAM_DICE * ship.size, 6))
        blow = Blow((Harm(impact),), Source.RAM, ship.hull_size, dealer=ship.who)
        side = ranges.side_facing(game, other, ship)
        land_attack(game, aim(game, self.mark, side=side), blow, ref)
        if size := bulk(other):
            ref.begin(ship, "{} takes the recoil", ship)
            plugging.shake_loose(ship, ref)
            hull_size = other.hull_size if isinstance(other, Ship) else other.size
            recoil = ref.dice.roll(Expression.of(RECOIL_DICE * size, 6))
            land(game, aim(game, Mark(ship, BOW)), Blow((Harm(recoil),), size=hull_size), ref)
        ranges.set_band(game, ship, other, Band.BOARDING, touching=True)
        _shake([e for e in game.characters if e.aboard in (ship.id, other.id) and not e.down], ref)


def _shake(people: list[Character], ref: Referee) -> None:
    """Plays the shock of a ram on those aboard. A reply names whoever falls."""
    in_a_turn = ref.is_summing_up
    with ref.summing_up(Span.BLOWS):
        touching = ref.begin(None, "They lie touching, at boarding range")
        touching.told = Told.IN_FULL if in_a_turn else Told.ALWAYS
        for each in [e for e in people if not any(effect.steady for effect in effects(e))]:
            ref.turn_to(each, quiet=True)
            if not checks(each, "balance", BRACING_DC, ref):
                afflict(each, Condition(name="prone"), ref)


def bulk(fighter: Fighter) -> int:
    """A ship's size. Anything else counts as size 1 when Huge, up to 3 when Colossal."""
    if isinstance(fighter, Ship):
        return fighter.size
    return max(0, fighter.size.steps - Size.LARGE.steps)
