"""What turns on auto read like, over whole fights with the bot's own dice."""

import re

import pytest

from rules.encounter.scenes.current import outcome

DUEL = """
/ship add name:Kite class:frigate side:navy
/ship add name:Tusk class:frigate side:raiders
"""
BOARDERS = """
/helm auto ship:Tusk orders:capture
/character add name:Orc count:3 aboard:Tusk side:raiders weapons:axe +4 (1d8)
"""
SILLY = (
    r"\(failure\)",
    r"\brams? .*It means to ram",
    r"(alongside|boarders back).*It means to board",
    r"fights? the fire.*on fire",
    r"caught by the lull|: a lull",
    r"\d \d times",
    r"reload\. Orc \d helps to reload",
    r"Crew \d+ → \d+ · Crew",
    r"see /crew assign|/next plays",
)


async def fight(chat, scene, rounds=8):
    chat.server.bot.random.seed(1)
    await chat.run(scene + "/encounter start range:close")
    told = []
    while len(told) < rounds and not outcome(chat.game):
        told.append((await chat.gm("click Play GM's turns")).public)
    return "\n".join(told)


@pytest.mark.parametrize("scene", ["", BOARDERS, "/encounter weather kind:storm\n"])
async def test_no_line_repeats_or_contradicts_itself(chat, scene):
    told = await fight(chat, DUEL + scene)
    assert "- Kite " in told
    assert [each for each in SILLY if re.search(each, told)] == []


async def test_a_boarding_counts_the_fallen_of_both_sides_on_one_line(chat):
    scene = """/encounter start range:close dice:6 6 6 1 1 1
/encounter range ship:Kite other:Tusk band:boarding
/status
click Send
/next
/next
"""
    told = (await chat.run(DUEL + scene))[-1].public
    assert re.search(r"Boarders .* on \w+: \d+ boarders? falls? · \d+ defenders? fall", told)


async def test_a_total_leaves_out_what_only_tore_a_sail(chat):
    await chat.run("""
/ship add name:Kite class:frigate side:navy weapons:2 ballistae
/ship add name:Tusk class:frigate side:raiders
/encounter start range:close dice:6 6 6 1 1 1
""")
    heard = await chat.gm("/attack attacker:Kite target:Tusk part:sails dice:19 4 4 4 19 4 4 4")
    assert "torn" in heard
    assert "damage" not in heard
    assert chat.game.encounter.dealt == {}


async def test_pursue_names_only_those_that_it_can_close_on(chat):
    await chat.run("""
/ship add name:Kite class:frigate side:navy
/ship add name:Tusk class:frigate side:raiders
/ship add name:Fang class:frigate side:raiders
/encounter start range:medium dice:6 6 6 1 1 1 2 2 2
""")
    await chat.gm("/encounter range ship:Kite other:Tusk band:close")
    buttons = (await chat.gm("/status")).buttons
    assert [e.split(" · ")[0] for e in buttons if e.startswith("Pursue")] == ["Pursue Fang"]


ALONGSIDE = """
/ship add name:Wolf class:corvette owner:@Ann
/ship add name:Tusk class:corvette side:orcs weapons:none
Ann: /character add name:Mira aboard:Wolf
/character add name:Orc aboard:Tusk skills:jump +7
/encounter start range:boarding dice:1 1 1 1 1 2 20 19
"""


async def test_one_who_falls_in_the_sea_does_not_hack_at_the_hull_from_there(chat):
    await chat.run(ALONGSIDE.replace("jump +7", "jump +12"))
    await chat.gm("/helm auto ship:Orc dice:1")
    assert (chat["Orc"].has("overboard"), chat["Wolf"].hull.damage) == (True, {})
    assert chat["Orc"].last_attack is None


async def test_a_fair_jumper_takes_the_planks_once_they_are_down(chat):
    await chat.run(ALONGSIDE + "/helm auto ship:Orc")
    assert chat["Orc"].spent.action == "crossed the planks"


async def test_a_beaten_ships_leaks_are_left_to_the_details_and_no_turn_waits_to_stroll_aboard(
    chat,
):
    await chat.run(ALONGSIDE + "/ship breach Tusk severity:major\n/helm strike ship:Tusk\n/status")
    assert "Wolf's turn" in await chat.say("Ann", "click Help sail")
    heard = await chat.say("Ann", "/next")
    assert "Water 0 → " not in heard
    assert "Water 0 → " in await heard.details()


async def test_one_of_a_group_who_has_surrendered_is_not_said_to_wait(chat):
    *_, heard = await chat.run("""
/gm settings auto:true
/character add name:Orc count:2 side:orcs
Ann: /character add name:Mira hp:200
/condition add name:Orc 1 condition:surrendered
/encounter start
Ann: /next
""")
    assert "Orc 2" in heard
    assert "waits" not in heard
    assert "nothing that" not in heard
