"""/voyage and the sample voyage, as a table meets them."""

import json

import discord
import pytest

from bot.demo.acting import controls
from bot.demo.simulator import newest_first
from rules.voyage.figures import FIGURES
from tests.random_table import RandomTable
from tests.records import bring_in, click, keep_old_panels

CAMPAIGN = """
GM: /ship add name:Wolf class:corvette
Ann: /character add name:Jo level:3 aboard:Wolf
GM: /voyage start ports:Ash to Brill 400, Brill to Cray 90
GM: /ship cargo purse:2000
"""
SHELVED = """
GM: /ship add name:Qraken class:longship side:orcs
GM: /character add name:Qchief aboard:Qraken
GM: /library save name:Qraken
GM: /remove name:Qraken, Qchief
"""


async def press_green(chat, who):
    person = chat.server.person(who)
    message, button = next(
        (message, each)
        for message in newest_first(chat.channel, person)
        for each in controls(message)
        if getattr(each, "style", None) is discord.ButtonStyle.success
    )
    heard = chat.heard(await person.click(message, custom_id=button.custom_id))
    assert not heard.refusal
    return await chat.say(who, "click Surrender") if "Surrender" in heard.buttons else heard


@pytest.mark.parametrize("settings", ["rules:serpents", "rules:pathfinder turns:sides"])
async def test_one_player_sails_the_sample_to_its_end_across_a_restart(chat, settings):
    await chat.gm("/encounter sample kind:voyage")
    await chat.run(f"GM: /gm settings {settings}")
    assert "Day 1 of 30" in await chat.say("Ann", "click Play Pike")
    for tap in range(400):
        if "Voyage over" in (heard := await press_green(chat, "Ann")):
            break
        if tap == 5:
            await chat.server.restart()
    assert "Takings" in heard
    assert [name for name in heard.files if name.startswith("voyage")]
    assert "Day 1 of 30" in await chat.say("Ann", "click Play again")
    assert (len(chat.game.ships), chat.game.purse) == (1, 1000)
    assert chat["Pike"].owner == chat.server.person("Ann").id


async def test_another_sample_clears_the_voyage_and_its_gold_away(chat):
    await chat.run("GM: /start\nGM: click Pathfinder\nGM: /start\nGM: click Sample voyage")
    await chat.run("GM: /voyage end\nGM: click End it\nGM: click Try the battle")
    assert (chat.game.voyage, chat.game.purse) == (None, None)


async def test_a_sample_leaves_a_gms_voyage_alone(chat):
    await chat.run("/encounter sample kind:voyage\n/voyage end\nGM: click End it\n/voyage start")
    assert "no ships or encounter of your own" in (await chat.gm("/encounter sample")).refusal


async def test_the_log_holds_gold_that_other_commands_moved_and_undo_is_exact(chat):
    await chat.run(CAMPAIGN)
    before = chat.stored
    await chat.say("Ann", "/voyage sail choice:Buy 10 days' stores")
    log = await chat.say("Bo", "/voyage log")
    assert not log.public
    for line in ("Paid in +2,000 gp", "Ash: Buy 10 days' stores −55 gp", "Purse 1,945 gp"):
        assert line in log
    assert b"| -55 | 1945 |" in log.files["ships-log.md"]
    assert "Purse 2,000 gp" in await chat.gm("/undo")
    assert chat.stored == before


async def test_of_two_taps_on_one_panel_only_the_first_counts(chat):
    keep_old_panels(chat)
    await chat.run(CAMPAIGN)
    panel = await chat.say("Ann", "/voyage sail")
    await chat.gm("/voyage next skip:true")
    assert "Wolf sails for Brill" in await click(chat, "Ann", panel, "Sail to Brill")
    assert "has been decided" in (await click(chat, "GM", panel, "Sail to Brill")).refusal


async def test_the_gm_sees_the_next_meeting_in_private_and_it_is_what_comes(chat):
    await chat.run(CAMPAIGN)
    first, second = await chat.gm("/voyage next"), await chat.gm("/voyage next skip:true")
    voyage = chat.game.voyage
    coming = voyage.upcoming.by_seaway[voyage.lanes[0].seaway]
    assert first.public == second.public == ""
    assert f"{coming} (" not in first
    assert coming in second
    for line in ("/status", "/voyage sail", "/voyage log", "/encounter log"):
        assert coming not in await chat.say("Ann", line)
    assert coming in await chat.say("Ann", "/voyage sail to:Brill")


async def test_an_entry_from_the_shelf_is_secret_until_it_is_fought(chat):
    await chat.run(SHELVED + CAMPAIGN)
    assert not (await chat.gm("/voyage next instead:Qraken")).public
    assert await chat.suggest("Ann", "voyage next", "instead") == []
    met = await chat.say("Ann", "/voyage sail to:Brill")
    assert "Something ahead" in met
    assert "Qraken" not in met.text + (await chat.say("Ann", "/status")).text
    assert "Qraken" in (await chat.say("Ann", "click Close with it")).public
    await chat.gm("/helm strike ship:Qraken")
    assert "Qraken is yours" in await chat.say("Ann", "click Back to the voyage")
    await chat.run("GM: /undo\n" * 3)
    assert "Qraken" not in (await chat.gm("/voyage sail choice:Avoid dice:20")).public
    assert list(chat.game.names(gm=True)) == ["Wolf", "Jo"]


@pytest.mark.parametrize(("entry", "met"), [("fever", "Fever"), ("Pirate", "Something ahead")])
async def test_a_ready_meeting_or_foe_can_be_put_next(chat, entry, met):
    await chat.run(f"{CAMPAIGN}GM: /voyage next instead:{entry}")
    assert f"· {met}" in await chat.say("Ann", "/voyage sail to:Brill")


async def test_a_voyage_goes_with_the_party_to_another_channel(chat):
    await chat.run(CAMPAIGN + "Ann: /voyage sail to:Brill")
    there = chat.elsewhere("next-week")
    await there.gm("/character add name:Bystander")
    await there.slash("GM", "encounter continue", **{"from": chat.channel})
    ours, theirs = chat.game.voyage, there.game.voyage
    assert (theirs.day, theirs.log, theirs.flagship) == (ours.day, ours.log, there["Wolf"].id)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("port", 7, "cannot be reached"),
        ("lanes", [], "cannot be reached"),
        ("course", {"ports": [2]}, "off the chart"),
        ("sighting", {"meeting": "Nessie"}, "meeting is unknown"),
        ("log", {}, "log is garbled"),
    ],
)
async def test_a_damaged_voyage_is_not_imported(chat, field, value, cause):
    await chat.run(CAMPAIGN)
    exported = json.loads(chat.stored)
    exported["game"]["voyage"][field] = value
    assert cause in (await bring_in(chat, json.dumps(exported))).refusal


async def test_random_people_cannot_break_a_voyage_or_learn_what_is_planted(chat):
    await chat.run(SHELVED + CAMPAIGN + "Bob: /character add name:Bo aboard:Wolf guest:true")
    lines = ["Ann: /voyage sail", "Bob: /voyage sail to:Cray", "Ann: /voyage sail to:Ash"]
    table = RandomTable(
        chat, 1, lines=[*lines, "GM: /voyage start", "Ann: /voyage sail choice:Sail on"]
    )
    await chat.gm("/voyage next instead:Qraken")
    secret = True
    for step in range(150):
        before = chat.stored
        if step % 2:
            sent, heard, read = await table.step()
        else:
            sent, heard = await table.press_button("Ann")
            read = heard.text
        game = chat.game
        assert "error of its own" not in heard, sent
        assert not heard.refusal or heard.refusal == "Done." or chat.stored == before, sent
        assert game.voyage.finish or game.voyage.log.balance == (game.purse or 0), sent
        secret &= not any("Qraken" in name for name in game.names(gm=False))
        assert not (secret and "Qraken" in read), sent


FIGHT = """
GM: /voyage next instead:Qraken
Ann: /voyage sail to:Brill
Ann: click Close with it
GM: /helm strike ship:Qraken
"""


@pytest.mark.parametrize("turns", ["order", "sides"])
@pytest.mark.parametrize("detour", ["Ann: click Play on", "Ann: click Back to\nGM: /undo"])
async def test_a_player_can_always_leave_a_fight_that_is_decided(chat, turns, detour):
    by_sides = "GM: /gm settings turns:sides\n" * (turns == "sides")
    heard = await chat.run(SHELVED + CAMPAIGN + by_sides + FIGHT + detour)
    assert "Back to the voyage" in heard[-1].buttons
    assert "Back to the voyage" in (await chat.say("Ann", "/status")).buttons
    assert "Qraken is yours" in await chat.say("Ann", "click Back to the voyage")
    assert "Qraken: won the fight" in await chat.say("Ann", "/voyage log")


async def test_start_offers_a_voyage_and_then_leads_back_to_it(chat):
    await chat.run("GM: /start\nGM: click Serpents\nGM: click Our own\nGM: fill")
    assert "Day 1" in (await chat.gm("click Start a voyage")).public
    board = await chat.gm("/start")
    assert "Day 1 of the voyage" in board
    assert not {"Begin", "Start a voyage"} & {*board.buttons}
    assert "Sells" in await press_green(chat, "GM")


async def test_green_on_start_never_replaces_a_sample_voyage(chat):
    await chat.run("GM: /encounter sample kind:voyage\nGM: /start")
    assert "Day 1 of 30" in await press_green(chat, "GM")


async def test_a_used_board_goes_away(chat):
    await chat.run("GM: /start\nGM: click Serpents\nGM: click Sample voyage")
    left = newest_first(chat.channel, chat.server.person("GM"))
    assert not [each for each in left if each.flags.ephemeral]


async def test_undo_says_whose_it_is_only_once_there_is_someone_else(chat):
    await chat.run("Ann: /encounter sample kind:voyage")
    assert "Undo" in (await chat.say("Ann", "click Play Mira")).buttons
    assert "Undo (GM)" in (await chat.say("Bob", "click Play Pike")).buttons


async def test_a_port_is_introduced_once(chat):
    await chat.run("GM: /encounter sample kind:voyage")
    about = FIGURES.ports[chat.game.voyage.here.name].about
    first, later = await chat.gm("click Play Mira"), await chat.gm("click Stay a day")
    assert "Day 2: in port" in later
    for said in (about, "Prices are in gp"):
        assert said in first
        assert said not in later


async def test_the_gm_fills_a_hold_by_hand(chat):
    await chat.run(CAMPAIGN + "GM: /edit name:Wolf field:lots value:3 Silk, and 2 lots of tea")
    for who, value, why in [
        ("GM", "9 silk", "the hold takes 8"),
        ("GM", "silk", "Write lots as"),
        ("GM", "2 moonbeams", "no cargo called"),
        ("Ann", "1 silk", "GM"),
    ]:
        assert why in (await chat.say(who, f"/edit name:Wolf field:lots value:{value}")).refusal
    assert chat["Wolf"].lots == {"silk": 3, "tea": 2}
    assert "3 silk" in await chat.gm("/remove name:Wolf")
    await chat.run(
        "Ann: /voyage sail choice:Sell 3 silk\nGM: /edit name:Wolf field:lots value:none"
    )
    assert chat["Wolf"].lots == {}


async def test_a_stranger_left_behind_is_not_met_in_the_next_channel(chat):
    await chat.run(SHELVED + CAMPAIGN + "GM: /gm settings turns:sides")
    await chat.gm("/voyage next instead:Qraken")
    heard = await chat.run(
        "[channel two]\nGM: /encounter continue from:#sea-battle\nGM: /voyage next"
    )
    assert heard[0].messages[0].embeds[0].title == "Wolf carries on here"
    assert "Nobody can make out" not in heard[1]


async def test_a_new_voyage_does_not_renew_the_hands_patience(chat):
    await chat.run(CAMPAIGN + "GM: /encounter wait days:5\nGM: /voyage end\nGM: click End it")
    await chat.gm("/voyage start")
    assert chat.game.voyage.unpaid_days == 5
