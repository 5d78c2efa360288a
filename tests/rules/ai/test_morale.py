"""Every fight between ships ends, and the result says how."""

from random import Random

import pytest

from benchmarks.fights import Duel
from rules.ai import captain, marksman
from rules.ai.adviser import advice, choices
from rules.ai.tactics import Approach
from rules.budget import Budget
from rules.characters.character import Condition
from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.turns import lineup
from rules.core.bands import Band
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.ships import boarding
from rules.encounter.weather import foul_weather
from rules.game import Cord, Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.gunnery import Fire
from rules.moves.ships.helm import BreakFree
from rules.moves.ships.ramming import Ram
from rules.moves.ships.sailing import Evade
from rules.moves.turns.yielding import Yield
from rules.ships.design import build
from rules.ships.figures import FIGURES
from rules.ships.hulls import Severity
from rules.ships.parts import Kind
from rules.ships.perils import Peril
from rules.ships.rounds import hoist_weapons
from rules.ships.ship import Orders
from rules.ships.weather import Weather
from rules.sight.audience import Audience
from rules.sight.ending import see_ending
from rules.upgrades import UPGRADES, upgrade_class
from tests.fleet import CAPTAIN, duel
from tests.random_table import LONG


def mixed_fight(seed):
    random, game = Random(seed), Game()
    for side in ("party", "red", "blue")[: random.choice((2, 2, 3))]:
        for _ in range(random.choice((1, 1, 2))):
            number, kind = len(game.combatants) + 1, random.choice(list(FIGURES.classes))
            ship = build(number, f"Ship {number}", kind, pool=random.random() < 0.3)
            ship.side, ship.helm.orders = side, random.choice(list(Orders))
            ship.owner = CAPTAIN.id if side == "party" else None
            game.combatants[number] = ship
    ref = Referee(Dice(random))
    if seed % 2:
        foul_weather.change(game, random.choice(list(Weather)), ref)
    return Duel(game, ref).play()


def test_any_fight_between_ships_ends_within_30_rounds_in_any_weather():
    assert [seed for seed in range(40 * LONG) if mixed_fight(seed).ending.rounds > 30] == []


def test_two_that_can_neither_hurt_nor_leave_each_other_part():
    ships = [build(number, f"Hulk {number}", "rowboat") for number in (1, 2)]
    for ship in ships:
        ship.oars = 0
    fight = Duel(Game(combatants={e.id: e for e in ships}), Referee(Dice(Random(1)))).play()
    assert fight.ending.fled
    assert fight.ending.rounds <= 30


def test_the_result_says_why_a_ship_struck():
    fleet = duel(pool=False)
    foe = fleet["Foe"]
    foe.hull.tenths, foe.hull.breaches = 400, dict.fromkeys(("bow", "stern"), Severity.MAJOR)
    boarding.give_up(fleet.game, foe, Referee(Dice(Random(0))))
    told = see_ending(fleet.game, Audience.CHANNEL).how
    assert told == ("Foe struck its colours: the water was gaining.",)


@pytest.mark.parametrize(("hands", "strikes"), [(1, False), (0, True)])
def test_a_players_ship_strikes_only_when_it_is_hopeless(hands, strikes):
    fleet = duel()
    fleet["Dawn"].crew.muster(hands)
    assert (captain.plan_for(fleet.game, fleet["Dawn"]).approach is Approach.STRIKE) == strikes


@pytest.mark.parametrize(
    ("hands", "theirs", "strikes"), [(4, 10, False), (3, 10, True), (3, 5, True), (3, 4, False)]
)
def test_a_beaten_ship_fights_on_while_its_enemy_is_nearly_as_badly_off(hands, theirs, strikes):
    fleet = duel()
    fleet["Foe"].crew.muster(hands)
    fleet["Dawn"].crew.muster(theirs)
    assert (captain.plan_for(fleet.game, fleet["Foe"]).approach is Approach.STRIKE) == strikes


@pytest.mark.parametrize(("foe", "kind"), [("cruiser", Kind.HULL), ("battlecruiser", Kind.DECK)])
def test_heavy_weapons_go_for_the_guns_of_a_hull_that_is_too_big_to_sink(foe, kind):
    fleet = duel(foe=foe, pool=False, ship_class="capital")
    for gun in fleet["Dawn"].guns:
        spot, _ = marksman.aim_for(fleet.game, fleet["Dawn"], fleet["Foe"], gun.engine)
        assert getattr(spot, "kind", spot) is kind


def test_a_merchant_runs_and_strikes_once_it_is_crippled():
    fleet = duel(pool=False)
    foe = fleet["Foe"]
    foe.helm.orders = Orders.FLEE
    assert captain.plan_for(fleet.game, foe).approach is Approach.RUN
    foe.hull.tenths = 250
    assert captain.plan_for(fleet.game, foe).approach is Approach.STRIKE


def test_no_green_fire_and_no_ram_at_a_deck_that_a_friend_stands_on():
    fleet = duel(pool=False)

    def harms():
        return {type(e.move) for e in captain.choices(fleet.game, fleet["Dawn"])} & {Fire, Ram}

    assert Fire in harms()
    fleet.do(add_character, "Mira", Sheet(), NewcomerOptions(owner=CAPTAIN.id), "Foe")
    assert not harms()


def test_a_ship_is_not_gone_from_long_range_before_its_pursuer_has_had_a_turn():
    fleet = duel(Band.LONG)
    fleet["Dawn"].spent.free_moves = [fleet["Foe"].id]

    def evade():
        return Evade(fleet["Dawn"], (fleet["Foe"],))

    evade().carry_out(fleet.game, Referee(Dice(Random(0))))
    assert not evade().is_legal(fleet.game)
    fleet.next_round()
    assert evade().is_legal(fleet.game)


def test_strain_is_dropped_from_older_ships_and_classes():
    game = {"combatants": {"1": {"type": "ship", "hull": {"inches": 2, "most_strain": 17}}}}
    assert UPGRADES[2](game)["combatants"]["1"]["hull"] == {"inches": 2}
    assert upgrade_class({"plan": {"size": 2, "strain": 17}}) == {"plan": {"size": 2}}


def boarded_by(count, ship_class="corvette"):
    """The foe has sent that many level 5 fighters across, and kept its captain at home."""
    fleet = duel(Band.BOARDING, foe=ship_class, pool=False)
    fleet["Foe"].side = "raiders"
    terms = NewcomerOptions(side="raiders")
    for name in ("Chief", *(f"Axe{n}" for n in range(count))):
        fleet.do(add_character, name, Sheet(level=5), terms, "Foe" if name == "Chief" else "Dawn")
        fleet.do(lineup.join, name, 1)
    return fleet


@pytest.mark.parametrize(
    ("ship_class", "fallen", "beaten"),
    [("corvette", 2, False), ("corvette", 3, True), ("battleship", 3, False)],
)
def test_a_small_crew_gives_up_when_most_of_its_fighters_fall_in_a_boarding(
    ship_class, fallen, beaten
):
    fleet = boarded_by(3, ship_class)
    for number in range(fallen):
        fleet[f"Axe{number}"].hp = -5
    why = captain.plan_for(fleet.game, fleet["Foe"]).beaten
    assert why is (Peril.FIGHTERS if beaten else None)


def test_fighters_who_fall_at_home_to_a_spell_from_afar_do_not_beat_their_ship():
    fleet = boarded_by(3)
    for each in (fleet[f"Axe{number}"] for number in range(3)):
        each.hp, each.aboard = -5, fleet["Foe"].id
    assert captain.plan_for(fleet.game, fleet["Foe"]).beaten is None


@pytest.mark.parametrize("orders", [Orders.KEEP_AWAY, Orders.FLEE])
@pytest.mark.parametrize("plight", [None, "no hands", "aground"])
def test_a_boarded_ship_pulls_at_the_cords_only_if_it_could_then_sail_away(orders, plight):
    fleet = boarded_by(1)
    fleet.do(add_character, "Hero", Sheet(), NewcomerOptions(owner=CAPTAIN.id), "Dawn")
    game, dawn = fleet.game, fleet["Dawn"]
    game.cords.append(Cord(holder=fleet["Foe"].id, bound=dawn.id, hp=4, max_hp=4))
    dawn.helm.orders = orders
    if plight == "no hands":
        dawn.crew.muster(0)
    elif plight:
        dawn.conditions.append(Condition(name=plight))
    advised = [each.move for each in choices(game, dawn, Budget())]
    assert (BreakFree(dawn) in advised) is (plight is None)


def test_a_badly_hurt_boarder_yields():
    fleet = boarded_by(1)
    fleet["Axe0"].hp = 1
    assert isinstance(advice(fleet.game, fleet["Axe0"], Budget()).move, Yield)


@pytest.mark.parametrize(
    ("tenths", "leaks", "beaten"),
    [(249, 2, False), (250, 2, True), (333, 1, False), (334, 1, True)],
)
def test_water_beats_a_crippled_ship_if_it_is_gaining_or_else_at_two_thirds(tenths, leaks, beaten):
    fleet = duel(pool=False)
    hull = fleet["Foe"].hull
    hull.tenths, hull.breaches = tenths, dict.fromkeys(("bow", "stern")[:leaks], Severity.MAJOR)
    assert (captain.plan_for(fleet.game, fleet["Foe"]).beaten is Peril.WATER) == beaten


def test_a_ship_evades_an_enemy_or_fires_siege_engines_at_it_but_turrets_do_both():
    def after(first):
        fleet = duel(ship_class="frigate").add("Other", 9)
        dawn, foe = fleet["Dawn"], fleet["Foe"]
        siege, turrets = (tuple(e for e in dawn.guns if e.engine.turret == t) for t in (0, 1))
        moves = {
            "evade": Evade(dawn, (foe,)),
            "siege": Fire(dawn, Mark(foe), siege[:1]),
            "turrets": Fire(dawn, Mark(foe), turrets),
            "elsewhere": Fire(dawn, Mark(fleet["Other"]), siege[1:]),
        }
        moves[first].carry_out(fleet.game, Referee(Dice(Random(0))))
        return {name for name, move in moves.items() if move.is_legal(fleet.game)}

    assert after("evade") == {"turrets", "elsewhere"}
    assert after("siege") == {"turrets", "elsewhere"}
    assert after("turrets") == {"evade", "siege", "elsewhere"}


def test_a_weapon_is_hoisted_after_one_fall_and_wrecked_by_a_second():
    ship, ref = build(1, "Dawn", "longship"), Referee(Dice(Random(0)))
    weapon = ship.weapons[0]
    for serves in (True, False):
        weapon.fallen = True
        hoist_weapons(ship, ref)
        assert weapon.in_action == serves
    assert weapon.hp == 0
