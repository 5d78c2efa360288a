import pytest

from rules.refusal import Refusal
from rules.weapons.engines import engine_kinds


@pytest.mark.parametrize(
    "typed",
    ["2 ballistae, cannon", " 2x BALLISTAS and Cannon ", "ballista ×2; 1 cannon,", "2 ball + can"],
)
def test_a_list_as_people_type_it(typed):
    assert engine_kinds(typed) == ["ballista", "ballista", "cannon"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("catapults", "could be"), ("lasers", "“lasers”"), ("2", "“2”"), ("41 cannons", "than 40")],
)
def test_a_list_that_cannot_be_read(typed, cause):
    with pytest.raises(Refusal, match=cause):
        engine_kinds(typed)
