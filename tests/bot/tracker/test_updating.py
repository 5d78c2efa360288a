"""The pinned tracker."""

import asyncio

import discord
import pytest

from tests.chat import Chat
from tests.records import keep_old_panels, pinned

FIGHT = """
GM: /ship add name:Wolf class:corvette owner:@Captain
GM: /ship add name:Tusk class:longship
"""
START = "/encounter start range:medium dice:6 6 6 1 1 1"
GRANT = "grant me View Channel"


@pytest.fixture
async def fight(chat):
    keep_old_panels(chat)  # so that every edit is the tracker's
    await chat.run(FIGHT)
    return chat


async def denied(chat, **permissions):
    """A channel with two ships, in which the bot lacks these permissions."""
    overwrites = {chat.server.bot.user: discord.PermissionOverwrite(**permissions)}
    there = Chat(
        chat.server, chat.server.guild.create_text_channel("strict", overwrites=overwrites)
    )
    await chat.server.settle()
    await there.run(FIGHT)
    return there


def requests(chat, method, ending=""):
    """Those made to a channel, as the tracker's are. Replies go to the interaction."""
    made = chat.server.env.http_requests
    return [
        r
        for r in made
        if r.method == method and r.path.startswith("/channels") and ending in r.path
    ]


async def test_it_is_pinned_at_the_start_and_follows_the_fight(fight):
    assert not pinned(fight).messages
    await fight.gm(START)
    assert "Round 1 · Wolf's turn" in pinned(fight)
    await fight.run(
        """
        GM: /edit name:Wolf field:water value:27
        GM: /fire start ship:Tusk part:C2
        GM: /encounter range ship:Wolf other:Tusk band:close
        GM: /next
        """
    )
    tracker = pinned(fight)
    assert len(tracker.messages) == 1
    for expected in ("Tusk's turn", "Crippled · Water 27/50", "1 burning", "Close: Wolf"):
        assert expected in tracker
    await fight.gm("/undo")
    assert "Wolf's turn" in pinned(fight)


async def test_an_unchanged_tracker_is_not_edited(fight):
    await fight.run(f"GM: {START}\nGM: /edit name:Wolf field:craft value:9\nGM: /roll 1d6")
    assert not requests(fight, "PATCH")


async def test_a_burst_of_moves_shares_its_edits_and_ends_on_the_latest(fight, monkeypatch):
    await fight.gm(START)
    edit, gm = discord.PartialMessage.edit, fight.server.person("GM")
    rate_limit = asyncio.Event()

    async def held_back(message, **contents):
        await fight.server.env.external_wait(rate_limit.wait(), reason="the rate limit")
        return await edit(message, **contents)

    monkeypatch.setattr(discord.PartialMessage, "edit", held_back)
    monkeypatch.setattr("bot.demo.simulator.USUAL_WORK_SECONDS", 0)
    for water in range(1, 10):
        edited = await gm.slash(fight.channel, "edit", name="Wolf", field="water", value=str(water))
        assert edited.response is not None
    rate_limit.set()
    await fight.server.settle()
    assert "Water 9/50" in pinned(fight)
    assert len(requests(fight, "PATCH")) == 2


@pytest.mark.parametrize("line", ["/next", "/status"])
async def test_deleted_it_is_posted_and_pinned_again(fight, line):
    await fight.gm(START)
    (old,) = pinned(fight).messages
    fight.server.env.backend.delete_message(fight.channel.id, old.id)
    await fight.gm(line)
    (new,) = pinned(fight).messages
    assert new.id != old.id


async def test_after_a_restart_it_is_the_same_message(fight):
    await fight.gm(START)
    (old,) = pinned(fight).messages
    await fight.server.restart()
    await fight.gm("/next")
    assert [each.id for each in pinned(fight).messages] == [old.id]
    assert "Tusk's turn" in pinned(fight)


@pytest.mark.parametrize(
    "lacking",
    [
        {"pin_messages": False, "manage_messages": False},
        {"embed_links": False},
        {"send_messages": False},
    ],
)
async def test_without_permission_play_goes_on_and_the_gm_is_told_once(chat, lacking):
    there = await denied(chat, **lacking)
    assert GRANT in (await there.gm(START)).private
    later = [
        await there.say("Captain", "/next"),
        await there.gm("/next"),
        await there.gm("/status"),
    ]
    assert "Round 2" in later[-1].public
    assert not any(GRANT in each for each in later)
    assert not requests(there, "PUT")


async def test_it_is_pinned_once_that_is_allowed(chat):
    there = await denied(chat, pin_messages=False, manage_messages=False)
    await there.gm(START)
    chat.server.env.backend.delete_overwrite(there.channel.id, chat.server.bot.user.id)
    await there.gm("/next")
    assert "Tusk's turn" in pinned(there)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 30003), (400, 50019)])
async def test_a_refused_pin_is_not_tried_again_and_the_tracker_stays_current(fight, status, code):
    fight.server.env.inject_error("PUT", "/channels/*", status=status, code=code, times=None)
    assert GRANT in (await fight.gm(START)).private
    await fight.run("GM: /next\nGM: /next")
    assert len(requests(fight, "PUT")) == 1
    assert len(requests(fight, "PATCH")) == 2


async def test_a_failed_edit_is_made_good_by_the_next_move(fight):
    await fight.gm(START)
    fight.server.env.inject_error("PATCH", "/channels/*", status=500, times=2)
    assert "Tusk's turn" in await fight.gm("/next")
    assert "Wolf's turn" in pinned(fight)
    await fight.gm("/edit name:Wolf field:craft value:9")
    assert "Tusk's turn" in pinned(fight)


@pytest.mark.parametrize(
    "ending", ["GM: /encounter end\nGM: click End it", "GM: /gm forget\nGM: click Erase it"]
)
async def test_at_the_end_it_is_marked_and_unpinned(fight, ending):
    await fight.gm(START)
    (tracker,) = pinned(fight).messages
    await fight.run(ending)
    (marked,) = (each for each in fight.channel.history() if each.id == tracker.id)
    assert marked.embeds[0].title == "This encounter has ended"
    assert not pinned(fight).messages


async def test_ending_asks_first_and_can_be_undone(fight):
    await fight.gm(START)
    before = fight.stored
    assert (await fight.gm("/encounter end clear:true")).buttons == ["End it", "Cancel"]
    assert "Nothing was changed" in await fight.gm("click Cancel")
    assert fight.stored == before
    await fight.run("GM: /encounter end clear:true\nGM: click End it")
    assert fight.game.encounter is None
    await fight.gm("/undo")
    assert fight.stored == before
    assert "Wolf's turn" in pinned(fight)


async def test_one_that_discord_finds_too_old_to_edit_is_posted_afresh(fight):
    await fight.gm(START)
    (old,) = pinned(fight).messages
    fight.server.env.inject_error("PATCH", "/channels/*", status=429, code=30046)
    await fight.gm("/next")
    (new,) = pinned(fight).messages
    assert new.id != old.id
    assert "Tusk's turn" in pinned(fight)


async def test_one_that_could_not_be_retired_is_retired_later(fight):
    await fight.run(f"{START}\n/encounter end")
    fight.server.env.inject_error("*", "/channels/*", status=500, times=2)
    await fight.gm("click End it")
    assert len(pinned(fight).messages) == 1
    await fight.run(f"{START}\n/next")
    (only,) = pinned(fight).messages
    assert "Tusk's turn" in only.embeds[0].title


async def test_an_erased_games_buttons_do_nothing_to_the_next_game(fight):
    old = (await fight.gm(START)).messages[0]
    await fight.run(f"/gm forget\nclick Erase it\n{FIGHT}\n{START}")
    clicked = fight.heard(await fight.server.person("GM").click(old, label="End turn"))
    assert "erased" in clicked.refusal
    assert "Wolf's turn" in pinned(fight)
