"""Cuts the costs that every test of the bot pays and that no test is about."""

import copy
import importlib
from functools import cache
from types import SimpleNamespace

from discord import app_commands

from bot.sending import envelope
from bot.store import files, workers
from bot.views import manual

COPY_BY_NAME = ("simcord.results", "simcord.components", "simcord.backend.serializers")
COPY_BY_MODULE = ("simcord.gateway", "simcord.http.router")


class Shared(dict):
    """JSON that every test's simulator is handed, and that none need copy."""


_ATOMS = {str, int, bool, float, type(None), Shared}


def copy_json(value):
    """A deep copy that is several times as fast for JSON, which is what the simulator copies."""
    kind = type(value)
    if kind is dict:
        return {k: v if type(v) in _ATOMS else copy_json(v) for k, v in value.items()}
    if kind is list:
        return [each if type(each) in _ATOMS else copy_json(each) for each in value]
    return copy.deepcopy(value)


def hasten_the_simulator():
    for name in COPY_BY_NAME:
        importlib.import_module(name).deepcopy = copy_json
    for name in COPY_BY_MODULE:
        importlib.import_module(name).copy = SimpleNamespace(**vars(copy) | {"deepcopy": copy_json})


def hasten_the_sync():
    """Writes each command out once, and does not read Discord's copy, which the bot ignores."""
    to_dict, written = app_commands.Command.to_dict, {}

    def write_once(command, tree):
        if (key := (command.callback, command.qualified_name)) not in written:
            written[key] = Shared(to_dict(command, tree))
        return written[key]

    app_commands.Command.to_dict = write_once
    app_commands.tree.AppCommand = lambda data, state: None


def share_what_every_bot_makes_alike():
    """Draws each picture once, and builds /help's index once, however many tests ask."""
    draw, index, drawn = envelope.draw, cache(manual.Index), {}

    def draw_once(plan, names):
        if (key := repr((plan, names))) not in drawn:
            drawn[key] = draw(plan, names)
        return drawn[key]

    envelope.draw, manual.Index = draw_once, lambda entries: index(tuple(entries))


def never_wait_for_the_disk():
    """No test cuts the power. Those that kill a bot run it as it is, in a process of its own."""

    def connect(path):
        db = files.connect(path)
        db.execute("PRAGMA synchronous = OFF")
        return db

    workers.connect = connect
