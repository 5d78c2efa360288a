"""The voyage goes on, or ends, however its scene does."""

import pytest

from rules.commands import general
from rules.commands.campaign import prizes
from rules.commands.turns import encounter
from rules.commands.voyage import choosing
from rules.encounter.ships import boarding
from rules.encounter.voyage import fleet
from rules.moves.ships.surrender import DemandSurrender
from rules.moves.turns import fights
from rules.moves.voyage.move import Stop, stop_of
from rules.ships import water
from rules.ships.hulls import Severity
from rules.voyage.voyage import Course, Finish, Sighting
from tests.voyaging import at_sea, choose


def in_a_fight(meeting="A fat merchantman", choice="Chase", top=None):
    top = top or at_sea()
    top.game.voyage.sighting, top.game.voyage.foes_on_auto = Sighting(meeting=meeting), False
    choose(top, choice, *[20] * (choice != "Fight"))
    return top


def foe(game):
    return next(each for each in game.ships if each.side != "party")


def strikes(top, which=foe):
    top.do(lambda table: boarding.give_up(table.game, which(table.game), table.ref))


def ours(game):
    return fleet.flagship(game)


def sinks(top, which):
    top.do(lambda table: water.founder(which(table.game), table.ref))


def go_back(top):
    top.do(choosing.press, top.game.voyage.taps, choosing.BACK_TO_THE_VOYAGE)
    assert top.game.encounter is None


def names(top):
    return list(top.game.names(gm=True))


def with_a_prize():
    strikes(top := in_a_fight())
    go_back(top)
    choose(top, "Take")
    return top


def test_a_prize_is_manned_followed_and_sold_and_every_hand_comes_back():
    top = in_a_fight()
    hands, theirs, gold = fleet.hands(top.game), foe(top.game).crew.hands, foe(top.game).purse
    strikes(top)
    go_back(top)
    assert (stop_of(top.game), top.game.voyage.renown) == (Stop.SPOILS, 2)
    choose(top, "Take")
    (worth,) = top.game.voyage.prizes.values()
    assert top["Gull"].crew.hands < fleet.hands(top.game) == hands
    assert (top.game.purse, fleet.cargo(top.game).total()) == (1000 + gold, 4)
    top.game.voyage.course = None
    choose(top, f"Sell {top.game.ships[1].name}")
    assert (names(top), top.game.purse) == (["Gull", "Jo"], 1000 + gold + worth)
    gull = top["Gull"]
    assert (gull.crew.hands, gull.crew.prisoners, sum(gull.lots.values())) == (hands, theirs, 4)


def test_a_prize_keeps_clear_of_the_next_fight_unless_she_is_kept():
    top = with_a_prize()
    stored, prize = top.game, top.game.ships[1]
    assert prize.id not in in_a_fight(top=top).game.encounter.placed
    top.game, stored.voyage.sighting, stored.voyage.course = stored, None, None
    choose(top, "Keep")
    top.game.voyage.course = Course(ports=[1])
    assert prize.id in in_a_fight(top=top).game.encounter.placed


def test_a_prize_taken_by_command_counts_the_same():
    strikes(top := in_a_fight())
    top.do(prizes.capture, foe(top.game).name, None, None)
    go_back(top)
    assert (len(top.game.voyage.prizes), stop_of(top.game)) == (1, Stop.OPEN_SEA)
    assert top.game.voyage.log.totals["plunder"] == top.game.purse - 1000 > 0


def test_a_stripped_ship_leaves_her_gold_and_cargo():
    top = in_a_fight()
    gold = foe(top.game).purse
    strikes(top)
    go_back(top)
    choose(top, "Strip")
    assert (names(top), top.game.purse) == (["Gull", "Jo"], 1000 + gold)
    assert sum(top["Gull"].lots.values()) == 4


def test_damage_and_wounds_carry_on_but_fire_and_water_do_not():
    top = at_sea()
    top.game.voyage.mood, attack = 2, top["Gull"].crew.attack
    in_a_fight(top=top)
    assert top["Gull"].crew.attack == attack + 1
    hull = top["Gull"].sections
    hull.breaches["port C"], hull.tenths, hull.burning = Severity.MAJOR, 300, ["B2"]
    top["Jo"].hp = 2
    sinks(top, foe)
    go_back(top)
    hull = top["Gull"].sections
    assert (list(hull.breaches), hull.tenths, hull.burning, top["Jo"].hp) == (["port C"], 0, [], 2)
    assert (names(top), top["Gull"].crew.attack) == (["Gull", "Jo"], attack)
    assert top["Gull"].crew.prisoners


def test_surrender_costs_the_cargo_the_prizes_and_half_the_purse():
    top = in_a_fight("A pirate", "Fight", with_a_prize())
    gold, hands = top.game.purse, fleet.hands(top.game)
    strikes(top, ours)
    go_back(top)
    assert (names(top), top.game.purse) == (["Gull", "Jo"], gold - gold // 2)
    gull = top["Gull"]
    assert (gull.lots, gull.surrendered, gull.crew.hands) == ({}, False, hands)
    assert stop_of(top.game) is Stop.OPEN_SEA


@pytest.mark.parametrize("who", [foe, ours])
def test_after_an_escape_there_is_nothing_won_or_lost(who):
    top = in_a_fight()
    top.do(lambda table: fights.send_away(table.game, who(table.game), table.ref))
    go_back(top)
    assert (names(top), top.game.purse, top.game.voyage.renown) == (["Gull", "Jo"], 1000, 0)


def test_the_gm_can_end_the_fight_or_remove_the_foe():
    top = in_a_fight()
    stored = top.game
    top.do(encounter.end, confirmed=True)
    assert (names(top), stop_of(top.game)) == (["Gull", "Jo"], Stop.OPEN_SEA)
    top.game = stored
    top.do(general.remove, foe(stored).name, confirmed=True)
    top.do(encounter.end, clear=True, confirmed=True)
    assert (names(top), stop_of(top.game)) == (["Gull", "Jo"], Stop.OPEN_SEA)


def test_the_voyage_ends_with_its_only_ship():
    sinks(top := in_a_fight(), ours)
    go_back(top)
    assert top.game.voyage.finish is Finish.SHIP_LOST
    top = at_sea("Whales")
    top.do(general.remove, "Gull", confirmed=True)
    assert top.game.voyage.finish is Finish.SHIP_LOST


def test_the_party_carries_on_in_a_prize_if_its_ship_sinks():
    top = in_a_fight("A pirate", "Fight", with_a_prize())
    (prize,) = top.game.voyage.prizes
    sinks(top, ours)
    go_back(top)
    voyage = top.game.voyage
    assert (voyage.finish, voyage.flagship, voyage.prizes) == (None, prize, {})
    assert top["Jo"].aboard == top["Jo"].serves == prize


def test_an_encounter_of_the_gms_own_only_pauses_the_voyage():
    top = at_sea("Whales")
    top.do(encounter.start)
    assert not fleet.is_under_way(top.game)
    top["Gull"].sections.tenths = 50
    top.do(encounter.end, confirmed=True)
    assert (stop_of(top.game), top["Gull"].sections.tenths) == (Stop.MEETING, 50)


@pytest.mark.parametrize(
    ("meeting", "choice", "bonus"), [("A fat merchantman", "Chase", 7), ("A pirate", "Fight", 0)]
)
def test_renown_makes_only_merchants_strike_sooner(meeting, choice, bonus):
    game = in_a_fight(meeting, choice).game
    game.voyage.renown = 7
    pressure = DemandSurrender(ours(game), foe(game)).pressure(game)
    assert sum(each.value for each in pressure if each.reason == "your renown") == bonus


@pytest.mark.parametrize(("renown", "face", "struck"), [(0, 20, False), (8, 13, True)])
def test_a_merchant_strikes_at_a_hail_to_a_name_that_she_knows(renown, face, struck):
    top = at_sea("A fat merchantman")
    top.game.voyage.renown = renown
    choose(top, "Hail", face)
    assert (stop_of(top.game) is Stop.SPOILS, top.game.encounter) == (struck, None)
