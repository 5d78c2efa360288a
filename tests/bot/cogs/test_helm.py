import re

import pytest

from rules.core.bands import Band
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.ships.handling import agility

DUEL = """
GM: /ship add name:Dawn class:corvette hull:pool owner:@Ann
GM: /ship add name:Foe class:corvette hull:pool
"""
SAILOR = """
GM: /character add name:Davy skills:sailing +8 aboard:Dawn owner:@Ann
GM: /encounter start range:close dice:6 6 6 5 5 5 1
"""


def names(game):
    return [order.entry_name(game, entry) for entry in order.in_order(game.encounter)]


async def test_the_dawntreader_rams_one_of_three_pirates(chat):
    chance = chat.server.bot.random.getstate()
    heard = await chat.script("pirates")
    assert not [each for each in heard if re.search("left over|Overridden|Out of turn", each.text)]
    assert chat.server.bot.random.getstate() == chance
    assert any("Dawntreader rams Pirate 2" in each for each in heard)
    gap = ranges.range_of(chat.game, chat["Dawntreader"], chat["Pirate 2"])
    assert (gap.band, gap.touching, len(chat.game.cords)) == (Band.BOARDING, True, 2)
    assert chat["Pirate 2"].hull.hp == 200 - 35 - 32 - (18 - 5) - (52 - 5)


async def test_tied_ships_keep_their_order_through_edits_and_a_restart(chat):
    await chat.run(DUEL + "GM: /encounter start dice:6 6 6 6 6 6 2 19")
    await chat.run(
        "GM: /edit name:Dawn field:agility value:9\nGM: /edit name:Foe field:name value:Zed"
    )
    await chat.server.restart()
    heard = await chat.run("GM: /next\nGM: /next")
    assert names(chat.game) == ["Zed", "Dawn"]
    assert "Round 2 · Zed's turn" in heard[-1]


async def test_with_every_ship_sunk_the_bot_says_so_and_does_not_loop(chat):
    await chat.run(DUEL + "GM: /encounter start\nGM: /encounter join name:Storm initiative:1")
    await chat.gm("/damage target:Dawn, Foe amount:999")
    assert "Nobody is left to act" in await chat.gm("/next")
    await chat.gm("/encounter wait minutes:1")
    assert "Every ship has sunk" in (await chat.gm("/next")).refusal
    assert chat.game.encounter.round == 11


async def test_ten_ships_ranges_are_a_chart_and_each_ones_are_on_its_card(chat):
    *_, heard = await chat.run("""
GM: /ship add name:Dawntreader class:frigate
GM: /ship add name:The Widow of the Western Sea class:corvette count:9
GM: /encounter start
GM: /status
""")
    assert list(heard.files) == ["chart-0.png"]
    assert "Long: Dawntreader" in await chat.gm("/status name:The Widow of the Western Sea 9")


@pytest.mark.parametrize(("face", "bonus"), [(6, 0), (10, 1), (20, 3)])
async def test_sailing_18_adds_1_and_28_adds_3(chat, face, bonus):
    await chat.run(DUEL + SAILOR + f"GM: /helm sail character:Davy dice:{face}")
    assert agility(chat["Dawn"]) == 4 + bonus


@pytest.mark.parametrize(
    "then",
    [
        "GM: /next\nGM: /next",
        "GM: /move name:Davy to:overboard",
        "GM: /damage target:Davy amount:500",
        "GM: /encounter leave name:Davy\nGM: /next\nGM: /next",
    ],
)
async def test_help_with_the_sailing_does_not_outlast_the_sailor(chat, then):
    await chat.run(DUEL + SAILOR + f"GM: /helm sail character:Davy dice:20\n{then}")
    assert agility(chat["Dawn"]) == 4


async def test_a_captain_gives_orders_on_their_own_turn(chat):
    await chat.run(
        DUEL + SAILOR + "GM: /ship role character:Davy role:captain ship:Dawn\nGM: /next"
    )
    assert "Out of turn" in await chat.say("Ann", "/helm hold")
    await chat.gm("/next")
    heard = await chat.say("Ann", "/helm row")
    assert "rows hard" in heard
    assert "Out of turn" not in heard


async def test_one_who_has_acted_does_not_cost_its_group_a_turn(chat):
    await chat.run(f"""{DUEL}
GM: /encounter start dice:6 6 6 5 5 5
GM: /character add name:Orc count:3
GM: /encounter join name:Orc 1 initiative:21
GM: /encounter join name:Orc 2, Orc 3 initiative:2
GM: /next
GM: /encounter leave name:Orc 1
GM: /encounter join name:Orc 1 dice:10
""")
    assert "Round 1 · Orc ×2's turn" in await chat.gm("/next")
