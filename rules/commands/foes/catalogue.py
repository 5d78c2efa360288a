"""The ready foes as foes.toml describes them."""

from rules.characters.character import Role
from rules.characters.figures import CreatureType
from rules.core.bands import Band
from rules.core.record import Record, read_figures
from rules.ships.crew import Grade
from rules.ships.ship import Orders


class Creatures(Record, kw_only=True):
    name: str
    count: int = 1
    role: Role | None = None
    levels: float = 1  # for each of the party's
    more_levels: int = 0
    sheet: dict[str, object] = {}  # as /character add takes it
    skills: dict[str, int] = {}  # on top of its level
    weapons: str  # {melee} and {ranged} are its attack bonuses; any other names a field here
    limbs: int = 4
    spells: list[str] = []  # each with its uses; it has those that the rule set does
    swim: int = 0
    bite: str = ""
    constrict: str = ""
    capsizes: bool = False
    cmb: int | None = None
    hit_on: int | None = None  # a monster's defense keeps pace with the gunners: this roll hits


class FoeShip(Record, kw_only=True):
    name: str
    ship_class: str
    count: int = 1
    more_levels: int = 0
    weapons: str | None = None
    crew: Grade = Grade.SEASONED
    hands: int = 0  # on top of its complement
    orders: Orders = Orders.FIGHT
    hidden: bool = False
    starts_at: Band | None = None
    cargo: str = ""
    gold: int = 0  # for each level
    aboard: list[Creatures] = []  # of several ships, the first


class Foe(Record, kw_only=True):
    about: str
    side: str
    champion: str = ""  # what those are called who come to face the party's heroes
    mage: str = ""  # and its casters
    creature_type: CreatureType | None = None  # of all who are aboard its ships
    ships: list[FoeShip] = []
    monsters: list[Creatures] = []


FOES = read_figures(__package__, "foes.toml", dict[str, Foe])

# Any foe with a ship has these, under names of its own. A champion hits hard and wears no
# armor, so that a fight with one is soon over, whoever wins it.
CHAMPION = Creatures(
    name="",
    sheet={"hit_die": "d8", "strength": 16, "dex": 10, "con": 10},
    skills={"jump": 5},
    weapons="boarding axe {melee} (1d10+4), crossbow {ranged} (1d8/19-20)",
)
MAGE = Creatures(
    name="",
    role=Role.SAILOR,
    sheet={"hit_die": "d8", "dex": 14, "con": 14, "armor": 1},
    weapons="dagger {melee} (1d4/19-20)",
    spells=["quench 3", "create or destroy water 3", "magic missile 2"],
)
