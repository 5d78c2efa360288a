"""Puts the ways in which web sites and older books lay a block out into the two that are read."""

import re

from rules.core.printed import divided, items

_FLAGS = re.IGNORECASE | re.MULTILINE
# A page's headings, copied with no space on either side: `+15DefenseAC 16`.
_GLUED = re.compile(
    r"(?<=\S)(Defense(?=AC)|Offense(?=Speed)|Statistics(?=Str)|Ecology(?=Env)"
    r"|Special Abilities(?=[A-Z])|Source(?= \w[^\n]{0,80} pg\.))"
)
_GLUED_TITLE = re.compile(r"(?<=[a-z]{2}[.!?])(?=[A-Z][^.\n]{0,60} CR \d)")
_HEADING_AS_LABEL = re.compile(r"^(defense|offense|statistics): ?(?=\w)", _FLAGS)
_RESPELLED = {
    r" ?[;,] tac:? ?(?=\d)": ", touch ",
    r" ?[;,] ffac:? ?(?=\d)": ", flat-footed ",
    r"\bhd: ?([\dd+ -]{3,20}); hp: ?(\d{1,5})": r"hp \2 (\1)",
    r"\bsaves: for:": "fort",
    r"\b(base atk|cmb) \+ (?=[+-]\d)": r"\1 ",
    r"\bspecial attacks/actions\b": "special attacks",
}
# Pathbuilder gives no type or hit dice, but `Neutral Small Halfling Fighter 4; Rogue 3;`.
_RACE_AND_CLASSES = re.compile(
    r"^(?:(?:lawful|neutral|chaotic|good|evil|true|[lnc][gne]?) ){1,2}(?P<size>small|medium|large) "
    r"(?P<classes>(?:[a-z][a-z ()'-]{0,60} \d\d?(?:[;,/] ?|$)){1,6})$"
    r"(?P<between>[\s\S]{0,600}?^hp:? \d{1,4})$",
    _FLAGS,
)
_ONE_LINE = re.compile(r"^.{0,200}?; hd \d[^;]{0,60}; hp \d.*; sv fort.*", _FLAGS)
_ROWS = {
    "init": "Initiative",
    "spd": "Speed",
    "ac": "Armor Class",
    "base atk": "Base Attack",
    "atk": "Attack",
    "full atk": "Full Attack",
    "sa": "Special Attacks",
    "sq": "Special Qualities",
    "sv": "Saves",
}
_CELL = re.compile(rf"({'|'.join(_ROWS)}) (.*)", re.IGNORECASE)
# `+15 melee (1d6+8, 10 tentacles)`
_NAMED_LAST = re.compile(r"([+-]\d[\d/+-]{0,20} [a-z ]{5,20}) \(([^()]{1,100}), ([^(),]{1,50})\)")
_BARE_ATTACK = re.compile(r"([a-z][a-z' -]{0,40}) [+-]\d[\d/+-]{0,20} (?:melee|ranged)(?: touch)?")


def in_a_known_layout(text: str) -> str:
    text = _HEADING_AS_LABEL.sub("\\1\n", _GLUED.sub(_on_its_own_line, text))
    text = _GLUED_TITLE.sub("\n", text)
    for printed, usual in _RESPELLED.items():
        text = re.sub(printed, usual, text, flags=_FLAGS)
    text = _RACE_AND_CLASSES.sub(_with_type_and_hit_dice, text)
    return _ONE_LINE.sub(lambda found: _as_table(found[0]), text)


def with_damage(attacks: str, damage_row: str) -> str:
    """Joins 3.0's row of damage to its attacks, by name or else in order."""
    dealt = [re.split(r"(?<![\w+-])(?=\d)", each, maxsplit=1) for each in items(damage_row)]
    dealt = [each for each in dealt if len(each) == 2]
    bare = [
        each for each in _BARE_ATTACK.finditer(attacks) if attacks[each.end() :].strip()[:1] != "("
    ]
    for at, attack in reversed(list(enumerate(bare))):
        named = (dice for name, dice in dealt if name.strip() and name.strip() in attack[1])
        if dice := next(named, dealt[at][1] if len(dealt) == len(bare) else ""):
            attacks = f"{attacks[: attack.end()]} ({dice}){attacks[attack.end() :]}"
    return attacks


def _with_type_and_hit_dice(found: re.Match[str]) -> str:
    level = sum(map(int, re.findall(r"\d+", found["classes"])))
    return f"N {found['size']} humanoid{found['between']} ({level} HD)"


def _on_its_own_line(heading: re.Match[str]) -> str:
    return f"\n{heading[0]}" + "\n" * (heading[0] != "Source")


def _as_table(line: str) -> str:
    """Rewrites 3.5's one-line block as a table. Its cells come in the table's order."""
    rows: list[str] = []
    for _, cell in divided(line, ";"):
        labelled = _CELL.fullmatch(cell)
        if re.match(r"hd \d", cell, re.IGNORECASE):
            rows.append(f"Hit Dice: {cell[3:]}")
        elif re.match(r"hp \d", cell, re.IGNORECASE):
            rows[-1] += f" ({cell[3:]} hp)"
        elif labelled:
            figures = _NAMED_LAST.sub(r"\3 \1 (\2)", labelled[2])
            rows.append(f"{_ROWS[labelled[1].lower()]}: {figures}")
        elif re.match(r"str [\d-]", cell, re.IGNORECASE):
            rows.append(f"Abilities: {cell}")
        elif cell.lower().startswith("or ") and rows:
            rows[-1] += " " + _NAMED_LAST.sub(r"\3 \1 (\2)", cell)
        elif not any(row.startswith("Hit Dice") for row in rows):
            rows.append(cell)
    return "\n".join(rows)
