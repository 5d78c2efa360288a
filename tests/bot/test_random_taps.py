"""Random people tap through a fight with everything in it at once."""

import re
from random import Random

import discord
import pytest

from bot.demo.acting import controls
from rules.encounter.scenes.current import outcome
from rules.encounter.turns import sides
from tests.bot.test_random_play import survives_export_and_import
from tests.records import pinned

TAPS = 70
PLAYERS = ("Ann", "Bob", "Cy")
# Every secret has "Qq" in it.
SCENE = """
/ship add name:Petrel class:frigate ranks:3 owner:@Ann
/gm settings {settings}
Ann: /character add name:Mira level:6 skills:sailing +7 aboard:Petrel
Bob: /character add name:Pike level:6 spells:fireball 2, bless 1, hold person 2 aboard:Petrel
Cy: /character add name:Brann guest:true aboard:Petrel
/library load entry:Sea Serpent
/ship add name:Hulk class:longship side:orcs visibility:masked
/ship cargo ship:Hulk cargo:Qqwine
/character add name:Orc count:2 side:orcs aboard:Petrel
/character add name:Qqspy aboard:Petrel side:orcs visibility:hidden
/ship add name:Qqship class:longship visibility:hidden
/gm note name:Petrel text:Qqnote
/encounter start range:close
/encounter weather kind:gale
/status
"""
NOT_YOURS = re.compile("only its owner|Only the GM|Nothing of yours")


def next_to_tap(chat, random):
    game = chat.game
    called = {n for entry in sides.open_turns(game) for n in sides.called_on(game, entry)}
    due = [each for each in PLAYERS if chat.server.person(each).id in called] or ["GM"]
    return random.choice([*due * 6, "GM", "Ann", "Stranger"])


async def fill(person, shown, random):
    """Fills in a guest's form."""
    inputs = [each["component"] for each in shown.modal["components"]]
    answers = {
        e["custom_id"]: [random.choice(e["options"])["value"]] for e in inputs if "options" in e
    }
    attacks = ["17 for 9 slashing, 22 for 11", "crit for 30, 3"]
    totals = "DC 14 dex, 9 fire" if "targets" in answers else random.choice(attacks)
    return await person.submit_modal(shown, answers | {"totals": totals})


async def tap(chat, who, messages, random):
    person = chat.server.person(who)
    every = [(message, each) for message in messages for each in controls(message)]
    message, control = random.choice([e for e in every if getattr(e[1], "label", "") != "Undo"])
    if isinstance(control, discord.Button):
        result = await person.click(message, custom_id=control.custom_id)
        return chat.heard(result if result.modal is None else await fill(person, result, random))
    choice = [random.choice(control.options).value]
    return chat.heard(await person.select(message, choice, custom_id=control.custom_id))


@pytest.mark.parametrize("settings", ["rules:pathfinder turns:sides", "auto:true", "rules:5e"])
async def test_the_fight_goes_on_with_no_error_leak_or_needless_refusal(chat, settings):
    random = Random(1)
    await chat.run(SCENE.format(settings=settings))
    for _ in range(TAPS):
        who = next_to_tap(chat, random)
        panel = await chat.say(who, "/status")
        if "My moves" in panel.buttons and random.random() < 0.8:
            own = await chat.say(who, "click My moves")
            panel = panel if own.refusal else own
        heard = await tap(chat, who, panel.messages, random)
        assert not heard.refusal or NOT_YOURS.search(heard.refusal), heard
        assert "Qq" not in (heard.public if who == "GM" else heard.text) + pinned(chat).text
        assert survives_export_and_import(chat.game)
        if outcome(chat.game):
            break
    assert outcome(chat.game) or chat.game.encounter.round > 2
