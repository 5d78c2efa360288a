"""A form as data: what Discord shows in a modal. Its labels are plain text, with no Markdown."""

from dataclasses import KW_ONLY, dataclass

from msgspec.structs import replace

from bot.views.message import Message, Option
from rules.refusal import Refusal, listed

LONGEST_ANSWER = 4_000
SOON_RETYPED, LONGEST_ECHO = 30, 900

Answers = dict[str, str]  # by key: text, a choice's value, a channel's id or a file's text, or ""


@dataclass
class _Input:
    key: str  # of its answer, and its name in a demo script
    label: str
    _: KW_ONLY
    hint: str = ""
    required: bool = False


@dataclass
class TextBox(_Input):
    _: KW_ONLY
    text: str = ""  # that it opens with
    example: str = ""
    longest: int = 200  # with room for more, it is a box of several lines


@dataclass
class PickOne(_Input):
    """A menu. One with no options is left out of its form."""

    options: list[Option]
    _: KW_ONLY
    chosen: str = ""


@dataclass
class PickSome(PickOne):
    """A menu from which several can be chosen. `picked` parts its answer."""


@dataclass
class PickChannel(_Input):
    pass


@dataclass
class Upload(_Input):
    pass


FormInput = TextBox | PickOne | PickChannel | Upload


@dataclass
class Form:
    title: str
    inputs: list[FormInput]  # five at most


def stat_block_inputs(label: str) -> list[FormInput]:
    """The two ways to bring a stat block, whose answers are `file` and `text`."""
    return [Upload("file", label), TextBox("text", "Or paste it", longest=LONGEST_ANSWER)]


def picked(answer: str) -> list[str]:
    return answer.splitlines()


def the_one(answers: Answers, **called: str) -> tuple[str, str]:
    """The key and the answer of the one that was filled, of inputs that are alternatives."""
    given = [key for key in called if answers.get(key, "").strip()]
    if len(given) > 1:
        raise Refusal(f"You gave {listed(called[key] for key in given)}: give just one.")
    if not given:
        choices = listed((name for key, name in called.items() if key in answers), "or")
        raise Refusal(f"There was nothing in that form: give {choices}.")
    return given[0], answers[given[0]]


def with_what_was_typed(refusal: Message, typed: Answers) -> Message:
    """Adds a refused form's text to its refusal, to be copied: Discord has closed the form."""
    if sum(map(len, typed.values())) <= SOON_RETYPED:
        return refusal
    text = "\n".join(f"{key}: {each}" if len(typed) > 1 else each for key, each in typed.items())
    if len(text) > LONGEST_ECHO or "`" in text:
        return replace(refusal, file=("what-you-typed.txt", text.encode()))
    return replace(refusal, content=f"{refusal.content}\nWhat you typed:\n```\n{text}\n```")
