"""An export that has been tampered with is refused, or else it plays."""

import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.views.replies import reply
from rules import document
from rules.commands.campaign import gm, port
from rules.commands.combat import attacking, by_hand
from rules.commands.combat.attacking import AttackOptions
from rules.commands.table import Show
from rules.commands.turns import buttons, encounter
from rules.encounter.turns.passing import turn_id
from rules.refusal import Refusal
from rules.sight.audience import Audience
from rules.sight.report import report
from rules.sight.turn import see_panel
from tests.crowded import crowded, places
from tests.table import Tabletop

GAME = crowded().game
PATHS = [path for path, _ in places(GAME)]
GONE, TWICE = "(left out)", "(repeated)"
VALUES = [GONE, TWICE, None, True, 0, -1, 1, 2, 4, 99, 10**6, 10**30, "", "x", "C2", "\n", [], {}]


def tampered(*changes):
    data = msgspec.to_builtins(GAME, str_keys=True)
    for (*way, last), value in changes:
        with suppress(LookupError, TypeError, AttributeError):  # an earlier change took it away
            holder = data
            for key in way:
                holder = (
                    holder[key] if isinstance(holder, list) else holder.setdefault(str(key), {})
                )
            key = last if isinstance(holder, list) else str(last)
            if value == GONE:
                del holder[key]
            else:
                holder[key] = holder[key] * 2 if value == TWICE else value
    return json.dumps({"version": document.VERSION, "game": data})


def attempt(top, action, *args):
    try:
        return top.do(action, *args)
    except Refusal:
        return None


def show_everything(result):
    result.show = Show(cards=list(result.game.combatants), order=True, turn=True)
    return reply(report(result, Audience.GM))


def play_a_round(top):
    """Every button of every turn, an attack by and on everyone, some time, and the repairs."""
    for _ in top.game.encounter.entries if top.game.encounter else []:
        token, panel = turn_id(top.game), see_panel(top.game, Audience.GM)
        for key in [*(each.key for each in panel.likely), "auto"] if token else []:
            attempt(top, buttons.press, token, key)
    names = list(top.game.names(gm=True))
    for attacker, target in zip(names, names[1:] + names[:1], strict=True):
        attempt(top, attacking.attack, target, attacker, AttackOptions())
    attempt(top, encounter.wait, 2)
    attempt(top, lambda table: encounter.end(table, confirmed=True))
    attempt(top, encounter.start)
    attempt(top, lambda table: encounter.end(table, confirmed=True))
    attempt(top, lambda table: by_hand.heal(table, "Wolf, Hulk, Wain", "all", None, magic=False))
    attempt(top, port.refit, "Wolf", 6)


def refused_or_plays(text):
    top = Tabletop()
    try:
        imported = top.do(gm.import_game, text)
    except Refusal as refusal:
        return str(refusal)
    show_everything(imported)
    play_a_round(top)
    show_everything(top.do(lambda table: None))
    return None


def test_an_untouched_export_plays():
    assert refused_or_plays(tampered()) is None


@settings(max_examples=80)
@given(st.lists(st.tuples(st.sampled_from(PATHS), st.sampled_from(VALUES)), min_size=1, max_size=2))
def test_a_tampered_export_is_refused_as_damaged_or_plays_a_round(changes):
    refusal = refused_or_plays(tampered(*changes))
    assert refusal is None or "damaged" in refusal


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("combatants.1.base_agility", 10**6, "combatant 1 is too agile"),
        ("combatants.1.ship_class", "a\nyacht", "a class with a name that cannot be used"),
        ("combatants.1.weapons.0.kind", "laser", "a weapon that is unusable"),
        ("combatants.1.hull.burning", ["Z9"], "a part that it lacks"),
        ("combatants.1.name", "tusk", "two have the same name"),
        ("combatants.1.side", "a\n# b", "a side that cannot be used"),
        ("combatants.4.aboard", 99, "combatant 4 is aboard nothing"),
        ("combatants.4.group", 10**30, "a group that cannot exist"),
        ("combatants.4.visibility", "hidden", "twice, hidden or not there"),
        ("combatants.4.hp", "many", "Expected int, got str - at $.combatants[...].hp"),
        ("encounter.round", 10**6, "run too long"),
    ],
)
def test_the_refusal_names_the_damage(path, value, cause):
    keys = [int(key) if key.isdigit() else key for key in path.split(".")]
    assert cause in refused_or_plays(tampered((keys, value)))
