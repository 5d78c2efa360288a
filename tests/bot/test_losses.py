"""Nothing is lost, or changed, without a word."""

import json

import pytest

from rules.core.bands import Band
from tests.records import bring_in

PETREL = "/ship add name:Petrel class:frigate owner:@Ann\n"
PRIZE = """
/ship add name:{0} class:corvette side:pirates
/ship cargo ship:{0} purse:50
/edit name:{0} field:surrendered value:yes
"""


async def test_saving_over_an_entry_that_has_more_asks_first_and_keeps_its_note(chat):
    await chat.run("""
        /ship add name:Raider class:corvette ranks:8 crew:elite
        /character add name:Skarn level:9 aboard:Raider
        /library save name:Raider note:Round 2
    """)
    there = chat.elsewhere("other")
    await there.gm("/ship add name:Raider class:corvette")
    asked = await there.gm("/library save name:Raider")
    assert "would lose Raider's ranks, Raider's elite crew and Skarn" in asked
    assert asked.buttons == ["Replace it", "Cancel"]
    assert "Round 2" in await there.gm("click Replace it")


async def test_a_plus_adds_to_cargo_and_notes_and_what_is_replaced_is_quoted(chat):
    await chat.run(f"""{PETREL}
        /ship cargo ship:Petrel cargo:Silk
        /ship cargo ship:Petrel cargo:+20 barrels
        /gm note text:He lies
        /gm note text:+500 gp bounty
    """)
    assert (chat["Petrel"].cargo, chat.game.note) == ("Silk; 20 barrels", "He lies; 500 gp bounty")
    assert "replaces: Silk; 20 barrels" in await chat.gm("/ship cargo ship:Petrel cargo:Tea")
    assert "replaces: He lies" in (await chat.gm("/gm note text:none")).private


async def test_the_party_has_one_purse_and_no_prize_takes_the_next(chat):
    await chat.run(PETREL + "/ship cargo ship:Petrel purse:100" + PRIZE.format("Penny"))
    await chat.run(PRIZE.format("Dime") + "/ship capture ship:Penny hands:10")
    assert "Petrel takes Dime" in (taken := await chat.gm("/ship capture ship:Dime"))
    assert "Purse 150 → 200 gp" in taken.public
    assert "Purse 200 gp" in await chat.say("Ann", "/status name:Penny")
    assert "the party's purse has 200" in (await chat.gm("/ship refit Penny ranks:6")).refusal
    assert "Penny has 10 hands and 10 prisoners aboard" in await chat.gm("/remove name:Penny")
    assert "Gone with Penny: 10 hands and 10 prisoners" in (await chat.gm("click Remove")).public
    assert chat.game.purse == 200


async def test_an_older_games_purses_are_one_and_it_is_carried_on_once(chat):
    await chat.run(PETREL + "/ship add name:Gull class:corvette side:party")
    old = json.loads(chat.stored)
    for ship in old["game"]["combatants"].values():
        ship["purse"] = 300
    await bring_in(chat, json.dumps(old | {"version": 2}))
    assert "Purse 600 gp" in await chat.say("Ann", "/status name:Gull")
    there = chat.elsewhere("next")
    for _ in range(2):
        assert "Purse 600 gp" in await there.gm("/encounter continue from:sea-battle")
    assert (there.game.purse, there["Gull"].purse) == (600, None)


async def test_an_import_and_a_new_thread_keep_the_secrecy_and_the_players_dice(chat):
    await chat.run(PETREL + "/gm settings visibility:hidden player-dice:true")
    text = (await chat.gm("/gm export")).files["quarterdeck-game.json"].decode()
    imported, continued = chat.elsewhere("one"), chat.elsewhere("two")
    await bring_in(imported, text)
    await continued.gm("/encounter continue from:sea-battle")
    for there in (imported, continued):
        assert not (await there.gm("/character add name:Spy")).public
        assert "d20 (7)†" in await there.say("Ann", "/roll 1d20 dice:7")


@pytest.mark.parametrize("pair", ["ship:Gull other:Petrel", "ship:Petrel other:Gull"])
async def test_a_saved_ambush_keeps_its_range_from_the_party(chat, pair):
    *_, loaded = await chat.run(f"""{PETREL}
        /ship add name:Gull class:corvette side:wreckers
        /encounter range {pair} band:close
        /library save name:Gull
        /library load entry:Gull name:Tern
    """)
    assert chat["Tern"].starts_at is Band.CLOSE
    assert "enemy" not in loaded


async def test_the_gm_is_told_when_a_foe_will_fight_their_own_ambush(chat):
    await chat.run(PETREL + "/ship add name:Gull class:corvette side:wreckers visibility:hidden")
    assert "enemy" not in await chat.gm("/library load entry:Smuggler side:wreckers")
    heard = await chat.gm("/library load entry:Pirate")
    assert "Bad Penny is an enemy of Gull" in heard.private
    assert "Gull" not in heard.public


@pytest.mark.parametrize("line", ["level", "rest", "weapon weapon:axe damage:1d8"])
async def test_the_gm_must_say_whose_sheet_changes(chat, line):
    await chat.run(PETREL + "Ann: /character add name:Mira\n/character add name:Chief")
    assert "Say which character: Mira or Chief" in (await chat.gm(f"/character {line}")).refusal


async def test_a_long_wait_outlasts_the_weather_and_no_sea_strikes_in_it(chat):
    await chat.run(PETREL + "/encounter weather kind:storm")
    hull = chat["Petrel"].hull
    await chat.gm("/encounter wait minutes:10")
    assert chat.game.weather
    heard = await chat.gm("/encounter wait days:1")
    assert "1 day passes" in heard
    assert "The storm passes" in heard
    assert (chat.game.weather, chat["Petrel"].hull) == (None, hull)


@pytest.mark.parametrize(
    ("hp", "bleed", "refused"), [(-7, 0, True), (-6, 0, False), (-4, 3, True), (2, 10, True)]
)
async def test_a_wait_counts_death_by_the_rule_set_and_with_bleed(chat, hp, bleed, refused):
    await chat.run(f"""
        /gm settings rules:pathfinder
        Ann: /character add name:Mira hp:10 con:8
        /edit name:Mira field:hp value:={hp}
    """)
    if bleed:
        await chat.gm(f"/condition add name:Mira condition:bleed points:{bleed}")
    heard = await chat.gm("/encounter wait minutes:10 dice:1")
    assert ("could die" in heard.refusal) is refused
    assert not chat["Mira"].dead


async def test_a_star_means_the_numbered_group_of_that_very_name(chat):
    await chat.run("/character add name:Orc count:2 hp:10\nAnn: /character add name:Orca hp:10")
    await chat.run("/damage target:Orc* amount:3\n/damage target:Or* amount:1")
    assert [each.hp for each in chat.game.characters] == [6, 6, 9]


async def test_a_condition_that_is_added_again_keeps_its_figures(chat):
    await chat.run("""
        Ann: /character add name:Val level:3 spells:bless
        Ann: /cast effect:bless
        Ann: /condition add name:Val condition:bless rounds:40
    """)
    assert [(e.modifiers["attack"], e.rounds) for e in chat["Val"].conditions] == [(1, 40)]


async def test_a_tap_that_strikes_the_colours_asks_first(chat):
    await chat.run(f"""{PETREL}
        /ship add name:Raider class:corvette side:foes
        /encounter start dice:6 6 6 1 1 1
    """)
    assert (await chat.say("Ann", "click Strike the colours")).buttons == ["Surrender", "Cancel"]
    assert not chat["Petrel"].surrendered
    assert "strikes its colours" in (await chat.say("Ann", "click Surrender")).public


async def test_an_ambush_whose_names_are_taken_appears_with_numbers(chat):
    *_, joined = await chat.run(f"""{PETREL}
        /library load entry:Privateer visibility:hidden
        /library load entry:Privateer
        /encounter start
        /encounter join name:Second Opinion (hidden)
    """)
    everyone = chat.game.combatants.values()
    assert "Second Opinion 2" in joined.public
    assert len({each.name for each in everyone if not each.hidden}) == len(everyone)


@pytest.mark.parametrize("between", ["", "/encounter end clear:true\nclick End it"])
async def test_a_sample_replaces_the_last_and_says_so(chat, between):
    *_, heard = await chat.run(f"/encounter sample\n{between}\n/encounter sample kind:storm")
    assert "replaces the last sample, with Petrel" in heard.public
    assert [each.name for each in chat.game.ships] == ["Petrel"]
    assert chat.game.encounter.storm


async def test_a_refit_keeps_a_figure_that_was_given_by_hand(chat):
    await chat.run("/ship add Petrel class:frigate ranks:3 agility:7\n/ship refit Petrel ranks:5")
    assert chat["Petrel"].base_agility == 8


async def test_only_its_own_gunner_leaves_with_a_weapon(chat):
    await chat.run("/ship add name:Promise class:corvette\n/ship refit ship:Promise hands:8")
    assert "Crew 18 → 17" in await chat.gm("/ship disarm Promise weapon:harpoon launcher 2")


async def test_the_gms_level_with_no_name_passes_over_an_enemy_aboard_the_partys_ship(chat):
    await chat.run("""
GM: /ship add name:Wolf class:frigate owner:@Ann
GM: /character add name:Skarn aboard:Wolf side:foes
""")
    assert "Say which character" in (await chat.gm("/character level")).refusal
