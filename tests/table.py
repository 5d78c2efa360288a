"""Runs actions on a game with no bot around it."""

from random import Random

from msgspec import json

from rules.commands.perform import perform
from rules.commands.table import Caller, Table
from rules.core.referee import Referee
from rules.dice import Dice
from rules.game import Game
from rules.moves.legal import KINDS, legal

GM = Caller(1, gm=True)


def as_stored(game):
    """A copy by way of JSON, which holds each figure to its bounds."""
    return json.decode(json.encode(game), type=Game)


def legal_moves(game, actor):
    return [move for kind in KINDS[type(actor)] for move in legal(game, actor, kind)]


class Tabletop:
    """Like the bot, it keeps the game as JSON and keeps nothing of a refused action."""

    def __init__(self, seed=0):
        self.random, self.game, self.last_id = Random(seed), Game(), 0

    def do(self, action, *args, faces=(), by=GM, **options):
        game = as_stored(self.game)
        table = Table(game, by, Referee(Dice(self.random, faces)), last_id=self.last_id)
        result = perform(table, lambda table: action(table, *args, **options))
        self.game, self.last_id = as_stored(game), table.last_id
        return result

    def __getitem__(self, name):
        return self.game.names(gm=True)[name]
