"""A timber, sail or weapon of a ship as something to attack, on either kind of hull."""

from dataclasses import dataclass

from rules.core.blows import Blow, Source, Strike, hardness_against, object_scale
from rules.core.objects import batter
from rules.core.referee import Referee
from rules.core.target import hits_ac
from rules.core.words import say
from rules.dice import Modifier
from rules.ships.hull_rules import rules_of
from rules.ships.parts import POOL_MASTS, Kind, Part, parts_in
from rules.ships.ship import Ship
from rules.weapons.engines import ENGINE_AC, ENGINE_HARDNESS, SMALL_TARGET, Mount

CREATURES_BONUS = Modifier(10, "a ship is a big target")


@dataclass
class ShipPart:
    ship: Ship
    part: Part

    def meet(self, strike: Strike, ref: Referee) -> Blow | None:
        """Rolls an attack against the part. Objects ignore critical hits, so none is confirmed."""
        level_ac, own_ac = self._level_ac(), self._own_ac()
        by_hand = strike.source in {Source.MELEE, Source.RANGED}
        modifiers = []
        if own_ac is None or strike.turret:
            ac, modifiers = level_ac, [CREATURES_BONUS, strike.at_craft] if by_hand else []
        else:
            ac = own_ac
        if self.part.kind is Kind.WEAPON and not by_hand:
            modifiers.append(SMALL_TARGET)
        return (
            strike.land(ref.dice) if hits_ac(strike, self.ship.who, ac, ref, *modifiers) else None
        )

    def suffer(self, blow: Blow, ref: Referee) -> None:
        ship, part = self.ship, self.part
        if part.kind is Kind.WEAPON:
            _strike_weapon(ship, ship.weapon(part.name), blow, ref)
        else:
            rules_of(ship).suffer(part, blow, ref)

    def _level_ac(self) -> int:
        if self.part.kind is Kind.WEAPON:
            return self.ship.level_ac + self.ship.weapon(self.part.name).engine.ac
        return self.ship.level_ac + (self.part == POOL_MASTS)

    def _own_ac(self) -> int | None:
        """An object's AC, for a part that does not go by the ship's level."""
        ship, part = self.ship, self.part
        if part.kind is Kind.WEAPON:
            return None if ship.weapon(part.name).engine.turret else ENGINE_AC
        return rules_of(ship).own_ac(part)


def sweep(ship: Ship, centre: Part, squares: list[str], blow: Blow, ref: Referee) -> None:
    """Deals an area's one damage roll to every part in it."""
    harm = blow.harms[0]
    if harm.amount * object_scale(blow, harm) >= ENGINE_HARDNESS + 1:
        for weapon in parts_in(ship, Kind.WEAPON, squares):
            ShipPart(ship, weapon).suffer(blow, ref)
    rules_of(ship).sweep(centre, squares, blow, ref)


def _strike_weapon(ship: Ship, weapon: Mount, blow: Blow, ref: Referee) -> None:
    def wear(taken: int) -> tuple[int, int]:
        weapon.damage = min(weapon.max_hp, weapon.damage + taken)
        return weapon.hp, weapon.max_hp

    hardness = hardness_against(blow, ENGINE_HARDNESS, "DR" if weapon.engine.turret else "hardness")
    batter(ship, weapon.name, blow, ref, wear, hardness=hardness)
    if weapon.hp == 0:
        ref.state(ship, say("{} out of action", weapon.name))
