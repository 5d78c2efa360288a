"""Reads spells prepared and known, spell-like abilities and channel energy."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.figures import Ability
from rules.characters.spells import MOST_SPELLS, MOST_USES, READY, Spell, Use
from rules.characters.stat_block import labels
from rules.characters.stat_block.block import Block
from rules.core.names import LONGEST_NAME, fold
from rules.core.printed import items, masked, one_line, shortened
from rules.refusal import ordinal

LONGEST_LIST = 4_000
MOST_LISTS = 10
CURES = {"positive": "cure", "negative": "inflict"}
WOUNDS = ("light", "moderate", "serious", "critical")

_FLAGS = re.IGNORECASE | re.MULTILINE
_HOW_OFTEN = r"constant|at[\s-]will|\d{1,2}\s?/\s?(?:day|week|month|year|hour)(?:\seach)?"
_ROW = (
    rf"(?:(?P<often>{_HOW_OFTEN})\s?[-:]+"
    r"|(?P<level>\d)(?:st|nd|rd|th)?(?:\slevel)?\s?"
    r"(?:\((?P<daily>at[\s-]will|\d{1,2}(?:\+\d)?(?:\s?/\s?day)?)\)\s?[-:]*|[-:]+(?!\d)))"
)
_ROWS = re.compile(rf"(?<![^\s;:)]){_ROW}", _FLAGS)
_TITLE = re.compile(
    r"(?P<kind>spell-?\s?like\sabilit(?:y|ies)|(?:spells|extracts)\s(?:known|prepared))"
    rf"(?:\s?\(sp\))?[:\s]{{0,3}}(?:\((?P<terms>[^()]{{0,150}})\))?[:\s]{{0,4}}(?={_ROW})",
    _FLAGS,
)
_CLASS = re.compile(r"([a-z]{3,20})(?: \([^()\n]{0,60}\))? ?\Z", re.IGNORECASE)
# What follows a row, and is no spell.
_END_OF_A_ROW = re.compile(
    r"\.(?:\s|$)|(?<![,\s])\s{0,2}\n(?:\n|(?-i:(?=[A-Z][a-z ])))"
    r"|\b(?:(?:[a-z] )?(?:domain|spirit magic) spells?\b|(?:opposition|prohibited) schools?"
    r"|caster level \d)|^(?:domains?|bloodline|mystery|patron) "
    r"|(?-i:\b(?:Domains?|Bloodline|Mystery|Patron) )",
    _FLAGS,
)
_CASTER_LEVEL = re.compile(r"\b(?:cl|caster\slevel)\s?([1-9]\d?)(?!\d)", _FLAGS)
_DC = re.compile(r"\bdc\s?([1-9]\d?)\b", _FLAGS)
_DICE = re.compile(r"\b[1-9]\d?d(?:[3468]|10|12)(?:\+\d{1,2})?\b")
_COUNT = re.compile(r"x? ?([1-9]\d?)(?: ?/ ?day)?")
# A domain's letter and a book's initials: raised in print, glued on or bracketed in plain text.
_DOMAIN = re.compile(r"(?<=[a-z]{2})[\^ ]?D\b|\[[Dd]\]")
_INITIALS = re.compile(r"(?<=[a-z]{2})\^?[A-Z]{1,4}\b|\[\w{1,5}(?:, ?\w{1,5})?\]")
_DEGREE = re.compile(r"(?:greater|lesser|mass|communal)(?= ?\(|$)")
_CHANNEL = re.compile(r"channel (?:(positive|negative) )?energy")
# The spell called rage is not the extra.
_BY_NAME = {fold(name): name for name, each in READY.items() if each.use is None}


@dataclass
class SpellList:
    """One printed list, such as `Sorcerer Spells Known (CL 5th; concentration +9)`."""

    whose: str  # the class
    kind: str
    terms: str  # what its title has in brackets
    body: str

    @property
    def caster_level(self) -> int | None:
        found = _CASTER_LEVEL.search(self.terms) or _CASTER_LEVEL.search(masked(self.body))
        return int(found[1]) if found else None

    @property
    def concentration(self) -> int | None:
        found = re.search(r"concentration:? ?([+-]\d\d?)\b", self.terms)
        return int(found[1]) if found else None

    @property
    def is_a_clerics(self) -> bool:
        return self.whose == "cleric" and "prepared" in self.kind

    def slots(self, level: int) -> str:
        """The spells a day of one level, which 3.5 gives in the title as `6/7/5`."""
        found = re.match(r"\d\d?(?:/\d\d?)+", self.terms)
        return "".join(found[0].split("/")[level : level + 1]) if found else ""


def read_spells(character: Character, block: Block) -> None:
    lists = list(_lists_in(block.text))
    found = [*_channels(character, block), *(e for one in lists for e in _spells(character, one))]
    if re.search(r"\bpower attack\b", block["feats"]):
        found.append(Spell(name="power attack", effect="power attack"))
    for spell in found:
        _add(character, spell)
    _add_cures(character)
    if extra := character.spells[MOST_SPELLS:]:
        block.doubts.append(f"{len(extra)} spells past the first {MOST_SPELLS}")
        del character.spells[MOST_SPELLS:]
    for key, called in (("spells", "spells"), ("spell_like", "spell-like abilities")):
        read = any(("like" in each.kind) == (key == "spell_like") for each in lists)
        if key in block.fields and not read:
            block.doubts.append(f"{called}: no list by level or by uses a day")


def _lists_in(text: str) -> Iterator[SpellList]:
    titles = list(_TITLE.finditer(text))[:MOST_LISTS]
    for title, after in zip(titles, [*titles[1:], None], strict=False):
        end = min(after.start() if after else len(text), title.end() + LONGEST_LIST)
        label = labels.PATHFINDER.search(text, title.end(), after.end() if after else end)
        whose = _CLASS.search(text[max(0, title.start() - 90) : title.start()])
        yield SpellList(
            whose[1].lower() if whose else "",
            title["kind"].lower(),
            one_line(title["terms"] or "").lower(),
            text[title.end() : min(end, label.start()) if label else end],
        )


def _spells(character: Character, printed: SpellList) -> Iterator[Spell]:
    body, outside = printed.body, masked(printed.body)
    rows = [each for each in _ROWS.finditer(body) if outside[each.start()] != "\0"]
    listed: list[Spell] = []
    for row, after in zip(rows, [*rows[1:], None], strict=False):
        end = after.start() if after else len(body)
        stop = _END_OF_A_ROW.search(outside, row.end(), end)
        text = _DOMAIN.sub(" (d)", body[row.end() : stop.start() if stop else end])
        text = _INITIALS.sub("", text)
        listed += filter(None, (_spell(each, row, printed) for each in _names(text)))
        if stop and len(body[stop.end() : end].split()) > 1:
            break  # what comes after other words is not of this list
    base = _base_dc(character, printed, listed)
    for spell in listed:
        ready = READY.get(spell.effect or "")
        if ready and not ready.saving_throw:
            spell.dc = None  # it is printed even for a harmless spell
        elif ready and spell.dc is None:
            spell.dc = max(1, base + (spell.level if spell.level is not None else ready.level or 0))
        yield spell


def _names(row: str) -> list[str]:
    """Splits a row into its spells. In `invisibility, greater`, the comma parts nothing."""
    names: list[str] = []
    for item in items(one_line(row).lower()):
        if names and (degree := _DEGREE.match(item)):
            names[-1] = f"{degree[0]} {names[-1]}{item[degree.end() :]}"
        else:
            names.append(item.removeprefix("and "))
    return names


def _spell(item: str, row: re.Match[str], printed: SpellList) -> Spell | None:
    """Reads one spell, such as `fireball (2, DC 19)`."""
    name = shortened(item.partition("(")[0].strip(" .:-"), LONGEST_NAME)
    if not re.search("[a-z]{2}", name):
        return None
    remarks = items(",".join(re.findall(r"\(([^()]*)\)", item)))
    count = next((int(found[1]) for each in remarks if (found := _COUNT.fullmatch(each))), 1)
    dc, own_level = _DC.search(item), _CASTER_LEVEL.search(item)
    figures = (_COUNT.fullmatch, _DC.fullmatch, _CASTER_LEVEL.match, re.compile(r"\w$").match)
    note = ", ".join(each for each in remarks if not any(read(each) for read in figures))
    constant = (row["often"] or "").lower() == "constant"
    effect = None if constant else _BY_NAME.get(fold(name))
    spell = Spell(
        name=effect or name,
        effect=effect,
        use=None if effect else Use.ANNOUNCED,
        dc=int(dc[1]) if dc else None,
        level=int(row["level"]) if row["level"] else None,
        caster_level=int(own_level[1]) if own_level else printed.caster_level,
        concentration=printed.concentration,
        personal=True if effect and "self only" in note else None,
        note="constant" if constant else "" if effect else shortened(note, LONGEST_NAME),
    )
    if effect and READY[effect].amount and (dice := _DICE.search(note)):
        spell.amount = dice[0] + " nonlethal" * ("nonlethal" in note)
    spell.swappable = printed.is_a_clerics and bool(spell.level) and "d" not in remarks
    _count_uses(spell, count, row, printed)
    return spell


def _count_uses(spell: Spell, prepared: int, row: re.Match[str], printed: SpellList) -> None:
    """Gives a spell its uses a day: its own, a share in its level's slots, or no limit."""
    level = spell.level
    daily = (row["often"] or row["daily"] or printed.slots(level or 0)).lower()
    times = sum(map(int, re.findall(r"\d+", daily)))
    if "will" in daily or daily == "constant" or (level == 0 and not daily):
        return
    if level is None:
        spell.uses = min(MOST_USES, max(1, times))
    elif "known" in printed.kind and times:
        spell.uses, spell.slots = min(MOST_USES, times), printed.whose or "spells known"
    else:
        spell.uses = prepared


def _base_dc(character: Character, printed: SpellList, listed: list[Spell]) -> int:
    """The DC of a spell of level 0, for those whose own is not printed."""
    if stated := re.search(r"dc (\d\d?) ?\+", printed.terms):
        return int(stated[1])
    if others := [e.dc - e.level for e in listed if e.dc and e.level is not None]:
        return min(others)
    minds = [Ability.CHARISMA]
    if "like" not in printed.kind:
        minds += [Ability.INTELLIGENCE, Ability.WISDOM]
    return 10 + max(map(character.modifier, minds))


def _channels(character: Character, block: Block) -> Iterator[Spell]:
    """Reads `channel positive energy 4/day (DC 13, 3d6)`, which can heal or harm."""
    for power in items(f"{block['special_attacks']}; {block['qualities']}"):
        if not ((found := _CHANNEL.match(power)) and (dice := _DICE.search(power))):
            continue
        energy = found[1] or ("negative" if "negative" in power else "positive")
        daily, dc = re.search(r"\b([1-9]\d?) ?/ ?day", power), _DC.search(power)
        selective = "selective channel" in block["feats"]
        for name in (f"channel {energy} energy", f"channel {energy} energy to harm"):
            yield Spell(
                name=name,
                effect=name,
                amount=dice[0],
                dc=int(dc[1]) if dc and READY[name].save else None,
                uses=int(daily[1]) if daily else None,
                slots=f"channel {energy} energy" if daily else "",
                spares=max(0, character.modifier(Ability.CHARISMA)) * selective,
            )


def _add_cures(character: Character) -> None:
    """Gives a cleric the cure or inflict spells that can take the place of those prepared."""
    held = {each.name: each for each in character.spells}
    verb = next((v for energy, v in CURES.items() if f"channel {energy} energy" in held), "")
    prepared = [each for each in character.spells if each.swappable]
    highest = max((each.level or 0 for each in prepared if verb), default=0)
    for level, wounds in enumerate(WOUNDS[:highest], 1):
        name, like = f"{verb} {wounds} wounds", prepared[0]
        if name not in held:
            dc = 10 + level + character.modifier(Ability.WISDOM)
            held[name] = Spell(name=name, effect=name, level=level, uses=0, dc=max(1, dc))
            held[name].caster_level = like.caster_level
            held[name].concentration = like.concentration
            character.spells.append(held[name])
        held[name].spontaneous = True


def _add(character: Character, spell: Spell) -> None:
    """Puts a spell on the sheet. One that it has twice, with other figures, is named apart."""
    rank = "spell-like" if spell.level is None else ordinal(spell.level)
    for name in (spell.name, f"{spell.name} ({rank})", f"{spell.name} ({rank}, again)"):
        old = next((each for each in character.spells if fold(each.name) == fold(name)), None)
        if old is None:
            character.spells.append(replace(spell, name=name))
            return
        if replace(old, name=spell.name, uses=spell.uses, swappable=spell.swappable) == spell:
            old.swappable |= spell.swappable
            if old.uses and spell.uses and not old.slots:
                old.uses = min(MOST_USES, old.uses + spell.uses)
            return
