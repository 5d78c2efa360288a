from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from bot.views.picture import draw
from bot.views.picture.colours import PALETTE
from tests.plans import (
    BESET,
    BOARDING,
    CHASE,
    EXAMPLES,
    OPENING,
    SKIRMISH,
    STORM,
    WOLF,
    fight,
    random_chart,
)

NAMES = {"W": "Sea Wolf", "M": "Юля", "C": "Coach"}


@pytest.mark.parametrize("plan", EXAMPLES.values(), ids=EXAMPLES)
def test_every_plan_is_hashable_and_gives_a_file_of_the_kind_it_is_called(plan):
    picture = {plan: draw(plan)}[plan]
    assert picture.filename.endswith("." + Image.open(BytesIO(picture.data)).format.lower())
    assert 0 < len(picture.alt) <= 1024
    assert draw(plan, NAMES).data == picture.data


def test_plans_give_the_same_pictures_from_several_threads():
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, EXAMPLES.values()))
    assert together == [draw(plan) for plan in EXAMPLES.values()]


def test_the_palette_fits_a_byte():
    assert len(PALETTE) <= 3 * 256


def test_a_chart_is_told_from_the_nearest_outward():
    assert draw(SKIRMISH, NAMES).alt == (
        "Sea chart, Round 3. Ranges from Sea Wolf (W): Water 9/50. "
        "T1: boarding range, Water 14/50, 1 sail lost, to act. "
        "K: close range, monster, HP 200/290. "
        "T2: long range, Crippled, Water 31/50, on fire. "
        "A cord joins W and T1. Wind toward the stern."
    )


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        (WOLF, "Deck of Sea Wolf (W): 10 squares by 3, Water 12/50. Breaches: moderate at port C."),
        (WOLF, "Юля (M) at F2: Hurt, to act. S4 at J2: Mauled. S12 at I1: down."),
        (WOLF, "O2 at G3: boarder, Wounded."),
        (BOARDING, "Boarders: 6 hands from W. Cords: 2 to W."),
        (BOARDING, "7 hands aboard, 6 hands away boarding."),
        (BOARDING, "Deck of T: 10 squares by 3, Surrendered, hands aboard, 2 planks across."),
        (BESET, "Boarders: 5 hands from R, 3 hands from X. Cords: 2 to T, 1 to R, 1 to K."),
        (STORM, "3 tears in its sails, 1 breach, reefed. Overboard by W: Юля (M), S4."),
        (STORM, "A following sea is coming. Way 4/10 to shelter. 6 rounds left."),
        (OPENING, "T8: medium range."),
        (CHASE, "Coach (C): leads, Speed 100 ft, HP 70/90. W1: 120 ft further back"),
        (fight(3), "from Round 1 to Round 3."),
    ],
)
def test_alt_text_says_what_is_drawn(plan, words):
    assert words in draw(plan, NAMES).alt


def test_long_alt_text_drops_the_names_and_then_whole_sentences():
    names = {each.tag: "x" * 70 for each in OPENING.vessels}
    assert draw(OPENING, names).alt == draw(OPENING).alt
    crowded = draw(random_chart(200, 5)).alt
    assert crowded.endswith(". And more.")
    assert 900 < len(crowded) <= 1024
