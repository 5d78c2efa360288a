"""A ship as it is stored."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, field

from rules.core.combatant import Combatant, Status
from rules.core.condition import Condition
from rules.core.record import Bonus, Count, Id, Label, Positive, Prose, Record
from rules.core.sizes import Size
from rules.core.words import barred
from rules.ships.crew import Crew, Priority
from rules.ships.deck import LONGEST, WIDEST, Deck, deck_of
from rules.ships.hulls import Mast, PoolHull, SectionHull
from rules.ships.perils import Peril
from rules.ships.weather import Weather
from rules.weapons.engines import Mount


class Pattern(StrEnum):
    """What a ship does about its initiative as a round ends: keeps it, or rolls again."""

    CONTINUE = "continue"
    CHANGE = "change"
    AUTO = "auto"


class Orders(StrEnum):
    """What the autopilot is to make of a fight."""

    FIGHT = "fight"
    SINK = "sink"
    CAPTURE = "capture"
    KEEP_AWAY = "keep away"
    FLEE = "flee"


class Help(Record, kw_only=True):
    """A character's hand with the sailing."""

    agility: Count
    used: bool = False  # the ship has had a turn with it
    due: bool = False  # the character's next turn has come


class Helm(Record, kw_only=True):
    """The captain's standing orders, and how the ship is being sailed."""

    pattern: Pattern = Pattern.AUTO
    change_once: bool = False  # and then back to the standing order
    orders: Orders = Orders.FIGHT
    target: Id | None = None
    priority: Priority | None = None  # by which the hands choose their own stations
    rowing: bool = False
    rounds_rowed: Count = 0
    fatigued: bool = False
    rounds_fought: Count = 0  # against ships, in this encounter
    just_outrun: list[Id] = []  # whom it has left at far range since their last turn
    helped: dict[Id, Help] = {}


class Ship(Combatant, kw_only=True, tag="ship"):
    ship_class: Label
    size: Annotated[int, Meta(ge=0, le=8)]
    hull_size: Size
    ranks: Count = 0
    material: Label
    hull: SectionHull | PoolHull
    length: Annotated[int, Meta(ge=2, le=LONGEST)]
    beam: Annotated[int, Meta(ge=1, le=WIDEST)]
    masts: list[Mast] = []
    furled: bool = False
    oars: Count
    base_agility: Bonus
    handiness: Bonus = 0  # the part of that which a GM's own class gives, and a refit keeps
    level_ac: Bonus
    slots: Count
    weapons: list[Mount] = []
    crew: Crew
    helm: Helm = field(default_factory=Helm)
    conditions: list[Condition] = []
    weather: Weather | None = None  # its game's, which `settle` keeps it to
    surrendered: bool = False
    struck_for: Peril | None = None  # why it last surrendered, if that could be seen
    cargo: Prose = ""  # a note
    lots: dict[Label, Positive] = {}  # cargo that a voyage's ports trade in, by good
    purse: Count | None = None  # gold pieces; with none, nobody keeps its accounts
    sink_rounds: Positive
    foundering_for: Count | None = None  # rounds, counted from the one after it foundered

    @property
    def level(self) -> int:
        return max(1, self.ranks)

    @property
    def lots_in_words(self) -> str:
        return ", ".join(f"{lots} {good}" for good, lots in self.lots.items())

    @property
    def in_its_hold(self) -> str:
        """Its lots and its cargo note, in words."""
        return "; ".join(filter(None, (self.lots_in_words, self.cargo)))

    @property
    def deck(self) -> Deck:
        return deck_of(self.length, self.beam)

    @property
    def sections(self) -> SectionHull:
        """The hull, for a rule that only a section hull has."""
        if type(self.hull) is not SectionHull:
            raise barred("{} has a pool hull, which has no sections, water or fire.", self)
        return self.hull

    @property
    def crippled(self) -> bool:
        return self.hull.crippled

    @property
    def sails_lost(self) -> int:
        return len([mast for mast in self.masts if mast.broken or mast.shredded])

    @property
    def holes(self) -> list[str]:
        return list(self.hull.holes)

    @property
    def foundering(self) -> bool:
        return self.foundering_for is not None

    @property
    def sunk(self) -> bool:
        return self.foundering_for is not None and self.foundering_for >= self.sink_rounds

    @property
    def sinks_in(self) -> int | None:
        """The rounds until it sinks, while it is foundering."""
        if self.foundering_for is None or self.sunk:
            return None
        return self.sink_rounds - self.foundering_for

    @property
    def burning(self) -> list[str]:
        return list(self.hull.burning)

    @property
    def burnt_out(self) -> bool:
        holes = self.hull.holes
        return bool(holes) and len(holes) >= len(self.deck.squares)

    @property
    def lost(self) -> bool:
        """Whether it is past saving: going down, sunk or burnt out."""
        return self.foundering or self.burnt_out

    @property
    def gone(self) -> bool:
        """Whether it is past being a target."""
        return self.sunk

    @property
    def in_the_fight(self) -> bool:
        out = self.surrendered or (self.hull.holes and self.burnt_out)
        return self.foundering_for is None and not out

    @property
    def state(self) -> Status:
        """The rules' word for its state, or nothing while it is sound."""
        if self.foundering:
            return Status.SUNK if self.sunk else Status.FOUNDERING
        if self.burnt_out:
            return Status.BURNT_OUT
        if self.surrendered:
            return Status.SURRENDERED
        return Status.CRIPPLED if self.crippled else Status.SOUND

    @property
    def troubles(self) -> list[str]:
        """What goes on harming it when the fighting stops."""
        hull = self.hull
        if self.sunk:
            return []
        return [
            word for word, ill in (("leaking", hull.breaches), ("burning", hull.burning)) if ill
        ]

    @property
    def needs_work(self) -> bool:
        """Whether it has fire, a breach or water to see to."""
        return bool(self.troubles or self.hull.tenths)

    @property
    def guns(self) -> list[Mount]:
        """The working weapons that do damage."""
        return [each for each in self.weapons if each.in_action and not each.engine.binds]

    @property
    def gun_crews(self) -> int:
        """The hands that every working weapon would take."""
        return sum(each.engine.crew for each in self.weapons if each.in_action)

    @property
    def hands_for_guns(self) -> int:
        """The hands that its working weapons would take, without the harpoons."""
        return sum(each.engine.crew for each in self.guns)

    def back_to_the_guns(self) -> None:
        """Sends hands who are sailing to any idle weapon, once fire or water is dealt with."""
        crew = self.crew
        crew.at_guns += max(0, min(crew.sailing, self.gun_crews - crew.at_guns))

    def has(self, condition: str) -> bool:
        return bool(self.conditions) and condition in [each.name for each in self.conditions]

    def mast_of(self, part: str) -> Mast:
        """The mast that has this name, or carries the sail that has."""
        return next(mast for mast in self.masts if part in (mast.name, mast.sail))

    def weapon(self, name: str) -> Mount:
        return next(weapon for weapon in self.weapons if weapon.name == name)

    def is_hole(self, square: str) -> bool:
        return square in self.hull.holes
