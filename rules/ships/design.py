"""Builds, arms and refits ships."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from msgspec import Struct, field

from rules.core.compass import square_at
from rules.core.names import fold, pick, pick_name
from rules.core.record import Id
from rules.refusal import Refusal, counted
from rules.ships.crew import Crew, Grade
from rules.ships.deck import LONGEST, WIDEST
from rules.ships.figures import FIGURES, RigSize, ShipClass
from rules.ships.hulls import POOL_HP_A_RANK, Mast, PoolHull, SectionHull
from rules.ships.ship import Ship
from rules.weapons.engines import ENGINES, Engines, Mount, engine_kinds, mount

POOL_SINK_ROUNDS = 10
ROLL_TO_HIT_AN_EQUAL = 13
CLEAR_BOW_COLUMNS = 3
MAST_PLACES = [[], ["main"], ["fore", "main"], ["fore", "main", "mizzen"]]
SPELLINGS = {"wooden": "wood", "mithril": "mithral", "adamantine": "adamantite"}


class Yard(Struct, frozen=True):
    """The kinds of ship and weapon that can be built: the usual ones, and a GM's own."""

    classes: Mapping[str, ShipClass] = field(default_factory=FIGURES.classes.copy)
    engines: Engines = field(default_factory=ENGINES.copy)


USUAL = Yard()


def base_agility(size: int, ranks: int) -> int:
    return 6 + ranks // 4 - size


def pool_hp(size: int, ranks: int) -> int:
    return 100 + 50 * size + POOL_HP_A_RANK * ranks


def level_ac(ranks: int) -> int:
    return FIGURES.level_ac[min(max(1, ranks), len(FIGURES.level_ac)) - 1]


def usual_attack(ranks: int) -> int:
    """A crew's attack bonus, which keeps up with the AC of a ship of their own level."""
    return level_ac(ranks) - ROLL_TO_HIT_AN_EQUAL


def material_called(typed: str, hull: type[SectionHull | PoolHull]) -> str:
    materials = {each: each for each in hull.materials}
    return pick(SPELLINGS.get(fold(typed), typed), materials, f"{hull.called} hull material")


def slots_of(plan: ShipClass) -> int:
    if plan.slots is not None:
        return plan.slots
    return 2 * plan.size if plan.size >= 2 else 0


def read_deck(typed: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,2})(?:x|×|by|\*)([0-9])", fold(typed))
    if not found or not (2 <= int(found[1]) <= LONGEST and 1 <= int(found[2]) <= WIDEST):
        raise Refusal(f"A deck is its length by its beam, from 2x1 to {LONGEST}x{WIDEST}.")
    return int(found[1]), int(found[2])


def read_masts(typed: str) -> list[RigSize]:
    sizes: dict[str, RigSize] = {size: size for size in FIGURES.rigs}
    words = [] if fold(typed) == "none" else typed.replace(",", " ").split() or [typed]
    return [pick(word, sizes, "size of mast") for word in words]


def build(
    number: Id,
    name: str,
    ship_class: str,
    *,
    pool: bool = False,
    ranks: int = 0,
    material: str | None = None,
    weapons: str | None = None,
    grade: Grade = Grade.SEASONED,
    yard: Yard = USUAL,
) -> Ship:
    """A new ship, fully crewed, with its class's weapons unless others are listed."""
    ship_class = pick_name(ship_class, yard.classes, "class of ship")
    plan = yard.classes[ship_class]
    hold = FIGURES.hull_sizes[plan.hull_size]
    material = material_called(
        material or ("wood" if pool else plan.material), PoolHull if pool else SectionHull
    )
    hull: SectionHull | PoolHull
    if pool:
        hull = PoolHull(max_hp=pool_hp(plan.size, ranks), dr=FIGURES.pool_dr[material])
    else:
        hull = SectionHull(
            planking=FIGURES.planking[material],
            inches=plan.inches,
            buckets=plan.buckets or hold.buckets,
        )
    hands = plan.capacity or FIGURES.capacity[plan.size]
    handiness = 0 if plan.agility is None else plan.agility - base_agility(plan.size, 0)
    ship = Ship(
        id=number,
        name=name,
        ship_class=ship_class,
        size=plan.size,
        hull_size=plan.hull_size,
        ranks=ranks,
        material=material,
        hull=hull,
        length=plan.length,
        beam=plan.beam,
        oars=plan.oars,
        base_agility=base_agility(plan.size, ranks) + handiness,
        handiness=handiness,
        level_ac=level_ac(ranks),
        slots=slots_of(plan),
        crew=Crew(capacity=hands, complement=hands, hands=hands),
        sink_rounds=POOL_SINK_ROUNDS if pool else hold.sink_rounds,
    )
    train(ship, grade)
    step_masts(ship, plan.masts)
    kinds = engine_kinds(plan.weapons if weapons is None else weapons, yard.engines)
    if len(kinds) > ship.slots:
        room = counted(ship.slots, "weapon slot")
        raise Refusal(f"A {ship_class} has {room}, and that list needs {len(kinds)}.")
    for kind in kinds:
        arm(ship, kind, engines=yard.engines)
    return ship


def train(ship: Ship, grade: Grade) -> None:
    """Sets the crew's figures to those of a grade."""
    crew, edge, usual = ship.crew, FIGURES.grades[grade], Crew(capacity=0, complement=0, hands=0)
    crew.grade, crew.attack = grade, usual_attack(ship.ranks) + edge
    crew.craft, crew.reflex = usual.craft + edge, usual.reflex + edge
    crew.fortitude = usual.fortitude + edge


def step_masts(ship: Ship, sizes: Sequence[RigSize]) -> None:
    """Spaces masts along the centre line, clear of the bow."""
    first = _first_column(ship)
    if len(sizes) > min(len(MAST_PLACES) - 1, ship.length - first):
        raise Refusal(f"{ship.name} has no room for {counted(len(sizes), 'mast')}.")
    ship.masts = []
    for at, (place, size) in enumerate(zip(MAST_PLACES[len(sizes)], sizes, strict=True)):
        column = max(first + at, ship.length * (at + 1) // (len(sizes) + 1))
        square = square_at(column, ship.beam // 2)
        ship.masts.append(Mast(place=place, size=size, rig=FIGURES.rigs[size], square=square))


def arm(
    ship: Ship,
    kind: str,
    square: str | None = None,
    *,
    silk: bool = False,
    engines: Engines = ENGINES,
) -> Mount:
    """Mounts a weapon, whose crew comes aboard with it."""
    if len(ship.weapons) >= ship.slots:
        raise Refusal(
            f"{ship.name} has {counted(ship.slots, 'weapon slot')} and none free: "
            "/ship disarm one, or /edit its slots."
        )
    if square is not None and square not in _clear_squares(ship, ship.deck.squares):
        raise Refusal(f"{square} of {ship.name} has a mast, a weapon or a hole: choose another.")
    square = square or _place_for_weapon(ship)
    weapon = mount(ship.weapons, kind, ship.level, engines)
    if silk and not weapon.engine.binds:
        raise Refusal("Only a harpoon launcher can have silk cords.")
    weapon.square, weapon.silk = square, silk
    ship.crew.complement += weapon.engine.crew
    ship.crew.hands += weapon.engine.crew
    ship.crew.at_guns += weapon.engine.crew
    return weapon


def disarm(ship: Ship, weapon: Mount) -> None:
    """Takes a weapon ashore, and its crew with it."""
    crew = ship.crew
    ship.weapons.remove(weapon)
    crew.complement = max(0, crew.complement - weapon.engine.crew)
    crew.at_guns = max(0, crew.at_guns - weapon.engine.crew)
    crew.muster(max(crew.hands - weapon.engine.crew, min(crew.hands, crew.complement)))


def lay_out(ship: Ship, length: int, beam: int, masts: Sequence[RigSize]) -> None:
    """Gives a ship another deck or other masts, and finds its weapons new places."""
    ship.length, ship.beam = length, beam
    step_masts(ship, masts)
    for weapon in ship.weapons:
        weapon.square = ""
    for weapon in ship.weapons:
        weapon.square = _place_for_weapon(ship)


def redesign(ship: Ship, ranks: int) -> None:
    """Moves each figure by what the new ranks give, so that any typed by hand keeps its edge."""
    size, was, ship.ranks = ship.size, ship.ranks, ranks
    ship.crew.attack += level_ac(ranks) - level_ac(was)
    ship.level_ac += level_ac(ranks) - level_ac(was)
    ship.base_agility += base_agility(size, ranks) - base_agility(size, was)
    ship.hull.gain_ranks(ranks - was)
    for weapon in ship.weapons:
        weapon.level = ship.level


def _first_column(ship: Ship) -> int:
    return CLEAR_BOW_COLUMNS if ship.length >= 8 else 1


def _clear_squares(ship: Ship, squares: Iterable[str]) -> Iterator[str]:
    taken = {mast.square for mast in ship.masts} | {weapon.square for weapon in ship.weapons}
    return (square for square in squares if square not in taken and not ship.is_hole(square))


def _place_for_weapon(ship: Ship) -> str:
    if (square := rail_square(ship)) is None:
        raise Refusal(f"{ship.name} has no clear square left for a weapon.")
    return square


def rail_square(ship: Ship) -> str | None:
    """A clear square for a weapon: on the rails, port and starboard in turn, or else any."""
    columns = range(_first_column(ship), ship.length)
    pairs = max(1, (ship.slots + 1) // 2)
    spread = [columns[len(columns) * (2 * at + 1) // (2 * pairs)] for at in range(pairs)]
    rails = (square_at(column, row) for column in (*spread, *columns) for row in (0, ship.beam - 1))
    return next(_clear_squares(ship, chain(rails, ship.deck.squares)), None)
