"""The worked example in docs/architecture.md, run as it is printed."""

import re
from pathlib import Path

import pytest

from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships.ship import Build, add_ship
from rules.commands.turns import buttons, encounter
from rules.encounter.turns.passing import turn_id
from rules.moves.legal import KINDS
from rules.moves.ships import orders
from rules.refusal import Refusal
from rules.ships.ship import Ship
from rules.sight.audience import Audience
from rules.sight.turn import see_panel
from tests.rules.moves import test_legal
from tests.table import Tabletop

PAGE = Path(__file__).parents[1] / "docs" / "architecture.md"


@pytest.fixture
def drop_anchor(monkeypatch):
    """Steps 1 and 2: the class, in the module that the page names, and its place in the list."""
    (code,) = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    module = dict(vars(orders))
    exec(code, module)
    monkeypatch.setitem(KINDS, Ship, (*KINDS[Ship], module["DropAnchor"]))
    return module["DropAnchor"]


def test_it_is_on_the_panel_and_takes_the_captains_action(drop_anchor):
    top = Tabletop()
    for name in ("Dawn", "Foe"):
        top.do(add_ship, name, Build(ship_class="frigate"), NewcomerOptions())
    top.do(encounter.start, faces=[6, 6, 6, 1, 1, 1])
    offers = {each.label: each.key for each in see_panel(top.game, Audience.GM).others}
    top.do(buttons.press, turn_id(top.game), offers["Drop anchor"])
    assert top["Dawn"].furled
    assert "order" not in see_panel(top.game, Audience.GM).left
    top["Dawn"].furled = False
    with pytest.raises(Refusal, match="one action a round, and Dawn has dropped anchor"):
        drop_anchor(top["Dawn"]).make(top.game, None)


def test_the_test_of_every_listed_move_covers_it(drop_anchor):
    assert drop_anchor in test_legal.play_every_kind(test_legal.SCENES[:1], steps=10)
