"""Reads attacks as stat blocks print them and players type them."""

import re

from rules.core.names import LONGEST_NAME
from rules.core.printed import divided, masked, one_line, plain, shortened
from rules.refusal import Refusal, quoted
from rules.weapons.attacks import MOST_ALIKE, MOST_WEAPONS, Attack
from rules.weapons.damage_text import read_attack_damage, set_damage
from rules.weapons.qualities import makes_of

FORM = "write it like cutlass +4 (1d6+1/18-20)"
LONGEST_ATTACK = 300
MOST_BONUSES = 8

_RANGED = re.compile(
    r"\b(?:(?:long|short|cross|great|horn)?bow|sling|javelin|dart|shuriken|bola|blowgun|net|rock"
    r"|boulder|pistol|musket|rifle|revolver|blunderbuss|arquebus|shotgun|gun|chakram|boomerang"
    r"|bomb|ray|web|spit|arrow|thrown|throwing|ranged)s?\b"
)
_NATURAL = re.compile(
    r"\b(?:bite|(?:fore)?claw|talon|gore|slam|sting(?:er)?|tentacle|tail|wing|hoof|hoove|pincer"
    r"|arm|horn|tusk|butt|headbutt|ram|stamp|rake|tendril|vine|tongue|beak|fang|jaw|pseudopod"
    r"|coil|touch|touche|slap|quill|mandible|antenna|antennae|ray|web|spit|swarm)s?\b"
)
_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_COUNTS = {word: count for count, word in enumerate(_NUMBERS.split(), 1)}
_COUNT = re.compile(
    rf"(\d+|{'|'.join(_COUNTS)})(?:(?: ?x)? (?=.)|(?<=\d)(?!st\b|nd\b|rd\b|th\b)(?=[a-z]{{3}}))"
)
_ROLLED_COUNT = re.compile(r"(\d)d(\d\d?)(\+\d)? (?=[a-z])")
_OTHER_BONUS = re.compile(
    r" or ([+-]\d[\d/+]{0,20} (?:melee |ranged )?(?:against|vs)[a-z .]{1,40})"
)
# After an attack, `or` may have lost its space, unless it starts a word that weapons are called.
OR = r"or(?!(?:cs?|bs?|cish|ca|nate|namental|namented|dinary|gan|acle's|ichalcum)\b)"
_JOINT = rf"[,;] ?(?:{OR}|and)|[,;&]|(?<![\w-])(?:or|and)(?![\w-])|(?<=\)) ?(?:{OR}|and|plus)"
_HOW = r"(?: ?(?:melee|ranged|touch|incorporeal|attack|to hit))*"
_BONUSES = re.compile(
    rf"([+-] ?\d{{1,3}}(?: ?/ ?[+-]? ?\d{{1,3}})*)(?!d?\d)(?: x\d\b| each)?({_HOW})"
    r"(?: ?(?=[(\[]|$)| (?=d?\d))"
)
_RUN_ON = re.compile(
    rf"[+-] ?\d+{_HOW} ?\(\0*\)(?! ?(?:{OR}|and|plus))"
    rf"(?=[^,;&()]{{0,60}}[a-z](?: ?\(\0*\))? ?[+-] ?\d[\d/+ -]{{0,40}}{_HOW} ?(?:[(,;]|$))"
)
_ASIDE = re.compile(
    r" ?[(\[][^()\[\]]*\bstr(?:ength)?(?: bonus| rating)?(?: \+\d+)?[)\]](?= ?[+-])"
)
# `longsword +5 to hit, 1d8+3`
_DAMAGE_APART = re.compile(r"( [+-]\d{1,3}(?: to hit)?)[,:] ?(?=\(?\d*d\d)", re.IGNORECASE)
_NO_ROLL = re.compile(r"((?:[a-z]+ )?(?:swarm|troop))(?: attack)?:? ?(?:melee ?)?(?=[(\[]|\d+d\d)")


def is_ranged(name: str) -> bool:
    name = name.lower()
    return bool(_RANGED.search(name)) and "melee" not in name


def is_natural(name: str) -> bool:
    return bool(_NATURAL.search(name.lower()))


def read_weapons(typed: str) -> list[Attack]:
    """Reads the weapons that a player types. All of it must be understood."""
    attacks: list[Attack] = []
    for joint, piece in _pieces(";".join(_typed_lines(typed))):
        attack, riders = _attack(piece, ranged=None)
        if riders:
            raise Refusal(f"I cannot use {quoted(riders[0])} in {quoted(piece)}: {FORM}.")
        if len(attacks) == MOST_WEAPONS:
            raise Refusal(f"A character can have {MOST_WEAPONS} weapons at most.")
        claws = bool(attacks) and attacks[-1].natural and attack.natural
        _add(attacks, attack, joined=joint == "and" or (joint == "," and claws))
    if not attacks:
        raise Refusal(f"No weapon was given: {FORM}.")
    return attacks


def read_printed(line: str, *, ranged: bool | None = None) -> tuple[list[Attack], list[str]]:
    """Reads a stat block's line of attacks, and says what could not be used."""
    attacks: list[Attack] = []
    unread = [f"attack bonus: {bonus.strip()}" for bonus in _OTHER_BONUS.findall(line)]
    joined = False
    for joint, piece in _pieces(_OTHER_BONUS.sub(" ", line)):
        joined = joined and joint in {"and", ","}
        try:
            attack, riders = _attack(piece, ranged)
        except Refusal:
            unread.append(f"attack: {piece}")
            continue
        if riders:
            unread.append(f"{attack.name}: {', '.join(riders)}")
        # Nobody shoots a bow and throws a spear at once, whatever the commas say.
        apart = joint == "," and not attack.natural and attack.ranged
        _add(attacks, attack, joined=joined and not apart)
        joined = True
    return attacks, unread


def _typed_lines(typed: str) -> list[str]:
    """Treats one weapon to a line as a list."""
    typed = _DAMAGE_APART.sub(r"\1 ", plain(typed))
    return [line for _, line in divided(typed, r"(?<=[)\d])[ \t]*\n")]


def _pieces(text: str) -> list[tuple[str, str]]:
    """Each attack's text, after what joins it to the last: `and`, `or` or a comma."""
    pieces: list[tuple[str, str]] = []
    carried = ""
    for lead, piece in divided(_with_commas(one_line(plain(text).lower()).rstrip(".")), _JOINT):
        lead = lead.lstrip(",; ") or lead
        joint = {";": "or", "&": "and", "plus": "and"}.get(lead, lead)
        joint = carried if carried and joint == "," else joint
        carried = "" if piece.strip("- ") else joint
        if pieces and joint == "," and re.fullmatch(r"\+\d [a-z ,]{1,40}", pieces[-1][1]):
            pieces[-1] = pieces[-1][0], f"{pieces[-1][1]} {piece}"  # +1 flaming, keen rapier
        elif piece.strip("- "):
            pieces.append((joint, piece))
    return pieces


def _with_commas(text: str) -> str:
    """Puts back the comma where one attack's damage runs straight into the next attack."""
    text = re.sub(
        r"(?<=melee),(?= ?\(\d)|(?<=ranged),(?= ?\(\d)", "", text
    )  # and drops a stray one
    for found in reversed(list(_RUN_ON.finditer(masked(text)))):
        text = f"{text[: found.end()]},{text[found.end() :]}"
    return text


def _add(attacks: list[Attack], attack: Attack, *, joined: bool) -> None:
    if attacks:
        attack.routine = attacks[-1].routine + (not joined)
    attacks.append(attack)


def _attack(piece: str, ranged: bool | None) -> tuple[Attack, list[str]]:
    unreadable = Refusal(f"I cannot read the weapon {quoted(piece)}: {FORM}.")
    if len(piece) > LONGEST_ATTACK:
        raise unreadable
    piece = re.sub(r"^(\+\d)(?=[a-z]{3})(?!melee|ranged|touch)", r"\1 ", piece)  # +1silver
    if swarming := _NO_ROLL.match(piece):
        attack = Attack(name=swarming[1], bonuses=[0], damage="0", natural=True, automatic=True)
        return attack, _damage_and_riders(attack, piece[swarming.end() :])
    text, notes = _with_fixed_count(_ASIDE.sub("", piece))
    found = _BONUSES.search(masked(text))
    if found is None:
        raise unreadable
    count, name = _count_and_name(text[: found.start()].strip(" :") or found[2].strip())
    bonuses = [int(bonus) for bonus in found[1].replace(" ", "").split("/")]
    if re.search(r"(?:\d|\b)d\d", name) or not re.search(r"[^\W\d]", name):
        raise unreadable
    if not 1 <= count <= MOST_ALIKE or len(bonuses) > MOST_BONUSES:
        raise Refusal(f"{quoted(piece)} is not 1 to {MOST_ALIKE} alike with up to 8 bonuses.")
    if bonuses == bonuses[:1] * count:
        bonuses = bonuses[:1]  # `2 claws +6/+6` is two attacks, not four
    attack = _named(name, found[2], ranged)
    attack.count, attack.bonuses = count, bonuses
    return attack, notes + _damage_and_riders(attack, text[found.end() :])


def _with_fixed_count(text: str) -> tuple[str, list[str]]:
    """Replaces the dice in `1d4 quills` with their average."""
    found = _ROLLED_COUNT.match(text)
    if found is None:
        return text, []
    count = int(found[1]) * (int(found[2]) + 1) // 2 + int(found[3] or 0)
    return f"{count} {text[found.end() :]}", [f"{found[0]}of them, taken as {count}"]


def _count_and_name(text: str) -> tuple[int, str]:
    if found := _COUNT.match(text):
        return _COUNTS.get(found[1]) or int(found[1]), text[found.end() :]
    if found := re.search(r" \(?x ?(\d\d?)\)?(?: \(.*\))?$", text):
        return int(found[1]), text[: found.start()]
    return 1, text


def _named(name: str, how: str, ranged: bool | None) -> Attack:
    """All that an attack's name, and the words after its bonus, say of it."""
    if "ranged" in how or "melee" in how:
        ranged = "ranged" in how
    if ranged is False and is_ranged(name):
        name = f"melee {name}"  # so that it reads back as it was
    return Attack(
        name=shortened(name, LONGEST_NAME).rstrip("…"),
        bonuses=[0],
        damage="0",
        ranged=is_ranged(name) if ranged is None else ranged,
        natural=is_natural(name),
        touch="touch" in how or bool(re.search(r"(?<!ghost )(?:\b|(?<=incorporeal))touch", name)),
        adamantine="adamantine" in name,
        qualities=makes_of(name),
    )


def _damage_and_riders(attack: Attack, text: str) -> list[str]:
    if not text:
        return [] if attack.touch else ["no damage"]
    if text[0] in "([":
        end = re.search(r"[)\]]|$", masked(text))
        inside, after = (text[1 : end.start()], text[end.end() :]) if end else (text, "")
        text = f"{inside}, {after}"
    damage, riders = read_attack_damage(text.strip(" ,"))
    set_damage(attack, damage)
    if attack.automatic and "distraction" in riders:
        riders.remove("distraction")  # every swarm has it
    does_something = riders or damage.parts or attack.touch or attack.grab
    return riders if does_something else ["no damage"]
