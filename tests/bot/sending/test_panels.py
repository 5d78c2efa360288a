"""What a tap does to its own message, and what it asks of Discord."""

import asyncio
from random import Random

import pytest

from bot.sending import deliver
from tests.stand_in.payloads import GM, PLAYER, PRIVATE_THREAD


@pytest.fixture
async def table(stand_in):
    await stand_in.start()
    return stand_in


async def mid_turn(table):
    """Wolf's panel, on a message with no picture."""
    opening, *_ = await table.start_fight()
    (panel,) = await table.click(PLAYER, opening, label(opening, "Pursue"))
    return opening, panel


def label(message, start):
    return next(each for each in message.buttons if each.startswith(start))


def live(table):
    return [each for each in table.service.messages if "End turn" in each.buttons]


async def test_a_turns_taps_stay_in_one_message_and_a_picture_stays_with_its_text(table):
    opening, panel = await mid_turn(table)
    assert (len(opening.files), "Initiative" in opening.text) == (1, True)
    story = panel.body["embeds"][:-1]
    assert await table.click(PLAYER, panel, label(panel, "Fire")) == []
    assert panel.body["embeds"][: len(story)] == story
    assert len(panel.body["embeds"]) > len(story) + 1
    assert (panel.text.count("Wolf's turn"), panel.text.count("Still to use")) == (1, 1)
    assert live(table) == [panel]


async def test_the_next_player_is_pinged_by_a_new_message(table):
    _, panel = await mid_turn(table)
    told = panel.text
    (theirs,) = await table.click(PLAYER, panel, "End turn")
    (ours,) = await table.click(GM, theirs, "End turn")
    assert (panel.text, ours.pings, live(table)) == (told, {PLAYER}, [ours])


@pytest.mark.parametrize("since", ["another reply", "an hour"])
async def test_a_message_that_people_have_read_past_is_not_added_to(table, since):
    _, panel = await mid_turn(table)
    if since == "an hour":
        table.wait(59)
    else:
        await table.slash("roll", expression="1d20")
    (reply,) = await table.click(PLAYER, panel, label(panel, "Fire"))
    assert live(table) == [reply]


async def test_a_slow_tap_is_answered_in_the_same_way(table, monkeypatch):
    _, panel = await mid_turn(table)
    told = panel.text
    monkeypatch.setattr("bot.play.dispatch.PATIENCE_SECONDS", 0)
    assert await table.click(PLAYER, panel, label(panel, "Fire")) == []
    assert panel.text != told


@pytest.mark.parametrize(("who", "menu"), [(PLAYER, "Show a card"), (GM + 9, "More")])
async def test_a_menu_is_cleared_after_a_card_or_a_refusal(table, who, menu):
    panel, _ = await table.start_fight()
    before = panel.text, panel.buttons, panel.files
    (answer,) = await table.pick(who, panel, menu)
    assert (answer.private, panel.edits) == (True, 1)
    assert (panel.text, panel.buttons, panel.files) == before


async def test_a_tap_costs_one_limited_request_at_most(table):
    await table.start_fight()
    random, costs = Random(1), []
    while len(costs) < 30 and live(table):
        (panel,) = live(table)
        moves = [each for each in panel.buttons if each not in ("Undo", "Details", "Auto")]
        table.service.limited.clear()
        await table.click(GM, panel, random.choice(moves))
        costs.append(len(table.service.limited))
    assert (len(costs) > 15, max(costs)) == (True, 1)


async def test_a_slow_reply_does_not_take_the_buttons_from_a_later_one(chat, monkeypatch):
    await chat.run("/ship add Wolf class:corvette\n/ship add Tusk class:corvette side:orcs")
    await chat.run("/encounter start")
    later_sent = asyncio.Event()

    async def overtaken(*arguments, **options):
        monkeypatch.setattr("bot.play.dispatch.deliver", prompt)
        await later_sent.wait()
        return await deliver(*arguments, **options)

    async def prompt(*arguments, **options):
        posted = await deliver(*arguments, **options)
        later_sent.set()
        return posted

    monkeypatch.setattr("bot.play.dispatch.deliver", overtaken)
    chat.server.let_handlers_overlap()
    slow, later = [await chat.server.person("GM").slash(chat.channel, "next") for _ in range(2)]
    await chat.server.settle()
    assert slow.response.id > later.response.id
    assert ["End turn" in chat.heard(each).buttons for each in (slow, later)] == [False, True]


async def test_in_a_private_thread_a_refused_edit_is_not_asked_for_again(table):
    table.channel = PRIVATE_THREAD
    await table.start_fight()
    table.service.refused.clear()
    await table.slash("next")
    assert (len(live(table)), table.service.refused) == (1, [])
    for _ in range(3):
        table.wait(15)
        await table.slash("next")
    assert table.service.refused == [("PATCH", 403, 50001)]


async def test_manage_messages_is_not_taken_for_leave_to_pin(table):
    await table.grant(pin_messages=False, manage_messages=True)
    await table.start_fight()
    await table.slash("status")
    assert not table.service.refused


async def test_an_old_tracker_is_replaced_once_play_is_quick(table):
    _, tracker = await table.start_fight()
    table.wait(61)
    await table.slash("next")
    assert (tracker.edits, tracker.deleted) == (1, False)
    *_, new = await table.slash("next")
    assert (tracker.edits, tracker.deleted, new.pinned) == (1, True, True)
