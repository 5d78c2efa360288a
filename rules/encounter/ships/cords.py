"""Harpoon cords: what they hold, and how they are cut."""

from dataclasses import dataclass

from rules.core.bands import Band
from rules.core.blows import Blow, Source, Strike, hardness_against
from rules.core.objects import batter
from rules.core.referee import Referee
from rules.core.target import hits_ac
from rules.dice import Modifier
from rules.encounter.ships import ranges
from rules.game import MOST_CORDS, Cord, Fighter, Game
from rules.ships.ship import Ship
from rules.weapons.engines import Mount

CORD_AC = 5
CORD_HP_PER_LEVEL = 4
CORD_HARDNESS = 2


def bind(game: Game, ship: Ship, launcher: Mount, target: Fighter, ref: Referee) -> None:
    hp = CORD_HP_PER_LEVEL * launcher.level
    if len(game.cords) < MOST_CORDS:
        cord = Cord(holder=ship.id, bound=target.id, hp=hp, max_hp=hp, silk=launcher.silk)
        game.cords.append(cord)
    ref.state(target, "bound by a cord")


def cords_at(game: Game, fighter: Fighter) -> list[Cord]:
    """The cords with either end on it."""
    return [cord for cord in game.cords if fighter.id in (cord.holder, cord.bound)]


def tied(game: Game, one: Fighter, other: Fighter) -> bool:
    return any({cord.holder, cord.bound} == {one.id, other.id} for cord in game.cords)


def holders(game: Game, fighter: Fighter) -> list[Ship]:
    """The ships whose harpoons are in it."""
    holding = {cord.holder for cord in game.cords if cord.bound == fighter.id}
    return [ship for ship in game.ships if ship.id in holding]


def drag(game: Game, holder: Ship, bound: Fighter) -> Modifier:
    """The penalty to pull against a ship's cords: 1 each, or 2 for silk."""
    cords = [c for c in game.cords if (c.holder, c.bound) == (holder.id, bound.id)]
    return Modifier(-sum(1 + cord.silk for cord in cords), "cords")


def release(game: Game, holder: Fighter, bound: Fighter) -> None:
    game.cords = [c for c in game.cords if (c.holder, c.bound) != (holder.id, bound.id)]


def cast_off(game: Game, fighter: Fighter) -> None:
    game.cords = [c for c in game.cords if fighter.id not in (c.holder, c.bound)]


def drop_slack(game: Game, ref: Referee) -> None:
    """Removes the cords that no longer hold.

    A cord is gone with whatever was at either end, or when the GM moves them apart.
    """
    for cord in list(game.cords):
        holder, bound = game.get(cord.holder), game.get(cord.bound)
        if holder is None or bound is None:
            game.cords.remove(cord)
        elif cord in game.cords and (
            holder.gone
            or bound.gone
            or ranges.band_between(game, holder, bound) not in (None, Band.BOARDING)
        ):
            release(game, holder, bound)
            ref.state(bound, "free of the cords")


@dataclass
class CordTarget:
    """A cord as something to attack."""

    game: Game
    cord: Cord
    at: Fighter

    def meet(self, strike: Strike, ref: Referee) -> Blow | None:
        return strike.land(ref.dice) if hits_ac(strike, self.at.who, CORD_AC, ref) else None

    def suffer(self, blow: Blow, ref: Referee) -> None:
        if blow.source is Source.GREEN_FIRE:
            ref.note(self.at, "Green fire does no harm to cords.")
            return
        batter(
            self.at, "cord", blow, ref, self._wear, hardness=hardness_against(blow, CORD_HARDNESS)
        )
        if self.cord.hp == 0:
            self.game.cords.remove(self.cord)
            ref.state(self.at, "cord cut")

    def _wear(self, taken: int) -> tuple[int, int]:
        self.cord.hp = max(0, self.cord.hp - taken)
        return self.cord.hp, self.cord.max_hp
