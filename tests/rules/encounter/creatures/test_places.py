"""Where there are ships everyone has a place, and so every fight can end."""

import pytest

from rules.characters.character import Condition, Grip
from rules.characters.creation import Sheet
from rules.commands import general
from rules.commands.combat import actions, attacking, by_hand
from rules.commands.combat.attacking import AttackOptions
from rules.commands.creatures import condition
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships.ship import Build, add_ship
from rules.commands.table import Caller
from rules.commands.turns import buttons, encounter, lineup, timing
from rules.core.bands import Band
from rules.encounter.scenes.current import outcome
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.encounter.turns.passing import turn_id
from rules.moves.turns.yielding import Yield
from rules.refusal import Refusal
from rules.sight.audience import Audience
from rules.sight.turn import see_panel
from tests.table import Tabletop

ANN, BO = Caller(2, gm=False), Caller(3, gm=False)


def at_sea(*, raider=True):
    top = Tabletop()
    top.do(add_ship, "Wolf", Build(ship_class="corvette", pool=True), NewcomerOptions(owner=ANN.id))
    if raider:
        top.do(add_ship, "Raider", Build(ship_class="frigate"), NewcomerOptions(side="foes"))
    return top


def add(top, name, aboard=None, *, by=None, side=None, **sheet):
    terms = NewcomerOptions(owner=by and by.id, side=side)
    top.do(add_character, name, Sheet(**{"hp": 60, **sheet}), terms, aboard)


def give_turn(top, name):
    top.game.encounter.current = order.entry_of(top.game, top[name].id).id


def attack(top, target, attacker=None, by=ANN, **options):
    return top.do(attacking.attack, target, attacker, AttackOptions(**options), by=by)


def test_a_hero_aboard_nothing_joins_her_ship_and_shares_its_fate():
    top = at_sea()
    add(top, "Mira", by=ANN)
    top.do(encounter.start)
    assert top["Mira"].aboard == top["Wolf"].id
    top.do(by_hand.damage, "Wolf", "999")
    assert outcome(top.game).victor == "foes"


def test_one_who_was_put_ashore_stays_there_and_keeps_no_fight_open():
    top = at_sea()
    add(top, "Mira", "Wolf", by=ANN)
    top.do(actions.move, "Mira", "ashore", None, careful=False)
    top.do(encounter.start)
    assert top["Mira"].aboard is None
    top.do(by_hand.damage, "Wolf", "999")
    assert outcome(top.game).victor == "foes"


def test_a_foe_with_no_ship_is_at_the_opening_range_and_must_close_it():
    top = at_sea()
    add(top, "Val", "Wolf", by=ANN)
    add(top, "Troll", weapons="claw +20 (1d6)")
    top.game.settings.auto = True
    top.do(encounter.start, Band.LONG, faces=[1, 1, 1, 1, 1, 1, 2, 20])
    assert top["Val"].hp == 60
    assert ranges.band(top.game, top["Troll"], top["Wolf"]).steps >= Band.MEDIUM.steps
    with pytest.raises(Refusal, match="out of Val's reach"):
        attack(top, "Troll", "Val")


def test_a_brawl_on_land_leaves_the_ship_in_harbour_out_of_it():
    top = at_sea(raider=False)
    add(top, "Mira", by=ANN)
    add(top, "Thug", side="thugs")
    top.do(encounter.start)
    assert (top["Mira"].aboard, top.game.encounter.placed) == (None, [top["Wolf"].id])
    assert attack(top, "Thug", "Mira").ref.events


def test_a_ship_that_leaves_takes_her_crew_and_brings_them_back():
    top = at_sea()
    add(top, "Bosun", "Raider")
    top.do(encounter.start)
    top.do(lineup.leave, "Raider")
    assert (outcome(top.game).ending, order.entry_of(top.game, top["Bosun"].id)) == (
        "Escaped",
        None,
    )
    top.do(lineup.join, "Raider")
    assert outcome(top.game) is None
    assert order.entry_of(top.game, top["Bosun"].id)


def test_whoever_has_left_the_fight_is_on_no_panel():
    top = at_sea()
    add(top, "Mira", "Wolf", by=ANN, weapons="bow +5 (1d8)", spells="fireball")
    add(top, "Troll")
    top.do(encounter.start, Band.BOARDING)
    give_turn(top, "Mira")
    assert any("Troll" in e.label for e in see_panel(top.game, Audience.GM).attacks)
    top.do(lineup.leave, "Troll")
    assert not any("Troll" in e.label for e in see_panel(top.game, Audience.GM).attacks)


def test_play_on_plays_up_to_a_persons_turn():
    top = at_sea()
    add(top, "Mate", "Wolf", side="party")
    top.do(encounter.start, faces=[1, 1, 1, 1, 1, 2, 20])
    top["Mate"].automatic = True
    top.do(timing.play_on, by=ANN)
    assert order.entry_name(top.game, order.current(top.game)) != "Mate"


def test_no_blade_reaches_a_deck_from_the_sea():
    top = at_sea()
    add(top, "Mira", "Wolf", by=ANN)
    top.do(encounter.start, Band.BOARDING)
    top.do(actions.move, "Mira", "overboard", None, careful=False)
    with pytest.raises(Refusal, match="overboard, and cannot reach Raider"):
        attack(top, "Raider", "Mira", part="crew")


def test_a_boarder_whose_ship_has_struck_yields_by_the_green_button():
    top = at_sea()
    add(top, "Mira", "Wolf", by=ANN)
    top.do(encounter.start, Band.BOARDING)
    top.do(actions.move, "Mira", "Raider", None, careful=False, faces=[20])
    top.do(general.edit, "Wolf", "surrendered", "yes")
    give_turn(top, "Mira")
    top.do(buttons.press, turn_id(top.game), see_panel(top.game, Audience.CHANNEL).green, by=ANN)
    assert outcome(top.game).victor == "foes"


def test_a_readied_sword_is_meant_before_another_players_guns():
    top = at_sea(raider=False)
    add(top, "Val", "Wolf", by=BO)
    add(top, "Orc", "Wolf", side="foes")
    top.do(encounter.start, faces=[1, 1, 1, 20, 15])
    top.do(timing.ready, "whoever boards", by=BO)
    top.do(general.next_turn)
    assert str(attack(top, "Orc", by=BO).ref.paragraphs[1].title).startswith("Val's cutlass")


def test_by_post_a_player_who_is_done_cannot_spend_the_captains_broadside():
    top = at_sea()
    add(top, "Pike", "Wolf", by=BO)
    top.game.settings.by_sides = True
    top.do(encounter.start, Band.CLOSE, faces=[6, 6, 6, 1, 1, 1, 10])
    top.do(general.next_turn, by=BO)
    with pytest.raises(Refusal, match="You are not awaited"):
        attack(top, "Raider", "Wolf", by=BO)


@pytest.fixture
def guest():
    top = Tabletop()
    top.do(add_character, "Brann", Sheet(guest=True), NewcomerOptions(owner=ANN.id), None)
    add(top, "Orc", side="orcs")
    top.do(encounter.start, faces=[20, 10])
    return top


@pytest.mark.parametrize(("total", "first"), [(9, "Orc"), (11, "Brann")])
def test_a_guest_who_enters_a_low_initiative_waits_for_it(guest, total, first):
    guest.do(actions.check, "Brann", "initiative", None, faces=[total], by=ANN)
    assert order.entry_name(guest.game, order.current(guest.game)) == first
    guest.do(general.next_turn)
    assert order.entry_name(guest.game, order.current(guest.game)) != first
    assert guest.game.encounter.round == 1


def test_a_dying_guest_deals_no_damage(guest):
    guest["Brann"].hp = -1
    guest["Brann"].conditions.append(Condition(name="unconscious"))
    with pytest.raises(Refusal, match=r"Brann is .*, and cannot act"):
        guest.do(by_hand.damage, "Orc", "5", by=ANN)


def test_what_a_guest_must_settle_names_them(guest):
    (note,) = guest.do(by_hand.damage, "Brann", "5").ref.events
    assert str(note.text) == "5 damage, for Brann's player to settle."


def test_a_hero_left_on_a_ship_that_the_enemy_has_taken_may_yield():
    top = at_sea()
    add(top, "Mira", "Wolf", by=ANN)
    top.do(encounter.start, Band.LONG)
    top["Wolf"].side, top["Wolf"].surrendered = "foes", True
    top.game.encounter.prizes.append(top["Wolf"].id)
    assert [*Yield.options(top.game, top["Mira"])] == [Yield(top["Mira"])]


@pytest.mark.parametrize("who", ["Mira", "Orc"])
def test_a_hold_ends_when_either_of_the_two_yields(who):
    top = at_sea()
    add(top, "Mira", "Wolf", by=ANN)
    add(top, "Orc", "Wolf", side="foes")
    top["Mira"].grips.append(Grip(held=top["Orc"].id))
    for name in ("Mira", "Orc"):
        top[name].conditions.append(Condition(name="grappled"))
    top.do(condition.add_condition, who, Condition(name="surrendered"))
    assert [each for each in ("Mira", "Orc") if top[each].has("grappled")] == []
