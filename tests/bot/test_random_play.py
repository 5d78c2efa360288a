"""Random people send random commands and press random buttons, from the whole command tree."""

from random import Random

import discord
import pytest
from discord import AppCommandOptionType as OptionType

from bot.demo.acting import controls
from bot.views.reference import commands
from rules import integrity

STEPS = 400
PEOPLE = ["GM"] * 5 + ["Ann", "Bob", "Cy"]
SCENE = """
/encounter sample
Ann: click Play Mira
Bob: click Play Pike
/ship add name:Hulk class:frigate hull:pool weapons:2 harpoons, cannon, green fire
/character add name:Orc count:3 aboard:Reef Shark 1
/character add name:Kraken size:gargantuan hp:200 str:34 weapons:4 tentacles +20 (2d6+12)
/vehicle add name:Wain kind:heavy chariot driver:Orc 3
/vehicle add name:Skiff kind:keelboat
/encounter join name:Hulk, Orc*, Kraken
/encounter range ship:Petrel other:Hulk, Kraken, Reef Shark 1 band:boarding
/gm settings player-dice:true
"""
# These take a file, a process of their own or the GM's chair, and are tested apart.
LEFT_OUT = ("import", "odds", "forecast", "/gm forget", "/gm remove")
OFTEN = ["/attack", "/next", "/next", "/damage", "/edit", "/edit", "/move", "/cast"] * 4
TEXT = {
    "amount": ["3", "12", "40", "8d6", "300", "all", "2d6 fire"],
    "dice": ["1", "2 2 2", "4 4 4 4 4", "20"],
    "value": ["0", "1", "3", "12", "-5", "200", "none", "5x3", "small", "Nemo", "sailing +3"],
    "name": ["Nemo", "Storm", "Orc", "**x**", "@everyone"],
    "weapons": ["cutlass +4 (1d6+1/18-20)", "2 ballistae", "none"],
    "damage": ["1d8+2", "none"],
    "expression": ["1d20+4", "999d1000"],
    "skills": ["sailing +8, gunnery"],
    "critical": ["19-20/x3"],
    "extra-damage": ["2d6", "1d6 cold"],
}
JUNK = ["*", ",", " ", "-1", "🔥", "\u202e", "1d", "x" * 999, "'; DROP TABLE log;", "٣", "all"]


async def value_for(chat, random, who, name, option, filled):
    if option.choices:
        return random.choice(option.choices).value
    if option.type is OptionType.boolean:
        return random.random() < 0.5
    if option.type is OptionType.integer:
        least, most = int(option.min_value), int(option.max_value)
        return random.choice([least, most, *(min(most, max(least, n)) for n in (1, 2, 3, 5, 12))])
    if option.type is OptionType.user:
        return chat.server.person(random.choice(["Ann", "Bob"]))
    if option.type is OptionType.role:
        return chat.server.guild.default_role
    offered = []
    if option.autocomplete:
        offered = await chat.suggest(
            who, name, option.display_name, random.choice(["", "", "a", "e", "r"]), **filled
        )
    likely = offered or TEXT.get(option.display_name)
    return random.choice(likely if likely and random.random() < 0.96 else JUNK)


async def send_command(chat, random, who):
    tree = commands(chat.server.bot.tree)
    name = random.choice([each for each in (*tree, *OFTEN) if not each.endswith(LEFT_OUT)])
    filled, wanted = {}, 0.9 if name.startswith(("/move", "/cast")) else 0.5
    for option in tree[name].parameters:
        usual = option.display_name in {"ship", "name", "attacker", "vehicle", "effect", "to"}
        if option.required or random.random() < (wanted if usual else 0.12):
            filled[option.display_name] = await value_for(
                chat, random, who, name[1:], option, filled
            )
    return f"{name} {filled}", await chat.slash(who, name[1:], **filled)


async def press_button(chat, random, who):
    person = chat.server.person(who)
    recent = [m for m in chat.channel.history(viewer=person) if m.components][-2:]
    if not recent:
        return await send_command(chat, random, who)
    control = random.choice(list(controls(message := random.choice(recent))))
    if isinstance(control, discord.Button):
        result = await person.click(message, custom_id=control.custom_id)
    else:
        result = await person.select(message, [random.choice(control.options).value])
    return control.custom_id, chat.heard(result)


async def play_at_random(chat, seed, steps):
    random, moves = Random(seed), 0
    await chat.run(SCENE)
    for step in range(steps):
        before, who = chat.stored, random.choice(PEOPLE)
        sent, heard = await (press_button if random.random() < 0.15 else send_command)(
            chat, random, who
        )
        after = chat.stored
        assert heard.messages, sent
        assert "error of its own" not in heard, sent
        assert "reply was lost" not in heard, sent
        assert after == before or not heard.refusal or heard.refusal == "Done.", sent
        if after != before and not sent.startswith(("/undo", "/redo", "qd:undo")):
            moves += 1
            integrity.verify(chat.game)
            await chat.gm("/undo")
            assert chat.stored == before, sent
            await chat.gm("/redo")
            assert chat.stored == after, sent
        if step % 25 == 24:
            chat.server.forget()
    return moves


@pytest.mark.parametrize("seed", [1, 2, 3])
async def test_there_is_no_internal_error_and_undo_restores_the_state_exactly(chat, seed):
    assert await play_at_random(chat, seed, STEPS) > STEPS / 8
