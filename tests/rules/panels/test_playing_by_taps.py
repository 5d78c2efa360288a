"""Whole fights by the panels alone, over many seeds."""

import ast
from collections import Counter
from random import Random
from statistics import median

import pytest

from benchmarks import taps
from rules.ai.adviser import can_play
from rules.characters.character import Character, Role
from rules.characters.creation import Sheet
from rules.commands.campaign import gm
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships.ship import Build, add_ship, give_role
from rules.commands.table import Caller
from rules.commands.turns import buttons, encounter
from rules.core.bands import Band
from rules.encounter.scenes.current import outcome
from rules.encounter.turns import order
from rules.encounter.turns.control import players_of
from rules.encounter.turns.passing import turn_id
from rules.moves.legal import KINDS
from rules.refusal import Refusal
from rules.sight.audience import Audience
from rules.sight.turn import Button, see_panel
from tests.guards import nodes_of, source_of
from tests.table import GM, Tabletop

CAPTAIN, ARCHER, STRANGER = (Caller(n, gm=False) for n in (2, 3, 4))


def one_against_three(seed, *, auto=False):
    top = Tabletop(seed)
    top.do(add_ship, "Wolf", Build(ship_class="cruiser"), NewcomerOptions(owner=CAPTAIN.id))
    top.do(add_ship, "Raider", Build(ship_class="longship"), NewcomerOptions(count=3))
    top.do(add_character, "Mira", Sheet(level=5), NewcomerOptions(owner=CAPTAIN.id), "Wolf")
    top.do(give_role, "Wolf", "Mira", Role.CAPTAIN)
    bow = Sheet(level=5, weapons="bow +6 (1d8)")
    top.do(add_character, "Pike", bow, NewcomerOptions(owner=ARCHER.id), "Wolf")
    top.do(add_character, "Orc", Sheet(), NewcomerOptions(side="Raider", count=4), "Wolf")
    top.do(gm.change_settings, gm.Changes(auto=auto))
    top.do(encounter.start, Band.MEDIUM)
    return top


def whose(top):
    actor = order.first_member(top.game, order.current(top.game))
    return next((each for each in (CAPTAIN, ARCHER) if each.id in players_of(top.game, actor)), GM)


def tap(top, key, by):
    top.do(buttons.press, turn_id(top.game), key, by=by)


@pytest.fixture(scope="module")
def careful_games():
    return taps.games("battle", taps.careful, 24)


def test_one_person_finishes_the_sample_in_10_rounds_and_60_taps(careful_games):
    assert median(each.rounds for each in careful_games) <= 10
    assert median(each.taps for each in careful_games) <= 60


def test_careful_play_wins_most_games_and_random_tapping_loses_most(careful_games):
    assert 0.5 < taps.share_won(careful_games) < 1
    assert taps.share_won(taps.games("battle", taps.at_random, 12)) < 0.5


@pytest.mark.parametrize("sight", ["leaking", "burning", "boarded"])
def test_most_games_show_water_fire_and_a_boarding(careful_games, sight):
    assert sum(sight in each.seen for each in careful_games) > len(careful_games) / 2


@pytest.mark.parametrize(("auto", "the_gms"), [(False, 3), (True, 0)])
def test_a_round_of_one_against_three_takes_few_taps(auto, the_gms):
    """The GM needs one tap for each run of their turns between the players'."""
    rounds = []
    for seed in range(8):
        top, counted = one_against_three(seed, auto=auto), Counter()
        while not outcome(top.game) and (this_round := top.game.encounter.round) <= 4:
            by, panel = whose(top), see_panel(top.game, Audience.CHANNEL, listing=taps.green_alone)
            counted[this_round, by] += 1
            tap(top, Button.THE_GMS if by is GM else panel.green, by)
        rounds += [[counted[n, by] for by in (GM, CAPTAIN, ARCHER)] for n in (2, 3)]
    gms, captains, archers = zip(*rounds, strict=True)
    assert max(gms) <= the_gms
    assert median(captains) <= 4
    assert max(archers) <= 3


@pytest.mark.parametrize("seed", range(6))
def test_random_people_meet_no_refusal_but_for_whose_turn_it_is(seed):
    top, random, refusals = one_against_three(seed), Random(seed), set()
    for _ in range(70):
        if turn_id(top.game) is None:
            break
        panel, actor = (
            see_panel(top.game, Audience.GM),
            order.members(top.game, order.current(top.game))[0],
        )
        moves = {each.key for each in (*panel.likely, *panel.attacks, *panel.others)}
        if isinstance(actor, Character) and can_play(actor) and "action" in panel.left:
            just_jumped = actor.has("overboard") and actor.spent.move  # and cannot swim yet
            assert len(panel.likely) >= 2 - just_jumped, panel
        try:
            key = random.choice([*sorted(moves), Button.END_TURN, Button.AUTO])
            tap(top, key, random.choice([GM, GM, CAPTAIN, ARCHER, STRANGER]))
        except Refusal as refusal:
            refusals.add(str(refusal).partition(": ")[2])
    assert refusals == {"only its owner or the GM can play it."}


@pytest.mark.parametrize(
    ("ours", "theirs", "wanted"),
    [("frigate", "longship", ["Ram"]), ("cruiser", "longship", ["Send", "Board"])],
)
def test_a_ram_and_a_boarding_can_each_be_played_to_the_end(ours, theirs, wanted):
    def choose(panel):
        offers = (*panel.likely, *panel.others)
        keen = (e.key for word in (*wanted, "Pursue") for e in offers if e.label.startswith(word))
        return next(keen, Button.END_TURN)

    won = 0
    for seed in range(6):
        top = Tabletop(seed)
        top.do(
            add_ship,
            "Wolf",
            Build(ship_class=ours, weapons="none"),
            NewcomerOptions(owner=CAPTAIN.id),
        )
        top.do(add_ship, "Tusk", Build(ship_class=theirs, weapons="ballista"), NewcomerOptions())
        top.do(gm.change_settings, gm.Changes(auto=True))
        top.do(encounter.start, Band.CLOSE)
        for _ in range(150):
            if not outcome(top.game):
                tap(top, choose(see_panel(top.game, Audience.CHANNEL)), CAPTAIN)
        won += outcome(top.game).victor == "party"
    assert won >= 2


def test_a_typed_command_makes_every_kind_of_move():
    """A kind counts if a command names it, or a kind that it only adds options to."""
    modules = (tree for path, tree in source_of("rules").items() if "/commands/" in path)
    nodes = (node for tree in modules for node in nodes_of(tree))
    named = {node.id for node in nodes if isinstance(node, ast.Name)}
    every = {kind for kinds in KINDS.values() for kind in kinds}
    typed = {kind for kind in every if kind.__name__ in named}
    assert [kind for kind in every - typed if kind.__base__ not in typed] == []
