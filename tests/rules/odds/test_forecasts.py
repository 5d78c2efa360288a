import pytest
from icepool import Die, d, d20

from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.foes import load_foe
from rules.commands.general import edit
from rules.commands.ships.crew import assign
from rules.commands.ships.fire import start_fire
from rules.commands.ships.ship import Build, add_ship, open_breach
from rules.commands.table import Table
from rules.core.bands import Band
from rules.odds.fights import fight_forecast
from rules.odds.ships import ship_forecast
from rules.refusal import Refusal
from rules.ships.hulls import Severity
from rules.ships.stations import Stations
from tests.dice import seeded
from tests.table import GM, Tabletop


@pytest.fixture
def top():
    top = Tabletop()
    top.do(add_ship, "Wolf", Build(ship_class="corvette"), NewcomerOptions())
    return top


def forecast(top, rounds=10, **options):
    return ship_forecast(Table(top.game, GM, seeded(0)), 1, "Wolf", rounds, **options)


def test_one_burning_square_grows_as_the_exact_figure_says(top):
    sections = Die([1])
    for _ in range(5):
        sections = sections.map(lambda n: (d20 + min(n, 5) @ d(6) >= 20).map(lambda s: n + s))
    top.do(edit, "Wolf", "masts", "none")
    top.do(edit, "Wolf", "crew", "0")
    top.do(start_fire, "Wolf", "C2")
    assert round(float(sections.mean()), 2) == 2.59
    assert forecast(top, 5).now.burning == pytest.approx(float(sections.mean()), abs=0.08)


def test_one_hand_at_one_fire_for_one_round_needs_a_14(top):
    top.do(start_fire, "Wolf", "C2")
    top.do(assign, "Wolf", Stations(None, 1, None))
    out = forecast(top, 1, work=30_000).now.fire_out
    assert abs(out.share - (d20 + 1 >= 15).probability(True)) < 1.5 * out.margin


def test_water_alone_is_exact_and_the_best_split_holds_it(top):
    top.do(open_breach, "Wolf", Severity.MODERATE, None)
    told = forecast(top)
    assert (told.now.water, told.now.founders_in) == (5, 100)
    assert (told.best.hands, told.best.water, told.best.founders_in) == (Stations(5, 0, 4), 0, None)


def test_a_ship_about_to_founder_bails_before_it_fights_fire(top):
    top.do(open_breach, "Wolf", Severity.MAJOR, None)
    top.do(edit, "Wolf", "water", "49.5")
    top.do(start_fire, "Wolf", "C2")
    assert forecast(top, work=15_000).best.hands == Stations(10, 0, 0)


def test_no_other_split_is_offered_when_the_present_one_is_as_good(top):
    top.do(open_breach, "Wolf", Severity.MINOR, None)
    top.do(assign, "Wolf", Stations(1, None, None))
    assert forecast(top).best is None


def test_a_sound_ship_has_nothing_to_forecast(top):
    with pytest.raises(Refusal, match="neither leaking nor burning"):
        forecast(top)


def test_equal_ships_have_equal_chances_and_a_bigger_one_wins(top):
    top.do(add_ship, "Tusk", Build(ship_class="corvette"), NewcomerOptions())
    even = fight_forecast(Table(top.game, GM, seeded(0)), 1, Band.LONG, work=50_000)
    assert abs(even.wins["Wolf"].share - even.wins["Tusk"].share) < 2 * even.wins["Wolf"].margin
    top.do(add_ship, "Titan", Build(ship_class="battleship"), NewcomerOptions())
    uneven = fight_forecast(Table(top.game, GM, seeded(0)), 1, Band.LONG, work=20_000)
    assert uneven.wins["Titan"].share > 0.9


def test_a_fight_too_big_for_the_cap_is_refused(top):
    top.do(add_ship, "Titan", Build(ship_class="dreadnought"), NewcomerOptions(count=3))
    with pytest.raises(Refusal, match="too big"):
        fight_forecast(Table(top.game, GM, seeded(0)), 1, Band.LONG, work=100)


def test_when_it_founders_whatever_is_done_the_best_split_is_the_slowest(top):
    for _ in range(2):
        top.do(open_breach, "Wolf", Severity.MAJOR, None)
    told = forecast(top, 60)
    assert (told.now.founders_in, told.best.founders_in) == (25, 36)


def fought(top, work=25_000):
    return fight_forecast(Table(top.game, GM, seeded(0)), 1, Band.CLOSE, work=work)


def test_characters_are_played_and_a_guest_is_named_as_left_out(top):
    top.do(add_ship, "Tusk", Build(ship_class="corvette"), NewcomerOptions())
    archer = Sheet(level=10, weapons="bow +15 (1d8+8)")
    top.do(add_character, "Archer", archer, NewcomerOptions(side="Wolf", count=4), "Wolf")
    top.do(add_character, "Ann", Sheet(guest=True), NewcomerOptions(side="Wolf", owner=2), "Wolf")
    told = fought(top)
    assert told.wins["Wolf"].share > 0.9
    assert told.left_out == ["Ann"]


def test_a_monster_is_played_and_so_is_a_fight_with_no_ship(top):
    top.do(load_foe, "Sea Serpent", 20)
    assert fought(top, 10_000).wins["the sea"].share > 0.7
    ashore = Tabletop()
    for name, level in (("Knight", 12), ("Page", 1)):
        ashore.do(add_character, name, Sheet(level=level), NewcomerOptions(side=name), None)
    assert fought(ashore, 3_000).wins["Knight"].share > 0.9
