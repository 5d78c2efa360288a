import pytest
from msgspec.structs import replace

from rules.sight.boarding import Berth, BoardingPlan, HandsOnDeck
from rules.sight.deck import Token
from tests.pictures import all_look_different, on_a_phone, opened
from tests.plans import deck

OURS, THEIRS = Berth(deck=deck(tag="W")), Berth(deck=deck(tag="T", side=1))
BARE = BoardingPlan(ours=OURS, theirs=THEIRS)
SIZES = [(2, 1), (2, 9), (5, 3), (10, 3), (26, 1), (26, 9)]


def test_planks_cords_crews_and_both_decks_show():
    berths = [
        *({"crew": HandsOnDeck(count)} for count in (0, 6, 7)),
        *({"party": HandsOnDeck(count)} for count in (None, 2)),
    ]
    changes = [{}, *({link: count} for link in ("planks", "cords") for count in (1, 2))]
    for name, berth in (("ours", OURS), ("theirs", THEIRS)):
        marks = ({"tokens": (Token("J2", "M"),)}, {"state": "Surrendered"}, {"holes": ("J1",)})
        decks = [{"deck": replace(berth.deck, **mark)} for mark in marks]
        changes += [{name: replace(berth, **change)} for change in berths + decks]
    whole = on_a_phone(opened(BARE)).height
    assert all_look_different([replace(BARE, **change) for change in changes], above=whole)


def test_a_boarding_party_stands_on_the_other_deck():
    boarded = replace(BARE, ours=replace(OURS, party=HandsOnDeck(5)))
    before, after = (on_a_phone(opened(plan)) for plan in (BARE, boarded))
    half = before.height // 2
    upper, lower = (0, 0, 340, half), (0, half, 340, before.height - 30)
    assert before.crop(upper) != after.crop(upper)
    assert before.crop(lower) == after.crop(lower)


@pytest.mark.parametrize("ours", SIZES)
@pytest.mark.parametrize("theirs", [(3, 1), (26, 9)])
def test_any_two_decks_draw_with_any_crews(ours, theirs):
    one, other = (
        Berth(deck=deck(*size), crew=HandsOnDeck(900), party=HandsOnDeck(500))
        for size in (ours, theirs)
    )
    drawn = opened(BoardingPlan(ours=one, theirs=other, planks=9, cords=9))
    assert drawn.height < drawn.width * 1.2
