"""/library: whole encounters, a GM's own designs, the ready foes, and private notes."""

from random import Random

import pytest

from rules import document, integrity
from rules.commands.campaign import library
from rules.commands.enlisting import NewcomerOptions
from rules.core.bands import Band
from rules.encounter.ships import ranges
from tests.crowded import at_close_quarters, in_a_gale, in_its_grip

AMBUSH = """
/ship add name:Decoy class:longship side:wreckers
/ship add name:Gull class:corvette visibility:hidden
/character add name:Skarn level:4 aboard:Gull
/ship role character:Skarn role:captain ship:Gull
/character add name:Wrecker count:2 aboard:Gull
/helm auto ship:Gull orders:capture
/encounter range ship:Gull other:all band:close
/gm note name:Skarn text:Mira's brother
/library save name:Decoy, Gull entry:Ambush note:Spring it late
"""
PARTY = """
/ship add name:Petrel class:frigate ranks:4 owner:@Ann
Ann: /character add name:Mira level:6 aboard:Petrel
"""


async def test_an_encounter_loads_whole_beside_the_party_in_one_move(chat):
    await chat.elsewhere("prep").run(AMBUSH)
    await chat.run(PARTY + "/encounter start")
    before = chat.stored
    loaded = await chat.gm("/library load entry:ambush")
    assert "Decoy joins the fight" in loaded.public
    assert "Spring it late" in loaded.private
    assert not [word for word in ("Gull", "Skarn", "Wrecker", "late") if word in loaded.public]
    gull, skarn = chat["Gull"], chat["Skarn"]
    assert (skarn.aboard, skarn.serves, skarn.role) == (gull.id, gull.id, "captain")
    assert (gull.helm.orders, gull.hidden, skarn.note) == ("capture", True, "Mira's brother")
    assert chat["Wrecker 1"].group == chat["Wrecker 2"].group == chat["Wrecker 1"].id
    assert "Gull, Skarn, Wrecker 1 and Wrecker 2 appear" in await chat.gm("click Bring out")
    assert ranges.band(chat.game, chat["Petrel"], chat["Gull"]) is Band.CLOSE
    await chat.gm("/undo steps:2")
    assert chat.stored == before


async def test_copies_are_numbered_and_each_crew_stays_with_its_own_ship(chat):
    await chat.run("""
        /ship add name:Tusk class:corvette
        /character add name:Orc count:2 aboard:Tusk
        /library save name:Tusk
        /library load entry:Tusk count:2
        /library load entry:Tusk name:Prize owner:@Ann
    """)
    game = chat.game
    assert [each.name for each in game.aboard(chat["Tusk 3"])] == ["Orc 5", "Orc 6"]
    assert all(each.sides_with(game.carrier(each)) for each in game.characters)
    assert (chat["Prize"].side, chat["Orc 7"].owner) == ("party", None)


async def test_the_ranges_of_a_fight_are_those_at_which_its_entry_starts(chat):
    await chat.run("""
        /ship add name:Raider class:longship count:2
        /encounter start range:medium
        /encounter range ship:Raider 1 other:Raider 2 band:far
        /library save name:Raider*
    """)
    there = chat.elsewhere("play")
    await there.run(PARTY + "/library load entry:Raider\n/encounter start")
    one, two = there["Raider 1"], there["Raider 2"]
    assert ranges.band(there.game, one, two) is Band.FAR
    assert ranges.band(there.game, one, there["Petrel"]) is Band.MEDIUM


@pytest.mark.parametrize("scene", [at_close_quarters, in_a_gale, in_its_grip])
def test_any_part_of_a_crowded_fight_loads_as_a_sound_game(scene):
    top, random, saved = scene(), Random(1), []
    for _ in range(10):
        named = random.sample(list(top.game.combatants), min(3, len(top.game.combatants)))

        def save(table, named=named):
            entry = library.entry_for(table, [table.game.combatants[n] for n in named])
            saved.append(document.dump(entry))

        top.do(save)
        before = len(top.game.combatants)
        top.do(library.load_entry, saved[-1], None, NewcomerOptions(), None)
        assert len(top.game.combatants) > before
        integrity.verify(top.game)


async def test_a_note_reaches_no_player_by_any_path(chat):
    heard = await chat.run(
        PARTY
        + """
        /character add name:Spy aboard:Petrel visibility:hidden
        /gm note name:Petrel, Mira text:Cursed
        /gm note text:Cursed waters
        /status name:Petrel
        /undo
        /redo
    """
    )
    assert not [each for each in heard if "Cursed" in each.public or "note" in each.public]
    assert "Cursed" in (await chat.gm("/gm view name:Mira")).private
    assert "Cursed waters" in (await chat.gm("/gm note")).private
    there = chat.elsewhere("anns")
    seen = await chat.run("""
        Ann: /status name:Mira
        Ann: /library save name:Petrel
        Ann: /library list
    """)
    log = await chat.say("Ann", "/encounter log")
    seen += await there.run("Ann: /library load entry:Petrel\nAnn: /gm note")
    assert "Cursed" not in repr([*seen, log, log.files, there.stored])
    assert list(there.game.names(gm=True)) == ["Petrel", "Mira"]


async def test_a_gms_note_is_not_handed_to_another_channels_gm(chat):
    await chat.run("/encounter start\n/character add Orc\n/gm note Cursed name:Orc")
    await chat.gm("/library save name:Orc")
    there = chat.elsewhere("anns")
    await there.run("Ann: /encounter start\nGM: /library load entry:Orc")
    assert not there["Orc"].note


async def test_a_class_and_an_engine_of_ones_own_are_built_and_outlast_their_entries(chat):
    await chat.run("""
        /library engine name:32-pounder like:cannon damage:8d6 reach:close, medium -4 crew:3
        /library design name:Xebec deck:12x5 masts:small, large planking:iron inches:1 buckets:70
        /library design name:xebec weapons:2 32-pounders, ballista agility:7
        /library delete entry:32-pounder
        /ship add name:Gull class:xebec
        /ship arm ship:Gull weapon:32-pounder
        /ship refit ship:Gull ranks:4
    """)
    gull = chat["Gull"]
    assert (gull.length, gull.beam, gull.hull.buckets, gull.base_agility) == (12, 5, 70, 8)
    assert ([m.size for m in gull.masts], gull.material) == (["small", "large"], "iron")
    gun = gull.weapon("32-pounder 3").engine
    assert (gun.damage, gun.reach, gun.crew) == ("8d6", {"close": 0, "medium": -4}, 3)
    integrity.verify(chat.game)
    assert "xebec" in await chat.suggest("GM", "ship add", "class", "xe")
    assert not await chat.suggest("Ann", "ship add", "class", "xe")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/library design name:Frigate", "usual class"),
        ("/library design name:Raft deck:2x1", "no room for 2 masts"),
        ("/library design name:Raft slots:1 weapons:2 cannons", "1 weapon slot"),
        ("/library engine name:mainsail", "part of a ship"),
        ("/library engine name:Sling damage:7", "begins with dice"),
        ("/library engine name:Sling reach:400 ft", "as a reach"),
    ],
)
async def test_a_design_that_cannot_be_built_is_refused(chat, line, cause):
    assert cause in (await chat.gm(line)).refusal
    assert "empty" in await chat.gm("/library list")


async def test_a_ready_foe_comes_at_the_partys_level_with_its_hold_a_secret(chat):
    *_, loaded = await chat.run(PARTY + "/library load entry:privateer")
    assert (chat["Second Opinion"].level, chat["Commander"].level) == (4, 6)
    assert "For this party it looks" in loaded.private
    assert "Prize goods" not in await chat.say("Ann", "/status name:Second Opinion")
    await chat.gm("/library load entry:sea serpent level:9")
    assert chat["Sea Serpent"].level == 13
    assert "Smuggler" not in await chat.suggest("Ann", "library load", "entry")


async def test_a_difficulty_fits_a_ready_foe_and_only_the_gm_is_told(chat):
    *_, loaded = await chat.run(PARTY + "/library load entry:ship of the line difficulty:easy")
    assert chat["Unanswerable"].size <= chat.game.ships[0].size
    assert "fitted to be easy" in loaded.private
    assert "fitted" not in loaded.public
    await chat.gm("/library save name:Unanswerable entry:Mine")
    assert "difficulty is for a ready foe" in await chat.gm("/library load Mine difficulty:hard")


async def test_a_new_ship_is_built_at_the_partys_level_unless_ranks_are_given(chat):
    await chat.run(
        PARTY + "/ship add name:New class:corvette\n/ship add Old class:corvette ranks:0"
    )
    assert (chat["New"].level, chat["Old"].level) == (6, 1)


async def test_a_prepared_chase_keeps_its_speeds_and_its_head_start(chat):
    await chat.run("""
        /vehicle add name:Wain kind:carriage speed:50 distance:125
        /vehicle add name:Gig kind:carriage speed:40 distance:110
        /vehicle add name:Coach kind:carriage distance:10
        /library save name:Wain, Gig entry:Robbery
    """)
    there = chat.elsewhere("play")
    await there.run("/vehicle add name:Coach kind:carriage\n/library load entry:Robbery")
    assert [(e.speed, e.distance) for e in there.game.vehicles] == [(0, 0), (50, 115), (40, 100)]
