"""What shot adds in a fight, with entered dice."""

import pytest

from rules.commands.ships import crew, helm
from rules.commands.ships.ship import open_breach
from rules.refusal import Refusal
from rules.ships.crew import Stations
from rules.ships.hulls import Severity
from tests.fleet import duel

BREACH = (20, *[6] * 8)
MISS = 1


@pytest.mark.parametrize(
    ("foe", "bailing", "tenths", "fallen"),
    [
        ("corvette", 0, 50, 0),
        ("frigate", 0, 100, 1),
        ("frigate", 3, 70, 1),
        ("frigate", 9, 50, 1),
        ("battlecruiser", 0, 100, 4),
    ],
)
def test_a_breach_brings_a_rush_of_water_and_splinters(foe, bailing, tenths, fallen):
    fleet = duel(foe=foe, pool=False)
    fleet.do(crew.assign, "Foe", Stations(bail=bailing, guns=0))
    fleet.fire("Foe", *BREACH, MISS)
    ship = fleet["Foe"]
    assert (ship.hull.tenths, ship.crew.complement - ship.crew.hands) == (tenths, fallen)


def test_a_breach_that_the_gm_opens_brings_neither():
    fleet = duel(foe="frigate", pool=False)
    fleet.do(open_breach, "Foe", Severity.MAJOR, None)
    assert (fleet["Foe"].hull.tenths, fleet["Foe"].crew.hands) == (0, 18)


def test_a_volley_strikes_the_side_that_faces_it_and_a_second_enemy_the_other():
    fleet = duel(foe="frigate", pool=False).add("Third", 10)
    fleet.fire("Foe", *BREACH, *BREACH)
    fleet.fire("Foe", *BREACH, MISS, attacker="Third")
    assert list(fleet["Foe"].hull.breaches) == ["port H", "port G", "starboard H"]


def test_a_sailing_ship_rows_or_fires():
    fleet = duel()
    fleet.fire("Foe", MISS, MISS)
    with pytest.raises(Refusal, match="sweeps"):
        fleet.roll(helm.row, None)
    fleet = duel()
    fleet.roll(helm.row, None)
    with pytest.raises(Refusal, match="sweeps"):
        fleet.fire("Foe")
