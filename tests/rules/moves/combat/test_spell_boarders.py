"""Spells and nameless boarders."""

import msgspec
import pytest

from rules.ai import caster
from rules.commands.turns import ranging
from rules.core.bands import Band
from rules.moves.combat.spell_boarders import CastAtBoarders
from rules.refusal import Refusal
from tests.skirmish import Skirmish


def boarded(spells="fireball 2, sleep 1, magic missile 1, bless 1"):
    table = Skirmish().add("Dawn", 1).add("Foe", 0, "frigate", side="orcs")
    table.enlist("Hero", aboard="Dawn", spells=spells, level=5)
    table.do(ranging.set_range, "Dawn", "Foe", Band.BOARDING)
    crew = table["Foe"].crew
    crew.muster(40)
    crew.away, crew.away_on = 38, table["Dawn"].id
    table["Foe"].back_to_the_guns()
    return table


@pytest.mark.parametrize(
    ("spell", "faces", "fallen"),
    [("fireball", [2] * 5, 9), ("fireball", [2, 2, 2, 2, 1], 5), ("sleep", [], 2)],
)
def test_an_area_fells_boarders_and_spares_the_ship_and_its_people(spell, faces, fallen):
    table = boarded()
    ship = msgspec.to_builtins(table["Dawn"])
    table.cast("Hero", spell, "Dawn", *faces, part="Boarders")
    assert (table["Foe"].crew.away, table["Foe"].crew.hands) == (38 - fallen, 40 - fallen)
    assert (table["Hero"].hp, msgspec.to_builtins(table["Dawn"])) == (40, ship)


def test_it_takes_an_area_and_a_party():
    table = boarded()
    assert table.labels("Hero", CastAtBoarders) == [
        "Fireball at the boarders (2 left)",
        "Sleep at the boarders (1 left)",
    ]
    with pytest.raises(Refusal, match="Only an area"):
        table.cast("Hero", "magic missile", "Dawn", part="boarders")
    with pytest.raises(Refusal, match="boarding party is on Foe"):
        table.cast("Hero", "fireball", "Foe", part="boarders")


def test_green_casts_at_those_who_are_overrunning_the_deck():
    table = boarded()
    table["Dawn"].crew.overrun = True
    best = next(caster.in_a_fight(table.game, table["Hero"]))
    assert best.move.label == "Fireball at the boarders (2 left)"


@pytest.mark.parametrize(("deck", "some_fall"), [("Dawn", True), ("Foe", False)])
def test_an_area_on_a_deck_fells_the_hands_who_are_there(deck, some_fall):
    table = boarded()
    table.cast("Hero", None, deck, amount="6 cold", radius=30)
    assert (table["Foe"].crew.hands < 40, table["Foe"].crew.away < 38) == (some_fall, some_fall)
