"""Whole voyages by random choices: everything adds up, and each comes to an end."""

import pytest

from benchmarks import voyages
from rules import document, integrity
from rules.characters.rule_sets import RULE_SETS
from rules.core.events import Note
from rules.encounter.voyage import fleet
from rules.moves.voyage import port
from rules.moves.voyage.spoils import ManPrize
from rules.sight.audience import Audience
from rules.sight.report import report
from rules.voyage.logbook import LINES_KEPT
from tests.random_table import LONG


def stock(game):
    return fleet.hands(game), fleet.cargo(game).total()


def expected_change(move):
    """What a choice that takes no time does to the hands and the cargo. None for any other."""
    match move:
        case port.Recruit():
            return move.hands, 0
        case port.BuyCargo():
            return 0, move.lots
        case port.SellCargo():
            return 0, -move.lots
        case port.SellPrize():
            return 0, None
        case ManPrize():
            return 0, sum(move.ship.lots.values())
        case port.Deal() | port.Haggle() | port.KeepPrize():
            return 0, 0
    return None, None


@pytest.mark.parametrize("seed", range(1, 1 + 6 * LONG))
def test_gold_cargo_and_hands_add_up_and_the_voyage_ends(seed):
    sailed, expected = voyages.Sailed(seed, list(RULE_SETS)[seed % len(RULE_SETS)]), []
    game, voyage = sailed.game, sailed.game.voyage

    def plan(game, legal, random):
        move = random.choice([voyages.at_random, voyages.attacking])(game, legal, random)
        expected[:] = expected_change(move)
        return move

    while not voyage.finish:
        assert sailed.taps < 600
        before, expected[:], ashore = stock(game), (None, None), game.encounter is None
        sailed.tap(plan)
        log = voyage.log
        assert log.balance == game.purse
        assert len(log.lines) == LINES_KEPT or sum(each.gold for each in log.lines) == game.purse
        for was, now, change in zip(before, stock(game), expected, strict=True):
            assert change in (None, now - was)
        assert all(sum(each.lots.values()) <= fleet.hold(each) for each in game.ships)
        if ashore and not game.encounter and not voyage.finish and before[1] != stock(game)[1]:
            told = (str(e.text) for e in sailed.result.ref.events if isinstance(e, Note))
            assert any("Cargo" in each or "In its hold" in each for each in told)
        if ashore or game.encounter is None:
            integrity.verify(document.load(document.dump(game)))
            assert not report(sailed.result, Audience.CHANNEL).empty


def test_a_party_with_nothing_left_still_reaches_a_port():
    sailed = voyages.Sailed(1)
    voyage, ship = sailed.game.voyage, sailed.game.ships[0]
    voyage.charter.last_day = voyage.rations = sailed.game.purse = 0
    ship.crew.muster(0)
    for mast in ship.masts:
        mast.broken = True
    while not voyage.finish and (voyage.course or voyage.day == 1):
        assert sailed.taps < 200
        sailed.tap(voyages.avoiding)
    assert voyage.log.miles > 0


def test_the_log_stays_short_and_still_holds_every_gold_piece():
    sailed = voyages.Sailed(2)
    log = sailed.game.voyage.log
    for day in range(3 * LINES_KEPT):
        log.write(day, "A sale")
        log.enter(port.Account.SALES, 7)
    assert len(log.lines) == LINES_KEPT
    assert (log.brought_forward, log.balance) == (1000 + 14 * LINES_KEPT, 1000 + 21 * LINES_KEPT)
