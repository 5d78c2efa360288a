"""/help: first steps, any command, and any rule."""

from functools import lru_cache

from bot.views import reference, routes
from bot.views.fitting import DESCRIPTION, width
from bot.views.message import Control, Message, Option, Panel, dotted, plain
from bot.views.rulebook import Section, sections
from bot.views.search import Index, Searchable
from bot.views.terms import TERMS
from rules.core.names import candidates, fold, suggestions
from rules.refusal import Refusal, quoted

FIRST_STEPS = {
    "gm": (
        "First steps for a GM",
        "1. `/start` makes you this channel's GM, and offers a sample or a fight of your own.",
        "2. Choose the party's ship, let the players **Join**, add foes, and press **Begin**.",
        "3. Each turn has buttons. **Auto** plays an enemy ship for you; **End turn** moves on.",
        "4. Water and fire advance between rounds. `/status` shows the order, or any card.",
        "5. `/undo` takes back a mistake, and `/edit` changes any figure.",
    ),
    "player": (
        "First steps for a player",
        "1. Press **Join**, or type `/start`, to bring a character aboard. Then take a post.",
        "2. You are pinged on your turn. Press a button, or `/attack`, `/move` or `/cast`.",
        "3. A captain has `/helm` and `/crew`: close the range, fire, and keep hands bailing.",
        "4. In doubt, press the green button. `/status` shows the order, or any card.",
        "5. **End turn** or `/next` when you are done.",
    ),
}
# What people do most: how to do it, and the page that says more.
COMMON_TASKS = {
    "Set up a game": ("`/start`", "gm"),
    "Join with a character": ("**Join**, or `/start`", "player"),
    "Add enemies": ("**Add foes**, in `/start`", "Ready foes"),
    "Take a turn": ("the green button, or `/attack`, `/cast`, `/move`", "Taps"),
    "Sail, ram or board": ("the ship's buttons, or `/helm`", "Captain's actions"),
    "See the order or a card": ("`/status`", "/status"),
    "Hurt or heal by hand": ("`/damage`, `/heal`", "/damage"),
    "Put a mistake right": ("`/undo`, `/edit`", "/undo"),
    "Repair, upgrade or hire": ("`/crew repair` at sea, `/ship refit` in port", "In port"),
    "Gain a level": ("`/character level`", "Gaining a level"),
    "Keep something for later": ("`/library save`", "Prepared encounters"),
    "End the fight": ("`/encounter end`", "The end of a fight"),
}
TABLE = "Running the table"
# Topics that are no section of the rulebook.
TABLE_TOPICS = {
    "Critical hits": (
        "A weapon's critical is written after its damage, as in `1d6/18-20` or `1d8/x3`.",
        "The bot rolls and applies it. Your rule set says how: see `/help rule sets`.",
        "It multiplies the weapon's damage, but no extra dice. Ships ignore critical hits.",
    ),
    "Glossary": tuple(f"**{term}**: {line}" for term, line in TERMS.items()),
}
MORE = "Ask in your own words, as in `/help fix ship`. `/help commands` lists every command."
ALL_COMMANDS = "commands"
MOST_SEE_ALSO = 4


def suggest(tree: reference.Tree, typed: str) -> list[str]:
    """Names with a word that starts so, what a search finds, then other names that hold the text.

    A slash spells out a command."""
    named = suggestions(typed, [*FIRST_STEPS, ALL_COMMANDS, *_rules(), *reference.commands(tree)])
    if named and _slashed(typed):
        return named
    # `hp` is in `fresh planks`, but is not about them.
    begun = set(candidates(typed, named)) if typed.strip() else set(named)
    first = [each for each in named if each in begun]
    return list(dict.fromkeys([*first, *_search(tree, typed), *named]))


def page(tree: reference.Tree, topic: str | None) -> Message:
    if topic is None:
        return _front_page()
    if not (found := pages_for(tree, topic)):
        raise Refusal(
            f"There is no command or rule about {quoted(topic)}: try another word, "
            "/help commands for every command, or /help alone for first steps."
        )
    name, *also = found
    panels = _open(tree, name)
    if also and not panels[-1].footer:
        panels[-1].footer = f"See also: {dotted(*also)}"
    return Message(panels, private=True)


def pages_for(tree: reference.Tree, topic: str) -> list[str]:
    """The page that a topic opens, and then those that it names under See also."""
    found = _search(tree, topic)
    if (name := _named(tree, topic) or next(iter(found), None)) is None:
        return []
    return [name, *[each for each in found if name not in (each, _family(each))][:MOST_SEE_ALSO]]


def _front_page() -> Message:
    panel = Panel("What do you want to do?")
    for task, (how, _) in COMMON_TASKS.items():
        panel.add(f"**{task}**: {how}")
    panel.add(f"\n{MORE}")
    options = [Option(task, topic) for task, (_, topic) in COMMON_TASKS.items()]
    menu = Control("Read more about…", str(routes.ReadAbout()), options=options)
    return Message([panel], private=True, controls=[menu])


def _named(tree: reference.Tree, topic: str) -> str | None:
    """The page of just that name. A command needs its slash only where a rule shares its name."""
    commands = reference.commands(tree)
    every = [*FIRST_STEPS, ALL_COMMANDS, *_rules(), *commands, *map(_family, commands)]
    names = {fold(name): name for name in every}
    return names.get(fold(topic)) or names.get(f"/{fold(topic)}")


def _search(tree: reference.Tree, typed: str) -> list[str]:
    """Finds pages, best first. A slash puts commands before rules."""
    found = _index(tree).find(typed)
    return sorted(found, key=lambda name: not _slashed(name)) if _slashed(typed) else found


@lru_cache(maxsize=1)
def _index(tree: reference.Tree) -> Index:
    entries = [Searchable(ALL_COMMANDS, "", "")]
    for name, (title, *lines) in FIRST_STEPS.items():
        entries.append(Searchable(name, title, " ".join(lines)))
    for name, command in reference.commands(tree).items():
        options = (f"{option} {note}" for option, note in reference.option_notes(command))
        entries.append(Searchable(name, command.description, " ".join(options)))
    for name, section in _rules().items():
        entries.append(Searchable(name, "", " ".join(section.lines)))
    return Index(entries)


def _open(tree: reference.Tree, name: str) -> list[Panel]:
    if name in FIRST_STEPS:
        return [_steps(name)]
    if name == ALL_COMMANDS:
        return [_all_commands(tree)]
    if section := _rules().get(name):
        return _rule(name, section)
    commands = reference.commands(tree)
    return [_commands([commands[each] for each in commands if name in (each, _family(each))])]


def _rules() -> dict[str, Section]:
    return {name: Section(TABLE, lines) for name, lines in TABLE_TOPICS.items()} | sections()


def _slashed(text: str) -> bool:
    return fold(text).startswith("/")


def _family(command: str) -> str:
    return command.partition(" ")[0]


def _steps(name: str) -> Panel:
    title, *lines = FIRST_STEPS[name]
    panel = Panel(title)
    for line in lines:
        panel.add(line)
    return panel


def _all_commands(tree: reference.Tree) -> Panel:
    families: dict[str, list[str]] = {}
    for name in reference.commands(tree):
        family, _, sub = name.partition(" ")
        families.setdefault(family if sub else "", []).append(sub or f"`{name}`")
    panel = Panel("Commands", footer="/help with any of them says more.")
    for family, names in families.items():
        panel.add(f"`{family}` {', '.join(names)}" if family else " ".join(names))
    return panel


def _commands(commands: list[reference.Command]) -> Panel:
    if len(commands) == 1:
        panel = Panel(f"/{commands[0].qualified_name}")
        panel.add(f"{commands[0].description}\n`{reference.usage(commands[0])}`")
        for option, note in reference.option_notes(commands[0]):
            panel.add(f"**{option}** · {plain(note)}")
    else:
        panel = Panel("Commands")
        for command in commands:
            panel.add(f"`/{command.qualified_name}` {command.description}")
    return panel


def _rule(heading: str, section: Section) -> list[Panel]:
    """A rulebook section as panels. A long one runs on into a second."""
    panels, used = [Panel(heading if heading == section.page else f"{section.page}: {heading}")], 0
    for line in section.lines:
        if (used := used + width(line) + 1) > DESCRIPTION - 200:
            panels.append(Panel(""))
            used = width(line)
        panels[-1].add(line)
    return panels
