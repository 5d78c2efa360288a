"""Every fight between ships ends, and the result says how."""

from random import Random

import pytest

from benchmarks.fights import Duel
from rules.ai import captain, marksman
from rules.ai.tactics import Approach
from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.core.bands import Band
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.ships import boarding
from rules.encounter.weather import foul_weather
from rules.game import Game
from rules.moves.combat.gunnery import Fire
from rules.moves.ships.ramming import Ram
from rules.moves.ships.sailing import Evade
from rules.ships.design import build
from rules.ships.figures import FIGURES
from rules.ships.hulls import Severity
from rules.ships.parts import Kind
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
