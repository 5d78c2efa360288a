"""Each guard passes the source, and fails a bad sample."""

import ast

import pytest

from rules.characters.rule_sets import RULE_SETS
from tests import guards
from tests.guards import source_of


def sample(text):
    return {"sample.py": ast.parse(text)}


def test_the_rules_are_pure():
    assert guards.impurities(source_of("rules")) == []


@pytest.mark.parametrize(
    "text",
    [
        "import random\nrandom.randint(1, 6)",
        "import random as chance",
        "from random import Random, randint",
        "from random import SystemRandom",
        "from random import Random\nRandom().random()",
        "from secrets import choice",
        "import uuid",
        "def late():\n    from time import monotonic",
        "from datetime import date",
        "import os.path",
        "from pathlib import Path",
        "open('game.json')",
        "__import__('random')",
        "from importlib import import_module",
    ],
)
def test_global_chance_the_clock_and_files_are_impure(text):
    assert guards.impurities(sample(text))


def test_a_source_of_chance_that_is_given_or_seeded_is_pure():
    text = "from random import Random\ndef roll(random: Random): random.randint(1, 6); Random(7)"
    assert guards.impurities(sample(text)) == []


@pytest.mark.parametrize("package", ["rules", "bot"])
def test_no_code_reads_its_own_words_back(package):
    assert guards.words_read_back(source_of(package)) == []


@pytest.mark.parametrize(
    "text",
    [
        "move.label == 'End turn'",
        "move.label.startswith('Fire')",
        "modifier.reason != handling.SIZE",
        "'rams' in paragraph.title.template",
        "ship.spent.action in ('tacked', 'rammed')",
        "re.match('Day', paragraph.title)",
    ],
)
def test_parsing_or_matching_a_label_is_reading_it_back(text):
    assert guards.words_read_back(sample(text))


@pytest.fixture(scope="module")
def takers():
    return guards.template_takers(source_of("rules"))


def test_nothing_is_formatted_into_a_template(takers):
    built = guards.built_templates(source_of("rules"), takers)
    assert built == []


@pytest.mark.parametrize(
    "body",
    [
        "say(f'{ship.name} sinks')",
        "say('%s sinks' % ship.name)",
        "say('{} sinks'.format(ship.name))",
        "say(ship.name + ' sinks')",
        "say(' '.join([ship.name, 'sinks']))",
        "say(', '.join(each.name for each in ship.crew))",
        "say('X sinks'.replace('X', ship.name))",
        "say(f'{ship.name} sinks'.capitalize())",
        "say(ship.name)",
        "say(template=f'{ship} sinks')",
        "say('It floats' if ship.afloat else f'{ship} sinks')",
        "told = f'{ship.name} sinks'; say(told)",
        "told = 'Down goes '; told += ship.name; say(told)",
        "who = ship.name; told, n = f'{who} sinks', 1; again = told; say(again)",
        "ref.begin(ship, f'{ship.name} sinks')",
        "ref.explain(f'to catch {ship.name}')",
        "ref.in_brief(ship, f'{ship.name} sinks')",
        "limits.discourage(ship, f'{ship.name} has fired')",
    ],
)
def test_a_template_built_from_a_value_is_found(takers, body):
    assert guards.built_templates(sample(f"def tell(ship): {body}"), takers) == ["sample.py:1"]


@pytest.mark.parametrize(
    "body",
    [
        "say('{} sinks', f'the {ship.kind}')",
        "told = '{} sinks' if ship.holed else '{} burns'; say(told + ' fast', ship)",
    ],
)
def test_a_template_made_only_of_our_own_words_passes(takers, body):
    assert guards.built_templates(sample(f"def tell(ship): {body}"), takers) == []


def test_no_class_name_is_defined_twice():
    twice = guards.classes_defined_twice(source_of("rules") | source_of("bot"))
    assert twice == {}


def test_a_class_name_in_two_modules_is_found():
    modules = {"a.py": ast.parse("class Entry: ..."), "b.py": ast.parse("class _Entry: ...")}
    assert guards.classes_defined_twice(modules) == {"Entry": ["a.py", "b.py"]}


def test_no_code_asks_which_hull_scene_or_rule_set_or_who_is_a_guest():
    assert guards.kind_tests(source_of("rules") | source_of("bot"), RULE_SETS) == []


@pytest.mark.parametrize(
    "text",
    [
        "if creature.guest: ...",
        "from rules.ships.hulls import PoolHull as Simple",
        "isinstance(ship.hull, hulls.SectionHull)",
        "if ship.hull.floods: ...",
        "from rules.sight.ships import Flooding",
        "from rules.encounter.scenes.storm import StormScene",
        "if creature.rules == 'pathfinder': ...",
        "if game.settings.rules != USUAL_RULES: ...",
        "from rules.characters.rule_sets import pathfinder",
        "from rules.characters.rule_sets.serpents import RolledDefense",
        "from rules.characters.rule_sets.guest import KeptByPlayer",
    ],
)
def test_asking_for_a_kind_is_found(text):
    assert guards.kind_tests(sample(text), RULE_SETS) == ["sample.py:1"]


def test_a_rule_set_may_be_named_in_its_own_folder():
    modules = {f"{guards.RULE_SETS}pathfinder/__init__.py": ast.parse("rules == 'pathfinder'")}
    assert guards.kind_tests(modules, RULE_SETS) == []
