"""Reads the powers that the bot plays: healing, a ghost's or a swarm's body, grabs and breath."""

import re

from rules.characters.character import Character
from rules.characters.limbs import can_seize_a_ship, limbs_of
from rules.characters.spells import Spell, Use
from rules.characters.stat_block.block import Block, rollable
from rules.core.printed import items
from rules.weapons.damage_text import ENERGIES

USUAL_BANES = "acid or fire"
GRABBERS = ("tentacle", "arm", "tail", "pincer", "claw", "slam", "bite")  # the likeliest first
LONGEST_BANES = 60

_DICE = r"\d{1,2}d\d{1,2}(?: ?[+-] ?\d{1,3}(?![\dd]))?"
ENERGY = rf"(?:{'|'.join(ENERGIES)})(?![a-z])"
_BANE = re.compile(rf"\b(?:cold iron|{ENERGY}|good|evil|lawful|chaotic|silver|epic|adamantine)")
_VULNERABLE = re.compile(
    rf"vulnerab(?:le|ility|ilities)(?: to)? {ENERGY}(?:(?:,| and| or|, and) {ENERGY})*"
    rf"|{ENERGY} vulnerability"
)
# Brackets with hit points of their own, as a force field's, are not about the creature.
_ANOTHERS = re.compile(r"(?<=[a-z] )\(\d+ hp[^()]*\)")
_FAST_HEALING = re.compile(r"fast ?healing ?(\d{1,3})\b")
_REGENERATION = re.compile(r"regeneration ?(\d{1,3})\b(?: ?[(/]([^();]*))?")
_PLAYED = re.compile(
    rf"(?:{_VULNERABLE.pattern}|fast ?healing ?\d+|regeneration ?\d+.*|incorporeal(?: traits)?"
    r"|swarm(?: traits)?|half damage from slashing and piercing|immune to weapon damage)"
)


def read_powers(character: Character, block: Block) -> None:
    traits = "; ".join(
        block[key] for key in ("hp", "defenses", "qualities", "weaknesses", "immune")
    )
    traits = _ANOTHERS.sub("", traits)
    named = (each for found in _VULNERABLE.findall(traits) for each in re.findall(ENERGY, found))
    character.vulnerabilities = list(dict.fromkeys(ENERGIES[each] for each in named))
    if found := _FAST_HEALING.search(traits):
        character.fast_healing = int(found[1])
    if found := _REGENERATION.search(traits):
        character.regeneration = int(found[1])
        character.regeneration_stopped_by = _banes(block, found[2] or "")
    character.incorporeal = bool(
        re.search(r"(?:^|[,;] ?)incorporeal(?: traits)?(?:[,;]|$)", traits)
    )
    character.swarm = "swarm traits" in traits or any(
        each.automatic and "swarm" in each.name for each in character.weapons
    )
    attacks = items(block["special_attacks"])
    _read_holds(character, block, attacks)
    character.capsizes = any(each.startswith("capsize") for each in attacks)
    for attack in attacks:
        if spell := _breath(block, attack) or _sneak_attack(attack):
            character.spells = [*(e for e in character.spells if e.name != spell.name), spell]


def is_played(character: Character, power: str) -> bool:
    """Whether a printed quality or special attack was read, and so is not left to the GM."""
    name = re.split(r" ?[(+\d]", power)[0]
    read = {
        "constrict": character.constrict,
        "channel energy": any(each.name.startswith("channel") for each in character.spells),
        "distraction": character.swarm,
        "capsize": character.capsizes,
        "rend ship": can_seize_a_ship(character),
        "tenacious grapple": any(each.supple for each in limbs_of(character)),
        "improved grab": any(each.grab for each in character.weapons),
        "bleed": any(e.special == "bleed" for attack in character.weapons for e in attack.extras),
    } | {each.name: True for each in character.spells}
    return bool(read.get(name) or _PLAYED.fullmatch(power))


def with_bleed(block: Block, line: str) -> str:
    """Gives an attack's `plus bleed` its amount, from among the special attacks."""
    found = re.search(rf"\bbleed \(?({_DICE}|\d{{1,2}})\)?(?:[,;]|$)", block["special_attacks"])
    return (
        re.sub(r"(?<=plus |.and )bleed(?=[,)]| and)", f"{found[1]} bleed", line) if found else line
    )


def _banes(block: Block, printed: str) -> str:
    """What stops its regeneration: in brackets, or in 3.5 among what `deal normal damage`."""
    told = re.search(r"[^.]*(?:normal|lethal) damage[^.]*", block["about regeneration"])
    text = printed or (told[0] if told else "")
    banes = dict.fromkeys(str(ENERGIES.get(each, each)) for each in _BANE.findall(text))
    if not text:
        block.doubts.append(f"regeneration: nothing is said to stop it, so {USUAL_BANES} does")
    elif not banes:
        block.doubts.append(f"regeneration: the GM must end it with /edit ({text.strip()})")
    return " or ".join(banes)[:LONGEST_BANES] if text else USUAL_BANES


def _read_holds(character: Character, block: Block, attacks: list[str]) -> None:
    """Reads which attack grabs and what constricting deals, which 3.5 says only in prose."""
    melee = [each for each in character.weapons if not each.ranged]
    if "improved grab" in attacks and melee and not any(each.grab for each in melee):
        sentence = block["about improved grab"].partition(".")[0]
        grabbers = [each for each in melee if each.singular.split()[-1] in sentence.split()]
        if not grabbers:
            coils = any(each.startswith("constrict") for each in attacks)
            kinds = (kind for kind in GRABBERS if coils or kind != "tail")
            likely = (each for kind in kinds for each in melee if kind in each.name)
            grabbers = [next(likely, melee[0])]
            block.doubts.append(f"improved grab: took it to be with the {grabbers[0].name}")
        for attack in grabbers:
            attack.grab = True
    if printed := next((each for each in attacks if each.startswith("constrict")), ""):
        found = re.search(_DICE, f"{printed} {block['about constrict']}")
        usual = next((each.damage for each in melee if each.grab), "")
        character.constrict = rollable(found[0]) if found else usual


def _breath(block: Block, attack: str) -> Spell | None:
    """Reads a breath weapon that deals energy. A cone is a burst half as wide as it is long."""
    if not attack.startswith("breath weapon"):
        return None
    text = f"{attack} {block['about breath weapon']}"
    damage = re.search(rf"({_DICE}) (?:points of )?({ENERGY})", text)
    dc = re.search(r"\bdc ?([1-9]\d?)\b", text)
    shape = re.search(r"(\d{1,3})[ -]?(?:ft|foot|feet)[.-]*(?: ?long)? ?(cone|line)", text)
    if not (damage and dc and (amount := rollable(damage[1]))):
        return None
    daily = re.search(r"\b([1-9])/day|once (?:per|a) day", text)
    return Spell(
        name="breath weapon",
        use=Use.BREATH,
        amount=amount,
        energy=ENERGIES[damage[2]],
        save="fortitude" if re.search(r"\bfort", text) and "ref" not in text else "reflex",
        dc=int(dc[1]),
        radius=int(shape[1]) // 2 if shape and shape[2] == "cone" else None,
        line=True if shape and shape[2] == "line" else None,
        uses=int(daily[1] or 1) if daily else None,
    )


def _sneak_attack(attack: str) -> Spell | None:
    found = re.match(r"sneak attack (?:\(unchained\) )?\(?\+?([1-9]\d?d[468])", attack)
    return Spell(name="sneak attack", effect="sneak attack", amount=found[1]) if found else None
