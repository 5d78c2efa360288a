"""Reads a script: one slash command to a line, as Discord shows them.

GM: /ship add name:Sea Wolf class:corvette owner:@Captain
Captain: click End turn
Captain: fill name:Mira
[thread evening-2]
[restart]
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from discord import AppCommandOptionType as OptionType
from discord.app_commands import Parameter

from bot.views.reference import Command
from rules.core.names import fold, pick, whole_number
from rules.refusal import Refusal, listed, quoted

MOST_LINES = 5_000
GM = "GM"

_LINE = re.compile(
    r"""(?:[-*•]\s+|\d+[.)]\s+)?                                  # a list's bullet
    (?:[@\[<]?(?P<who>[^\W\d][\w .'-]{0,30}?)\s*(?:[\]>]:?|:)\s*)?       # who types it
    `*(?:(?P<slash>/.*?)|(?:click|choose)s?:?\s+(?P<label>.+?)
    |fills?:?(?P<answers>|\s+[\w-]+\s*[:=].*?))`*""",
    re.VERBOSE | re.IGNORECASE,
)
_STAGE = re.compile(r"(?i)\[ ?(?:(channel|thread):? #?(\S[^\]]{0,90}?)|restart) ?\]")
_OPTION = re.compile(r"""("[^"]*"|“[^”]*”)|(?<!\S)([A-Za-z][\w\-–]*)\s*[:=]""")
_TRUTH = {"true": True, "false": False, "yes": True, "no": False}


@dataclass(frozen=True)
class Speaker:
    name: str


@dataclass(frozen=True)
class Room:
    """A channel, or a thread of the channel that play is in."""

    name: str
    thread: bool = False


@dataclass
class Step:
    """A command, a click, a form's answers, a change of place, a restart, or else chat."""

    text: str
    who: str = GM
    command: str = ""
    options: dict[str, object] = field(default_factory=dict)
    click: str = ""
    answers: dict[str, str] | None = None
    folder: Path = Path()  # where the files among those are
    go_to: Room | None = None
    restart: bool = False
    line: int = 0

    @property
    def is_for_the_bot(self) -> bool:
        return bool(self.command or self.click) or self.answers is not None

    @property
    def is_chat(self) -> bool:
        return not (self.is_for_the_bot or self.go_to or self.restart)


def read_script(text: str, commands: Mapping[str, Command], folder: Path) -> list[Step]:
    """Reads a script into steps. All of it is checked before any is played."""
    lines = text.splitlines()
    if len(lines) > MOST_LINES:
        raise Refusal(f"A script can have {MOST_LINES:,} lines at most.")
    steps = []
    for number, line in enumerate(lines, 1):
        try:
            if (step := read_line(line, commands, folder)) is not None:
                step.line = number
                steps.append(step)
        except Refusal as refusal:
            raise Refusal(f"Line {number}: {refusal}") from None
    if not any(step.command for step in steps):
        raise Refusal("It has no slash commands: write one to a line, such as GM: /roll 1d20.")
    return steps


def read_line(line: str, commands: Mapping[str, Command], folder: Path = Path()) -> Step | None:
    line = " ".join(line.split())
    if not line or line.startswith(("#", "//", "```")):
        return None
    if stage := _STAGE.fullmatch(line):
        place = Room(stage[2], stage[1].lower() == "thread") if stage[1] else None
        return Step(line, go_to=place, restart=place is None)
    found = _LINE.fullmatch(re.sub(r"^([^/:]*)@(\w+) (?=/)", r"\1\2: ", line))
    if found is None:
        if any(re.search(rf"(^|: ){name[1:]} [\w-]+:", line, re.IGNORECASE) for name in commands):
            raise Refusal("That looks like a command without its slash.")
        return Step(line)
    who = found["who"] or GM
    if found["label"]:
        return Step(f"clicks {found['label']}", who, click=found["label"].strip('"“”'))
    if (answers := found["answers"]) is not None:
        return Step(
            f"fills{answers or ' nothing'}", who, answers=dict(_named(answers)[1]), folder=folder
        )
    name, rest = _command(found["slash"], commands)
    return Step(found["slash"], who, name[1:], _options(commands[name], rest, folder))


def _command(typed: str, commands: Mapping[str, Command]) -> tuple[str, str]:
    words = typed.split(" ")
    known = {fold(name): name for name in commands}
    for count in (3, 2, 1):
        if (name := known.get(fold(" ".join(words[:count])))) and len(words) >= count:
            return name, " ".join(words[count:])
    family = [name for name in commands if name.startswith(f"{words[0].lower()} ")]
    hint = f"choose {listed(family, 'or')}" if family else "see quarterdeck commands"
    raise Refusal(f"There is no command {quoted(' '.join(words[: 1 + bool(family)]))}: {hint}.")


def _named(text: str) -> tuple[str, list[tuple[str, str]]]:
    """Splits text into what comes before any `name:`, and each name with its value."""
    marks = [mark for mark in _OPTION.finditer(text) if mark[2]]
    starts, ends = [0, *(e.end() for e in marks)], [*(e.start() for e in marks), len(text)]
    lead, *values = (text[a:b].strip().strip('"“”') for a, b in zip(starts, ends, strict=True))
    return lead, [(mark[2], value) for mark, value in zip(marks, values, strict=True)]


def _options(command: Command, text: str, folder: Path) -> dict[str, object]:
    """Reads a command's options. Text before any `name:` is the first's, as in Discord."""
    declared = {fold(each.display_name): each for each in command.parameters}
    lead, typed = _named(text)
    if lead:
        typed.insert(0, (next(iter(declared), lead), lead))
    options: dict[str, object] = {}
    for name, value in typed:
        if (option := declared.get(fold(name))) is None:
            takes = listed((each.display_name for each in command.parameters), most=30) or "none"
            raise Refusal(
                f"/{command.qualified_name} has no option {quoted(name)}: it takes {takes}."
            )
        if option.display_name in options:
            raise Refusal(f"The option {option.display_name} is given twice.")
        options[option.display_name] = _value(option, value, folder)
    if missing := [
        p.display_name for p in command.parameters if p.required and p.display_name not in options
    ]:
        raise Refusal(f"/{command.qualified_name} needs {listed(missing)}.")
    return options


def _value(option: Parameter, typed: str, folder: Path) -> object:
    name = option.display_name
    if not typed:
        raise Refusal(f"The option {name} has no value.")
    if option.choices:
        return pick(typed, {choice.name: choice.value for choice in option.choices}, name)
    match option.type:
        case OptionType.integer:
            return whole_number(typed, name, int(option.min_value or 0), int(option.max_value or 0))
        case OptionType.boolean:
            return pick(typed, _TRUTH, f"value for {name}")
        case OptionType.user:
            return Speaker(typed.lstrip("@"))
        case OptionType.channel:
            return Room(typed.lstrip("#"))
        case OptionType.attachment:
            return read_file(folder, typed)
        case OptionType.role:
            raise Refusal("The demo's server has no roles.")
    if len(typed) > (option.max_value or len(typed)):
        raise Refusal(f"The option {name} can be {option.max_value:,} characters long at most.")
    return typed


def read_file(folder: Path, typed: str) -> tuple[str, bytes]:
    try:
        return Path(typed).name, (folder / typed).read_bytes()
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot read the file {quoted(typed)}.") from error
