"""Posts, drills, signs, demands to surrender, and the chores that take no tap."""

from random import Random

import pytest

from rules.ai import adviser, officer, tactics
from rules.budget import Budget
from rules.characters.character import Condition, Gear, GearAction, Role
from rules.characters.creation import Sheet
from rules.characters.spells import Spell
from rules.commands.creatures.character import add_character
from rules.commands.creatures.condition import add_condition
from rules.commands.enlisting import NewcomerOptions
from rules.commands.general import next_turn
from rules.commands.ships import crew, helm
from rules.commands.ships.ship import Build, add_ship, give_role
from rules.commands.table import Caller
from rules.commands.turns import buttons, encounter, ranging
from rules.core.bands import Band
from rules.core.combatant import PARTY, Visibility
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import Dice
from rules.encounter.creatures import aboard
from rules.encounter.ships import posts
from rules.encounter.turns import order, sides
from rules.encounter.turns.passing import turn_id
from rules.moves.combat.aiming import Mark
from rules.moves.combat.gunnery import Fire
from rules.moves.combat.spells import Cast
from rules.moves.creatures.officers import NetBoarder, PrepareForShot
from rules.moves.ships.orders import Board
from rules.moves.ships.ramming import Ram
from rules.panels.buttons import buttons as buttons_of
from rules.refusal import Refusal
from rules.ships import shot
from rules.ships.breaking import breach
from rules.ships.crew import Drill, Priority, Stations
from rules.ships.hulls import Severity
from rules.ships.ship import Orders
from rules.sight.audience import Audience
from rules.sight.brief import recount
from rules.sight.story import hear, tell
from rules.sight.turn import see_panel
from rules.weapons.attacks import Attack
from tests.table import Tabletop

PLAYERS = {"Cat": 2, "Max": 3, "Gus": 4, "Sue": 5}
SKILLS = "diplomacy +9, sailing +5, heal +5"


def at_sea(*roles, band=Band.CLOSE):
    """The order is Dawn, Cat, Max, Gus, Sue and Foe."""
    top = Tabletop()
    top.do(add_ship, "Dawn", Build(ship_class="frigate"), NewcomerOptions(side=PARTY))
    top.do(add_ship, "Foe", Build(ship_class="frigate"), NewcomerOptions(side="foes"))
    for name, person in PLAYERS.items():
        terms = NewcomerOptions(side=PARTY, owner=person)
        top.do(add_character, name, Sheet(level=5, skills=SKILLS), terms, "Dawn")
    top.do(encounter.start, band, faces=[6, 6, 6, 1, 1, 1, 14, 13, 12, 11])
    top["Dawn"].helm.priority = Priority.BALANCED
    for name, role in zip(PLAYERS, roles, strict=False):
        top[name].serves, top[name].role = top["Dawn"].id, role
    return top


def manned(**options):
    top = at_sea(Role.CAPTAIN, Role.MASTER, Role.GUNNER, Role.SURGEON, **options)
    top.do(next_turn)
    return top


def up(top):
    return order.entry_name(top.game, order.current(top.game))


def until(top, name):
    while up(top) != name:
        top.do(next_turn)


def offers(top):
    panel = see_panel(top.game, Audience.CHANNEL)
    return {each.label: each for each in (*panel.likely, *panel.attacks, *panel.others)}


def test_a_posts_moves_leave_the_ships_panel_for_its_holders():
    top = at_sea(Role.SAILOR, Role.MASTER)
    assert {"Ram Foe", "Fire at Foe: hull"} <= set(offers(top))
    assert "Evade Foe" not in offers(top)
    until(top, "Max")
    assert "Evade Foe" in offers(top)
    assert "Ram Foe" not in offers(top)


def test_a_fully_manned_ship_has_no_turn_until_a_holder_falls():
    top = manned()

    def turns():
        return {top.do(next_turn) and up(top) for _ in range(10)}

    assert turns() == {*PLAYERS, "Foe"}
    top["Gus"].hp, top["Gus"].stable = -1, True
    assert "Dawn" in turns()
    until(top, "Dawn")
    assert "Fire at Foe: hull" in offers(top)


def test_a_masked_ship_keeps_its_whole_turn():
    top = manned()
    top["Dawn"].visibility = Visibility.MASKED
    assert not posts.needs_no_turn(top.game, top["Dawn"])
    assert "Ram Foe" not in offers(top)


def test_the_gunners_skill_costs_their_action_and_is_lost_with_it():
    top = manned()
    until(top, "Gus")
    led = offers(top)["Fire at Foe: hull"]
    top["Gus"].spent.action = "cast"
    assert offers(top)["Fire at Foe: hull"].chance < led.chance
    top["Gus"].spent.action = ""
    top.do(buttons.press, turn_id(top.game), led.key, by=Caller(4, gm=False))
    assert top["Gus"].spent.action == "served as gunner"


def test_a_player_takes_an_empty_post_and_gains_only_its_commands():
    top, max_, gus = at_sea(), Caller(3, gm=False), Caller(4, gm=False)
    top.do(give_role, None, "Max", Role.MASTER, by=max_)
    with pytest.raises(Refusal, match="has a master already"):
        top.do(give_role, None, "Gus", Role.MASTER, by=gus)
    with pytest.raises(Refusal, match="not yours"):
        top.do(helm.strike, "Dawn", by=max_)
    top.do(helm.evade, None, None, by=max_)
    assert top["Dawn"].spent.sailed_against == [top["Foe"].id]


@pytest.mark.parametrize(
    ("drill", "threat"),
    [
        (Drill.WEAVE, lambda foe, dawn: Fire(foe, Mark(dawn))),
        (Drill.SHEER_OFF, lambda foe, dawn: Ram(foe, Mark(dawn))),
        (Drill.FEND_OFF, Board),
    ],
)
def test_a_drill_blunts_its_threat_until_its_posts_next_turn(drill, threat):
    top, officer = manned(), "Cat" if drill is Drill.FEND_OFF else "Max"

    def chance():
        return threat(top["Foe"], top["Dawn"]).chance(top.game)

    until(top, officer)
    before = chance()
    top.do(helm.stand_by, drill, "Dawn", faces=[20])
    assert chance() < before
    until(top, "Foe")
    assert top["Dawn"].crew.drills == [drill]
    until(top, officer)
    assert top["Dawn"].crew.drills == []


def test_only_an_open_ship_that_plays_itself_shows_its_plan():
    top = manned(band=Band.MEDIUM)
    foe = top["Foe"]
    foe.helm.orders = Orders.FLEE

    def signs():
        return dict(see_panel(top.game, Audience.CHANNEL).signs).get("Foe", ())

    assert signs() == ("guns run out",)
    foe.automatic = True
    assert "making sail to get away" in signs()
    foe.visibility = Visibility.MASKED
    assert signs() == ()


@pytest.mark.parametrize(("face", "strikes"), [(4, False), (5, True)])
def test_a_demand_is_a_check_helped_by_losses(face, strikes):
    top = manned()
    with pytest.raises(Refusal, match="nothing to fear"):
        top.do(helm.demand, "Foe", None, by=Caller(2, gm=False))
    top["Foe"].crew.muster(top["Foe"].crew.hands // 2)
    assert offers(top)["Demand surrender of Foe"].chance == 0.8  # +9 and +9, against 23
    top.do(helm.demand, "Foe", "Dawn", faces=[face])
    assert (top["Foe"].surrendered, top["Foe"].crew.refusals) == (strikes, not strikes)


def test_an_enemy_does_not_fear_a_ship_that_is_as_badly_off():
    top = manned()
    for ship in top.game.ships:
        ship.crew.muster(ship.crew.hands // 2)
    with pytest.raises(Refusal, match="nothing to fear"):
        top.do(helm.demand, "Foe", None, by=Caller(2, gm=False))


def test_the_players_ship_strikes_to_no_demand():
    with pytest.raises(Refusal, match="Only its players"):
        manned().do(helm.demand, "Dawn", "Foe")


def test_a_captain_commands_with_their_best_skill():
    top = manned()
    assert aboard.leadership(top.game, top["Dawn"])[1][0].value == 9


def test_the_surgeon_saves_up_to_half_of_the_fallen():
    top = manned()
    whole = top["Dawn"].crew.hands
    top["Dawn"].crew.muster(whole - 4)
    top.do(crew.work, crew.DeckOrder.TEND, "Sue", faces=[20])
    assert (top["Dawn"].crew.hands, top["Dawn"].crew.wounded) == (whole - 2, 0)


def floored(top, name, action):
    top[name].conditions.append(Condition(name="prone"))
    top[name].gear = Gear(action=action, damage=5)


@pytest.mark.parametrize("action", GearAction)
def test_standing_and_saving_gear_cost_what_they_did_but_no_tap(action):
    top = at_sea()
    floored(top, "Cat", action)
    top.do(next_turn)
    cat, whole_turn = top["Cat"], action is not GearAction.SWIFT
    assert (cat.has("prone"), cat.gear, cat.spent.move) == (False, None, True)
    assert bool(cat.spent.action) == whole_turn
    assert up(top) == ("Max" if whole_turn else "Cat")


@pytest.mark.parametrize(("band", "then_up"), [(Band.CLOSE, "Max"), (Band.BOARDING, "Cat")])
def test_a_turn_whose_action_went_on_gear_waits_only_for_a_move_worth_making(band, then_up):
    top = at_sea(band=band)
    top["Cat"].gear = Gear(action=GearAction.STANDARD, damage=5)
    top.do(next_turn)
    assert up(top) == then_up


def test_an_officer_whose_turn_went_on_chores_still_chooses_for_the_ship():
    top = at_sea(Role.CAPTAIN)
    floored(top, "Cat", GearAction.MOVE)
    top.do(next_turn)
    assert not top["Cat"].has("prone")
    assert "Ram Foe" in offers(top)


def test_by_post_nobody_is_awaited_whose_turn_went_on_chores():
    top = at_sea()
    until(top, "Foe")
    top.game.settings.by_sides = True
    floored(top, "Max", GearAction.MOVE)
    floored(top, "Gus", GearAction.SWIFT)
    top.do(next_turn)
    awaited = [order.entry_name(top.game, each) for each in sides.awaited(top.game)]
    assert awaited == ["Dawn", "Cat", "Gus", "Sue"]
    assert not any(each.gear or each.has("prone") for each in top.game.characters)


@pytest.mark.parametrize(("band", "first"), [(Band.FAR, "Cat"), (Band.CLOSE, "Dawn")])
def test_a_ship_left_with_only_its_guns_has_no_turn_while_none_bears(band, first):
    top = at_sea(Role.CAPTAIN, Role.MASTER, Role.BOSUN, band=band)
    top.do(lambda table: None)
    assert up(top) == first


def test_one_who_lies_down_by_hand_stays_down_until_their_next_turn():
    top = at_sea()
    top.do(next_turn)
    top.do(add_condition, "Cat", Condition(name="prone"))
    top.do(next_turn)
    assert top["Cat"].has("prone")
    until(top, "Cat")
    assert not top["Cat"].has("prone")


def tap(top, key, **options):
    return top.do(buttons.press, turn_id(top.game), key, **options)


def boarded(*roles):
    top = at_sea(*roles)
    top.do(ranging.set_range, "Dawn", "Foe", Band.BOARDING)
    top.do(add_character, "Reaver", Sheet(hp=90), NewcomerOptions(side="foes"), "Dawn")
    return top


@pytest.mark.parametrize("green", [True, False])
def test_an_officer_who_follows_the_green_button_needs_no_tap_to_end_the_turn(green):
    top = boarded(Role.BOSUN)
    until(top, "Cat")
    panel = see_panel(top.game, Audience.CHANNEL)
    tap(top, panel.green if green else offers(top)["Help sail"].key)
    assert top["Cat"].spent.action
    assert (up(top) == "Cat") != green


def test_the_turn_waits_for_a_volley_that_the_gunner_has_yet_to_choose():
    top = boarded(Role.GUNNER)
    top["Cat"].weapons.append(Attack(name="cutlass", bonuses=[5], damage="1d6"))
    until(top, "Cat")
    tap(top, see_panel(top.game, Audience.CHANNEL).green)
    assert (up(top), top["Cat"].spent.at_post) == ("Cat", False)
    assert top["Cat"].spent.action
    assert any(label.startswith("Fire at Foe") for label in offers(top))


def test_the_turn_waits_for_boarders_when_a_green_ram_has_just_come_alongside():
    top = at_sea(Role.CAPTAIN)
    top.do(next_turn)
    top["Cat"].spent.action, top["Cat"].skills["balance"] = "attacked", 30
    green = see_panel(top.game, Audience.CHANNEL).green
    assert isinstance(adviser.advice(top.game, top["Cat"], Budget()).move, Ram)
    tap(top, green, faces=[6, 6, 6, 1, 1, 1])
    assert up(top) == "Cat"
    assert any(label.startswith("Send") for label in offers(top))


def test_a_gunners_buttons_are_one_for_each_aim():
    top = manned()
    until(top, "Gus")
    likely = buttons_of(top.game, top["Gus"], Budget())[0]
    aims = [e.move.aimed_at for e in likely if isinstance(e.move, Fire) and not e.move.gunner]
    assert len(set(aims)) == len(aims) == 4


@pytest.mark.parametrize(("face", "ready"), [(15, True), (14, False)])
def test_a_ship_prepared_for_shot_takes_half_the_rush_and_no_splinters(face, ready):
    top = at_sea(Role.BOSUN)
    until(top, "Cat")
    top.do(crew.work, crew.DeckOrder.PREPARE, "Cat", faces=[face])
    until(top, "Foe")
    dawn, ref = top["Dawn"], Referee(Dice(Random(0)))
    hands = dawn.crew.hands
    with shot.striking(dawn, ref):
        breach(dawn, dawn.deck.side("port")[0], Severity.MODERATE, ref)
    assert (dawn.hull.tenths, hands - dawn.crew.hands) == ((25, 0) if ready else (50, 1))
    until(top, "Cat")
    assert not top["Dawn"].has(shot.READY)


@pytest.mark.parametrize(("face", "netted"), [(15, True), (14, False)])
def test_a_net_entangles_a_boarder_for_three_rounds(face, netted):
    top = boarded(Role.BOSUN)
    until(top, "Cat")
    assert "Net a boarder" in offers(top)
    top.do(crew.work, crew.DeckOrder.NET, "Cat", faces=[face])
    for held in (netted, netted, False):
        top.do(next_turn)
        until(top, "Cat")
        assert top["Reaver"].has("entangled") == held


@pytest.mark.parametrize(("hp", "advised"), [(90, True), (20, False)])
def test_the_bosun_nets_a_fresh_boarder_and_strikes_a_hurt_one(hp, advised):
    top = boarded(Role.BOSUN)
    top["Cat"].weapons.append(Attack(name="cutlass", bonuses=[5], damage="1d6"))
    top["Reaver"].hp = hp
    best = adviser.advice(top.game, top["Cat"], Budget())
    assert isinstance(best.move, NetBoarder) == advised


def test_a_net_catches_nobody_hidden_or_huge_and_only_the_bosun_has_one():
    top = boarded(Role.BOSUN)
    with pytest.raises(Refusal, match="Only Dawn's bosun"):
        top.do(crew.work, crew.DeckOrder.NET, "Max")
    for seen, size in ((Visibility.HIDDEN, Size.LARGE), (Visibility.OPEN, Size.HUGE)):
        top["Reaver"].visibility, top["Reaver"].size = seen, size
        with pytest.raises(Refusal, match="no boarder"):
            top.do(crew.work, crew.DeckOrder.NET, "Cat")


@pytest.mark.parametrize(("band", "advised"), [(Band.MEDIUM, True), (Band.LONG, False)])
def test_the_bosun_prepares_for_guns_that_are_near(band, advised):
    top = at_sea(Role.BOSUN, band=band)
    best = adviser.advice(top.game, top["Cat"], Budget())
    assert isinstance(best.move, PrepareForShot) == advised


@pytest.mark.parametrize(("dice", "cast"), [("3d6", False), ("10d6", True)])
def test_no_spell_is_spent_on_planks_that_it_can_hardly_mark(dice, cast):
    top = at_sea()
    top["Cat"].spells.append(Spell(name="spark", amount=f"{dice} lightning"))
    advised = adviser.choices(top.game, top["Cat"], Budget())
    assert any(isinstance(each.move, Cast) for each in advised) == cast


def a_round(top):
    return [each for _ in range(5) for each in top.do(next_turn).ref.paragraphs]


def test_hoisting_a_fallen_gun_is_told_only_in_full():
    top = manned()
    top["Dawn"].weapons[0].fallen = True
    paragraphs = a_round(top)
    assert not top["Dawn"].weapons[0].fallen
    assert "hoisted" in repr(tell(paragraphs, Audience.CHANNEL))
    assert "hoisted" not in repr(recount(hear(paragraphs, Audience.CHANNEL), Audience.CHANNEL))


@pytest.mark.parametrize("stable", [True, False])
def test_of_one_who_is_down_a_round_tells_only_the_news(stable):
    top = manned()
    top["Max"].hp, top["Max"].stable = -1, stable
    paragraphs = top.do(next_turn).ref.paragraphs
    assert up(top) == "Gus"
    paragraphs += a_round(top)
    assert "the turn passes" not in repr(tell(paragraphs, Audience.CHANNEL))
    assert ("Max" in repr(recount(hear(paragraphs, Audience.CHANNEL), Audience.CHANNEL))) != stable


def test_the_master_is_not_advised_to_hold_steady_for_unmanned_guns():
    top = manned()
    top["Foe"].weapons.clear()

    def drills():
        return [getattr(e.move, "drill", None) for e in officer.choices(top.game, top["Max"])]

    assert Drill.STEADY in drills()
    top["Dawn"].crew.assign(Stations(guns=0))
    assert Drill.STEADY not in drills()


@pytest.mark.parametrize("typed", [True, False])
def test_a_captain_felled_by_their_own_ram_stands_up_without_a_tap(typed):
    top = at_sea(Role.CAPTAIN)
    top.do(next_turn)
    ram, faces = offers(top)["Ram Foe"].key, [6, 6, 6, 1, 1, 1]
    top["Cat"].skills["balance"] = -20
    if typed:
        top.do(lambda t: t.make(Ram(t.game.ships[0], Mark(t.game.ships[1]))), faces=faces)
    else:
        tap(top, ram, faces=faces)
    assert top["Cat"].spent.move
    assert not top["Cat"].has("prone")


def test_auto_does_not_ram_while_its_people_fight_for_their_own_deck():
    top = at_sea()
    dawn, foe = top["Dawn"], top["Foe"]
    assert tactics.approach(top.game, dawn, foe) is tactics.Approach.RAM
    top.do(add_character, "Reaver", Sheet(), NewcomerOptions(side="foes"), "Dawn")
    assert tactics.approach(top.game, dawn, foe) is tactics.Approach.SHOOT
