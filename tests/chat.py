"""Tests as chat transcripts: `await chat.gm("/ship add name:Sea Wolf class:corvette")`."""

import sqlite3
from dataclasses import dataclass

import discord
from sqlite_utils import Database

from bot.demo import transcript
from bot.demo.acting import act, controls, replies
from bot.demo.script import read_line, read_script
from bot.demo.show import SCRIPTS
from bot.demo.simulator import Server
from bot.store import channels
from bot.views.reference import commands
from rules import document

_open = {}


def _reader(path):
    """A connection that stays open until another file is read, since random play reads often."""
    if path not in _open:
        while _open:
            _open.popitem()[1].close()
        _open[path] = Database(sqlite3.connect(path), execute_plugins=False)
    return _open[path]


@dataclass
class Heard:
    """What one command or click got back, as text with its Markdown rendered away."""

    server: Server
    messages: list[discord.Message]

    def _text(self, messages):
        blocks = (block for each in messages for block in transcript.blocks(self.server, each))
        return "\n".join(line for title, lines in blocks for line in (title, *lines) if line)

    @property
    def text(self):
        return self._text(self.messages)

    @property
    def public(self):
        return self._text([each for each in self.messages if not each.flags.ephemeral])

    @property
    def private(self):
        return self._text([each for each in self.messages if each.flags.ephemeral])

    @property
    def refusal(self):
        """The sentence, if the whole reply is one private sentence; else nothing."""
        alone = len(self.messages) == 1 and not (
            self.messages[0].embeds or self.messages[0].components
        )
        return self.private if alone else ""

    @property
    def buttons(self):
        every = (control for message in self.messages for control in controls(message))
        return [each.label for each in every if isinstance(each, discord.Button)]

    @property
    def pinged(self):
        return [user.name for message in self.messages for user in message.mentions]

    @property
    def files(self):
        every = (file for message in self.messages for file in message.attachments)
        return {file.filename: self.server.attachment(file.url) for file in every}

    async def details(self, who="GM"):
        """What that person reads on pressing its Details button."""
        message, button = next(
            (message, each)
            for message in self.messages
            for each in controls(message)
            if getattr(each, "label", "") == "Details"
        )
        result = await self.server.person(who).click(message, custom_id=button.custom_id)
        return Heard(self.server, replies(result))

    async def in_full(self, who="GM"):
        """The reply, and then its Details if it has any."""
        if "Details" not in self.buttons:
            return self
        return Heard(self.server, self.messages + (await self.details(who)).messages)

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return self.text


class Chat:
    """One channel of the simulated server. People join the first time that they speak."""

    def __init__(self, server, channel=None):
        self.server, self.channel = server, channel or server.channel

    async def say(self, who, line):
        """A slash command as a script has it, `click End turn`, or `fill name:Mira`."""
        step = read_line(f"{who}: {line}", commands(self.server.bot.tree))
        assert step.is_for_the_bot, f"not a command: {line}"
        return Heard(self.server, await act(self.server, step, self.channel))

    def form(self, who):
        """The form that they have open, as text."""
        blocks = transcript.form_block(self.server, who)
        return "\n".join(line for title, lines in blocks for line in (title, *lines))

    async def gm(self, line):
        return await self.say("GM", line)

    async def run(self, lines):
        """Sets a scene, one script line at a time. A refusal fails the test."""
        heard, channel = [], self.channel
        for step in read_script(lines, commands(self.server.bot.tree), SCRIPTS):
            messages = await act(self.server, step, channel)
            channel = self.server.channel if step.go_to else channel
            if step.is_for_the_bot:
                heard.append(Heard(self.server, messages))
                assert not heard[-1].refusal, f"{step.text} -> {heard[-1].refusal}"
        return heard

    async def script(self, name):
        return await self.run((SCRIPTS / f"{name}.txt").read_text("utf-8"))

    async def slash(self, who, command, /, **options):
        """For options that a script line cannot hold: files, roles, odd text."""
        result = await self.server.person(who).slash(self.channel, command, **options)
        return self.heard(result)

    def heard(self, result):
        return Heard(self.server, replies(result))

    async def suggest(self, who, command, option, typed="", /, **filled):
        person = self.server.person(who)
        choices = await person.autocomplete(self.channel, command, option, typed, **filled)
        return [choice["value"] for choice in choices]

    def elsewhere(self, name):
        return Chat(self.server, self.server.guild.create_text_channel(name))

    async def thread(self, name):
        parent = self.server.bot.get_channel(self.channel.id)
        await parent.create_thread(name=name, type=discord.ChannelType.public_thread)
        await self.server.settle()
        return Chat(self.server, next(t for t in self.channel.threads if t.name == name))

    @property
    def stored(self):
        """The game's JSON, straight from the database file."""
        db = _reader(self.server.bot.settings.database)
        return channels.load(db, channels.Address(0, self.channel.id)).document

    @property
    def game(self):
        return document.load(self.stored)

    def __getitem__(self, name):
        """A combatant as it is stored now."""
        return self.game.names(gm=True)[name]
