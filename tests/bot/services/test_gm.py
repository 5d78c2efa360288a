"""/gm: who runs the table, and taking a game out and bringing it back."""

import json

import pytest

from bot.demo.show import SCRIPTS
from rules import document, integrity
from rules.commands.campaign.gm import LARGEST_GAME
from tests.records import bring_in, crowded_channel, pinned, rows, with_role, without_a_worker
from tests.stat_blocks import sample

SHIP = "/ship add name:Wolf class:corvette"


async def export(chat):
    heard = await chat.gm("/gm export")
    assert not heard.public
    return heard.files["quarterdeck-game.json"].decode()


async def test_the_first_to_add_a_ship_is_the_gm_and_a_refusal_makes_nobody_it(chat):
    assert (await chat.say("Ann", "/ship add name:Wolf class:yacht")).refusal
    assert "is now" not in await chat.say("Ann", "/character add name:Mira")
    heard = await chat.gm(f"{SHIP} visibility:hidden")
    assert heard.public == "@GM is now this channel's GM."


async def test_gms_are_added_and_removed(chat):
    await chat.run(f"GM: {SHIP}\nGM: /gm add user:@Ann\nAnn: /gm remove user:@GM")
    assert "already a GM" in (await chat.say("Ann", "/gm add user:@Ann")).refusal
    assert "not a GM" in (await chat.say("Ann", "/gm remove user:@GM")).refusal
    assert "takes over" in (await chat.say("Ann", "/gm remove user:@Ann")).public
    assert "@Bo is now" in await chat.say("Bo", "/encounter start")


async def test_with_a_gm_role_only_its_holders_can_be_gm(chat):
    await chat.gm(SHIP)
    await with_role(chat, "Admin", manage_guild=True)
    role = await with_role(chat, "Ann")
    assert "Manage Server" in (await chat.slash("GM", "gm settings", role=role)).refusal
    await chat.slash("Admin", "gm settings", role=role)
    assert "Only the GM" in (await chat.gm("/gm view")).refusal
    assert "lack" in (await chat.say("Admin", "/gm add user:@Bo")).refusal
    there = chat.elsewhere("other")
    assert "GM role" in (await there.say("Bo", SHIP)).refusal
    assert "@Ann is now" in await there.say("Ann", SHIP)
    await chat.slash("Admin", "gm settings", role=chat.server.guild.default_role)
    assert "Wolf" in await chat.gm("/gm view")


async def test_settings_govern_players_dice_and_the_gms_new_creatures(chat):
    await chat.run(f"GM: {SHIP}\nGM: /character add name:Orc")
    assert "player-dice" in (await chat.say("Ann", "/roll 1d20 dice:7")).refusal
    await chat.run("GM: /gm settings player-dice:true visibility:open\nGM: /character add name:Elf")
    assert "d20 (7)†" in await chat.say("Ann", "/roll 1d20 dice:7")
    assert (chat["Orc"].visibility, chat["Elf"].visibility) == ("masked", "open")


async def test_an_export_comes_back_the_same_in_another_channel(chat):
    await crowded_channel(chat)
    await chat.gm("/character add name:Spy visibility:hidden")
    text, there = await export(chat), chat.elsewhere("other")
    heard = await bring_in(there, text)
    assert "Spy" not in heard.public
    assert await export(there) == text
    assert pinned(there).text == pinned(chat).text
    await there.gm("/ship add name:Gull class:rowboat")
    assert len(there.game.combatants) == len(chat.game.combatants) + 1


async def test_an_export_saved_again_on_windows_with_sorted_keys_is_the_same_game(chat):
    await crowded_channel(chat)
    text, there = await export(chat), chat.elsewhere("other")
    text = json.dumps(json.loads(text), indent=4, sort_keys=True)
    await bring_in(there, "\ufeff" + text.replace("\n", "\r\n"))
    assert there.game == chat.game
    assert list(there.game.combatants) == list(chat.game.combatants)


async def test_an_import_can_be_undone(chat):
    await chat.gm("/encounter sample")
    before = chat.stored
    await crowded_channel(chat)
    assert "Tusk" in pinned(chat)
    await chat.gm("/undo")
    assert chat.stored == before
    assert "Petrel" in pinned(chat)


async def test_a_file_that_cannot_be_imported_is_refused_with_the_cause(chat):
    await chat.gm(SHIP)
    before, text = chat.stored, await export(chat)
    for file, cause in [
        (text[:-40], "truncated"),
        ("", "not a Quarterdeck game"),
        ("[1, 2]", "not a Quarterdeck game"),
        ("[" * 100_000, "not a Quarterdeck game"),
        (text.replace('"oars"', '"paddles"'), "unknown field paddles"),
        (json.dumps({"version": document.VERSION + 1, "fleet": 1}), "newer Quarterdeck"),
        (text + " " * LARGEST_GAME, "the most is 4,000 KB"),
        (text.encode("utf-16"), "not UTF-8"),
    ]:
        assert cause in (await bring_in(chat, file)).refusal
    assert chat.stored == before


@pytest.mark.parametrize("script", sorted(path.stem for path in SCRIPTS.glob("*.txt")))
async def test_every_state_that_play_reaches_can_be_imported(chat, script, monkeypatch):
    saved, dump = [], document.dump
    monkeypatch.setattr(document, "dump", lambda game: saved.append(dump(game)) or saved[-1])
    await chat.script(script)
    assert saved
    for text in saved:
        integrity.verify(document.load(text))


async def test_forget_asks_and_then_erases_this_channel_alone(chat):
    there = chat.elsewhere("other")
    await there.gm(SHIP)
    await chat.run("GM: /encounter sample\nGM: /library save name:Petrel\nGM: /gm forget")
    assert chat.game.ships
    assert "erased" in (await chat.gm("click Erase it")).public
    assert [rows(chat, table) for table in ("channels", "history", "log", "library")] == [1] * 4
    assert not chat.game.combatants
    assert "@Ann is now" in await chat.say("Ann", SHIP)


async def test_an_import_plays_no_turn_that_was_waiting_on_auto(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette count:2
        /gm settings auto:true
        /encounter start
    """)
    there, saved = chat.elsewhere("copy"), chat.game
    await there.gm("/encounter start")
    heard = await bring_in(there, chat.stored)
    assert there.game.combatants == saved.combatants
    assert there.game.encounter.round == saved.encounter.round
    assert "Auto" in heard.buttons


@pytest.mark.parametrize(
    "line",
    [
        "/gm settings rules:pathfinder",
        "/gm view",
        "/gm add user:@GM",
        "/encounter weather kind:fog",
        "/character add name:Orc count:3",
        "/character add name:Spy visibility:hidden",
    ],
)
async def test_any_gms_command_makes_its_caller_gm_where_there_is_none(chat, line):
    assert "@GM is now this channel's GM" in (await chat.gm(line)).public
    assert "Only the GM" in (await chat.say("Ann", "/gm view")).refusal


async def test_a_fights_forecast_makes_its_caller_gm_only_if_it_is_answered(chat, few_trials):
    without_a_worker(chat)
    assert "two sides" in (await chat.say("Ann", "/forecast")).refusal
    await chat.run("""
GM: /character add name:Orc hp:1 side:foes
Ann: /character add name:Mira level:9
GM: /gm remove user:@GM
""")
    heard = await chat.say("Bo", "/forecast")
    assert heard.public == "@Bo is now this channel's GM."
    assert "party" in heard.private
    assert "Only the GM" in (await chat.say("Ann", "/forecast")).refusal


@pytest.mark.parametrize(
    ("block", "options", "the_gms"),
    [
        ("reef_tyrant", {}, True),
        ("reef_tyrant", {"side": "party"}, False),
        ("drowned_bosun", {}, False),
        ("drowned_bosun", {"count": 3}, True),
    ],
)
async def test_monsters_pasted_in_an_empty_channel_are_the_gms(chat, block, options, the_gms):
    file = ("a.txt", sample(block).encode())
    heard = await chat.slash("Ann", "character import", file=file, **options)
    first = chat.game.characters[0]
    assert ("is now this channel's GM" in heard, first.is_secret) == (the_gms, the_gms)
    assert (first.side == "party", "HP" in heard.public) == (not the_gms, not the_gms)


@pytest.mark.parametrize("mark", ["Drowned Bosun CR 7", "Drowned Bosun\nDuring Combat He charges."])
async def test_a_foe_with_class_levels_is_the_gms_and_a_player_is_told_how_to_claim_it(chat, mark):
    text = sample("drowned_bosun").replace("Drowned Bosun", mark, 1)
    heard = await chat.slash("Ann", "character import", file=("a.txt", text.encode()))
    assert "is now this channel's GM" in heard.public
    assert "HP" not in heard.public
    assert "your own character, /edit their owner to me" in heard.private
    name = chat.game.characters[0].name
    await chat.run(f"Ann: /edit name:{name} field:owner value:me\nAnn: /gm remove user:@Ann")
    assert (chat[name].side, chat[name].is_secret) == ("party", False)
