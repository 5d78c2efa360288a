"""The chance that a panel shows is that of the roll that the move makes."""

import re
from collections import Counter
from functools import cache
from itertools import product
from math import prod

import pytest

from rules import document
from rules.characters.character import Condition
from rules.characters.levels import adopt_rules
from rules.commands.weather import set_weather
from rules.core.blows import Source, Strike
from rules.core.combatant import Visibility
from rules.core.events import Check
from rules.core.hits import beats_defense, hits
from rules.dice import D6, Modifier, Sway
from rules.moves import chances
from rules.moves.combat.aiming import Mark, aim
from rules.moves.combat.attack import MakeAttack
from rules.moves.combat.grapple import Grapple, Hold
from rules.moves.combat.gunnery import Fire
from rules.moves.combat.spells import Cast
from rules.moves.creatures.shipwork import POINTS_PER_AGILITY, FightFire, HelpSail
from rules.moves.legal import KINDS, legal
from rules.moves.monsters.repelling import TakeAxes
from rules.moves.move import Move
from rules.moves.ships.boarders import SendBoarders
from rules.moves.vehicles.leaping import Leap
from rules.moves.weather.shoals import Lure
from rules.ships.hulls import Severity
from rules.ships.weather import Weather
from tests.crowded import in_a_gale, in_its_grip
from tests.dice import highest
from tests.road import Road
from tests.rules.moves.test_legal import moved_to, paths_in, with_officers

NATURALS_DECIDE = (MakeAttack, Fire, Cast, TakeAxes, FightFire)
OF_SEVERAL_ROLLS = (SendBoarders, Lure, Leap)  # each has its own test, as has Pursue in shoals
WITH_A_CHANCE = {
    kind
    for kinds in KINDS.values()
    for kind in kinds
    if kind.chance is not Move.chance and kind not in OF_SEVERAL_ROLLS
}


@cache
def ways_to_roll(terms):
    """The chance of each natural and total of some dice."""
    ways = Counter()
    for faces in product(*(product(range(1, e.sides + 1), repeat=e.count) for e in terms)):
        kept = [
            {0: sum, 1: max, -1: min}[e.keep](f) * e.sign for e, f in zip(terms, faces, strict=True)
        ]
        ways[kept[0], sum(kept)] += 1 / prod(e.sides**e.count for e in terms)
    return ways


def outcomes(check):
    bonus = sum(each.value for each in check.roll.modifiers)
    ways = ways_to_roll(tuple(each.term for each in check.roll.throws))
    return [(natural, total + bonus, p) for (natural, total), p in ways.items()]


def chance_as_played(game, move):
    """Plays it, and works out how likely its first roll was to succeed."""
    move.make(game, ref := highest())
    rolls = [each for each in ref.events if isinstance(each, Check)]
    blindly = re.fullmatch(r"Miss chance \((\d+)%\)", rolls[0].label) if rolls else None
    if blindly:
        return (1 - int(blindly[1]) / 100) * chance_of(move, *rolls[1:])
    return chance_of(move, *rolls)


def chance_of(move, ours=None, theirs=None, *_):
    if ours is None:
        return 1
    if ours.goal or isinstance(move, HelpSail):
        dc = ours.goal.number if ours.goal else 10 + POINTS_PER_AGILITY
        naturals = isinstance(move, NATURALS_DECIDE) or ours.label == "Grapple"
        return sum(p for n, total, p in outcomes(ours) if hits(n * naturals, total, dc))
    if isinstance(move, NATURALS_DECIDE):
        return chance_to_get_past(ours, theirs)
    pairs = product(outcomes(ours), outcomes(theirs))
    margin = isinstance(move, Grapple)  # any other move wins a tie
    return sum(p * q for (_, a, p), (_, b, q) in pairs if a >= b + margin)


def chance_to_get_past(attack, defense):
    pairs = product(outcomes(attack), outcomes(defense))
    return sum(p * q for (*a, p), (*b, q) in pairs if beats_defense(*a, *b))


def in_a_storm():
    top = in_a_gale()
    top.do(set_weather, Weather.STORM)
    return top


def with_a_beaten_foe():
    top = with_officers()
    top["Wolf"].sections.breaches["port A"] = Severity.MAJOR
    top["Hulk"].hull.damage = top["Hulk"].hull.hp - 1
    return top


def in_the_open(scene, rules, conditions):
    """The scene's game with no secrets, good sailors, and those conditions on everyone."""
    game = scene().game
    game.settings.rules = rules
    for each in game.combatants.values():
        each.visibility = Visibility.OPEN
    for each in game.characters:
        adopt_rules(each, rules)
        each.skills = {**each.skills, "sailing": 14}
        each.conditions += [Condition(name=name) for name in conditions]
    return game


def shown_and_played(game):
    """Both chances, for the first move of each kind that each of a few could make."""
    saved = document.dump(game)
    game = document.load(saved)
    paths, done = dict(paths_in(game)), set()
    for actor in game.combatants.values():
        for kind in WITH_A_CHANCE.intersection(KINDS[type(actor)]):
            if kind in done and actor.name not in ("Wolf", "Pike"):
                continue
            for move in legal(game, actor, kind):
                mixed = isinstance(move, Fire) and len({e.kind for e in move.firing(game)}) > 1
                if not mixed and (shown := move.chance(game)) is not None:
                    copy = document.load(saved)
                    yield move, shown, chance_as_played(copy, moved_to(copy, move, paths))
                    done.add(kind)
                    break


def test_the_chance_of_every_kind_of_move_is_that_of_the_roll_that_it_makes():
    tried, wrong = set(), []
    for scene in (with_a_beaten_foe, in_a_storm, in_its_grip):
        for rules, *conditions in (("serpents", "blinded"), ("5e", "poisoned", "bless")):
            for move, shown, played in shown_and_played(in_the_open(scene, rules, conditions)):
                tried.add(type(move).chance)
                if shown != pytest.approx(played):
                    wrong.append((rules, move.label, shown, round(played, 4)))
    assert wrong == []
    assert tried == {kind.chance for kind in WITH_A_CHANCE}


def test_a_grab_is_certain_against_the_senseless_and_hopeless_against_the_immune():
    game = in_the_open(with_officers, "5e", [])
    mira, reaver = (game.names(gm=True)[name] for name in ("Mira", "Reaver"))
    reaver.conditions.append(Condition(name="stunned"))
    assert Grapple(mira, reaver, Hold.GRAB).chance(game) == 1
    reaver.condition_immunities.append("grappled")
    assert Grapple(mira, reaver, Hold.GRAB).chance(game) == 0


@pytest.mark.parametrize("roll", ["to_hit", "cover"])
@pytest.mark.parametrize(
    "edge", [Modifier(3), Modifier(0, die=4), *(Modifier(0, sway=each) for each in Sway)]
)
def test_the_chance_to_beat_a_defense_roll_counts_all_that_is_on_either_roll(roll, edge):
    road = Road()
    mira = road["Mira"]
    mira.defenses_made = 1
    strike = Strike(by=mira.who, name="club", source=Source.MELEE, damage=D6, **{roll: (edge,)})
    where = aim(road.game, Mark(mira))
    shown = chances.of_a_hit(strike, where)
    where.target.meet(strike, ref := highest())
    attack, defense = (each for each in ref.events if isinstance(each, Check))
    assert shown == pytest.approx(chance_to_get_past(attack, defense))
