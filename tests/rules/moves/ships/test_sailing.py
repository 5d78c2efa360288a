import pytest

from rules.commands.campaign.port import refit
from rules.commands.combat import by_hand
from rules.commands.ships import helm
from rules.commands.ships.ship import set_sails
from rules.commands.turns import encounter, lineup, ranging
from rules.core.bands import Band
from rules.refusal import Refusal
from rules.ships.handling import agility
from rules.ships.ship import Pattern
from tests.fleet import Fleet, checks, duel
from tests.table import GM

WIN = (6, 6, 6, 1, 1, 1)


def pirates(opening=Band.MEDIUM):
    fleet = Fleet(opening).add("Dawn", 22, "frigate", agility=10)
    fleet.add("Quick", 12, side="pirates", agility=6, leadership=5)
    return fleet.add("Slow", 11, side="pirates")


@pytest.mark.parametrize(
    ("theirs", "band"),
    [((2, 3, 3), Band.CLOSE), ((4, 4, 5), Band.CLOSE), ((4, 5, 5), Band.MEDIUM)],
)
def test_a_pursuit_of_17_is_opposed_by_the_least_agile_and_wins_ties(theirs, band):
    fleet = pirates()
    fleet.roll(helm.pursue, "Quick", None, faces=(2, 2, 3, *theirs))
    assert fleet.band("Dawn", "Quick") is fleet.band("Slow", "Dawn") is band


def test_an_evasion_of_20_beats_20_but_not_21():
    fleet = pirates(Band.LONG)
    fleet.roll(helm.evade, None, None, faces=(3, 3, 4, 5, 5, 5, 5, 5, 6))
    assert (fleet.band("Dawn", "Quick"), fleet.band("Dawn", "Slow")) == (Band.LONG, Band.FAR)


def test_groups_are_chained_by_close_range():
    fleet = pirates().add("Third", 5)
    fleet.do(ranging.set_range, "Third", "Slow", Band.CLOSE)
    fleet.roll(helm.pursue, "Quick", None, faces=WIN)
    assert fleet.band("Dawn", "Third") is Band.CLOSE


def test_one_move_against_each_group_each_round():
    fleet = pirates(Band.LONG).add("Loner", 5)
    fleet.roll(helm.hold, "Quick", None)
    fleet.roll(helm.pursue, "Loner", None, faces=WIN)
    with pytest.raises(Refusal, match="already moved against Quick and Slow"):
        fleet.roll(helm.pursue, "Slow", None)
    fleet.next_round()
    fleet.roll(helm.pursue, "Slow", None, faces=WIN)
    assert fleet.band("Dawn", "Slow") is Band.MEDIUM


def test_beyond_far_from_every_enemy_it_leaves_and_the_turn_passes():
    fleet = duel(Band.FAR)
    fleet.roll(helm.evade, None, None, faces=WIN)
    assert (fleet.order, fleet.acting) == (["Foe"], "Foe")


def test_dead_in_the_water_it_cannot_move_and_loses_without_a_roll():
    fleet = duel(Band.MEDIUM)
    fleet["Foe"].oars = 0
    fleet.do(set_sails, "Foe", furled=True)
    with pytest.raises(Refusal, match="dead in the water"):
        fleet.do(helm.evade, None, "Foe")
    with pytest.raises(Refusal, match="no oars"):
        fleet.do(helm.row, "Foe")
    fleet.roll(helm.pursue, None, None)
    assert fleet.band("Dawn", "Foe") is Band.CLOSE


@pytest.mark.parametrize(
    ("opening", "action", "args", "cause"),
    [
        (Band.CLOSE, helm.pursue, (None, None), "as near to Foe as sailing gets"),
        (Band.LONG, helm.pursue, ("Dawn", None), "Dawn cannot be its own target"),
        (Band.LONG, helm.evade, ("Dawn", "Foe"), "Foe is not yours"),
        (Band.MEDIUM, helm.ram, ("Foe", None), "at medium range"),
        (Band.CLOSE, helm.ram, ("Foe", None, "masts"), "strikes the hull"),
        (Band.MEDIUM, helm.board, ("Foe", None), "at medium range"),
        (Band.BOARDING, helm.board, ("Foe", None), "already at boarding range"),
        (Band.CLOSE, helm.break_free, (None,), "No cord holds Dawn"),
    ],
)
def test_refusals(opening, action, args, cause):
    with pytest.raises(Refusal, match=cause):
        duel(opening).roll(action, *args)


def test_a_ram_deals_4d6_a_size_and_takes_3d6_a_size_less_dr():
    fleet = duel(ship_class="frigate", material="bronze")
    fleet.roll(helm.ram, "Foe", None, faces=(*WIN, *[3] * 12, *[2] * 6))
    assert (fleet["Foe"].hull.damage, fleet["Dawn"].hull.damage) == (36 - 5, 12 - 7)
    assert fleet.band("Dawn", "Foe") is Band.BOARDING


def test_a_ram_breaches_a_section_hull_where_it_is_aimed():
    fleet = duel(pool=False)
    fleet.roll(helm.ram, "Foe", None, "port C", faces=(*WIN, *[4] * 8, *[1] * 6))
    assert fleet["Foe"].hull.breaches == {"port C": "moderate"}


def test_a_rowboat_gives_no_recoil_and_cannot_ram():
    fleet = duel(foe="rowboat")
    with pytest.raises(Refusal, match="too small"):
        fleet.do(helm.ram, "Dawn", "Foe")
    fleet.roll(helm.ram, "Foe", None, faces=(*WIN, *[1] * 8))
    assert fleet["Dawn"].hull.damage == 0


def test_a_failed_ram_spends_the_captains_action_and_2_initiative():
    fleet = duel()
    fleet.roll(helm.ram, "Foe", None, faces=WIN[::-1])
    assert (fleet.band("Dawn", "Foe"), fleet.initiative("Dawn")) == (Band.CLOSE, 11 - 2)
    with pytest.raises(Refusal, match="one action a round"):
        fleet.roll(helm.tack, None)


@pytest.mark.parametrize(("face", "band"), [(10, Band.BOARDING), (9, Band.CLOSE)])
def test_boarding_is_leadership_against_10_more_than_theirs(face, band):
    fleet = duel()
    fleet.roll(helm.board, "Foe", None, faces=(face,))
    assert fleet.band("Dawn", "Foe") is band


def test_a_tack_gives_an_extra_move_with_no_check():
    fleet = pirates(Band.LONG)
    fleet.roll(helm.tack, None, faces=(13,))
    fleet.roll(helm.pursue, None, None)
    fleet.roll(helm.pursue, None, None, faces=WIN)
    assert fleet.band("Dawn", "Slow") is Band.CLOSE


def test_a_tack_must_beat_each_groups_best_captain():
    fleet = pirates(Band.LONG).add("Loner", 5)
    fleet.roll(helm.tack, None, faces=(12,))
    assert fleet["Dawn"].spent.free_moves == [fleet["Loner"].id]


def test_rowing_lasts_until_the_ships_next_turn():
    fleet = duel()
    fleet.roll(helm.row, None)
    assert (agility(fleet["Dawn"]), fleet.initiative("Dawn")) == (6, 13)
    fleet.next_round()
    assert (agility(fleet["Dawn"]), fleet.initiative("Dawn")) == (4, 10)


def test_rowing_counts_once_in_a_new_initiative():
    fleet = duel()
    fleet.roll(helm.row, None)
    fleet.roll(helm.set_pattern, Pattern.CHANGE, None)
    fleet.next_round(faces=(1, 1, 1))
    assert (fleet.acting, fleet.initiative("Dawn")) == ("Dawn", 3 + 4)


def test_rowing_ends_on_leaving_the_order():
    fleet = duel()
    fleet.roll(helm.row, None)
    fleet.do(lineup.leave, "Dawn")
    assert agility(fleet["Dawn"]) == 4


def test_rowing_past_the_con_bonus_tires_the_crew_until_it_rests():
    fleet = duel()
    for faces in [(), (9,), (9,)]:
        assert not fleet["Dawn"].helm.fatigued
        table = fleet.roll(helm.row, None, faces=faces)
        fleet.next_round()
    assert checks(table)[0].goal.number == 12
    with pytest.raises(Refusal, match="fatigued"):
        fleet.roll(helm.row, None)
    fleet.do(encounter.wait, minutes=10)
    fleet.roll(helm.row, None)
    assert fleet["Dawn"].helm.rowing


def test_rounds_rowed_are_counted_afresh_in_each_encounter():
    fleet = duel()
    fleet.roll(helm.row, None)
    fleet.do(encounter.end, confirmed=True)
    assert fleet["Dawn"].helm.rounds_rowed == 0


def test_the_gm_sets_a_groups_range_from_everyone_else():
    fleet = pirates()
    fleet.roll(ranging.set_range, "Quick, Slow", "all", Band.FAR, by=GM)
    assert fleet.band("Dawn", "Quick") is fleet.band("Dawn", "Slow") is Band.FAR
    assert fleet.band("Quick", "Slow") is Band.CLOSE


def test_a_refit_waits_for_the_end_of_the_fight_and_then_redesigns_and_repairs():
    fleet = duel()
    fleet.do(by_hand.damage, "Dawn", "70", part="masts")
    with pytest.raises(Refusal, match="in combat"):
        fleet.do(refit, "Dawn", 10)
    fleet.do(encounter.end, confirmed=True)
    fleet.do(refit, "Dawn", 10)
    ship = fleet["Dawn"]
    assert (agility(ship), ship.hull.hp, ship.hull.mast_hp, ship.level_ac) == (6, 450, 112, 32)
    assert [each.hp for each in ship.weapons] == [100, 100, 115, 115]
