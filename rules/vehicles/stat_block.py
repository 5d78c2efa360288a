"""Reads a vehicle's stat block, in the Pathfinder layout."""

import re

from msgspec import Struct

from rules.core.printed import (
    LARGEST_FIGURE,
    check_subject,
    in_brief,
    is_prose,
    items,
    label_pattern,
    labelled,
    number_in,
    one_line,
    tidied,
    title_of,
)
from rules.core.sizes import Size
from rules.refusal import Refusal
from rules.vehicles.design import room_for_weapons
from rules.vehicles.figures import FIGURES, Element, Plan, Propulsion
from rules.weapons.engines import ENGINES, engine_kinds

NAMELESS = "Vehicle"
LONGEST_FIELD = 1_000
MOST_SQUARES = FIGURES.sizes[Size.COLOSSAL].squares
MOST_HORSES = 20
MOST_RAMMING_DICE = 100

_NUMBER = r"(?=:? ?[+-]? ?\d)"
_FIGURES = {
    "squares": rf"squares{_NUMBER}",
    "ac": rf"ac{_NUMBER}",
    "hardness": rf"hardness{_NUMBER}",
    "hp": rf"(?:hp|hit points){_NUMBER}",
    "save": "base save",
    "top": r"max(?:imum|\.)? speed",
    "acceleration": "acceleration",
    "cmb": r"cmb\b",
    "ramming": "ramming damage",
    "means": "means of propulsion",
    "propulsion": r"propulsion(?=:? ?(?:muscle|current|wind|alchemical|magic|sail|oar))",
    "device": "(?:driving|control) device",
    "crew": rf"crew{_NUMBER}",
    "other": rf"(?:cmd|cost|decks){_NUMBER}|(?:driving|sailing) (?:check|space)|forward facing"
    r"|(?:defense|offense|description|statistics):?$|cargo/passengers",
}
# Inside brackets, `hp` and `hardness` are the propulsion's.
_OUTSIDE = r"(?![^()\n]{0,60}\))"
_LABELS = label_pattern(
    _FIGURES | {"weapons": r"(?:^|(?<=\d\s))weapons?\b"}, before=rf"\b{_OUTSIDE}"
)
_TYPE = re.compile(
    rf"\b({'|'.join(FIGURES.sizes)})\s(?:(land|water|air|sea)[a-z\s]{{0,12}}?vehicle|ship|boat)\b",
    re.IGNORECASE | re.ASCII,
)
# The first that matches is the one that can be attacked, or the main one.
_DRIVES = {
    Propulsion.PULLED: r"pulled",
    Propulsion.DIRIGIBLE: r"dirigible|balloon",
    Propulsion.SAILS: r"\bsail|\bwind\b|current \(air",
    Propulsion.ENGINE: r"alchemical|engine",
    Propulsion.MAGIC: r"magic",
    Propulsion.OARS: r"muscle|\boar|rower",
}
_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "six": "6", "eight": "8"}


class ReadVehicle(Struct):
    name: str
    plan: Plan
    unread: list[str]


def read_vehicle(text: str) -> ReadVehicle:
    text = tidied(text)
    check_subject(text, "vehicle")
    found = labelled(text, _LABELS)
    fields = {key: one_line(value[:LONGEST_FIELD].lower()) for key, value in reversed(found)}
    fields = dict.fromkeys((*_FIGURES, "weapons"), "") | fields
    hp, ac = number_in(fields["hp"]), number_in(fields["ac"])
    if hp is None or hp < 1 or ac is None:
        lacking = "AC" if hp and hp > 0 else "hp or AC" if ac is None else "hp"
        raise Refusal(f"I found no {lacking} in that text: paste a vehicle's whole stat block.")
    if sum(key == "save" for key, _ in found) > 1:
        raise Refusal("That text has more than one vehicle: import them one at a time.")
    kind = _TYPE.search(text)
    if not (kind or fields["squares"] or fields["save"] or fields["top"]):
        raise Refusal("That is not a vehicle's stat block: it has no Squares or Maximum Speed.")
    unread: list[str] = []
    plan = Plan(squares=1, hp=hp)
    if kind:
        plan.size = Size(kind[1].lower())
        plan.element = Element((kind[2] or "sea").lower().replace("sea", "water"))
    else:
        unread.append("no size or type found: went by its squares and propulsion")
    name = _name(text[: kind.start()] if kind else _LABELS.split(text, maxsplit=1)[0])
    unread += [] if name else [f"no name found: used {NAMELESS}"]
    _read_body(plan, fields, unread)
    _read_propulsion(plan, fields, unread)
    _read_speeds(plan, fields, unread)
    _read_weapons(plan, fields["weapons"], unread)
    return ReadVehicle(name or NAMELESS, plan, in_brief(unread))


def _name(above: str) -> str:
    """Finds the vehicle's name: the nearest line above that is neither a source nor prose."""
    after = ""
    for line in filter(None, map(str.strip, reversed(above.split("\n")))):
        wraps = is_prose(after) and (len(line.split()) > 4 or after[0].islower() > line.islower())
        if is_prose(line) or wraps:
            after = line if is_prose(line) else f"{line}."
        elif not line.lower().startswith("source") and title_of(line):
            return title_of(line)
    return ""


def _read_body(plan: Plan, fields: dict[str, str], unread: list[str]) -> None:
    def figure(key: str, what: str, default: int, least: int, most: int) -> int:
        number = number_in(fields[key])
        if number is not None and least <= number <= most:
            return number
        unread.append(f"no usable {what} found: used {default}")
        return default

    def by_size_unless_usable(key: str) -> int | None:
        number = number_in(fields[key])
        if number is not None and abs(number) <= LARGEST_FIGURE:
            return number
        unread.append(f"no usable {key.upper()} found: went by its size")
        return None

    as_wood = min(MOST_SQUARES, max(1, plan.hp // FIGURES.materials["wood"].hp))
    plan.squares = figure("squares", "squares", as_wood, 1, MOST_SQUARES)
    plan.hardness = figure("hardness", "hardness", plan.hardness, 0, LARGEST_FIGURE)
    plan.save = figure("save", "base save", 0, -100, 100)
    plan.crew = figure("crew", "crew", 0, 0, 10_000) if fields["crew"] else 0
    dice = re.match(r"(\d{1,3}) ?d8\b(?! ?[+-] ?\d)", fields["ramming"])
    if dice and 1 <= int(dice[1]) <= MOST_RAMMING_DICE:
        plan.ramming = int(dice[1])
    else:
        unread.append("no ramming damage in d8s found: went by its size")
    plan.ac, plan.cmb = by_size_unless_usable("ac"), by_size_unless_usable("cmb")


def _read_propulsion(plan: Plan, fields: dict[str, str], unread: list[str]) -> None:
    text = f"{fields['propulsion']} {fields['means']}"
    text = re.sub(rf"\b(?:{'|'.join(_WORDS)})\b", lambda word: _WORDS[word[0]], text)
    drive = next((drive for drive, sign in _DRIVES.items() if re.search(sign, text)), None)
    if drive is None:
        afloat = Propulsion.OARS if plan.element is Element.WATER else Propulsion.MAGIC
        drive = Propulsion.PULLED if "pulling" in fields["top"] else afloat
        unread.append(f"no propulsion found: used {drive}")
    plan.propulsion = drive
    plan.magic = drive is not Propulsion.MAGIC and bool(re.search(r"\bmagic\b", text))
    if FIGURES.propulsion[drive].hp:
        plan.propulsion_squares = number_in(text, r"\b(?=\d{1,4} squares?\b)") or 0
        if not plan.propulsion_squares:
            unread.append(f"no squares of {drive} found: used half the vehicle's")
        plan.treated = "magically treated" in text
    if drive is Propulsion.PULLED:
        horses = number_in(text, r"\b(?=\d{1,2} (?:large|horse))") or 0
        if 1 <= horses <= MOST_HORSES:
            plan.horses = horses
        else:
            unread.append(f"no team of Large creatures found: used {plan.horses} horses")
    device = re.search(
        "|".join(name.removesuffix("s") for name in FIGURES.devices), fields["device"]
    )
    plan.device = next((name for name in FIGURES.devices if device and device[0] in name), None)
    if plan.device is None:
        unread.append(f"no known driving device found: used {FIGURES.propulsion[drive].device}")


def _read_speeds(plan: Plan, fields: dict[str, str], unread: list[str]) -> None:
    top, gain = fields["top"], fields["acceleration"]
    if plan.propulsion is Propulsion.PULLED and not top[:1].isdigit():
        plan.pace = 1 if re.search("half|1/2", gain) or not gain else 2
        less, slower = (number_in(text, "- ?(?=\\d)|minus") or 0 for text in (top, gain))
        plan.drag = abs(less), abs(slower)
        if not re.search("twice|double", top) or not re.search("speed", gain):
            unread.append("speed not understood: used the usual one for its team")
        return
    (fastest, rowed), (quickest, rowed_gain) = _feet(top), _feet(gain)
    usual = FIGURES.propulsion[plan.propulsion].speeds
    plan.speeds = fastest or usual[0] or quickest, quickest or usual[1] or fastest
    if not (fastest and quickest):
        unread.append("speed not understood: used {} ft., gaining {} ft.".format(*plan.speeds))
    if rowed and plan.propulsion is Propulsion.SAILS:
        plan.oars = rowed, rowed_gain or plan.speeds[1]


def _feet(text: str) -> tuple[int, int]:
    """Reads a speed in feet: the main figure, and the one for muscle or 0."""
    text = text.partition(" (both")[0]
    found = re.findall(r"(?<![\d,])(\d{1,4}) ?(?:ft|feet)\.?(?: \(([a-z ]*)\))?", text)
    muscle = [int(feet) for feet, how in found if how in {"muscle", "oars"}]
    others = [int(feet) for feet, how in found if how not in {"muscle", "oars"}]
    return [*others, *muscle, 0][0], [*muscle, 0][0]


def _read_weapons(plan: Plan, text: str, unread: list[str]) -> None:
    if re.search(r"\b(?:can|may|could|up to)\b", text):
        unread.append(f"mounted none of the weapons that it can carry: {text}")
        return
    kinds: list[str] = []
    for item in items(text.partition(". ")[0].rstrip("."), r"[,;]|\band\b"):
        name = re.sub(r"\blight (?=ballista)|^an? | \(.*", "", item)
        first, _, rest = name.partition(" ")
        try:
            kinds += _siege_engines(f"{_WORDS[first]} {rest}" if first in _WORDS else name)
        except Refusal:
            unread.append(f"weapon: {item}")
    room = room_for_weapons(plan.squares)
    if len(kinds) > room:
        unread.append(f"weapons after the first {room}, for want of room")
    plan.weapons = ", ".join(kinds[:room]) or "none"


def _siege_engines(text: str) -> list[str]:
    kinds = engine_kinds(text)
    if any(ENGINES[kind].turret for kind in kinds):
        raise Refusal("A vehicle mounts only siege engines.")
    return kinds
