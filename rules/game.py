"""One channel's state: everything that an undo restores."""

from msgspec import field

from rules.characters.character import Character
from rules.core.bands import Band
from rules.core.compass import Direction
from rules.core.names import fold
from rules.core.record import Bonus, Count, Id, Label, Positive, Prose, Record
from rules.settings import Settings
from rules.ships.ship import Ship
from rules.ships.weather import Sea, Storm, Waters, Weather
from rules.vehicles.road import Road
from rules.vehicles.vehicle import Vehicle
from rules.voyage.voyage import Voyage

Fighter = Ship | Character | Vehicle
Craft = Ship | Vehicle

MOST_COMBATANTS = 200
MOST_CORDS = 100


class Entry(Record, kw_only=True):
    """A place in the order: a ship, creatures who share a turn, or a fixed entry with a name."""

    id: Count
    members: list[Id] = []
    name: Label = ""
    initiative: Bonus
    modifier: Bonus = 0
    roll_off: list[Count] = []  # the d20s that it has rolled to break ties


class Range(Record, kw_only=True):
    band: Band
    since: Count = 0  # the round in which it was reached
    touching: bool = False  # after a ram


class Sample(Record, kw_only=True):
    """Which of /encounter sample's it is, so that it can be played again."""

    kind: Label
    cast: list[Id] = []


class Encounter(Record, kw_only=True):
    number: Count = 0  # of this channel's encounters
    round: Positive = 1
    entries: list[Entry] = []
    entries_made: Count = 0
    current: Count | None = None  # the entry whose turn it is
    awaited: list[Count] = []  # in a side's turn, each entry that has yet to end its own
    sides: list[Label] = []  # with turns by sides: in the order that they first went
    turns: Count = 0  # begun so far; a button belongs to one of them
    acted: list[Id] = []  # everyone whose turn has come this round, even if they have since left
    fixed_acted: list[str] = []  # the same for fixed entries, by their folded names
    escaped: list[Id] = []
    prizes: list[Id] = []  # ships that have been taken, and so have changed sides
    storm: Storm | None = None
    sample: Sample | None = None
    opening_range: Band = Band.LONG
    placed: list[Id] = []  # whoever has a place in the range table
    ranges: dict[Id, dict[Id, Range]] = {}  # only the pairs that have moved; the lower id first
    tags: dict[Id, str] = {}  # of all who are not hidden
    dealt: dict[Id, Count] = {}  # damage, as far as the channel was told


class Cord(Record, kw_only=True):
    """A harpoon's line, from the ship that fired it."""

    holder: Id
    bound: Id
    hp: Positive
    max_hp: Positive
    silk: bool = False


class Game(Record, kw_only=True):
    settings: Settings = field(default_factory=Settings)
    combatants: dict[Id, Fighter] = {}  # in the order they were added
    wind: Direction | None = None
    weather: Weather | None = None
    coming: Sea | None = None  # in foul weather, what strikes as this round ends
    waters: Waters | None = None
    cords: list[Cord] = []
    road: Road = field(default_factory=Road)
    encounter: Encounter | None = None
    note: Prose = ""  # the GM's
    purse: Count | None = None  # the party's gold; with none, nobody keeps its accounts
    sample_cast: list[Id] = []  # of the last sample, which the next one replaces
    voyage: Voyage | None = None

    # These are asked for all the time, and `isinstance` is slow to say no to a Struct.

    @property
    def ships(self) -> list[Ship]:
        return [each for each in self.combatants.values() if type(each) is Ship]

    @property
    def characters(self) -> list[Character]:
        return [each for each in self.combatants.values() if type(each) is Character]

    @property
    def vehicles(self) -> list[Vehicle]:
        return [each for each in self.combatants.values() if type(each) is Vehicle]

    def names(self, *, gm: bool) -> dict[str, Fighter]:
        """Everyone that players, or the GM, can name. A hidden name blocks nobody else's."""
        named = {each.name: each for each in self.combatants.values() if not each.hidden}
        hidden = [each for each in self.combatants.values() if each.hidden and gm]
        taken = {fold(name) for name in named} if hidden else set()
        return named | {
            f"{e.name} (hidden)" if fold(e.name) in taken else e.name: e for e in hidden
        }

    def get(self, number: Id | None) -> Fighter | None:
        return None if number is None else self.combatants.get(number)

    def with_key(self, key: str) -> Fighter | None:
        return next((each for each in self.combatants.values() if each.key == key), None)

    def character(self, number: Id | None) -> Character | None:
        found = self.get(number)
        return found if type(found) is Character else None

    def aboard(self, craft: Ship | Vehicle) -> list[Character]:
        everyone = self.combatants.values()
        return [each for each in everyone if type(each) is Character and each.aboard == craft.id]

    def guests_of(self, player: int) -> list[Character]:
        """The characters for whom a player gives totals that were rolled elsewhere."""
        return [each for each in self.characters if each.owner == player and each.needs_its_player]

    def carrier(self, fighter: Fighter) -> Fighter:
        """Whatever it is aboard, or else itself."""
        if type(fighter) is Character and fighter.aboard is not None:
            return self.combatants.get(fighter.aboard, fighter)
        return fighter
