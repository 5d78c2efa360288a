"""A vehicle as it is stored."""

from rules.core.blows import Energy
from rules.core.combatant import Combatant, Status
from rules.core.record import Bonus, Count, Id, Label, Positive, Record
from rules.core.sizes import Size
from rules.vehicles.figures import Element, Propulsion
from rules.weapons.engines import Mount


class Fitting(Record, kw_only=True):
    """Propulsion or a driving device: an object with its own hit points."""

    name: Label
    max_hp: Positive
    hardness: Count = 0
    ac: Bonus | None = None  # with none, the vehicle's
    doubles: list[Energy] = []
    damage: Count = 0
    disabled: bool = False

    @property
    def hp(self) -> int:
        return max(0, self.max_hp - self.damage)

    @property
    def broken(self) -> bool:
        return self.damage * 2 > self.max_hp

    @property
    def state(self) -> str:
        if self.hp == 0:
            return "Destroyed"
        idle = "furled" if self.name == Propulsion.SAILS else "disabled"
        return "Broken" if self.broken else idle if self.disabled else ""


class Vehicle(Combatant, kw_only=True, tag="vehicle"):
    kind: Label
    size: Size
    squares: Positive
    element: Element
    base_ac: Bonus
    base_save: Bonus
    base_cmb: Bonus
    ramming: Positive  # d8s
    fitted_ram: bool = False
    max_hp: Positive
    hardness: Count
    damage: Count = 0

    drive: Propulsion
    drive_dc: Count = 0
    magic: bool = False
    propulsion: Fitting | None = None
    speeds: tuple[Count, Count] | None = None  # top speed and acceleration; else its team's
    oars: tuple[Count, Count] | None = None
    pace: Positive = 1
    drag: tuple[Count, Count] = (0, 0)
    team: list[Id] = []
    device: Fitting
    crew_needed: Count = 0
    crew: Count = 0
    crew_attack: Bonus = 3
    weapons: list[Mount] = []

    driver: Id | None = None
    new_driver: bool = False  # whose first turn has yet to start
    helpers: list[Id] = []  # passengers who aid its driver, until it has moved
    stalled: bool = False  # the sudden stop for its lost propulsion is over
    speed: Bonus = 0  # negative in reverse
    distance: Bonus = 0
    sinks_in: Count | None = None

    @property
    def hp(self) -> int:
        return self.max_hp - self.damage

    @property
    def broken(self) -> bool:
        return self.damage * 2 > self.max_hp

    @property
    def wrecked(self) -> bool:
        return self.hp <= 0

    @property
    def destroyed(self) -> bool:
        return self.hp <= -self.squares

    @property
    def sunk(self) -> bool:
        return self.sinks_in == 0

    @property
    def gone(self) -> bool:
        return self.destroyed or self.sunk

    @property
    def in_the_fight(self) -> bool:
        return not self.wrecked

    @property
    def state(self) -> Status:
        """The rules' word for its state, or nothing while it is sound."""
        if self.wrecked:
            return (
                Status.SUNK if self.sunk else Status.DESTROYED if self.destroyed else Status.WRECKED
            )
        return Status.BROKEN if self.broken else Status.SOUND
