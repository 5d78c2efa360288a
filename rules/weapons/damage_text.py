"""Reads damage, typed or printed: `1d8+3/19-20/x3 plus 1d6 fire and grab`."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from rules.core.blows import DamagePart, DamageTrait, Energy, Response, SpecialDamage
from rules.core.names import candidates, pick, pick_member
from rules.core.printed import items, one_line, plain
from rules.dice import Expression, parse_start
from rules.refusal import Refusal, quoted
from rules.weapons.attacks import Attack, Extra
from rules.weapons.qualities import EDGES, MAGIC, MAKES

ENERGIES = {
    **{f"{energy} energy": energy for energy in Energy if energy.is_of_life},
    **{energy.value: energy for energy in Energy},
    **dict.fromkeys(("electricity", "electrical", "electric", "shock"), Energy.LIGHTNING),
}
SPECIALS = {
    name: special for special in SpecialDamage for name in (special.value, special.name.lower())
}
SPECIALS |= dict.fromkeys(("non-lethal", "subdual"), SpecialDamage.NONLETHAL)
FORM = "write it like 2d6 fire or 1d8+3 plus 1d6 cold"
MOST_EXTRAS = 6
LONGEST_DAMAGE = 60
LONGEST_TYPED = 200

_ENERGY = "|".join(ENERGIES)
# An amount of anything else (levels, `vs. evil`) is not lost on every hit.
_PLAIN = r"bludgeoning|piercing|slashing|[bps]|precision"
_NOT_HIT_POINTS = re.compile(
    r"\b(?:str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma"
    r"|ability|levels?|rounds?|bleed|ft|feet)\b"
)
_SPECIAL = re.compile(
    rf"([\dd+\- ]+?) ?(?:points? (?:of )?)?(?:temporary |permanent )?({'|'.join(SPECIALS)})"
    r"(?: ?damage| ?drain)?\.?"
)
_BLEED_FIRST = re.compile(r"^bleed [(\[]?([\dd+]+)[)\]]?$")
_GRAB = re.compile(r"(?:improved )?grab")
_CRIT = r"crit(?:ical)?\.? ?"
_THREAT = re.compile(
    rf"(?:[/,;] ?(?:{_CRIT})?| {_CRIT}|(?<![+-]) (?=1\d ?- ?20))"
    r"(\d\d? ?- ?20|1[1-9] ?- ?\d+|(?:1[1-9]|20)(?= ?(?:$|[/,;x*+(]|plus|and|\w+$)))(?![\dd])"
    r"(?: ?[x*] ?(\d\d?))?"
)
_MULTIPLIER = re.compile(rf"(?:[/,;] ?(?:{_CRIT})?| {_CRIT})[x*] ?(\d\d?)(?![\dd])")
# Books never multiply or divide an attack's damage, but they do lose a critical's / or x.
_MISPRINTED_MULTIPLIER = re.compile(r"(?: |(?<=\d))x ?(?=\d\d?\b)|/ ?(?=[2-6](?![\dd-]| str))")
_BETWEEN_PARTS = (
    r"[;&]|(?<!\d),|,(?!\d+(?![\dd]))|/(?=range)|(?<![a-z])(?:plus|and(?![a-z]))| \+ (?=[a-z]{2})"
    rf"|(?<=[a-z]{{3}}) ?\+ ?(?=\d*d\d+ ?(?:{_ENERGY}))"
)
_PLUS_AFTER_KIND = re.compile(rf"(?<![a-z])((?:{_ENERGY}|{_PLAIN}|damage)[)\]]?) ?\+")
_COMMA_BEFORE_KIND = re.compile(rf"(?<=\d), ?(?=(?:{_ENERGY})$)")
_NONMAGICAL = re.compile(r"(?:from )?non-?magical(?: attacks| weapons| damage)?")
_STARTS_AS_AMOUNT = re.compile(r"[+\-( ]*(?:\d++(?!%)|d ?[\d%])")


class DamageText(Struct, frozen=True):
    parts: tuple[DamagePart, ...]  # the weapon's own, and then the extras
    critical: tuple[int, int] | None = None  # the lowest threat and the multiplier, if given
    edges: tuple[str, ...] = ()  # `slashing`, where it is said
    grab: bool = False


NO_DAMAGE = DamagePart(Expression.of(0))


def read_damage(typed: str) -> DamageText:
    """Reads a weapon's damage as someone types it. All of it must be understood."""
    if len(typed) > LONGEST_TYPED:
        raise Refusal(f"Damage can be {LONGEST_TYPED} characters long at most.")
    text = one_line(plain(typed).lower())
    damage, riders = _read(text)
    if len(damage.parts) > MOST_EXTRAS and riders:
        raise Refusal(f"Damage can have {MOST_EXTRAS + 1} parts at most.")
    if riders and damage.parts and riders[0].isalpha():
        raise Refusal(f"There is no kind of energy called {quoted(riders[0])}: {FORM}.")
    if riders or not damage.parts:
        raise Refusal(f"I cannot use {quoted(riders[0] if riders else text)} as damage: {FORM}.")
    return damage


@lru_cache(maxsize=256)
def read_amount(typed: str) -> tuple[DamagePart, ...]:
    """Reads typed damage that is not a weapon's own, and so can have no critical."""
    damage = read_damage(typed)
    if damage.critical or damage.grab:
        what = "a critical" if damage.critical else "a grab"
        raise Refusal(f"{quoted(typed)} has {what}, which only a weapon can have: {FORM}.")
    return damage.parts


def read_attack_damage(text: str) -> tuple[DamageText, list[str]]:
    """Reads what follows an attack's bonus, in lower case, and gives the riders left over."""
    text = re.sub(r"(?:(?<=[/,;])|(?<=crit)) x", "x", text)
    damage, riders = _read(_MISPRINTED_MULTIPLIER.sub("/x", text))
    if any("/" in str(part.dice) for part in damage.parts):
        raise Refusal(f"I cannot read the critical in {quoted(text)}: write 19-20, x3 or 18-20/x3.")
    return damage, riders


def read_energy(typed: str) -> Energy:
    """An energy by any of its names, or by the start of one."""
    meant = {ENERGIES[name] for name in candidates(typed, ENERGIES)}
    return meant.pop() if len(meant) == 1 else pick_member(typed, Energy, "kind of energy")


def read_traits(typed: str, response: Response) -> list[DamageTrait]:
    """Reads types of damage, such as `fire, nonmagical slashing`. `nonmagical` alone is three."""
    kinds = {name: str(kind) for name, kind in ENERGIES.items()} | {each: each for each in EDGES}
    found: dict[str, DamageTrait] = {}
    for item in items(plain(typed).lower(), r"[,;]|\band\b"):
        item, _, unless = item.partition(" unless ")
        if unless and not set(unless.split(" or ")) <= {*MAKES, "adamantine"}:
            raise Refusal(f"I cannot use {quoted(unless)}: write slashing unless magic or silver.")
        kind, mundane = _NONMAGICAL.subn("", item)
        if kind.strip() != "none":
            for to in [pick(kind, kinds, "type of damage")] if kind.strip() else EDGES:
                found[to] = DamageTrait(
                    response=response, to=to, unless=unless[:60] or MAGIC * bool(mundane)
                )
    return list(found.values())


def read_critical(typed: str) -> tuple[int, int]:
    """The lowest roll that threatens and the multiplier, from `19-20`, `x3` or `18-20/x3`."""
    text = "".join(plain(typed).lower().replace("*", "x").split())
    found = re.fullmatch(r"/?(?:(\d\d?)(?:-20)?)?(?:[/,]?x(\d\d?))?", text)
    if found and any(found.groups()):
        threat, multiplier = int(found[1] or 20), int(found[2] or 2)
        if 2 <= threat <= 20 and 1 <= multiplier <= 10:
            return threat, multiplier
    raise Refusal(f"I cannot read {quoted(typed)} as a critical: write 19-20, x3 or 18-20/x3.")


def set_damage(attack: Attack, damage: DamageText) -> None:
    """Replaces an attack's damage, energy and extras, and its critical if one was given."""
    own, *extras = damage.parts or (NO_DAMAGE,)
    if any(len(str(part.dice)) > LONGEST_DAMAGE for part in damage.parts):
        raise Refusal(f"A weapon's damage can be {LONGEST_DAMAGE} characters long at most.")
    attack.damage, attack.energy, attack.special = str(own.dice), own.energy, own.special
    attack.extras = [Extra(str(part.dice), part.energy, part.special) for part in extras]
    attack.grab = damage.grab
    if damage.edges:
        attack.qualities = [*(q for q in attack.qualities if q not in EDGES), *damage.edges]
    if damage.critical:
        attack.threat, attack.multiplier = damage.critical


def written(parts: Iterable[DamagePart]) -> str:
    """Writes damage as `read_amount` reads it: `2d6 fire plus 3`."""
    return " plus ".join(f"{e.dice} {e.energy or e.special or ''}".strip() for e in parts)


def with_bonus(dice: object, bonus: int) -> str:
    """Writes dice with a bonus, unless that is 0: `1d6+2`."""
    return f"{dice}{bonus:+}" if bonus else str(dice)


def _read(text: str) -> tuple[DamageText, list[str]]:
    text, critical, riders = _without_critical(text)
    text = _COMMA_BEFORE_KIND.sub(" ", _PLUS_AFTER_KIND.sub(r"\1, ", text))
    parts: list[DamagePart] = []
    for at, piece in enumerate(items(text, _BETWEEN_PARTS)):
        found, left = _parts(piece, first=at == 0)
        if at and found and not parts:
            parts.append(NO_DAMAGE)  # `grab plus 1d6 fire`
        if len(parts) + len(found) > MOST_EXTRAS + 1:
            found, left = [], piece
        parts += found
        riders += [left] if left else []
    edges = tuple(edge for edge in EDGES if edge in text)
    left_over = [each for each in riders if not _GRAB.fullmatch(each)]
    return DamageText(tuple(parts), critical, edges, grab=left_over != riders), left_over


def _without_critical(text: str) -> tuple[str, tuple[int, int] | None, list[str]]:
    """The rest of the text, its critical, and any second critical as a rider."""
    ranges = _THREAT.findall(text)
    text = _THREAT.sub(" ", text)
    threats = [threat for threat, _ in ranges]
    times = [f"x{each}" for each in (*(x for _, x in ranges), *_MULTIPLIER.findall(text)) if each]
    critical = read_critical("".join(threats[:1] + times[:1])) if threats or times else None
    return one_line(_MULTIPLIER.sub(" ", text)), critical, threats[1:] + times[1:]


def _parts(piece: str, *, first: bool) -> tuple[list[DamagePart], str]:
    """The damage in one piece, and what is left. Only the first counts with an unknown kind."""
    special = _SPECIAL.fullmatch(_BLEED_FIRST.sub(r"\1 bleed", piece))
    if special and _STARTS_AS_AMOUNT.match(special[1]):
        return _as_special(special[1], SPECIALS[special[2]]) or ([], piece)
    if not _STARTS_AS_AMOUNT.match(piece) or _NOT_HIT_POINTS.search(piece.partition(" or ")[0]):
        return [], piece
    try:
        dice, rest = parse_start(piece)
    except Refusal:
        if first:
            raise
        return [], piece
    kind = one_line(re.sub(r"\bpoints? of\b|damage\b", "", rest)).strip(" /.:")
    bare = kind.strip("()[]# ")
    if bare in ENERGIES or re.fullmatch(f"{_PLAIN}|", bare):
        return _by_kind(dice, ENERGIES.get(bare)), ""
    if first:
        return _by_kind(dice, ENERGIES.get(kind.partition(" ")[0])), kind
    return [], piece


def _as_special(amount: str, special: SpecialDamage) -> tuple[list[DamagePart], str] | None:
    """Splits off damage that is not to hit points.

    `1d6+1d4 con` is Con on top of the weapon, but all of `2d6+1d4 nonlethal` is nonlethal.
    """
    try:
        dice, rest = parse_start(amount)
    except Refusal:
        return None
    *own, last = (
        [DamagePart(dice)] if special is SpecialDamage.NONLETHAL else _last_dice_apart(dice)
    )
    return None if rest.strip() else ([*own, DamagePart(last.dice, special=special)], "")


def _by_kind(dice: Expression, energy: Energy | None) -> list[DamagePart]:
    """Splits damage by energy, which is that of the last dice: `1d8+3 + 1d6 fire`."""
    *own, last = _last_dice_apart(dice) if energy else [DamagePart(dice)]
    return [*own, DamagePart(last.dice, energy)]


def _last_dice_apart(dice: Expression) -> list[DamagePart]:
    last = max((at for at, t in enumerate(dice.terms) if t.sides and t.sign > 0), default=0)
    return [DamagePart(Expression(run)) for run in (dice.terms[:last], dice.terms[last:]) if run]
