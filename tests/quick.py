"""Cuts the costs that every test pays and that no test is about."""

import copy
import gc
import importlib
from types import SimpleNamespace

from discord import app_commands

COPY_BY_NAME = ("simcord.results", "simcord.components", "simcord.backend.serializers")
COPY_BY_MODULE = ("simcord.gateway", "simcord.http.router")
_ATOMS = {str, int, bool, float, type(None)}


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


def skip_reading_the_commands_back():
    """A sync returns every command as Discord now has it, which the bot does not look at."""
    app_commands.tree.AppCommand = lambda data, state: None


def collect_garbage_seldom():
    """Keeps the collector off what has been imported, and lets it wait longer for the rest."""
    gc.freeze()
    gc.set_threshold(100_000, 20, 20)
