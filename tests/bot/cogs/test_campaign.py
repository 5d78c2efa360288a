"""Carrying on: prizes, hands, port, repairs, long waits and levels."""

import pytest

from tests.stat_blocks import sample

FIGHT = """
/ship add name:Wolf class:frigate owner:@Ann
Ann: /character add name:Mira level:3 aboard:Wolf
/ship add name:Tusk class:corvette side:orcs visibility:masked
/character add name:Chief aboard:Tusk
/ship role ship:Tusk character:Chief role:captain
/ship cargo ship:Tusk cargo:Rum purse:700
/encounter start range:medium
"""
PEACE = "/encounter end\nclick End it\n"


async def test_a_prize_changes_sides_with_its_gold_and_the_victory_stands(chat):
    await chat.run(FIGHT)
    assert "has not surrendered" in (await chat.say("Ann", "/ship capture ship:Tusk")).refusal
    await chat.gm("/helm strike ship:Tusk")
    assert "Rum" in (await chat.say("Ann", "click Take Tusk")).public
    wolf, tusk = chat["Wolf"], chat["Tusk"]
    assert (tusk.side, tusk.owner, tusk.visibility) == ("party", wolf.owner, "open")
    assert (wolf.crew.hands, tusk.crew.hands, tusk.crew.prisoners) == (12, 6, 10)
    assert (chat.game.purse, wolf.purse, tusk.purse) == (700, None, None)
    assert chat["Chief"].role is None
    await chat.run("/remove name:Chief")
    assert "Victory: party" in await chat.gm("/status")


async def test_while_the_fight_is_on_a_prize_is_taken_only_from_alongside(chat):
    await chat.run(FIGHT + "/library load entry:Smuggler\n/helm strike ship:Tusk")
    assert "boarding range" in (await chat.say("Ann", "/ship capture ship:Tusk")).refusal
    await chat.gm("/encounter range ship:Wolf other:Tusk band:boarding")
    assert "only 18 hands" in (await chat.say("Ann", "/ship capture Tusk hands:19")).refusal
    assert "as a prize" in await chat.say("Ann", "/ship capture ship:Tusk hands:3")


async def test_prisoners_take_no_turns_in_the_next_fight(chat):
    await chat.run(FIGHT + f"/helm strike Tusk\n/ship capture Tusk\n{PEACE}")
    assert "Victory" not in await chat.gm("/encounter start")


async def test_hands_move_between_ships_and_are_picked_out_of_the_sea(chat):
    await chat.run(FIGHT + PEACE + "/ship add name:Gig class:sailboat owner:@Ann")
    assert "room for 8" in (await chat.say("Ann", "/crew transfer to:Gig hands:6")).refusal
    assert "not on Wolf's side" in await chat.say("Ann", "/crew transfer Tusk hands:1 from:Wolf")
    await chat.run("""
        Ann: /crew transfer to:Gig hands:5
        /edit name:Gig, Tusk field:water value:20
        /edit name:Tusk field:water value:50
        Ann: /crew transfer from:Gig
        Ann: /crew transfer from:Tusk hands:4
    """)
    assert (chat["Wolf"].crew.hands, chat["Wolf"].crew.prisoners) == (21, 4)
    assert (chat["Gig"].crew.hands, chat["Tusk"].crew.hands) == (0, 6)


async def test_a_port_charges_the_purse_unless_the_gm_waives_it(chat):
    await chat.run(FIGHT + PEACE + "/ship breach Wolf severity:minor\n/ship cargo Wolf purse:60gp")
    assert "Only the GM" in (await chat.say("Ann", "/ship cargo purse:+5")).refusal
    before = chat.stored
    assert "free:true" in (await chat.gm("/ship refit ship:Wolf hands:2 ranks:1")).refusal
    assert chat.stored == before
    assert "30 for 3 hands" in await chat.gm("/ship refit ship:Wolf hands:3 free:true")
    assert "Purse 60 → 10 gp" in await chat.gm("/ship refit ship:Wolf hands:5")
    assert (chat["Wolf"].crew.hands, chat["Wolf"].hull.breaches) == (26, {})


async def test_the_party_carries_on_with_its_damage_and_the_other_game_is_untouched(chat):
    await chat.run(FIGHT + "/ship breach ship:Wolf severity:minor\n/damage Mira amount:5")
    await chat.run("/ship role Mira role:captain ship:Wolf")
    await chat.run("/character add name:Rat aboard:Wolf visibility:hidden")
    before, there = chat.stored, chat.elsewhere("next")
    assert "not the GM" in (await there.say("Ann", "/encounter continue from:sea-battle")).refusal
    assert "Rat" not in (await there.gm("/encounter continue from:sea-battle")).public
    assert list(there.game.names(gm=True)) == ["Wolf", "Mira", "Rat"]
    assert (there["Mira"].hp, there["Mira"].serves) == (17, there["Wolf"].id)
    assert there["Wolf"].hull == chat["Wolf"].hull
    assert chat.stored == before
    await there.gm("/character level name:Mira")
    assert "replaces" in await chat.gm("/encounter continue from:next")
    assert (chat["Mira"].level, len(chat.game.combatants)) == (4, 5)


async def test_all_repairs_are_queued_worst_first_and_done_in_a_wait(chat):
    await chat.run("""
        /ship add name:Wolf class:frigate owner:@Ann
        /cast target:Wolf amount:12 radius:20
        /ship breach ship:Wolf severity:minor part:stern
        Ann: /character add name:Mira level:3
        /damage target:Mira amount:10
    """)
    told = await chat.say("Ann", "/crew repair part:all")
    assert "worst first: stern" in told
    assert "that is about" in told
    waited = await chat.gm("/encounter wait days:2")
    assert "2 days pass" in waited
    assert len(waited.text.splitlines()) < 16
    hull = chat["Wolf"].hull
    assert (hull.breaches, hull.tenths, {each[-4:] for each in hull.damage}) == ({}, 0, {"mast"})
    assert chat["Mira"].hp == 12 + 2 * 3


async def test_cancelling_stops_the_whole_queue(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette owner:@Ann
        /cast target:Wolf amount:12 radius:20
        /crew repair part:all
        /crew cancel
        /encounter wait minutes:1
    """)
    assert not chat["Wolf"].crew.jobs


@pytest.mark.parametrize("line", ["/character level name:Mira", "/edit Mira field:level value:+1"])
async def test_a_level_brings_what_follows_from_it(chat, line):
    await chat.run("""
        /ship add name:Wolf class:corvette
        /character add name:Mira level:5 hit-die:d10 con:14 owner:@Ann
        /character add name:Twin level:6 hit-die:d10 con:14 owner:@Ann
        /damage target:Mira amount:4
    """)
    heard = await chat.say("Ann", line)
    assert all(each in heard for each in ("Level 5 → 6", "HP 42/46 → 48/52", "Will +1 → +2"))
    for figure in ("max_hp", "bab", "basic_defense", "fortitude", "reflex", "weapons"):
        assert getattr(chat["Mira"], figure) == getattr(chat["Twin"], figure)


async def test_a_newer_sheet_keeps_the_owner_the_place_and_the_wounds(chat):
    await chat.run(FIGHT + "/damage target:Mira amount:6\n/condition add Mira condition:prone")
    old, sheet = chat["Mira"], ("a.txt", sample("drowned_bosun").encode())
    assert "not yours" in await chat.slash("Bo", "character import", file=sheet, over="Mira")
    assert "Level 3 →" in await chat.slash("Ann", "character import", file=sheet, over="Mira")
    new = chat["Mira"]
    assert (new.id, new.owner, new.aboard, new.square) == (
        old.id,
        old.owner,
        old.aboard,
        old.square,
    )
    assert (new.max_hp - new.hp, new.has("prone")) == (6, True)
    assert new.weapons != old.weapons


async def test_a_prize_goes_to_whoever_commands_a_ship_that_has_no_captain(chat):
    await chat.run("""
        /encounter sample
        Ann: click Play Pike
        /library load entry:Smuggler
        /helm strike ship:Quiet Errand
        /ship capture ship:Quiet Errand
    """)
    assert chat["Quiet Errand"].owner == chat["Pike"].owner


async def test_the_party_goes_on_playing_by_post_in_its_next_thread(chat):
    await chat.run(
        "/ship add name:Wolf class:corvette owner:@Ann\n/gm settings turns:sides auto:true"
    )
    there = chat.elsewhere("next")
    assert "Turns go by sides" in await there.gm("/encounter continue from:sea-battle")
    assert there.game.settings == chat.game.settings


async def test_a_long_wait_leaves_none_of_a_crews_own_in_the_sea(chat):
    *_, waited = await chat.run("""
        /ship add name:Wolf class:corvette owner:@Ann
        Ann: /character add name:Mira aboard:Wolf
        /character add name:Orc aboard:Wolf side:orcs
        /move name:Mira, Orc to:overboard
        /encounter wait hours:1
    """)
    assert "back aboard Wolf" in waited.public
    assert (chat["Mira"].aboard, chat["Orc"].aboard) == (chat["Wolf"].id, None)
