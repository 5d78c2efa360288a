"""Example plans for every kind of picture, from the empty to the crowded."""

from random import Random

from msgspec.structs import replace

from rules.core.bands import Band
from rules.core.compass import Direction, square_at
from rules.sight.boarding import Berth, BoardingPlan
from rules.sight.chart import ChartPlan, ReplayPlan, Vessel
from rules.sight.chase import ChasePlan, Racer
from rules.sight.deck import DeckPlan, Gauge, MastMark, Party, Token, WeaponMark
from rules.sight.weather import Sea, SeenWeather, Weather

STATES = ("", "Crippled", "Surrendered", "Foundering", "Burnt out", "Sunk")
RIGS = ("set", "furled", "shredded", "broken", "reefed", "hove to", "slack")


def deck(length=10, beam=3, **marks):
    corners = {square_at(0, 0), square_at(0, beam - 1)} if beam > 1 else set()
    every = (square_at(column, row) for column in range(length) for row in range(beam))
    squares = tuple(square for square in every if square not in corners)
    return DeckPlan(length=length, beam=beam, squares=squares, **marks)


def ship(tag, side=1, band=Band.MEDIUM, size=2, water=0, **more):
    masts = ("set",) * (0, 1, 2, 3, 3, 3, 3, 3, 3)[size]
    gauge = None if water is None else Gauge("Water", water, 50)
    return Vessel(
        tag=tag, side=side, band=band, size=size, **{"masts": masts, "gauge": gauge} | more
    )


def chart(*others, own=None, **more):
    vessels = (own or ship("W", 0), *others)
    return ChartPlan(seen_from="W", vessels=vessels, **{"round": 3, "wind": Direction.STERN} | more)


def random_chart(count, seed, number=1):
    """The same fleet for the same count, in a state that goes by the seed."""
    chance = Random(seed)
    vessels = [
        ship(
            f"T{n}" if n else "W",
            n % 3,
            chance.choice(list(Band)[: 1 + seed % 6]),
            n * 5 % 9,
            chance.randrange(50),
            masts=tuple(chance.choices(RIGS[:4], (6, 1, 1, 1), k=n * 5 % 9 // 2)),
            group=chance.choice((None, 1, 2)),
            fires=chance.choice((0, 0, 1, 9)),
            state=chance.choice(("", "", *STATES)),
        )
        for n in range(count)
    ]
    return chart(*vessels[1:], own=vessels[0], round=number)


DUEL = chart(ship("T", size=3, water=21, fires=3), own=ship("W", 0, size=3, water=8, acting=True))
SKIRMISH = chart(
    ship("T1", band=Band.BOARDING, water=14, masts=("shredded", "set"), acting=True),
    ship("T2", band=Band.LONG, water=31, fires=4, state="Crippled"),
    ship("K", 2, Band.CLOSE, 3, monster=True, gauge=Gauge("HP", 200, 290)),
    own=ship("W", 0, size=4, water=9),
    cords=(("W", "T1"),),
)
OPENING = chart(
    *(ship(tag, 0, Band.CLOSE, size, group=0) for tag, size in (("G", 2), ("H", 3), ("P", 1))),
    *(ship(f"T{n}", size=2 + (n == 1) * 2, water=None, group=1) for n in range(1, 9)),
    own=ship("W", 0, size=4, acting=True),
    round=1,
)
BATTLE = chart(
    ship("G", 0, Band.CLOSE, 2, 12, group=0),
    ship("H", 0, Band.MEDIUM, 4, 30, fires=3, state="Crippled"),
    ship("P", 0, Band.CLOSE, 0, 2, group=0),
    ship("D", 1, Band.MEDIUM, 8, 6, acting=True),
    ship("T1", 1, Band.BOARDING, 4, 18, masts=("broken", "set", "shredded")),
    ship("T2", 1, Band.CLOSE, 3, 22, state="Surrendered"),
    ship("T3", 1, Band.LONG, 3, 50, state="Foundering", fires=1),
    ship("T4", 1, Band.LONG, 2, 50, state="Sunk"),
    ship("T12", 1, Band.BEYOND, 2, None),
    ship("K", 2, Band.FAR, 7, monster=True, gauge=Gauge("HP", 200, 290)),
    ship("M", 3, Band.FAR, 5, None),
    own=ship("W", 0, size=6, water=11),
    cords=(("W", "T1"), ("K", "M")),
    alongside=(("H", "D"),),
    round=7,
)


def fight(rounds):
    """The opening fleets close, and the enemy's ships are lost one by one."""

    def later(vessel, n, number):
        if not vessel.side:
            return replace(vessel, gauge=Gauge("Water", number * n % 20, 50), acting=False)
        harm = number * 12 // rounds - n % 8
        band = Band.LONG if harm < -2 else Band.MEDIUM if harm < 2 else Band.CLOSE
        state = "" if harm < 4 else "Crippled" if harm < 6 else "Sunk" if n % 3 else "Surrendered"
        return replace(vessel, band=band, state=state, fires=max(0, harm) * (n % 2))

    return ReplayPlan(
        tuple(
            replace(
                OPENING,
                round=number,
                vessels=tuple(later(each, n, number) for n, each in enumerate(OPENING.vessels)),
            )
            for number in range(1, rounds + 1)
        )
    )


WOLF = deck(
    tag="W",
    masts=(MastMark(square="D2", size="medium", tears=1), MastMark(square="H2", size="medium")),
    weapons=(WeaponMark("B1", "ballista"), WeaponMark("B3", "ballista")),
    tokens=(
        Token("F2", "M", wounds=1, acting=True),
        Token("J2", "S4", wounds=3),
        Token("I1", "S12", down=True),
        Token("G3", "O2", 1, wounds=2),
    ),
    breaches=(("port C", "moderate"),),
    gauge=Gauge("Water", 12, 50),
    wind=Direction.STERN,
)
TUSK = deck(
    tag="T",
    side=1,
    masts=(
        MastMark(square="D2", size="small", sail="shredded"),
        MastMark(square="H2", size="large", tears=2, burning=True, sail_burning=True),
    ),
    burning=("H2", "I2", "I3"),
    holes=("B2",),
    tokens=(Token("E1", "B"), Token("E2", "OC", 1, wounds=1), Token("C3", "O1", 1, down=True)),
    wind=Direction.STERN,
    state="Surrendered",
)
BOARDING = BoardingPlan(
    ours=Berth(deck=replace(WOLF, cords=(("T", 2),)), crew=7, party=6),
    theirs=Berth(deck=replace(TUSK, cords=(("W", 2),), boarders=(Party("W", 0, 6),)), planks=2),
)
BESET = replace(
    BOARDING,
    ours=replace(
        BOARDING.ours,
        deck=replace(
            WOLF,
            cords=(("T", 2), ("R", 1), ("K", 1)),
            boarders=(Party("R", 2, 5), Party("X", 3, 3)),
        ),
    ),
    others=(
        Berth(
            deck=deck(8, tag="R", side=2, cords=(("W", 1),)),
            crew=4,
            party=5,
            planks=2,
        ),
        Berth(deck=deck(tag="X", side=3), party=3),
    ),
)
STORM = chart(
    own=ship(
        "W", 0, size=3, water=12, masts=("reefed",) * 3, tears=(0, 2, 1), breaches=1,
        conditions=("reefed",), overboard=(Token("", "M", wounds=1), Token("", "S4")),
    ),
    weather=SeenWeather(weather=Weather.STORM, coming=Sea.FOLLOWING),
    way=(4, 10),
    rounds_left=6,
)  # fmt: skip


def racer(tag, distance, speed=60, side=1, **more):
    return Racer(tag=tag, side=side, distance=distance, speed=speed, **more)


CHASE = ChasePlan(
    round=4,
    racers=(
        racer("C", 640, 100, 0, gauge=Gauge("HP", 70, 90)),
        racer("W1", 520, 120, acting=True),
        racer("W2", 475, 40, gauge=Gauge("HP", 20, 60), state="Broken"),
    ),
)
RALLY = ChasePlan(
    round=12,
    racers=tuple(
        racer(
            f"R{n}",
            3000 - n * n // 2 * 35,
            n * 20 - 20,
            n % 7,
            element=("land", "land", "water", "air")[n % 4],
            drive=("pulled", "engine", "sails")[n % 3],
            state="Wrecked" if n % 5 == 4 else "",
        )
        for n in range(14)
    ),
)

EXAMPLES = {
    "chart-alone": chart(),
    "chart-duel": DUEL,
    "chart-skirmish": SKIRMISH,
    "chart-opening": OPENING,
    "chart-battle": BATTLE,
    "chart-armada": random_chart(60, 3),
    "replay": fight(8),
    "deck": WOLF,
    "deck-surrendered": TUSK,
    "boarding": BOARDING,
    "boarding-unequal": replace(
        BOARDING,
        theirs=Berth(deck=deck(26, 9, tag="D", side=1), crew=48, party=20),
    ),
    "boarding-beset": BESET,
    "storm": STORM,
    "chase": CHASE,
    "chase-crowded": RALLY,
}
