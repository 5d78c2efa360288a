import pytest
from msgspec.structs import replace

from rules.sight.boarding import Berth, BoardingPlan
from rules.sight.deck import Party, Token
from tests.pictures import all_look_different, on_a_phone, opened
from tests.plans import deck

OURS, THEIRS = Berth(deck=deck(tag="W")), Berth(deck=deck(tag="T", side=1))
BARE = BoardingPlan(ours=OURS, theirs=THEIRS)
SIZES = [(2, 1), (2, 9), (5, 3), (10, 3), (26, 1), (26, 9)]


def with_marks(berth, **marks):
    return replace(berth, deck=replace(berth.deck, **marks))


def test_planks_cords_crews_and_both_decks_show():
    berths = [
        *({"crew": count} for count in (0, 6, 7)),
        *({"party": count} for count in (2, 11)),
    ]
    changes = [{}, *({"theirs": replace(THEIRS, planks=count)} for count in (1, 2))]
    changes += [{"ours": with_marks(OURS, cords=((tag, n),))} for tag in "TK" for n in (1, 2)]
    for name, berth in (("ours", OURS), ("theirs", THEIRS)):
        marks = ({"tokens": (Token("J2", "M"),)}, {"state": "Surrendered"}, {"holes": ("J1",)})
        decks = [{"deck": replace(berth.deck, **mark)} for mark in marks]
        changes += [{name: replace(berth, **change)} for change in berths + decks]
    whole = on_a_phone(opened(BARE)).height
    assert all_look_different([replace(BARE, **change) for change in changes], above=whole)


def test_a_boarding_party_stands_on_the_other_deck():
    boarded = replace(BARE, theirs=with_marks(THEIRS, boarders=(Party("W", 0, 5),)))
    before, after = (opened(plan) for plan in (BARE, boarded))
    half = before.height // 2
    upper, lower = (0, 0, before.width, half), (0, half, before.width, before.height)
    assert before.crop(upper) != after.crop(upper)
    assert before.crop(lower) == after.crop(lower)


@pytest.mark.parametrize("ours", SIZES)
@pytest.mark.parametrize("theirs", [(3, 1), (26, 9)])
def test_any_two_decks_draw_with_any_crews(ours, theirs):
    one, other = (Berth(deck=deck(*size), crew=900, party=500) for size in (ours, theirs))
    one = with_marks(one, cords=(("", 9),), boarders=(Party("", 1, 500),))
    plan = BoardingPlan(ours=one, theirs=replace(other, planks=9))
    drawn, beset = opened(plan), opened(replace(plan, others=(other,) * 20))
    assert drawn.height < drawn.width * 1.2
    assert beset.height < beset.width * 2


def test_a_second_foe_shows_with_its_deck_its_planks_its_cords_and_its_boarders():
    second = Berth(deck=deck(tag="R", side=2))
    three = replace(BARE, others=(second,))
    plans = [
        BARE,
        three,
        replace(three, others=(replace(second, planks=2),)),
        replace(three, others=(with_marks(second, tokens=(Token("J2", "M"),)),)),
        *(replace(three, ours=with_marks(OURS, cords=((tag, 1),))) for tag in "TR"),
        replace(three, ours=with_marks(OURS, boarders=(Party("R", 2, 4),))),
    ]
    assert all_look_different(plans, above=on_a_phone(opened(three)).height)
