"""Who is in the game, and how much the players may know of them."""

from enum import StrEnum
from functools import lru_cache
from hashlib import blake2b

from msgspec import Struct, field

from rules.core.bands import Band
from rules.core.record import Bonus, Count, Id, Label, Prose, Record

PARTY = "party"


class Visibility(StrEnum):
    OPEN = "open"
    MASKED = "masked"  # words, never figures
    HIDDEN = "hidden"  # no trace


# Python 3.11 is slow to look a member up, and these two are asked about more than anything else.
OPEN, HIDDEN = Visibility.OPEN, Visibility.HIDDEN


class Status(StrEnum):
    """The rules' word for the state that a combatant is in."""

    SOUND = ""
    HURT = "Hurt"
    WOUNDED = "Wounded"
    MAULED = "Mauled"
    DISABLED = "Disabled"
    DYING = "Dying"
    STABLE = "Stable"
    DEAD = "Dead"
    CRIPPLED = "Crippled"
    SURRENDERED = "Surrendered"
    BURNT_OUT = "Burnt out"
    FOUNDERING = "Foundering"
    SUNK = "Sunk"
    BROKEN = "Broken"
    WRECKED = "Wrecked"
    DESTROYED = "Destroyed"

    @property
    def with_verb(self) -> str:
        """As it follows a name: `is wrecked`, `has surrendered`."""
        return f"{'has' if self is Status.SURRENDERED else 'is'} {self.lower()}"


class Who(Struct, frozen=True):
    """A combatant as an event remembers it."""

    id: Id
    name: str
    visibility: Visibility
    person: bool = False  # and so `they`, where a ship or a great beast is `it`


class Spent(Record, kw_only=True):
    """What a combatant has used of this round. Each round starts with a new one."""

    action: Label = ""  # in words that follow `has`: tacked, attacked
    move: bool = False  # a ship's boarders have crossed, or a vehicle has made its collision
    melee: Count = 0  # the hands that a creature counts for in the fight for a deck
    on_auto: bool = False  # the autopilot has played its turn
    at_post: bool = False  # its action has gone on its post aboard ship
    swam: bool = False
    lying_low: bool = False  # made prone by hand, so it stays down until its next turn
    driven: bool = False  # a vehicle has gone its way along the road
    # The rest are a ship's.
    answered: Bonus | None = None  # the weather: by how much its Sailing check beat the DC
    sailed_against: list[Id] = []
    free_moves: list[Id] = []  # won by tacking
    pulled_at_cords: bool = False
    pictured: bool = False  # its deck has been posted
    at_the_sweeps: bool = False  # a sailing ship's gun crews have rowed
    evaded: list[Id] = []  # those astern, on whom no siege engine bears
    broadside_to: list[Id] = []  # it has fired siege engines at these, and cannot evade them
    fires_lit: Count = 0  # aboard it, by shot: its hands have yet to try these
    gun_hands: Count = 0
    shots: Count = 0


class Combatant(Record, kw_only=True, tag_field="type"):
    id: Id
    name: Label
    owner: int | None = None  # a player's user id; the GM's have none
    side: Label = ""
    visibility: Visibility = Visibility.OPEN
    automatic: bool | None = None  # it plays its own turns; with None, as the settings say
    spent: Spent = field(default_factory=Spent)
    note: Prose = ""  # the GM's, which no player ever reads
    # Ranges that are set before it has a place in the table, and are used as it takes one.
    starts_at: Band | None = None  # from other sides
    starts_from: dict[Id, Band] = {}

    @property
    def who(self) -> Who:
        return Who(self.id, self.name, self.visibility)

    @property
    def key(self) -> str:
        """What a button knows it by. Its id would tell how many were added unseen before it."""
        return _key(self.name, self.visibility is HIDDEN)

    @property
    def hidden(self) -> bool:
        return self.visibility is HIDDEN

    @property
    def is_secret(self) -> bool:
        """Whether its figures are kept from the players."""
        return self.visibility is not OPEN

    @property
    def needs_its_player(self) -> bool:
        """Whether only its player can roll and act for it."""
        return False

    @property
    def allegiance(self) -> str:
        """The side that it fights for. With none, it is a side of its own, for its crew to join."""
        return self.side or self.name

    def sides_with(self, other: "Combatant") -> bool:
        return (self.side or self.name) == (other.side or other.name)


@lru_cache(maxsize=1024)
def _key(name: str, hidden: bool) -> str:
    return digest(name, hidden)


def digest(*values: object) -> str:
    """A short key that is the same whenever these values are."""
    return blake2b(repr(values).encode(), digest_size=5).hexdigest()
