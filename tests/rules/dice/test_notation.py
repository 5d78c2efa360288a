from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import Dice, parse, parse_faces, parse_labelled
from rules.refusal import Refusal
from tests.dice import entered


@pytest.mark.parametrize(
    ("typed", "faces", "total", "label"),
    [
        ("1D20 + 4 perception", [11], 15, "perception"),
        ("d20−1", [11], 10, ""),
        ("d20 + -1", [11], 10, ""),
        ("\ufeff1d20+4\r\n", [11], 15, ""),
        ("1d20+4, Spot", [11], 15, "Spot"),
        ("1d20+4 (Spot)", [11], 15, "(Spot)"),
        ("1d20+4 # to hit AC 15", [11], 15, "to hit AC 15"),
        ("1d20 knowledge", [11], 11, "knowledge"),
        ("1d20 keep watch", [11], 11, "keep watch"),
        ("4d6kh3", [1, 5, 3, 6], 14, ""),
        ("2d20 KL1 + 2", [17, 4], 6, ""),
        ("d%", [100], 100, ""),
        ("2d6×2 + 1", [3, 4], 15, ""),
        ("1d8 - 1d4", [1, 4], -3, ""),
        ("7", [], 7, ""),
    ],
)
def test_notation(typed, faces, total, label):
    expression, words = parse_labelled(typed)
    dice = entered(*faces).dice
    assert (dice.roll(expression).total, words, dice.left_over) == (total, label, [])


@pytest.mark.parametrize(
    "rest",
    ["2", "+ str", "str+2", "plus 4", "/ 2", "÷ 2", "!", "dl1", "drop lowest", "with advantage"],
)
def test_words_that_would_change_the_total_are_not_taken_for_a_label(rest):
    with pytest.raises(Refusal, match="cannot read"):
        parse_labelled(f"4d6 {rest}")


@pytest.mark.parametrize(
    ("most", "too_much"),
    [
        ("1000d6", "1000d6+d6"),
        ("d1000", "d1001"),
        ("d1", "d0"),
        ("1d6", "0d6"),
        ("100000", "100001"),
        ("d6x100", "d6x101"),
        ("4d6k4", "4d6k5"),
        ("1+" * 99 + "11", "1+" * 100 + "1"),
    ],
)
def test_limits(most, too_much):
    assert parse(most).highest > 0
    with pytest.raises(Refusal):
        parse(too_much)


def test_entered_faces_come_first_and_the_rest_are_rolled():
    throw = Dice(Random(0), parse_faces(" 6,5 ")).roll(parse("3d6")).throws[0]
    assert (throw.faces[:2], len(throw.faces), throw.entered) == ((6, 5), 3, 2)


@pytest.mark.parametrize("typed", ["0", "7", "-1", "six", "2.5"])
def test_a_face_that_the_die_lacks_is_refused(typed):
    with pytest.raises(Refusal, match=typed):
        entered(*parse_faces(typed)).dice.roll(parse("d6"))


PIECES = ["d", "D", "k", "kh", "kl", "x", "*", "%", "+", "-", "−", " ", "0", "1", "6", "20", "999"]


@settings(max_examples=300)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_an_expression_or_a_refusal(typed):
    try:
        expression, _ = parse_labelled(typed)
    except Refusal:
        return
    assert parse(str(expression)) == expression


@given(
    st.lists(
        st.tuples(*[st.integers(1, 12)] * 4, st.sampled_from([1, -1])), min_size=1, max_size=4
    ),
    st.integers(),
)
def test_totals_stay_within_bounds(terms, seed):
    typed, least, most = "", 0, 0
    for kept, dropped, sides, times, sign in terms:
        typed += f"{'+' if sign > 0 else '-'}{kept + dropped}d{sides}kh{kept}x{times}"
        ends = (sign * times * kept, sign * times * kept * sides)
        least, most = least + min(ends), most + max(ends)
    assert least <= Dice(Random(seed)).roll(parse(typed)).total <= most
    assert parse(typed).highest == most
