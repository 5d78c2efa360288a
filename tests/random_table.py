"""Random people who send random commands and press random buttons, from the whole command tree.

QUARTERDECK_LONG=N has the tests that use them play N times as many games.
"""

import os
from itertools import islice
from random import Random

import discord
from discord import AppCommandOptionType as OptionType

from bot.demo.acting import controls
from bot.demo.simulator import newest_first
from bot.views.reference import commands
from tests.records import pinned

LONG = int(os.environ.get("QUARTERDECK_LONG", "1"))
PEOPLE = ["GM"] * 5 + ["Ann", "Bob", "Cy"]
# Everything hidden has a name in Q, and acts in some role. So does something masked.
SCENE = """
/encounter sample
/character add name:Qidle count:{idlers} visibility:hidden
Ann: click Play Mira
Bob: click Play Pike
/ship add name:Hulk class:frigate hull:pool weapons:2 harpoons, cannon, green fire visibility:masked
/character add name:Orc count:3 aboard:Reef Shark
/ship role character:Orc 1 role:captain ship:Reef Shark
/character add name:Kraken size:gargantuan hp:200 str:34 weapons:4 tentacles +20 (2d6+12)
/vehicle add name:Wain kind:heavy chariot driver:Orc 3
/character add name:Qworker aboard:Petrel side:party visibility:hidden
/ship breach ship:Petrel severity:minor part:port C
/crew repair part:port C character:Qworker minutes:1
/character add name:Qgunner aboard:Hulk visibility:hidden
/character add name:Qcaptain aboard:Hulk visibility:hidden
/ship role character:Qcaptain role:captain ship:Hulk
/character add name:Qdriver visibility:hidden
/vehicle add name:Skiff kind:keelboat driver:Qdriver owner:@Cy speed:20
/character add name:Qrider aboard:Wain visibility:hidden
/ship add name:Qcarrier class:longship visibility:hidden
/character add name:Qcrew count:2 aboard:Qcarrier
/move name:Tamsin to:Qcarrier
/encounter join name:Hulk, Orc*, Kraken
/encounter range ship:Petrel other:Hulk, Kraken, Reef Shark band:boarding
/gm settings player-dice:true
"""
HIDDEN_AT_WORK = [
    "/attack target:Petrel gunner:Qgunner",
    "/attack target:Petrel attacker:Qcarrier",
    "/attack target:Mira attacker:Qworker",
    "/attack target:Pike attacker:Qworker, Kraken",
    "/cast target:Petrel effect:fireball caster:Qcaptain amount:1d4",
    "/cast target:Mira, Qworker effect:scorching ray caster:Qworker",
    "/cast effect:channel positive energy to harm caster:Qworker",
    "/cast effect:channel positive energy caster:Mira",
    "/cast target:Hulk effect:sleep caster:Mira",
    "/grapple target:Pike attacker:Qworker",
    "/grapple target:Pike attacker:Qworker action:damage",
    "/condition add name:Qworker, Orc 1, Pike condition:energy drained points:1",
    "/condition add name:Qworker, Orc 2, Mira condition:haste rounds:2",
    "/cast target:Orc 1, Qworker effect:hold person caster:Qcaptain",
    "/condition add name:Qworker, Orc 1, Pike condition:exhaustion points:2",
    "/edit name:Orc 2 field:type value:undead",
    "/attack target:Orc 1 attacker:Qgunner mode:coup de grace",
    "/helm command ship:Hulk",
    "/helm tack ship:Hulk",
    "/helm sail character:Qworker",
    "/fire fight character:Qworker",
    "/vehicle drive action:accelerate vehicle:Skiff",
    "/vehicle crash vehicle:Wain",
    "/check check:reflex name:Qrider, Mira dc:10",
    "/heal target:Qrider, Mira amount:1d4",
    "/move name:Qworker, Pike square:F2",
    "/encounter wait minutes:1",
]
# These take a file, a process of their own or the GM's chair, and are tested apart.
LEFT_OUT = ("import", "odds", "forecast", "/gm forget", "/gm remove", "/gm add")
OFTEN = ["/attack", "/next", "/next", "/damage", "/edit", "/edit", "/move", "/cast"] * 4
TEXT = {
    "amount": ["3", "12", "40", "8d6", "300", "all", "2d6 fire", "1000d1000x100"],
    "dice": ["1", "2 2 2", "4 4 4 4 4", "20"],
    "value": ["0", "1", "+3", "12", "=-5", "200", "none", "5x3", "small", "Nemo", "sailing +3"],
    "name": ["Nemo", "Storm", "Orc", "**x**", "@everyone"],
    "weapons": ["cutlass +4 (1d6+1/18-20)", "2 ballistae", "none"],
    "damage": ["1d8+2", "none"],
    "expression": ["1d20+4", "999d1000"],
    "skills": ["sailing +8, gunnery"],
    "critical": ["19-20/x3"],
    "extra-damage": ["2d6", "1d6 cold"],
}
JUNK = ["*", ",", " ", "-1", "🔥", "\u202e", "1d", "x" * 999, "'; DROP TABLE log;", "٣", "all"]


class RandomTable:
    """Plays at random, and keeps all that any player could read."""

    def __init__(self, chat, seed, suggestions=None, lines=()):
        """`lines` are script lines to mix in, for what chance alone would seldom type."""
        self.chat, self.random, self.read = chat, Random(seed), []
        self.lines, self.who = lines, ""
        # Another game with the same seed is given the GM's suggestions, so that it types the same.
        self.replayed, self.suggestions = iter(suggestions or ()), []

    async def suggest(self, who, name, option, filled):
        typed = self.random.choice(["", "", "a", "e", "r"])
        offered = await self.chat.suggest(who, name, option.display_name, typed, **filled)
        if who != "GM":
            self.read.append(offered)
            return offered
        self.suggestions.append(next(self.replayed, [n for n in offered if "Qidle" not in n]))
        return self.suggestions[-1]

    async def value_for(self, who, name, option, filled):
        random, server = self.random, self.chat.server
        if option.choices:
            return random.choice(option.choices).value
        if option.type is OptionType.boolean:
            return random.random() < 0.5
        if option.type is OptionType.integer:
            least, most = int(option.min_value), int(option.max_value)
            return random.choice(
                [least, most, *(min(most, max(least, n)) for n in (1, 2, 3, 5, 12))]
            )
        if option.type is OptionType.user:
            return server.person(random.choice(["Ann", "Bob"]))
        if option.type is OptionType.role:
            return server.guild.default_role
        if option.type is OptionType.channel:
            return self.chat.channel
        offered = await self.suggest(who, name, option, filled) if option.autocomplete else []
        likely = offered or TEXT.get(option.display_name)
        return random.choice(likely if likely and random.random() < 0.96 else JUNK)

    async def send_command(self, who):
        random, tree = self.random, commands(self.chat.server.bot.tree)
        if self.lines and random.random() < 0.4:
            self.who, line = random.choice(self.lines).split(": ", 1)
            return line, await self.chat.say(self.who, line)
        if who == "GM" and random.random() < 0.15:
            line = random.choice(HIDDEN_AT_WORK)
            return line, await self.chat.gm(line)
        name = random.choice([each for each in (*tree, *OFTEN) if not each.endswith(LEFT_OUT)])
        filled, wanted = {}, 0.9 if name.startswith(("/move", "/cast")) else 0.5
        for option in tree[name].parameters:
            usual = option.display_name in {"ship", "name", "attacker", "vehicle", "effect", "to"}
            if option.required or random.random() < (wanted if usual else 0.12):
                filled[option.display_name] = await self.value_for(who, name[1:], option, filled)
        return f"{name} {filled}", await self.chat.slash(who, name[1:], **filled)

    async def press_button(self, who):
        chat, random, person = self.chat, self.random, self.chat.server.person(who)
        recent = [*islice((m for m in newest_first(chat.channel, person) if m.components), 2)][::-1]
        if not recent:
            return await self.send_command(who)
        control = random.choice(list(controls(message := random.choice(recent))))
        if isinstance(control, discord.Button):
            result = await person.click(message, custom_id=control.custom_id)
        else:
            choice = [random.choice(control.options).value]
            result = await person.select(message, choice, custom_id=control.custom_id)
        if result.modal is not None:
            result = await person.submit_modal(result, self.answers_to(result.modal))
        return control.custom_id, chat.heard(result)

    def answers_to(self, modal):
        """Fills what a form requires, and some of the rest."""
        random, answers = self.random, {}
        for asked in (each["component"] for each in modal["components"]):
            key = asked["custom_id"]
            if not asked["required"] and random.random() < 0.6:
                continue
            if "options" in asked:
                answers[key] = [random.choice(asked["options"])["value"]]
            elif "max_length" in asked:
                answers[key] = random.choice(TEXT.get(key, JUNK))[: asked["max_length"]]
            elif "channel_types" in asked:
                answers[key] = [self.chat.channel]
        return answers

    async def step(self):
        """One command or click. Returns what was sent, what came back, and what players read."""
        self.who, since = self.random.choice(PEOPLE), len(self.read)
        sent, heard = await (
            self.press_button if self.random.random() < 0.15 else self.send_command
        )(self.who)
        who = self.who
        shown = [m for m in heard.messages if who != "GM" or not m.flags.ephemeral]
        self.read += [heard.public if who == "GM" else heard.text, pinned(self.chat).text]
        self.read += [control.custom_id for message in shown for control in controls(message)]
        self.read += [file.description for message in shown for file in message.attachments]
        return sent, heard, repr(self.read[since:])
