"""What is left of a message where the bot may post only text."""

import discord

from bot.sending import Sealed
from bot.views.message import Line, Message, Panel, Worth


def as_text(*lines):
    envelope = Sealed(Message([Panel("Broadside", list(lines))], content="Wolf is up."))
    return envelope.within(discord.Permissions.none()).contents()["content"]


def test_a_panel_becomes_its_title_and_lines():
    lines = Line("1d20+4 = 18", Worth.DETAIL), Line("A hit")
    assert as_text(*lines) == "Wolf is up.\n**Broadside**\n1d20+4 = 18\nA hit"


def test_past_the_limit_arithmetic_goes_before_outcomes():
    arithmetic = [Line("1d20+4 = 18", Worth.DETAIL)] * 200
    assert as_text(*arithmetic, Line("A hit")) == "Wolf is up.\n**Broadside**\nA hit"


def test_what_is_vital_and_still_too_long_is_cut():
    assert len(as_text(*[Line("Sunk", Worth.VITAL)] * 500)) == 2_000
