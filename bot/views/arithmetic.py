"""One line for each roll."""

from collections.abc import Iterable

from bot.views.message import dotted, mention, plain
from rules.core.events import Person
from rules.dice import Modifier, Roll, Throw
from rules.sight.story import Line, SeenChange, SeenCheck, SeenDamage

MOST_FACES = 24
ENTERED = "†"
ENTERED_MEANS = f"{ENTERED} entered dice, rolled at the table"


def line_text(line: Line) -> str:
    if isinstance(line, str):
        return plain(line)
    if isinstance(line, SeenChange):
        body = f"{plain(line.label)} {_value(line.old)} → {_value(line.new)}"
    else:
        body = _check(line) if isinstance(line, SeenCheck) else _damage(line)
    return f"{plain(line.name)}: {body}" if line.name else body


def roll_text(roll: Roll) -> str:
    """Writes a roll out: `d20 (12) + 19 (Strength 48) = 31`."""
    text = _sum(roll.throws, roll.modifiers)
    text = text if text.removeprefix("− ").isdigit() else f"{text} = {roll.total}"
    why = [_why(each) for each in roll.modifiers if not each.value]
    return f"{text} ({'; '.join(why)})" if why else text


def _why(modifier: Modifier) -> str:
    """Says where an extra die came from: `advantage: prone`, `d4: bless`."""
    what = modifier.sway or f"d{abs(modifier.die)}"
    return f"{what}: {plain(modifier.reason)}" if modifier.reason else what


def modifier_list(modifiers: Iterable[Modifier]) -> str:
    return ", ".join(f"{each.value:+} {plain(each.reason)}" for each in modifiers)


def _check(check: SeenCheck) -> str:
    label = plain(check.label)
    if check.roll is None:
        return f"{label.rstrip(':')}: {check.verdict}".removeprefix(": ")
    text = f"{label} {roll_text(check.roll)}".lstrip()
    if check.goal is not None:
        parts = f" ({modifier_list(check.goal_parts)})" if check.goal_parts else ""
        text += f" against {check.against} {check.goal}{parts}"
    return f"{text}: {check.verdict}" if check.verdict else text


def _damage(damage: SeenDamage) -> str:
    """Writes damage out: `Damage to C2 6d6 (3 4 2 5 3 4) = 21 − hardness 5 = 16 · HP 34/50`."""
    text = str(damage.amount) if damage.roll is None else roll_text(damage.roll)
    if damage.roll is not None and damage.roll.total != damage.amount:
        text += f", at least {damage.amount}"
    steps = f" × {damage.scale.numerator}" * (damage.scale.numerator != 1)
    steps += f" ÷ {damage.scale.denominator}" * (damage.scale.denominator != 1)
    if damage.less is not None and damage.less.value:
        steps += f" − {damage.less.reason} {damage.less.value}"
    if steps:
        text += f"{steps} = {damage.taken}"
    hp = f"HP {damage.hp[0]}/{damage.hp[1]}" if damage.hp else ""
    part = plain(damage.part)
    return dotted(f"{(damage.kind or 'damage').capitalize()} {text}", f"{part} {hp}".strip())


def _sum(throws: Iterable[Throw], modifiers: Iterable[Modifier] = ()) -> str:
    terms = [(throw.term.sign, _throw(throw)) for throw in throws]
    terms += [(each.value, f"{abs(each.value)}{_reason(each)}") for each in modifiers if each.value]
    return " ".join(f"{'−' if sign < 0 else '+'} {term}" for sign, term in terms).removeprefix("+ ")


def _throw(throw: Throw) -> str:
    term = throw.term
    times = f" × {term.times}" * (term.times != 1) + f" ÷ {term.over}" * (term.over != 1)
    if throw.inner:
        return f"({_sum(throw.inner)}){times}"
    if not throw.faces:
        return f"{term}{times}"
    kept = set(throw.kept)
    faces = [str(f) if at in kept else f"~~{f}~~" for at, f in enumerate(throw.faces[:MOST_FACES])]
    if 0 < throw.entered < len(throw.faces):
        faces[: throw.entered] = [face + ENTERED for face in faces[: throw.entered]]
    more = " …" if len(throw.faces) > MOST_FACES else ""
    return f"{term} ({' '.join(faces)}{more}){ENTERED * (throw.entered == len(throw.faces))}{times}"


def _reason(modifier: Modifier) -> str:
    return f" ({plain(modifier.reason)})" if modifier.reason else ""


def _value(value: str | Person) -> str:
    return mention(value.id) if isinstance(value, Person) else plain(value)
