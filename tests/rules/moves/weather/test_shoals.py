"""Leading a deeper ship aground, and getting off."""

import pytest

from rules.ai import pilot
from rules.ai.choice import Choice
from rules.commands import weather
from rules.commands.ships import helm
from rules.core.bands import Band
from rules.moves.legal import legal
from rules.moves.ships.orders import Tack
from rules.moves.ships.sailing import Evade, Pursue
from rules.moves.weather.shoals import Kedge, Lure
from rules.refusal import Refusal
from rules.ships import handling
from rules.ships.design import build
from rules.ships.weather import Shallows
from tests.fleet import duel
from tests.table import GM


def among(hazard, depth=None, band=Band.CLOSE):
    """A corvette, and a frigate whose Sailing of +5 meets DC 17."""
    fleet = duel(band, foe="frigate", pool=False)
    fleet.do(weather.set_waters, hazard, depth)
    return fleet


@pytest.mark.parametrize(("kind", "feet"), [("longship", 3), ("corvette", 6), ("frigate", 8)])
def test_draught(kind, feet):
    assert handling.draught(build(1, "Hull", kind)) == feet


@pytest.mark.parametrize(("hazard", "breaches"), [(Shallows.REEF, 1), (Shallows.SHOAL, 0)])
def test_a_deeper_ship_that_fails_strikes(hazard, breaches):
    fleet = among(hazard)
    fleet.roll(helm.shoals, None, "Dawn", faces=[11])
    assert handling.dead_in_the_water(fleet["Foe"])
    assert len(fleet["Foe"].hull.breaches) == breaches


def test_one_that_succeeds_sheers_off_and_is_wary():
    fleet = among(Shallows.REEF)
    fleet.roll(helm.shoals, "Foe", "Dawn", faces=[12])
    assert fleet.band("Dawn", "Foe") is Band.MEDIUM
    assert Lure(fleet["Dawn"], fleet["Foe"]).chance(fleet.game) == pytest.approx(0.3)


def test_a_leader_that_is_too_deep_may_strike_first():
    fleet = among(Shallows.SHOAL, 4)
    fleet.roll(helm.shoals, "Foe", "Dawn", faces=[6])
    assert (fleet["Dawn"].has("aground"), fleet["Foe"].has("aground")) == (True, False)


@pytest.mark.parametrize("tacking", [False, True])
@pytest.mark.parametrize(("depth", "keeps_clear"), [(8, 1), (6, 0.7)])
def test_a_pursuits_chance_counts_the_risk_of_running_aground(depth, keeps_clear, tacking):
    def chance(fleet):
        pursue = Pursue(fleet["Foe"], (fleet["Dawn"],))
        choice = Choice(Tack(fleet["Foe"]), then=pursue) if tacking else Choice(pursue)
        return choice.chance(fleet.game)

    in_open_water = chance(duel(Band.LONG, foe="frigate", pool=False))
    among_shoals = chance(among(Shallows.SHOAL, depth, Band.LONG))
    assert among_shoals == pytest.approx(in_open_water * keeps_clear)


def test_a_deep_ship_risks_it_in_giving_chase():
    fleet = among(Shallows.SHOAL, band=Band.LONG)
    fleet.roll(helm.pursue, None, "Foe", faces=[6, 6, 6, 1, 1, 1, 6], by=GM)
    assert (fleet["Foe"].has("aground"), fleet.band("Dawn", "Foe")) == (True, Band.LONG)


@pytest.mark.parametrize(("face", "aground"), [(11, True), (12, False)])
def test_kedging_off(face, aground):
    fleet = among(Shallows.SHOAL)
    fleet.roll(helm.shoals, None, "Dawn", faces=[1])
    fleet.roll(helm.shoals, None, "Foe", faces=[face], by=GM)
    assert fleet["Foe"].has("aground") is aground
    assert not any(legal(fleet.game, fleet["Foe"], Evade))


@pytest.mark.parametrize(
    ("ship", "depth", "band", "cause"),
    [
        ("Dawn", 8, Band.CLOSE, "shallow enough"),
        ("Foe", 2, Band.CLOSE, "draws no more than"),
        ("Dawn", 6, Band.LONG, "follows only from medium"),
    ],
)
def test_what_cannot_be_led_on(ship, depth, band, cause):
    with pytest.raises(Refusal, match=cause):
        among(Shallows.REEF, depth, band).do(helm.shoals, None, ship)


def test_the_pilot_leads_on_and_kedges_off():
    def first(fleet, name):
        legal = (e.move for e in pilot.choices(fleet.game, fleet[name]))
        return type(next((move for move in legal if move.is_legal(fleet.game)), None))

    fleet = among(Shallows.REEF)
    assert (first(fleet, "Dawn"), first(fleet, "Foe")) == (Lure, type(None))
    fleet.roll(helm.shoals, None, "Dawn", faces=[1])
    assert first(fleet, "Foe") is Kedge
