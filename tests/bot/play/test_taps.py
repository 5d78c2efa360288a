"""A tap on a panel that another has overtaken never counts."""

import pytest

from bot.demo.acting import controls
from tests.records import click, keep_old_panels

DUEL = """
/ship add name:Wolf class:corvette owner:@Ann
/ship add name:Tusk class:longship side:orcs
/encounter start range:medium dice:6 6 6 1 1 1
"""
BY_POST = """
/ship add name:Wolf class:corvette owner:@Ann side:party
/ship add name:Gull class:corvette owner:@Bob side:party
/ship add name:Tusk class:longship side:orcs
/gm settings turns:sides
/encounter start range:medium dice:6 6 6 5 5 5 1 1 1
"""


async def at_once(chat, heard, *taps):
    """Each person taps before any is answered."""
    (message,) = heard.messages
    routes = {getattr(each, "label", ""): each.custom_id for each in controls(message)}
    chat.server.let_handlers_overlap()
    results = []
    for who, label in taps:
        route = next(routes[each] for each in routes if each.startswith(label))
        results.append(await chat.server.person(who).click(message, custom_id=route))
    await chat.server.settle()
    chat.server.wait_for_handlers()
    return [chat.heard(each) for each in results]


@pytest.mark.parametrize("second", ["Fire", "Auto", "End turn", "Undo"])
async def test_of_two_taps_at_once_only_the_first_counts(chat, second):
    *_, panel = await chat.run(DUEL)
    first, late = await at_once(chat, panel, ("Ann", "Pursue"), ("GM", second))
    assert first.public
    assert "Another move came first" in late.refusal
    assert (chat["Wolf"].spent.shots, chat.game.encounter.turns) == (0, 1)


async def test_so_it_is_on_another_copy_of_the_panel_and_after_a_restart(chat):
    keep_old_panels(chat)
    *_, panel, copy = await chat.run(DUEL + "/status")
    await click(chat, "Ann", copy, "Pursue")
    await chat.server.restart()
    assert "Another move came first" in (await click(chat, "Ann", panel, "Fire")).refusal


async def test_no_tap_counts_after_the_result(chat):
    keep_old_panels(chat)
    *_, panel, _ = await chat.run(DUEL + "/helm strike ship:Tusk")
    result = chat.stored
    assert (await click(chat, "Ann", panel, "Auto")).refusal
    assert chat.stored == result


async def test_a_secret_move_overtakes_nothing(chat):
    *_, panel, _ = await chat.run(DUEL + "/gm note name:Tusk text:cursed")
    assert (await click(chat, "Ann", panel, "Fire")).public


async def test_in_a_sides_turn_each_persons_panel_stays_live(chat):
    *_, anns, bobs = await chat.run(BY_POST + "Ann: click My moves\nBob: click My moves")
    assert (await click(chat, "Ann", anns, "Fire")).public
    assert (await click(chat, "Bob", bobs, "Fire")).public


async def test_two_people_can_be_done_at_once(chat):
    *_, panel = await chat.run(BY_POST)
    await at_once(chat, panel, ("Ann", "Done"), ("Bob", "Done"))
    assert "Orcs' turn".casefold() in (await chat.gm("/status")).text.casefold()


async def test_an_overtaken_private_panel_brings_the_fresh_one(chat):
    *_, old, _, _ = await chat.run(BY_POST + "Ann: click My moves\n" * 2 + "Ann: click Pursue")
    fresh = await click(chat, "Ann", old, "Fire")
    assert (fresh.public, chat["Wolf"].spent.shots) == ("", 0)
    assert (await click(chat, "Ann", fresh, "Fire")).public


async def test_a_tap_is_heard_without_what_its_message_already_said(chat):
    *_, sailed, fired = await chat.run(DUEL + "Ann: click Pursue\nAnn: click Fire")
    assert sailed.messages[0].id == fired.messages[0].id
    assert sailed.text.splitlines()[0] not in fired
    assert ("Wolf's turn" in fired, fired.pinged) == (True, [])
