"""/help: first steps, any command, and any rule."""

import re

from bot.views import reference
from bot.views.fitting import DESCRIPTION, width
from bot.views.message import Message, Panel, plain
from bot.views.rulebook import Section, sections
from rules.core.names import candidates, fold, suggestions, words
from rules.refusal import Refusal, quoted

FIRST_STEPS = {
    "gm": (
        "First steps for a GM",
        "1. `/encounter sample` sets up a ready battle, and makes you this channel's GM.",
        "2. For your own: `/ship add` each ship (`owner` for a player's), then `/encounter start`.",
        "3. Each turn has buttons. **Auto** plays an enemy ship for you; **End turn** moves on.",
        "4. Water and fire advance between rounds. `/status` shows the order, or any card.",
        "5. `/undo` takes back a mistake, and `/edit` changes any figure.",
    ),
    "player": (
        "First steps for a player",
        "1. `/character add` needs only a name; `aboard` puts you on a ship.",
        "2. You are pinged on your turn. Press a button, or `/attack`, `/move` or `/cast`.",
        "3. A captain has `/helm` and `/crew`: close the range, fire, and keep hands bailing.",
        "4. There is no AC: you roll Defense against each attack, and armor is DR.",
        "5. **End turn** or `/next` when you are done.",
    ),
}
TABLE = "Running the table"
TABLE_TOPICS = {
    "Secrets: visibility, masked and hidden": (
        "**open** shows every figure and roll. It is usual for ships, vehicles and players.",
        "**masked** shows words such as Wounded, not figures. It is usual for the GM's creatures.",
        "**hidden** shows nothing, and takes no turns until it is revealed.",
        "The GM sets `visibility` when adding or with `/edit`, and sees all with `/gm view`.",
    ),
    "Owners and control": (
        "The GM controls everything, and names an `owner` when adding or with `/edit`.",
        "A ship also obeys its captain and engineer (`/ship role`), and a vehicle its driver.",
        "Any character of its side who is aboard can fire its weapons.",
    ),
    "Tracker and buttons": (
        "A pinned message follows each encounter. `/status` shows it, and restores a deleted one.",
        "Each turn has buttons for its owner and the GM. Each works once, until that turn ends.",
    ),
}
MORE = "Try `/help commands`, a command such as `/help attack`, or a rule such as `/help bailing`."
SHORTEST_PREFIX = 3  # so that `gp` is not taken for the start of a word
SHORT_FOR = {"ac": "defense", "dr": "armor", "hp": "hit points"}


def suggest(tree: reference.Tree, typed: str) -> list[str]:
    return suggestions(typed, [*FIRST_STEPS, "commands", *_topics(), *reference.commands(tree)])


def page(tree: reference.Tree, topic: str | None) -> Message:
    if topic is None:
        panels = [_steps(name) for name in FIRST_STEPS]
        panels[-1].add(f"\n{MORE}")
    elif fold(topic) in FIRST_STEPS:
        panels = [_steps(fold(topic))]
    elif fold(topic) == "commands":
        panels = [_all_commands(tree)]
    else:
        panels = _look_up(tree, SHORT_FOR.get(fold(topic), topic))
    return Message(panels, private=True)


def _look_up(tree: reference.Tree, topic: str) -> list[Panel]:
    """A slash asks for a command. Otherwise: an exact name, a heading's word, then any mention."""
    commands, rules, slashed = reference.commands(tree), _topics(), topic.strip().startswith("/")
    as_command = "/" + topic.strip().lstrip("/")
    family = [name for name in commands if fold(as_command) in (fold(name), fold(name.split()[0]))]
    headings = [] if slashed or len(fold(topic)) < SHORTEST_PREFIX else candidates(topic, rules)
    exact = [heading for heading in headings if fold(heading) == fold(topic)]
    if family and not exact:
        return [_commands([commands[name] for name in family], also=headings)]
    near = [name for name in commands if candidates(topic.lstrip("/ "), [name[1:]])]
    named = slashed or any(fold(name.split()[-1]) == fold(topic) for name in near)
    if found := headings or ([] if named else _mentioning(topic)):
        return _rule(found[0], rules[found[0]], [*found[1:], *near])
    if near:
        return [_commands([commands[name] for name in near], also=[])]
    raise Refusal(f"There is no command or rule about {quoted(topic)}: /help commands lists them.")


def _topics() -> dict[str, Section]:
    return {name: Section(TABLE, lines) for name, lines in TABLE_TOPICS.items()} | sections()


def _mentioning(topic: str) -> list[str]:
    """The sections that use the phrase, those that use it most first."""
    phrase = " ".join(words(topic))
    use = re.compile(rf"\b{re.escape(phrase)}" + r"\b" * (len(phrase) < SHORTEST_PREFIX))
    uses = {
        name: len(use.findall(" ".join(each.lines).casefold().replace("-", " ")))
        for name, each in sections().items()
    }
    return sorted((name for name in uses if phrase and uses[name]), key=lambda name: -uses[name])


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


def _commands(commands: list[reference.Command], *, also: list[str]) -> Panel:
    if len(commands) == 1:
        panel = Panel(f"/{commands[0].qualified_name}")
        panel.add(f"{commands[0].description}\n`{reference.usage(commands[0])}`")
        for option, note in reference.option_notes(commands[0]):
            panel.add(f"**{option}** · {plain(note)}")
    else:
        panel = Panel("Commands")
        for command in commands:
            panel.add(f"`/{command.qualified_name}` {command.description}")
    panel.footer = f"See also: {', '.join(also[:6])}" if also else ""
    return panel


def _rule(heading: str, section: Section, also: list[str]) -> list[Panel]:
    """A long section runs on into a second embed."""
    panels, used = [Panel(heading if heading == section.page else f"{section.page}: {heading}")], 0
    for line in section.lines:
        if (used := used + width(line) + 1) > DESCRIPTION - 200:
            panels.append(Panel(""))
            used = width(line)
        panels[-1].add(line)
    panels[-1].footer = f"See also: {', '.join(also[:6])}" if also else ""
    return panels
