import pytest

from rules.commands.combat import by_hand
from rules.commands.ships import crew, helm
from rules.commands.turns import encounter, lineup, ranging
from rules.core.bands import Band
from rules.refusal import Refusal
from rules.ships.crew import Stations
from rules.ships.handling import agility
from tests.fleet import Fleet, checks, duel

EIGHT = [1] * 8


@pytest.mark.parametrize(
    ("part", "ac"),
    [("hull", 17), ("masts", 18), ("harpoon launcher 1", 17), ("green fire launcher 1", 16)],
)
def test_a_basic_corvettes_acs(part, ac):
    assert checks(duel().fire("Foe", 2, weapon="green", part=part))[0].goal.number == ac


@pytest.mark.parametrize(("weapon", "ac"), [("green fire", 17), ("ballista", 5)])
def test_only_a_turret_rolls_against_a_section_hulls_level(weapon, ac):
    assert checks(duel(pool=False, weapons=weapon).fire("Foe", 1))[0].goal.number == ac


def test_the_lead_helps_the_leaders_attack_and_ac():
    fleet = Fleet().add("Dawn", 22).add("Foe", 10)
    ours = checks(fleet.fire("Foe", 2, weapon="green"))[0]
    theirs = checks(fleet.fire("Dawn", 2, weapon="green", attacker="Foe"))[0]
    assert (ours.roll.total, ours.goal.number) == (2 + 4 + 6, 17)
    assert (theirs.roll.total, theirs.goal.number) == (2 + 4, 17 + 6)


@pytest.mark.parametrize(
    ("weapon", "penalties"),
    [
        ("ballista", (0, 0, 0, -6, None)),
        ("light catapult", (None, None, 0, -4, None)),
        ("heavy catapult", (None, None, 0, -4, None)),
        ("cannon", (0, 0, -2, -8, None)),
        ("green fire", (0, 0, -5, None, None)),
        ("harpoon", (0, None, None, None, None)),
    ],
)
def test_reach_from_boarding_to_far(weapon, penalties):
    for band, penalty in zip(Band, penalties, strict=False):
        fleet = duel(band, weapons=weapon)
        if penalty is None:
            with pytest.raises(Refusal, match=f"Foe is at {band} range"):
                fleet.fire("Foe")
        else:
            assert checks(fleet.fire("Foe", 2))[0].roll.total == 2 + 4 + penalty


@pytest.mark.parametrize(
    ("weapon", "idle", "dice", "less"),
    [
        ("green fire", 0, 8, 0),
        ("ballista", 1, 3, 5),
        ("light catapult", 1, 4, 5),
        ("heavy catapult", 2, 6, 5),
        ("cannon", 2, 6, 5),
    ],
)
def test_damage_with_no_critical_and_then_reloading(weapon, idle, dice, less):
    fleet = duel(Band.MEDIUM, weapons=weapon)
    fleet.fire("Foe", 20, *[3] * dice)
    assert fleet["Foe"].hull.damage == 3 * dice - less
    for cause in ["has fired this round", *["is reloading"] * idle]:
        with pytest.raises(Refusal, match=cause):
            fleet.fire("Foe")
        fleet.next_round()
    assert checks(fleet.fire("Foe", 1))


def test_the_gm_overrides_reloading_and_is_told():
    fleet = duel()
    fleet.fire("Dawn", 1, 1, attacker="Foe")
    asides = fleet.fire("Dawn", 1, 1, attacker="Foe").ref.asides
    assert "Overridden by the GM" in str(asides[0].text)


@pytest.mark.parametrize(
    ("weapon", "shots"),
    [(None, 4), ("ballista", 1), ("Ballista 2", 1), ("ballista*", 2), ("BALLISTAE", 2)],
)
def test_which_weapons_fire(weapon, shots):
    table = duel(ship_class="frigate").fire("Foe", *[1] * shots, weapon=weapon)
    assert len(checks(table)) == shots


def test_a_broadside_names_weapons_with_nobody_to_serve_them():
    fleet = duel()
    fleet.do(crew.assign, "Dawn", Stations(guns=1))
    assert "green fire launcher 2" in str(fleet.fire("Foe", 1).ref.asides[0].text)


def test_the_masts_fall_at_0_and_their_damage_comes_off_the_hull():
    fleet = duel()
    fleet.do(by_hand.damage, "Foe", "54", part="masts")
    assert agility(fleet["Foe"]) == 4
    fleet.do(by_hand.damage, "Foe", "6", part="masts")
    assert (agility(fleet["Foe"]), fleet["Foe"].hull.hp) == (2, 150)


def test_a_pool_hull_at_0_founders_and_sinks_in_10_rounds():
    fleet = duel()
    fleet.do(by_hand.damage, "Foe", "197")
    table = fleet.fire("Foe", 15, *EIGHT, 1)
    assert str(table.ref.paragraphs[1].title).endswith("1 hit, Foundering")
    fleet.do(encounter.wait, 9)
    assert not fleet["Foe"].sunk
    fleet.do(encounter.wait, 1)
    assert fleet["Foe"].sunk


def test_a_destroyed_weapon_ends_the_volley_at_it_and_fires_no_more():
    fleet = duel()
    fleet.fire("Foe", 20, *[2] * 8, part="green fire launcher 1")
    assert len(checks(fleet.fire("Dawn", 1, attacker="Foe"))) == 1


@pytest.mark.parametrize(("damage", "hands"), [((1, 1, 2), 10), ((1, 2, 2), 9)])
def test_a_hand_falls_to_5_damage(damage, hands):
    fleet = duel(weapons="ballista")
    fleet.fire("Foe", 17, *damage, part="crew")
    assert fleet["Foe"].crew.hands == hands


def harpooned(*, silk=False):
    fleet = duel(Band.BOARDING)
    for weapon in fleet["Foe"].weapons[2:]:
        weapon.silk = silk
    fleet.fire("Dawn", 14, 14, attacker="Foe", weapon="harpoons")
    return fleet


def test_a_harpoon_binds_a_ship_without_harming_it():
    fleet = harpooned()
    assert fleet["Dawn"].hull.damage == 0
    with pytest.raises(Refusal, match="Cords bind Dawn"):
        fleet.roll(helm.evade, None, None)


@pytest.mark.parametrize(
    ("silk", "face", "cords"), [(False, 12, 0), (False, 11, 2), (True, 14, 0), (True, 13, 2)]
)
def test_breaking_free_of_a_corvette_is_dc_12(silk, face, cords):
    fleet = harpooned(silk=silk)
    assert checks(fleet.roll(helm.break_free, None, faces=(face,)))[0].goal.number == 12
    assert len(fleet.game.cords) == cords


def test_one_try_a_round_to_break_free_but_the_harpooner_casts_off_at_will():
    fleet = harpooned()
    fleet.roll(helm.break_free, None, faces=(1,))
    with pytest.raises(Refusal, match="already tried"):
        fleet.roll(helm.break_free, None)
    fleet.do(helm.break_free, "Foe")
    assert not fleet.game.cords


@pytest.mark.parametrize(
    ("amount", "source", "cords"), [("5", None, 2), ("6", None, 1), ("30", "green-fire", 2)]
)
def test_a_cord_has_4_hp_and_hardness_2(amount, source, cords):
    fleet = harpooned()
    fleet.do(by_hand.damage, "Dawn", amount, part="cord", source=source)
    assert len(fleet.game.cords) == cords


@pytest.mark.parametrize(
    "parting", [(lineup.leave, "Foe"), (ranging.set_range, "Foe", "Dawn", Band.CLOSE)]
)
def test_cords_go_when_the_gm_parts_the_ships(parting):
    fleet = harpooned()
    fleet.do(*parting)
    assert not fleet.game.cords
