"""Checks that read the source, for the rules of the code that no linter holds."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@cache
def source_of(package):
    """Each module's syntax tree, by its path."""
    paths = sorted((ROOT / package).rglob("*.py"))
    return {str(path.relative_to(ROOT)): ast.parse(path.read_text("utf-8")) for path in paths}


@cache
def nodes_of(tree):
    return [*ast.walk(tree)]


def classes_defined_twice(modules):
    """The modules of each class name that has several. A leading underscore makes no new name."""
    homes = defaultdict(list)
    for path, tree in modules.items():
        for each in nodes_of(tree):
            if isinstance(each, ast.ClassDef):
                homes[each.name.lstrip("_")].append(path)
    return {name: paths for name, paths in homes.items() if len(paths) > 1}


# Kinds

RULE_SETS = "rules/characters/rule_sets/"
HULL_RULES = "rules/ships/hull_rules.py"
# Each name that tells one kind from another, and the only places that may use it: its home,
# where the thing is made, and where two different things are shown or edited.
HOMES = {
    "guest": (
        *("rules/characters/character.py", "rules/characters/creation.py"),
        "bot/views/creatures.py",
    ),
    "FOR_GUESTS": (RULE_SETS, "rules/characters/character.py"),
    **dict.fromkeys(
        ("PoolHull", "SectionHull"),
        (
            *(HULL_RULES, "rules/ships/ship.py"),
            *("rules/ships/design.py", "rules/ships/own_designs.py"),
            *("rules/commands/fields/ships.py", "rules/sight/ships.py"),
        ),
    ),
    **dict.fromkeys(("PoolRules", "SectionRules"), (HULL_RULES,)),
    **dict.fromkeys(("Pool", "Flooding"), ("rules/sight/ships.py", "bot/views/ships.py")),
    "floods": ("rules/ai/",),  # a rule goes in `hull_rules`; only tactics ask how a ship sinks
    **dict.fromkeys(("Battle", "StormScene", "ChaseScene"), ("rules/encounter/scenes/",)),
    **dict.fromkeys(("PassageScene", "PortScene"), ("rules/encounter/scenes/",)),
}
# The readers must say which rules a text is for.
MAY_NAME_RULES = (
    RULE_SETS,
    *("rules/characters/stat_block/__init__.py", "rules/characters/stat_block/fifth/statistics.py"),
)


def kind_tests(modules, rule_sets):
    """Where code asks which hull, scene or rule set it has, or whether a creature is a guest."""
    return [
        f"{path}:{node.lineno}"
        for path, tree in modules.items()
        for node in nodes_of(tree)
        if any(not path.startswith(homes) for homes in _homes_of(node, rule_sets))
    ]


def _homes_of(node, rule_sets):
    """The places to which each thing that this node uses is confined."""
    match node:
        case ast.Attribute(_, name) if name in HOMES:
            yield HOMES[name]
        case ast.ImportFrom(module, names):
            yield from (HOMES[each.name] for each in names if each.name in HOMES)
            named = {*(module or "").split("."), *(each.name for each in names)}
            if "rule_sets" in named and named & {"guest", *rule_sets}:
                yield (RULE_SETS,)
        case ast.Constant(str(text)) if text in rule_sets:
            yield MAY_NAME_RULES
        case ast.Compare(left, _, others):
            if "USUAL_RULES" in (getattr(each, "id", "") for each in (left, *others)):
                yield MAY_NAME_RULES


# Words

WORDS = {"label", "title", "template", "reason", "reading", "what", "action", "called", "says"}
PARSING = {"startswith", "endswith", "removeprefix", "removesuffix", "split", "partition"}
MAY_PARSE_WORDS = (
    "rules/core/words.py",  # it finds a template's slots
    "bot/tracker/panel.py",  # an old tracker is known only by what Discord shows of it
    "bot/demo/",  # it reads the screen, as a player does
)


def words_read_back(modules):
    """Where words that were written for people are parsed, or compared with a phrase."""
    return [
        f"{path}:{node.lineno}"
        for path, tree in modules.items()
        if not path.startswith(MAY_PARSE_WORDS)
        for node in nodes_of(tree)
        if _reads_words(node)
    ]


def _reads_words(node):
    match node:
        case ast.Attribute(text, method) if method in PARSING:
            return _is_words(text)
        case ast.Call(ast.Attribute(ast.Name("re")), args):
            return any(map(_is_words, args))
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]) if _is_a_constant(right):
            return _is_words(left)
        case ast.Compare(left, _, others):
            sides = [e for side in (left, *others) for e in getattr(side, "elts", [side])]
            phrases = (e for e in sides if isinstance(e, ast.Constant) and isinstance(e.value, str))
            return any(map(_is_words, sides)) and any(each.value for each in phrases)
    return False


def _is_a_constant(node):
    """Whether it is a module's constant, and so may hold a phrase. An enum's member is not."""
    return re.fullmatch(r"([a-z_]+\.)?[A-Z_]+(\.[a-z_]+)?", ast.unparse(node)) is not None


def _is_words(node):
    return isinstance(node, ast.Attribute) and node.attr in WORDS


# Purity

# Whatever is not listed is refused, so a new way to the clock or the disk needs no new entry.
PURE_MODULES = {
    *("__future__", "abc", "bisect", "collections", "contextlib", "copy", "dataclasses"),
    *("decimal", "difflib", "enum", "fractions", "functools", "graphlib", "hashlib", "heapq"),
    *("html", "itertools", "json", "math", "msgspec", "operator", "re", "rules", "statistics"),
    *("string", "textwrap", "tomllib", "types", "typing", "unicodedata", "zlib"),
}
# The last two load the rules' own TOML and procedures.
PURE_NAMES = {"random.Random", "importlib.resources.files", "pkgutil.resolve_name"}
IMPURE_BUILTINS = {"open", "input", "print", "eval", "exec", "__import__"}


def impurities(modules):
    """Where these modules reach for global chance, the clock, or files that are not their own."""
    return [
        f"{path}:{node.lineno}"
        for path, tree in modules.items()
        for node in nodes_of(tree)
        if _is_impure(node)
    ]


def _is_impure(node):
    match node:
        case ast.Import(names):
            return any(each.name.partition(".")[0] not in PURE_MODULES for each in names)
        case ast.ImportFrom(module, names, 0) if module.partition(".")[0] not in PURE_MODULES:
            return any(f"{module}.{each.name}" not in PURE_NAMES for each in names)
        case ast.Call(ast.Name("Random"), [] | [ast.Constant(None)], []):
            return True  # with no seed, it takes one from the system
        case ast.Call(ast.Name(name)):
            return name in IMPURE_BUILTINS
    return False


# Templates


def template_takers(modules):
    """The place and the name of the template, for each function that takes one.

    That is a `str` just before `*values`, or a public function's parameter called `template`.
    """
    takers = defaultdict(set)
    for function in (e for t in modules.values() for e in nodes_of(t) if isinstance(e, FUNCTIONS)):
        named = [each for each in function.args.args if each.arg not in ("self", "cls")]
        rest = function.args.vararg
        for place, each in enumerate(named):
            is_text = each.annotation is not None and ast.unparse(each.annotation) == "str"
            before_values = each is named[-1] and rest is not None and rest.arg == "values"
            by_name = each.arg == "template" and not function.name.startswith("_")
            if by_name or (is_text and before_values):
                takers[function.name].add((place, each.arg))
    return dict(takers)


def built_templates(modules, takers):
    """Where a template is built from values, which `sight` could then not keep secret."""
    found = set()
    for path, tree in modules.items():
        for scope in (each for each in nodes_of(tree) if isinstance(each, FUNCTIONS)):
            calls = [each for each in nodes_of(scope) if isinstance(each, ast.Call)]
            if given := [each for call in calls for each in _templates(call, takers)]:
                text = _Text(scope)
                found |= {f"{path}:{each.lineno}" for each in given if text.is_built(each)}
    return sorted(found)


def _templates(call, takers):
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    for place, keyword in takers.get(name, ()):
        yield from call.args[place : place + 1]
        yield from (each.value for each in call.keywords if each.arg == keyword)


class _Text:
    """Follows the text that one function makes, through its local variables."""

    def __init__(self, function):
        self.assigned = defaultdict(list)
        for node in nodes_of(function):
            match node:
                case ast.Assign(targets, value):
                    for target in targets:
                        self._assign(target, value)
                case ast.AnnAssign(target, _, value) | ast.NamedExpr(target, value) if value:
                    self._assign(target, value)
                case ast.AugAssign(target, op, value):
                    self._assign(target, ast.BinOp(ast.Constant(""), op, value))

    def _assign(self, target, value):
        match target, value:
            case ast.Name(name), _:
                self.assigned[name].append(value)
            case ast.Tuple(targets), ast.Tuple(values):
                for pair in zip(targets, values, strict=False):
                    self._assign(*pair)
            case ast.Tuple(), ast.IfExp(_, one, other):
                self._assign(target, one)
                self._assign(target, other)

    def _choices(self, node, seen=frozenset()):
        """Each expression that this one may stand for."""
        match node:
            case ast.Name(name) if name in self.assigned and name not in seen:
                inner, seen = self.assigned[name], seen | {name}
            case ast.IfExp(_, one, other):
                inner = [one, other]
            case ast.BoolOp(_, inner) | ast.Tuple(inner) | ast.List(inner) | ast.Dict(_, inner):
                pass
            case ast.NamedExpr(_, value) | ast.Subscript(value):
                inner = [value]
            case _:
                return [(node, seen)]
        return [choice for each in inner for choice in self._choices(each, seen)]

    def is_built(self, node, seen=frozenset()):
        return any(self._holds_a_value(*each) for each in self._choices(node, seen))

    def _is_literal(self, node, seen):
        return all(
            isinstance(each, ast.Constant) or (_pieces(each) and not self._holds_a_value(each, at))
            for each, at in self._choices(node, seen)
        )

    def _holds_a_value(self, node, seen):
        match node:
            case ast.Attribute(_, "name") | ast.Call(ast.Name("str" | "repr" | "format")):
                return True
            case ast.Call(ast.Attribute(text, _)) if not _pieces(node):
                return self.is_built(text, seen)  # as by .capitalize()
        return not all(self._is_literal(each, seen) for each in _pieces(node))


def _pieces(node):
    """What an expression puts together, if it builds text."""
    match node:
        case ast.JoinedStr(values):
            return [e.value if isinstance(e, ast.FormattedValue) else e for e in values]
        case ast.BinOp(left, ast.Add() | ast.Mod(), right):
            return [left, right]
        case ast.Call(
            ast.Attribute(text, "format" | "format_map" | "join" | "replace"), args, more
        ):
            return [text, *args, *(each.value for each in more)]
    return []
