"""A 5e table's first evening: its stat blocks, its characters, and a boarding by taps and forms."""

import discord
import pytest

from bot.demo.acting import controls
from bot.demo.simulator import newest_first
from rules.characters.figures import Ability
from rules.encounter.scenes.current import outcome
from rules.encounter.turns import order
from tests.stat_blocks import sample

CREW = sample("wrack_captain") + sample("wrack_hand")
MOST_TAPS = 200
TO_BOARD = ("Board Wrack", "Cross to Wrack", "Pursue Wrack")
A_TABLE_OF_FOUR = """
GM: /start
GM: click 5e
GM: click Our own fight
GM: fill name:Gull level:5
Ann: click Make a character
Ann: fill name:Ansa figures:AC 18, hp 49 weapons:2 axes +7 (1d8+4) saves:str +7, athletics +7
Bo: click Make a character
Bo: fill name:Bram figures:AC 16 hp 44, init +4 weapons:Rapier +7 to hit, 1d8+4 saves:dex +7
Cy: click Make a character
Cy: fill name:Cleo sheet:guest
Di: click Make a character
Di: fill name:Dara sheet:guest
GM: click Add a ship
GM: fill name:Wrack class:longship level:Level 1 whose:A foe
GM: click Weather and range
GM: fill range:close
"""


async def paste(chat, who, **answers):
    person = chat.server.person(who)
    return chat.heard(await person.submit_modal(chat.server.forms[person.id], answers))


async def paste_a_crew(chat, text, count):
    await chat.gm("click Paste a crew")
    return await paste(chat, "GM", text=text, count=count, aboard=[chat["Wrack"].key])


async def import_(chat, who, text, options=""):
    await chat.say(who, f"/character import {options}")
    return await paste(chat, who, text=text)


def next_tap(chat, who, actor):
    """The green button, but for a party that holds its fire to board, and a foe that waits."""
    panels = ([*controls(each)] for each in newest_first(chat.channel, chat.server.person(who)))
    panel = next(e for e in panels if any(getattr(c, "label", "") == "End turn" for c in e))
    labels = [e.label for each in panel for e in getattr(each, "options", [each])]
    green = next(e.label for e in panel if getattr(e, "style", None) is discord.ButtonStyle.success)
    if actor.name == "Wrack":
        return "End turn"
    if who == "GM" and actor.name != "Gull":
        return "Auto"
    wanted = (e for start in TO_BOARD for e in labels if e.startswith(start))
    return next(wanted, "End turn" if green.startswith(("Fire", "Man a", "Evade")) else green)


async def test_a_table_of_four_boards_a_ship_whose_crew_were_pasted_in(chat):
    chat.server.bot.random.seed(0)
    await chat.run(A_TABLE_OF_FOUR)
    await paste_a_crew(chat, CREW, "1, 5")
    await chat.gm("click Begin")
    wrack, crew = chat["Wrack"], chat.game.aboard(chat["Wrack"])
    assert [each.name for each in crew][:2] == ["Wrack Captain", "Wrack Hand 1"]
    assert len(crew) == 6
    players = {chat.server.person(each).id: each for each in ("Ann", "Bo", "Cy", "Di")}
    boarded, struck = set(), set()
    for _ in range(MOST_TAPS):
        if outcome(game := chat.game):
            break
        actor = order.members(game, order.current(game))[0]
        who = players.get(actor.owner, "GM")
        label = next_tap(chat, who, actor)
        heard = await chat.say(who, f"click {label}")
        if label == "Attack" and who == "Di":
            await chat.say(who, "click Cast")
            foe = next(
                (e.name for e in chat.game.aboard(wrack) if not (e.owner or e.down)), "Wrack's"
            )
            heard = await chat.say(
                who, f"fill spell:Bolt totals:DC 15 dex, 14 radiant targets:{foe}"
            )
        elif label == "Attack":
            heard = await chat.say(who, "fill totals:17 for 9 magic slashing, 22 for 11")
        assert not heard.refusal, (label, heard)
        after = chat.game
        boarded |= {each.name for each in after.aboard(wrack) if each.owner}
        harmed = any(after.combatants[e.id].hp < game.combatants[e.id].hp for e in crew)
        struck |= {actor.name} if harmed else set()
    assert "Victory: party" in heard
    assert boarded == {"Ansa", "Bram", "Cleo", "Dara"}
    assert struck > {"Cleo", "Dara"}


async def test_the_form_asks_what_the_rules_need_and_keeps_it(chat):
    await chat.run(A_TABLE_OF_FOUR)
    ansa = chat["Ansa"]
    assert (ansa.level, ansa.ac, ansa.hp, ansa.skills) == (5, 18, 49, {"athletics": 7})
    assert ansa.saves == {Ability.STRENGTH: 7}
    assert (chat["Bram"].initiative, chat["Bram"].weapons[0].damage) == (4, "1d8+4")
    await chat.say("Eve", "click Make a character")
    assert "Saves and skills" in chat.form("Eve")
    assert "give a score" in (await chat.say("Eve", "fill name:Eda figures:dex +3")).refusal


@pytest.mark.parametrize(("count", "said"), [("1, 2, 3", "one for each"), ("lots", "whole number")])
async def test_a_crew_that_cannot_be_counted_is_not_added(chat, count, said):
    await chat.run(A_TABLE_OF_FOUR)
    before = chat.stored
    assert said in (await paste_a_crew(chat, CREW, count)).refusal
    assert chat.stored == before


@pytest.mark.parametrize(
    ("here", "block", "wanted"),
    [
        ("serpents", "wrack_hand", "5e"),
        ("pathfinder", "wrack_hand", "5e"),
        ("5e", "nettle", "pathfinder"),
    ],
)
async def test_a_block_for_other_rules_waits_for_a_switch(chat, here, block, wanted):
    await chat.gm(f"/gm settings rules:{here}")
    before = chat.stored
    asked = await import_(chat, "GM", sample(block), "name:Tar count:2")
    assert (asked.public, chat.stored) == ("", before)
    assert asked.buttons == [f"Switch to {wanted} and import", "Cancel"]
    await chat.gm("click Switch to")
    assert chat.game.settings.rules == chat["Tar 2"].rules == wanted


async def test_a_player_cannot_switch_and_a_restart_asks_for_the_block_again(chat):
    await chat.gm("/gm settings rules:pathfinder")
    assert "ask the GM" in (await import_(chat, "Ann", CREW)).refusal
    await import_(chat, "GM", CREW)
    await chat.server.restart()
    assert "import it again" in await chat.gm("click Switch to")
    assert (chat.game.settings.rules, chat.game.characters) == ("5e", [])


async def test_a_switch_whose_import_is_refused_is_not_made(chat):
    await chat.gm("/gm settings rules:pathfinder")
    await import_(chat, "GM", CREW, "aboard:Nothing")
    assert (await chat.gm("click Switch to")).refusal
    assert chat.game.settings.rules == "pathfinder"
