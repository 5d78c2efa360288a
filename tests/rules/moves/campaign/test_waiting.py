"""A wait leaps its quiet rounds, and comes out as if it had played them."""

from copy import deepcopy
from random import Random

import pytest

from rules.budget import Budget
from rules.characters.character import Condition
from rules.characters.creation import Sheet, create
from rules.characters.levels import set_level
from rules.core.combatant import Visibility
from rules.core.referee import Referee
from rules.core.spans import DAY, HOUR, MINUTE
from rules.dice import Dice
from rules.game import Encounter, Game
from rules.moves.campaign.waiting import QuietRounds, Wait
from rules.moves.turns import fights
from rules.ships import overhaul
from rules.ships.crew import Priority
from rules.ships.design import build
from rules.ships.hulls import Severity


def battered(random):
    ship, mira = build(1, "Wolf", "corvette"), create(2, "Mira", Sheet(level=3))
    ship.owner = random.choice([None, 7])
    ship.helm.priority = random.choice([None, *Priority])
    ship.hull.damage = dict.fromkeys(random.sample(ship.deck.squares, 9), 10)
    for section in random.sample(ship.deck.sections, random.randrange(3)):
        ship.hull.breaches[section] = random.choice(list(Severity))
    ship.hull.tenths, ship.crew.overhaul = random.randrange(300), random.choice([0, 10])
    ship.crew.bailing = random.randrange(4)
    mira.conditions.append(Condition(name="blessed", rounds=random.randrange(1, 500)))
    return Game(combatants={1: ship, 2: mira})


def waited(game, move, seed=1):
    ref = Referee(Dice(Random(seed), budget=Budget()))
    move.make(game, ref)
    return ref


@pytest.mark.parametrize("seed", range(25))
def test_leaping_changes_nothing_but_the_cost(seed, monkeypatch):
    leapt = battered(random := Random(seed))
    if seed % 2:
        fights.start(leapt, Encounter(), list(leapt.combatants.values()), Referee(Dice(random)))
    played = deepcopy(leapt)
    quick = waited(leapt, Wait(HOUR))
    monkeypatch.setattr(QuietRounds, "leap", lambda *_: 0)
    slow = waited(played, Wait(HOUR))
    assert leapt == played
    assert quick.paragraphs[0].title == slow.paragraphs[0].title


def test_a_year_costs_no_more_than_a_day():
    def cost(rounds):
        game = battered(Random(3))
        game.ships[0].hull.breaches.clear()
        spent = waited(game, Wait(rounds, at_leisure=True)).dice.budget.spent
        assert not game.ships[0].hull.damage
        return spent

    assert cost(365 * DAY) == cost(DAY) < 20_000


def test_a_long_wait_stops_for_the_dying_and_not_for_the_hidden():
    game = battered(Random(3))
    ghost = game.combatants[3] = build(3, "Ghost", "corvette")
    ghost.visibility, ghost.hull.burning, ghost.crew.at_guns = Visibility.HIDDEN, ["C2"], 0
    ghost.crew.hands, ghost.hull.breaches["bow"] = 0, Severity.MAJOR
    game.ships[0].hull.breaches.clear()
    assert str(waited(game, Wait(7 * DAY, at_leisure=True)).paragraphs[0].title) == "7 days pass"
    assert ghost.sunk
    mira = game.characters[0]
    mira.owner, mira.hp = 7, -1
    assert "1 round passes" in str(waited(game, Wait(DAY, at_leisure=True)).paragraphs[0].title)
    assert mira.hp == -2


def test_the_estimate_for_all_repairs_is_near_the_mean():
    spans = []
    for seed in range(20):
        ship = build(1, "Wolf", "corvette")
        ship.hull.damage, ship.crew.overhaul = dict.fromkeys(ship.deck.squares, 10), 10
        estimate, game, minutes = overhaul.minutes_needed(ship), Game(combatants={1: ship}), 0
        overhaul.start_next_jobs(ship, Referee(Dice(Random(0))))
        while ship.hull.damage:
            waited(game, Wait(10 * MINUTE), seed * 100 + minutes)
            minutes += 10
        spans.append(minutes)
    assert sum(spans) / len(spans) == pytest.approx(estimate, rel=0.2)


def test_a_character_stored_without_hit_dice_levels_by_those_that_explain_it():
    old, wanted = (create(1, "Mira", Sheet(level=n, hit_die="d12", con=8)) for n in (2, 7))
    old.hit_dice = []
    set_level(old, 7)
    assert old == wanted
