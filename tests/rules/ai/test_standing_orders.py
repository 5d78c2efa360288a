"""Turns on auto keep to the budget, and never cost a player their own move."""

from random import Random

import pytest

from rules import document
from rules.budget import Budget
from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.general import next_turn
from rules.commands.perform import perform
from rules.commands.table import Caller, Table
from rules.commands.turns import buttons, encounter
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.turns import order
from rules.encounter.turns.passing import turn_id
from rules.sight.audience import Audience
from rules.sight.turn import see_panel
from tests.table import GM, Tabletop

ANN = Caller(2, gm=False)


def ann_against(orcs, weapons="axe +4 (1d4)", *, auto=True):
    top = Tabletop()
    top.do(add_character, "Mira", Sheet(hp=9000), NewcomerOptions(owner=ANN.id), None)
    horde = NewcomerOptions(side="orcs", count=orcs)
    top.do(add_character, "Orc", Sheet(weapons=weapons), horde, None)
    top.game.settings.auto = auto
    top.do(encounter.start, faces=[20, 1])
    return top.game


def within(most, game, command, by=ANN):
    table = Table(game, by, Referee(Dice(Random(0), budget=Budget(most))))
    return perform(table, command)


def up(game):
    return order.entry_name(game, order.current(game))


def test_a_group_stops_partway_and_the_rest_play_when_asked():
    game = ann_against(30)
    result = within(12_000, game, next_turn)
    played = [each.spent.on_auto for each in game.characters[1:]]
    assert 0 < sum(played) < 30
    assert up(game) == "Orc ×30"
    assert "/next plays the rest" in str(result.ref.asides[0].text)
    result = within(300_000, game, next_turn, GM)
    assert sum("plays their turn" in str(e.title) for e in result.ref.paragraphs) == 30 - sum(
        played
    )
    assert up(game) == "Mira"


def test_auto_stops_before_a_turn_that_is_as_dear_as_the_last_and_would_not_fit():
    top = Tabletop()
    for name in ("Ash", "Birch", "Cedar"):
        sheet = Sheet(hp=9000, weapons="20 claws +30 (1d2)")
        top.do(add_character, name, sheet, NewcomerOptions(side=name), None)
    top.do(encounter.start)
    top.game.settings.auto = True
    saved = document.dump(top.game)
    whole = within(300_000, document.load(saved), next_turn, GM).ref.dice.budget.spent
    result = within(whole * 0.6, document.load(saved), next_turn, GM)
    assert sum("plays their turn" in str(e.title) for e in result.ref.paragraphs) == 1
    assert "/next plays the rest" in str(result.ref.asides[0].text)


def test_one_turn_that_overruns_the_budget_is_taken_back_and_the_players_move_stands():
    game = ann_against(1, "20 claws +30 (100d6)")
    fight, result = game.encounter, within(2_000, game, next_turn)
    assert (up(game), game.characters[0].hp) == ("Orc", 9000)
    assert game.encounter is fight
    assert "/next plays the rest" in str(result.ref.asides[0].text)


@pytest.mark.parametrize(("most", "everyone"), [(300_000, True), (9_000, False)])
def test_a_group_does_likewise_as_far_as_the_work_allows(most, everyone):
    game = ann_against(30, auto=False)
    within(300_000, game, next_turn)
    key, turn = see_panel(game, Audience.GM).green, turn_id(game)
    result = within(most, game, lambda table: buttons.press(table, turn, key), GM)
    swings = sum("axe" in str(e.title) for e in result.ref.paragraphs)
    assert (swings == 30, up(game) == "Mira") == (everyone, everyone)
    assert swings > 1
