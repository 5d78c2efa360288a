"""Reads a 5e creature's actions: attacks with their riders, and actions that call for a save."""

import re

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.spells import MOST_SPELLS, Spell, Use
from rules.characters.stat_block.block import Block
from rules.characters.stat_block.fifth import effects
from rules.characters.stat_block.fifth.layout import BlockSection, NamedText
from rules.characters.stat_block.fifth.multiattack import Weapon, routines_of
from rules.characters.stat_block.fifth.wording import phrase, sentences, squeezed
from rules.core.blows import Energy
from rules.core.names import LONGEST_NAME
from rules.core.printed import shortened
from rules.weapons.attack_text import is_natural
from rules.weapons.attacks import MOST_RIDERS, MOST_WEAPONS, Attack, Extra
from rules.weapons.damage_text import MOST_EXTRAS
from rules.weapons.qualities import EDGES, MAGIC, makes_of

AT_WILL = 1  # as a recharge
EVERYONE = 100  # whom a creature may leave out of an area of its choice

_ATTACK = phrase(
    r"(?P<how>melee or ranged|melee|ranged) (?P<by>weapon|spell)? attack (?:roll)? :?"
    r"(?P<bonus>[+-]\d\d?)"
)
_HIT = re.compile(r"(?<!to )\bh ?i ?t ?:|(?<=\. )hit\b", re.IGNORECASE)
_ADDED = phrase(rf"(?:plus|^,? and) {effects.DAMAGE.pattern} (?P<proviso>,? if)?")
_TWO_HANDS = phrase(
    rf",? or {effects.DAMAGE.pattern} if (?:used|wielded) (?:with|in) two hands"
    r"(?:to make a melee attack)?"
)
_ANY_VICTIM = phrase(
    r"if the target is (?:a|an)? (?:[a-z]+ or smaller)? (?:creature|humanoid)?"
    r"(?:other than [a-z]+ | that isn't [a-z]+)? ,"
)
_ONLY_SOME = phrase(
    r"grappl(?:ed by|ing) | that (?:is|has) (?:the)? (?:charmed|prone|incapacitated|frightened)"
    r"| is charmed | 0 hit points | swallow | engulf | possess | same space | enters? [a-z']* space"
)
_CHOOSY = phrase(r"one [a-z,]{0,60}? (?:prone|grappled|incapacitated|restrained)")
_CONE = phrase(r"(\d{1,3}) (?:foot|ft\.?) cone")
_LINE = phrase(r"(?:foot|ft\.?|wide|long) line | line (?:that is|of)")
_SPHERE = phrase(r"(\d{1,3}) (?:foot|ft\.?) (?:radius|cube)")
_AROUND = phrase(
    r"(\d{1,3}) foot emanation"
    r"| (?:each|every|all creatures) [a-z',]{0,70}? within (\d{1,3}) (?:feet|ft)"
)
# Whom an action is aimed at, which 2014 says before its save and 2024 after.
_AIMED = phrase(rf"^.*? (?={effects.SAVE.pattern}) | (?<=dc\d\d),.* | (?<=dc\d),.*")


def read_actions(character: Character, block: Block, features: list[NamedText]) -> None:
    # A block may have lost its heading, and then an attack stands among the traits.
    for each in features:
        if each.section is BlockSection.TRAITS and (_is_attack(each) or _is_multiattack(each)):
            each.section = BlockSection.ACTIONS
    actions = [each for each in features if each.section is BlockSection.ACTIONS]
    weapons, left, shared = [], [], ""
    breathed = False
    for action in [each for each in actions if not _is_multiattack(each)]:
        if _is_attack(action):
            weapons.append(_weapon(action, block))
        elif action.usage and "followingbreath" in squeezed(action.text):
            shared = action.usage  # two breaths cannot share one, so only the first is taken
        elif shared and squeezed(action.name).endswith("breath"):
            taken = not breathed and _take_power(character, block, action, shared)
            breathed |= taken
            left += [action.name] * (not taken)
        elif not _take_power(character, block, action, action.usage):
            left.append(action.name)
    multiattacks = [each.text for each in actions if _is_multiattack(each)]
    about = " ".join(each.text for each in features if each.section is BlockSection.TRAITS)
    routines = routines_of(" ".join(multiattacks), weapons[:MOST_WEAPONS], about, block)
    _arm(character, block, routines)
    if left:
        block.unused.insert(0, f"actions: {', '.join(left)}")
    if not (weapons or character.spells):
        block.doubts.append("no attack found")


def _is_attack(action: NamedText) -> bool:
    return bool(_ATTACK.match(squeezed(action.text[:80])))


def _is_multiattack(action: NamedText) -> bool:
    return squeezed(action.name) == "multiattack"


def _arm(character: Character, block: Block, routines: list[list[Attack]]) -> None:
    character.weapons, lost = [], []
    for number, routine in enumerate(routines):
        if len(character.weapons) + len(routine) > MOST_WEAPONS:
            lost.append(" and ".join(each.name for each in routine))
        else:
            character.weapons += [replace(each, routine=number) for each in routine]
    if lost:
        block.doubts.append(f"attacks after the first {MOST_WEAPONS}: {', '.join(lost)}")


def _weapon(action: NamedText, block: Block) -> Weapon:
    opening = _ATTACK.match(squeezed(action.text))
    assert opening is not None
    name = _short(action.name)
    attack = Attack(
        name=name,
        bonuses=[int(opening["bonus"])],
        damage="0",
        ranged=opening["how"] == "ranged",
        natural=is_natural(name),
        adamantine="adamantine" in name,
    )
    aim, *hit = _HIT.split(action.text, maxsplit=1)
    said = sentences(hit[0].strip()) if hit else []
    dealt = _read_damage(attack, squeezed(said[0])) if said else []
    attack.qualities += [MAGIC] if opening["by"] == "spell" else makes_of(name)
    _read_riders(attack, said)
    known = [*dealt, _TWO_HANDS, *[effects.GRAB] * attack.grab]
    if not hit:
        block.doubts.append(f"{name}: no damage found")
    elif more := effects.first_unplayed(said, attack.riders, *known):
        block.unused.append(f"{name}: {_after_the_damage(more)}")
    if counted := bool(re.search(r"recharge|day", squeezed(action.usage))):
        block.unused.append(f"{name}: its {action.usage.lower()} is not counted")
    if choosy := bool(_CHOOSY.search(squeezed(aim))):
        block.unused.append(f"{name}: whom it can be used on")
    if opening["how"] != "meleeorranged":
        near, far = (None, attack) if attack.ranged else (attack, None)
        return Weapon(name, near, far, seldom=counted or choosy)
    far = replace(attack, name=_short(f"ranged {name}"), ranged=True)
    other = re.search(rf"or{effects.DAMAGE.pattern}atrange", squeezed("".join(said[:1])))
    far.damage = effects.damage_in(other)[0] if other else far.damage
    return Weapon(name, attack, far)


def _read_damage(attack: Attack, text: str) -> list[re.Pattern[str]]:
    """Reads the damage of a hit from its first sentence. It gives what it read, as patterns."""
    if (own := effects.DAMAGE.match(text)) is None:
        return []
    attack.damage, kind = effects.damage_in(own)
    attack.energy = Energy(kind) if kind and kind not in EDGES else None
    attack.qualities = [kind] * (kind in EDGES)
    read = [] if own["others"] else [own[0]]
    rest = effects.SAVE.split(text[own.end() :])[0]
    for each in [each for each in _ADDED.finditer(rest) if not each["proviso"]][:MOST_EXTRAS]:
        # What follows another case, such as `or 9 (2d8) damage plus…`, is that case's alone.
        if not re.search(r"or\d[^,]*$", rest[: each.start()]):
            dice, kind = effects.damage_in(each)
            energy = Energy(kind) if kind and kind not in EDGES else None
            attack.extras.append(Extra(dice, energy))
            read += [] if each["others"] else [each[0]]
    return [re.compile(re.escape(each)) for each in read]


def _read_riders(attack: Attack, said: list[str]) -> None:
    """Reads the grapple, condition and save that follow every hit. Some need more than a hit."""
    for at, sentence in enumerate(said[:3]):
        text = squeezed(sentence)
        if re.match(r"until|while|instead|.*\(recharge", text) or (
            text.startswith("if") and not _ANY_VICTIM.match(text)
        ):
            return
        if grab := effects.GRAB.search(text):
            if "instead" not in text and not effects.SAVE.search(text[: grab.start()]):
                attack.grab, attack.escape_dc = True, int(grab[1])
        elif not effects.SAVE.search(text) and (laid := effects.condition_in(text)):
            attack.riders += [laid] * (not attack.riders and ",andif" not in text)
        if effects.SAVE.search(text):
            attack.riders += filter(None, [effects.read_save(said[at:])])
            del attack.riders[MOST_RIDERS:]
            return


def _after_the_damage(sentence: str) -> str:
    """A hit's sentence without the damage that opens it."""
    return re.sub(
        r"(?i)^\d[^,]*?damage(?: plus [^,]*?damage)?,? (?:and )?(?=\S)", "", sentence
    ).rstrip(".")


def _take_power(character: Character, block: Block, action: NamedText, usage: str) -> bool:
    """Saves an action that calls for a save, and says whether it is one that the bot can play."""
    said, text = sentences(action.text), squeezed(action.text)
    rider, save = effects.read_save(said), effects.SAVE.search(text)
    if rider is None or save is None or len(character.spells) == MOST_SPELLS:
        return False
    aim = text[: text.find(".", save.end())] if save["save_first"] else text[: save.start()]
    if _ONLY_SOME.search(aim) or _ONLY_SOME.search(action.name) or "spellcasting" in action.name:
        return False
    recharge = re.search(r"recharge([1-6])", squeezed(usage))
    daily = re.search(r"([1-9])/day|rest", squeezed(usage))
    spell = Spell(
        name=_short(action.name),
        use=Use.BREATH,
        amount=rider.damage or None,
        save=rider.save,
        dc=rider.dc,
        a_save="halves" if rider.halves or not rider.damage else "negates",
        condition=rider.condition or None,
        rounds=rider.rounds,
        shaken_off=rider.shaken_off,
        recharge=int(recharge[1]) if recharge else AT_WILL,
        uses=int(daily[1] or 1) if daily else None,
    )
    _read_area(spell, aim)
    character.spells = [*(each for each in character.spells if each.name != spell.name), spell]
    first = next(n for n, each in enumerate(said) if effects.SAVE.search(squeezed(each)))
    if more := effects.first_unplayed(said[first:], [rider], _AIMED):
        block.unused.append(f"{spell.name}: {more.rstrip('.')}")
    return True


def _read_area(spell: Spell, aim: str) -> None:
    """Reads whom it falls on. A cone is a burst half as wide as it is long."""
    if cone := _CONE.search(aim):
        spell.radius, spell.from_caster = max(5, int(cone[1]) // 2), "cone"
    elif _LINE.search(aim):
        spell.line = True
    elif sphere := _SPHERE.search(aim):
        spell.radius = max(5, int(sphere[1]) // (2 if "cube" in sphere[0] else 1))
    elif around := _AROUND.search(aim):
        spell.radius, spell.from_caster = max(5, int(around[1] or around[2])), "burst"
        spell.spares = EVERYONE * bool(re.search("choice|enemy", aim))


def _short(name: str) -> str:
    return shortened(name, LONGEST_NAME - 1).rstrip("…")
