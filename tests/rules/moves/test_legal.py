"""What is listed can be played."""

from functools import reduce
from random import Random

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules import document, integrity
from rules.characters.character import Role
from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.table import Caller, Table
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.turns import passing
from rules.moves.legal import KINDS
from rules.moves.turns.fights import follow_through
from rules.ships.crew import Stations
from rules.ships.hulls import Severity
from tests.crowded import (
    after_striking,
    after_the_battle,
    at_close_quarters,
    in_a_gale,
    in_its_grip,
)
from tests.table import legal_moves


def paths_in(value, path=()):
    """The way to each record in a game, by the record's id."""
    if isinstance(value, Struct):
        yield id(value), path
        value = asdict(value)
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        if each and isinstance(each, Struct | dict | list):
            yield from paths_in(each, (*path, key))


def moved_to(copy, value, paths):
    """A move, with a copy's records in place of its own game's. It saves listing them again."""
    if id(value) in paths:
        return reduce(step, paths[id(value)], copy)
    if isinstance(value, Struct):
        return replace(value, **{k: moved_to(copy, e, paths) for k, e in asdict(value).items()})
    if type(value) in (tuple, list):
        return type(value)(moved_to(copy, each, paths) for each in value)
    return value


def step(at, key):
    return getattr(at, key) if isinstance(at, Struct) else at[key]


def play_every_listed_move(game, actor, random):
    """Each on a copy of the stored game, where its key must find it. Returns the moves."""
    saved, moves = document.dump(game), legal_moves(game, actor)
    assert document.dump(game) == saved, "listing changed the game"
    stored = document.load(saved)
    kinds = dict.fromkeys(map(type, moves))
    options = [e for kind in kinds for e in kind.options(stored, stored.combatants[actor.id])]
    by_key = {each.key: each for each in reversed(options)}
    paths = dict(paths_in(stored))
    for move in moves:
        copy = document.load(saved)
        same = moved_to(copy, by_key[move.key], paths)
        Table(copy, Caller(2, gm=False), Referee(Dice(random))).make(same)
    assert document.dump(stored) == saved, "a move was played on the wrong game"
    return moves


def with_officers():
    top = at_close_quarters()
    for post in (Role.BOSUN, Role.SURGEON, Role.MASTER, Role.GUNNER):
        top.do(add_character, post, Sheet(), NewcomerOptions(owner=2), "Wolf")
        top[post].serves, top[post].role = top["Wolf"].id, post
    top.do(add_character, "Reaver", Sheet(), NewcomerOptions(side="rovers"), "Wolf")
    wolf = top["Wolf"]
    wolf.crew.muster(wolf.crew.hands - 2)
    wolf.crew.assign(Stations(bail=2, guns=None))
    wolf.sections.tenths = 30
    wolf.sections.breaches["port A"] = Severity.MINOR
    return top


SCENES = [
    *[at_close_quarters] * 4,
    after_the_battle,
    in_a_gale,
    in_its_grip,
    after_striking,
    with_officers,
]


def play_every_kind(scenes=SCENES, steps=50):
    kinds = set()
    for seed, scene in enumerate(scenes):
        game, random = scene().game, Random(seed)
        ref = Referee(Dice(random))
        for actor in game.combatants.values() if scene is not at_close_quarters else ():
            kinds.update(map(type, play_every_listed_move(game, actor, random)))
        for _ in range(steps):
            actor = random.choice(list(game.combatants.values()))
            if moves := play_every_listed_move(game, actor, random):
                kinds.update(map(type, moves))
                random.choice(moves).make(game, ref)
            if random.random() < 0.6:
                passing.pass_turn(game, ref)
            follow_through(game, ref)
            integrity.verify(game)
    return kinds


def test_every_listed_move_of_every_kind_is_accepted_when_played():
    assert play_every_kind() == {kind for kinds in KINDS.values() for kind in kinds}


def test_the_list_is_the_same_whatever_is_hidden():
    def listed(top):
        seen = [each for each in top.game.combatants.values() if not each.hidden]
        return [move.key for each in seen for move in legal_moves(top.game, each)]

    assert listed(at_close_quarters(lurkers=True)) == listed(at_close_quarters())
