"""Reads what is printed in an attack's brackets: `1d8+3/19-20/x3 plus 1d6 fire and grab`."""

import re

from rules.core.blows import Energy
from rules.core.printed import items, one_line, plain
from rules.dice import parse
from rules.refusal import Refusal, quoted
from rules.weapons.attacks import Attack, Extra

ENERGIES = {energy.value: energy for energy in Energy} | dict.fromkeys(
    ("electricity", "electrical", "electric", "shock"), Energy.LIGHTNING
)
MOST_EXTRAS = 6
LONGEST_DAMAGE = 60

_DICE = r"(?:\d* ?d ?\d+|\d+)"
_AMOUNT = re.compile(rf"\+? ?({_DICE}(?: ?[+-] ?{_DICE})*)(?![\dd%])(.*)")
_CRITICAL = re.compile(
    r"(?:[/,;] ?(?:crit(?:ical)?\.? ?)?| crit(?:ical)?\.? ?| (?=1\d ?- ?20))"
    r"(\d\d? ?- ?20|1\d|20)(?![\dd])(?= ?(?:$|[/,;x+(]|plus|and|\w+$))"
    r"|(?:[/,;] ?(?:crit(?:ical)?\.? ?)?| |(?<=\d))x ?(\d\d?)\b|/ ?([2-6])(?![\dd-])"
)
# An amount of anything else (Con, bleed, `vs. evil`) is not hit points lost on every hit.
_PLAIN_HARM = re.compile(
    r"(?:bludgeoning|piercing|slashing|[bps]|force|(?:negative|positive)(?: energy)?|precision)?"
)
_NOT_HIT_POINTS = re.compile(
    r"\b(?:str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma"
    r"|ability|levels?|rounds?|bleed|ft|feet)\b"
)


def read_critical(typed: str) -> tuple[int, int]:
    """The lowest roll that threatens and the multiplier, from `19-20`, `x3` or `18-20/x3`."""
    text = "".join(plain(typed).lower().replace("*", "x").split())
    found = re.fullmatch(r"/?(?:(\d\d?)(?:-20)?)?(?:[/,]?x(\d\d?))?", text)
    if found and any(found.groups()):
        threat, multiplier = int(found[1] or 20), int(found[2] or 2)
        if 2 <= threat <= 20 and 1 <= multiplier <= 10:
            return threat, multiplier
    raise Refusal(f"I cannot read {quoted(typed)} as a critical: write 19-20, x3 or 18-20/x3.")


def read_damage(attack: Attack, text: str) -> list[str]:
    """Fills in the attack's damage, critical and extras, and returns the riders left over."""
    for threat, times, bare_times in _CRITICAL.findall(text):
        if threat:
            attack.threat = read_critical(threat)[0]
        else:
            attack.multiplier = read_critical(f"x{times or bare_times}")[1]
    text = one_line(_CRITICAL.sub(" ", text))
    # `1d8+3 + 1d6 fire` is fire on top of the weapon, not a weapon made of fire.
    text = re.sub(rf"(?<=\w) ?\+ ?(?=\d+d\d+ (?:{'|'.join(ENERGIES)}))| \+ (?=[a-z])", ",", text)
    riders = []
    for at, part in enumerate(items(text, r"[,;&]|/(?=range)|\b(?:plus|and)\b")):
        found = _AMOUNT.fullmatch(part)
        if found is None or _NOT_HIT_POINTS.search(found[2].partition(" or ")[0]):
            riders.append(part)
            continue
        kind = re.sub(r"\b(?:points? of|damage)\b", "", found[2]).strip(" /.")
        understood = kind in ENERGIES or _PLAIN_HARM.fullmatch(kind)
        if at == 0:
            attack.damage, attack.energy = _dice(found[1]), ENERGIES.get(kind.partition(" ")[0])
            riders += [] if understood else [kind]
        elif understood and len(attack.extras) < MOST_EXTRAS:
            attack.extras.append(Extra(_dice(found[1]), ENERGIES.get(kind)))
        else:
            riders.append(part)
    return riders


def _dice(text: str) -> str:
    dice = str(parse(text))
    if len(dice) > LONGEST_DAMAGE:
        raise Refusal(f"Damage can be {LONGEST_DAMAGE} characters long at most.")
    return dice
