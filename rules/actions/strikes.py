"""One attack, from anything at anything: the attacker's strike against the target's rules."""

from msgspec import Struct
from msgspec.structs import replace

from rules.actions.aiming import Aim, aim, land
from rules.actions.table import Table
from rules.characters.character import Character
from rules.characters.figures import FIGURES
from rules.core.blows import Energy, Strike
from rules.core.names import pick_member
from rules.dice import Expression, Modifier, parse_labelled
from rules.encounter import order
from rules.game import Fighter, Game
from rules.refusal import Refusal
from rules.vehicles.vehicle import Vehicle
from rules.weapons.attacks import Mode

FLAMING = Expression.of(1, 6)


class Orders(Struct, kw_only=True):
    """The options of /attack."""

    weapon: str | None = None
    part: str | None = None
    mode: Mode = Mode.STANDARD
    gunner: str | None = None
    flaming: bool = False
    touch: bool = False
    bonus: int = 0
    extra_damage: str | None = None

    def extras(self) -> tuple[tuple[Expression, Energy | None], ...]:
        extras: list[tuple[Expression, Energy | None]] = []
        if self.extra_damage:
            extras.append(read_damage(self.extra_damage))
        if self.flaming:
            extras.append((FLAMING, Energy.FIRE))
        return tuple(extras)


def read_damage(typed: str) -> tuple[Expression, Energy | None]:
    """`2d6`, or `2d6 fire`."""
    expression, label = parse_labelled(typed)
    return expression, read_energy(label) if label else None


def read_energy(typed: str) -> Energy:
    if typed.strip().lower() in {"electric", "electricity"}:
        return Energy.LIGHTNING
    return pick_member(typed, Energy, "kind of energy")


def aim_again(table: Table, at: Fighter, part: str | None, *, fire: bool) -> Aim | None:
    """For each attack after the first: nothing, once what it was aimed at is gone."""
    try:
        return aim(table, at, part, fire=fire)
    except Refusal:
        return None


def with_orders(game: Game, strike: Strike, by: Fighter, at: Fighter, orders: Orders) -> Strike:
    """Adds what was ordered, the ships' lead and a vehicle's cover."""
    here, there = game.carrier(by), game.carrier(at)
    to_hit, cover = [Modifier(orders.bonus, "bonus")], []
    if at is there and by.sides_with(here):
        to_hit.append(Modifier(order.lead(game, here, there), "lead"))
    if at is there:
        cover.append(Modifier(order.lead(game, there, here), "lead"))
    sheltered = isinstance(there, Vehicle) and there is not here
    if isinstance(at, Character) and sheltered and not (at.has("cover") or at.has("partial cover")):
        cover.append(Modifier(FIGURES.conditions["partial cover"].ranged, "partial cover"))
    return replace(
        strike,
        to_hit=(*strike.to_hit, *to_hit),
        cover=tuple(cover),
        extras=(*strike.extras, *orders.extras()),
        touch=strike.touch or orders.touch,
    )


def resolve(table: Table, by: Fighter, strike: Strike, where: Aim, called: str) -> bool:
    """Rolls one attack, in a paragraph of its own. `called` is who or what hits or misses."""
    passage = table.ref.begin("", where.at, by)
    blow = where.target.meet(strike, table.ref)
    passage.title = f"{called} {'hits' if blow else 'misses'} {where.at.name}"
    if blow is not None:
        land(table, where, blow)
    return blow is not None
