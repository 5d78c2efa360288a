"""The figures of a voyage, from figures.toml."""

from enum import StrEnum

from rules.core.record import Count, Positive, Record, read_figures
from rules.ships.ship import Ship


class Seaway(StrEnum):
    """What sort of water a route crosses, which decides what is met on it."""

    TRADE = "trade route"
    PIRATE = "pirate waters"
    WILD = "wild waters"


class ClassAtSea(Record, kw_only=True):
    """What a class of ship is good for between fights."""

    miles: Positive  # a day
    price: Positive
    tons: Count


class KnownPort(Record, kw_only=True):
    about: str
    makes: list[str]
    wants: list[str]
    haggling: Positive  # the DC


class DayWeather(Record, kw_only=True):
    faces: Positive  # of a d20
    sails: Count  # percent of a day's miles
    oars: Count
    foul: bool = False


class Story(Record, kw_only=True):
    """One of the sample's plots."""

    title: str
    tells: str
    deed: str
    set_pieces: list[list[str]]  # of each list, one is met


class VoyageFigures(Record):
    ship_names: list[str]
    goods: dict[str, Positive]
    classes: dict[str, ClassAtSea]
    sizes: list[ClassAtSea]
    weather: dict[str, DayWeather]
    ports: dict[str, KnownPort]
    stories: list[Story]

    def __post_init__(self) -> None:
        for name, port in self.ports.items():
            traded = [*port.makes, *port.wants]
            if len(set(traded) & set(self.goods)) < len(traded):
                raise ValueError(f"{name} trades in an unknown good, or in one twice")
        if sum(each.faces for each in self.weather.values()) != 20:
            raise ValueError("the weather's faces do not make a d20")


FIGURES = read_figures(__package__, "figures.toml", VoyageFigures)


def class_at_sea(ship: Ship) -> ClassAtSea:
    """Its class's figures, or else the usual ones for its size."""
    return FIGURES.classes.get(ship.ship_class) or FIGURES.sizes[ship.size]
