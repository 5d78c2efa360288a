"""The green button and Auto are one adviser."""

from functools import partial
from random import Random

import pytest

from rules import document
from rules.ai.choice import Choice
from rules.ai.turn import PlayTurn
from rules.characters.character import Character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.samples import sample
from rules.commands.ships.ship import Build, add_ship
from rules.commands.turns import autopilot, buttons, encounter, ranging
from rules.core.bands import Band
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.scenes.current import outcome
from rules.encounter.turns import order
from rules.encounter.turns.passing import turn_id
from rules.encounter.vehicles import riding
from rules.ships.ship import Orders, Ship
from rules.sight.audience import Audience
from rules.sight.turn import Button, see_panel
from tests.crowded import at_close_quarters, in_a_gale, in_its_grip
from tests.table import Tabletop


class Chosen(Exception):
    pass


def autos_next_move(game, monkeypatch):
    """The key of the first thing that Auto really plays, on a copy."""

    def stop(choice, *_):
        raise Chosen(choice.key)

    copy = document.load(document.dump(game))
    with monkeypatch.context() as patch:
        patch.setattr(Choice, "carry_out", stop)
        try:
            PlayTurn(tuple(order.members(copy, order.current(copy)))).play(
                copy, Referee(Dice(Random(0)))
            )
        except Chosen as chosen:
            return chosen.args[0]
    return Button.END_TURN


def a_sample(kind):
    top = Tabletop()
    top.do(sample.sample, kind)
    top.game.settings.auto = False
    for each in top.game.combatants.values():
        each.automatic = False
    return top


def a_monster_alongside():
    top = a_sample("monster")
    top.do(ranging.set_range, "Wrackmaw", "Petrel", Band.BOARDING)
    while not order.has_the_turn(top.game, top["Wrackmaw"]):
        top.do(buttons.press, turn_id(top.game), Button.END_TURN)
    return top


def kind_of(game, actors):
    first = actors[0]
    if isinstance(first, Ship):
        return "ship"
    assert isinstance(first, Character)
    if riding.driven_by(game, first):
        return "driver"
    return "group" if actors[1:] else "monster" if first.swim else "creature"


SCENES = [
    at_close_quarters,
    in_a_gale,
    in_its_grip,
    a_monster_alongside,
    *(partial(a_sample, k) for k in sample.ENCOUNTERS),
]


@pytest.mark.parametrize("orders", Orders)
def test_green_is_autos_next_move_for_every_kind_of_actor(orders, monkeypatch):
    random, kinds, greens = Random(orders), set(), set()
    for scene in SCENES:
        top = scene()
        for ship in top.game.ships:
            ship.helm.orders = orders
        for _ in range(25):
            game, panel = top.game, see_panel(top.game, Audience.GM)
            if not turn_id(game) or outcome(game):
                break
            if panel.green != Button.THE_GMS:  # which is Auto itself
                assert panel.green == autos_next_move(game, monkeypatch)
                assert panel.green in (Button.END_TURN, *(each.key for each in panel.likely[:1]))
                kinds.add(kind_of(game, order.members(game, order.current(game))))
                greens.add(panel.green == Button.END_TURN)
            others = [each.key for each in panel.likely]
            key = random.choice(others) if others and random.random() < 0.25 else panel.green
            top.do(buttons.press, turn_id(game), key)
    assert kinds == {"ship", "driver", "group", "monster", "creature"}
    assert greens == {True, False}


@pytest.mark.parametrize("orders", Orders)
def test_a_turn_by_the_green_button_ends_as_it_does_on_auto(orders):
    def duel(key_for):
        top = Tabletop(3)
        for name in ("Dawn", "Foe"):
            top.do(add_ship, name, Build(ship_class="frigate"), NewcomerOptions())
        top.do(autopilot.auto, "Dawn", orders=orders)
        top.do(encounter.start, Band.LONG)
        while not outcome(top.game) and top.game.encounter.round < 5:
            top.do(buttons.press, turn_id(top.game), key_for(see_panel(top.game, Audience.GM)))
        return [(e.hull, e.crew, e.masts, e.weapons) for e in top.game.ships], top.game.encounter

    (tapped, by_taps), (played, on_auto) = duel(lambda p: p.green), duel(lambda _: Button.AUTO)
    assert tapped == played
    assert by_taps.ranges == on_auto.ranges


def test_under_orders_to_flee_the_green_button_evades():
    top = Tabletop()
    for name in ("Dawn", "Foe"):
        top.do(add_ship, name, Build(ship_class="frigate"), NewcomerOptions())
    top.do(autopilot.auto, "Dawn", orders=Orders.FLEE)
    top.do(encounter.start, Band.LONG, faces=[6, 6, 6, 1, 1, 1])
    panel = see_panel(top.game, Audience.GM)
    assert (panel.likely[0].label, panel.likely[0].key) == ("Evade Foe", panel.green)
