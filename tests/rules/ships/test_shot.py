"""What shot adds in a fight, with entered dice."""

import pytest

from rules.commands.ships import crew, helm
from rules.commands.ships.ship import open_breach
from rules.moves.combat.aiming import Mark
from rules.moves.combat.gunnery import Fire
from rules.moves.ships.ramming import Ram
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
        ("battlecruiser", 0, 100, 3),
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


@pytest.mark.parametrize(("hands", "left"), [(30, 27), (2, 0)])
def test_splinters_go_by_the_full_crew_so_that_none_is_left_in_the_end(hands, left):
    fleet = duel(foe="battlecruiser", pool=False)
    fleet["Foe"].crew.muster(hands)
    fleet.fire("Foe", *BREACH, MISS)
    assert fleet["Foe"].crew.hands == left


def shots(fleet):
    volley = Fire(fleet["Foe"], Mark(fleet["Dawn"]))
    return len(volley.firing(fleet.game)) if volley.is_legal(fleet.game) else 0


@pytest.mark.parametrize(("tenths", "fired", "rams"), [(499, 4, True), (500, 2, False)])
def test_a_crippled_ship_fires_half_its_weapons_and_cannot_ram(tenths, fired, rams):
    fleet = duel(foe="frigate", pool=False)
    fleet["Foe"].hull.tenths = tenths
    assert shots(fleet) == fired
    assert Ram(fleet["Foe"], Mark(fleet["Dawn"])).is_legal(fleet.game) == rams


@pytest.mark.parametrize(("burning", "just_lit", "fired"), [(4, 0, 4), (5, 0, 0), (5, 1, 4)])
def test_five_fires_that_the_hands_have_failed_to_put_out_silence_a_ship(burning, just_lit, fired):
    fleet = duel(foe="frigate", pool=False)
    fleet["Foe"].hull.burning = ["B1", "B2", "B3", "B4", "B5"][:burning]
    fleet["Foe"].spent.fires_lit = just_lit
    assert shots(fleet) == fired
