"""A monster's limbs: how many it has, which are free, and the cutting of one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from rules.characters import protection
from rules.characters.armor_class import BASE_AC, dex_bonus
from rules.characters.character import Character
from rules.characters.conditions import effects
from rules.characters.wounds import lose_hp
from rules.core.blows import HALF, WHOLE, Blow, Harm, Source, Strike
from rules.core.events import News
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.core.target import hits_ac
from rules.core.words import say
from rules.weapons.attacks import MOST_ALIKE, MOST_WEAPONS, Attack
from rules.weapons.engines import SMALL_TARGET
from rules.weapons.qualities import EDGES

LIMB_HP, GREAT_LIMB_HP = 10, 20
LIMBS_TO_SEIZE, LIMBS_TO_HOLD = 4, 2  # a ship
MOST_LIMBS = MOST_WEAPONS * MOST_ALIKE

_SUPPLE = re.compile(r"\b(?:tentacle|arm|coil|tendril|vine|pseudopod)s?(?: rakes?)?$")
_BEAK = re.compile(r"\b(?:bite|beak)s?\b")


class Limb(Struct, frozen=True):
    """Whatever can hold one victim. Only a supple one, such as a tentacle, can be cut off."""

    name: str  # `tentacle 3`
    kind: str  # `tentacle`
    supple: bool
    max_hp: int


def limbs_of(creature: Character) -> list[Limb]:
    """The limbs of its routine that has most, with any that have been severed."""
    holding = [each for each in creature.weapons if each.grab or _is_supple(each)]
    if not holding:
        return []
    most = max(holding, key=lambda a: sum(e.count for e in holding if e.routine == a.routine))
    attacks = [each for each in holding if each.routine == most.routine]
    counts: dict[str, int] = {}
    for each in attacks:
        counts[each.singular] = counts.get(each.singular, 0) + each.count
    supple = {each.singular for each in attacks if _is_supple(each)}
    # A kraken has a pair of great ones among the rest.
    mixed = creature.size.steps >= Size.GARGANTUAN.steps and any(counts[e] > 2 for e in supple)
    return [
        Limb(
            f"{kind[:50]} {number}" if count > 1 else kind,
            kind,
            kind in supple,
            GREAT_LIMB_HP if mixed and count <= 2 else LIMB_HP,
        )
        for kind, count in counts.items()
        for number in range(1, count + 1)
    ]


def limb_called(creature: Character, name: str) -> Limb | None:
    return next((each for each in limbs_of(creature) if each.name == name), None) if name else None


def hp_of(creature: Character, limb: Limb) -> int:
    return max(0, limb.max_hp - creature.limb_damage.get(limb.name, 0))


def free_limbs(creature: Character) -> list[Limb]:
    """The limbs that are not severed and hold nothing, the soundest first."""
    busy = {grip.limb for grip in creature.grips}
    free = [each for each in limbs_of(creature) if each.name not in busy and hp_of(creature, each)]
    return sorted(free, key=lambda each: creature.limb_damage.get(each.name, 0))


def can_seize_a_ship(creature: Character) -> bool:
    return sum(each.supple for each in limbs_of(creature)) >= LIMBS_TO_SEIZE


def severed(creature: Character) -> list[Limb]:
    every = limbs_of(creature) if creature.limb_damage else []
    return [each for each in every if not hp_of(creature, each)]


def is_maimed(creature: Character) -> bool:
    """Whether it has lost both great limbs, or half the others, and will fight no more."""
    if not (lost := Counter(each.max_hp for each in severed(creature))):
        return False
    had = Counter(each.max_hp for each in limbs_of(creature) if each.supple)
    return lost[LIMB_HP] * 2 >= had[LIMB_HP] > 0 or lost[GREAT_LIMB_HP] == had[GREAT_LIMB_HP] > 0


def is_a_monster(creature: Character) -> bool:
    """Whether it is a match for a ship: Large or more, and a swimmer."""
    return bool(creature.swim) and creature.size.steps >= Size.LARGE.steps


def is_beaten(creature: Character) -> bool:
    """Whether it is maimed, down to a quarter of its hit points, or a crippled monster."""
    crippled = is_a_monster(creature) and any(e.crippling and e.blocks for e in effects(creature))
    return creature.hp * 4 <= creature.max_hp or is_maimed(creature) or crippled


def left_to_attack(creature: Character, routine: Sequence[Attack]) -> list[Attack]:
    """The attacks of a routine that it can still make.

    It loses the supple limbs that are severed or holding on, and a beak that is at a hull.
    """
    if not (creature.grips or creature.limb_damage):
        return list(routine)
    free = Counter(each.kind for each in free_limbs(creature))
    supple = {each.kind for each in limbs_of(creature) if each.supple}
    gnawing, left = any(grip.square for grip in creature.grips), []
    for attack in routine:
        count = min(
            attack.count, free[attack.singular] if attack.singular in supple else MOST_ALIKE
        )
        free[attack.singular] -= count
        if count and not (gnawing and is_beak(attack)):
            left.append(
                replace(attack, count=count, name=attack.name if count > 1 else attack.singular)
            )
    return left


def is_beak(attack: Attack) -> bool:
    return bool(_BEAK.search(attack.name))


def limb_ac(creature: Character) -> int:
    return BASE_AC + dex_bonus(creature) + creature.armor // 2


@dataclass
class Tentacle:
    """A supple limb as something to attack, alike under every rule set. It has no vitals."""

    owner: Character
    limb: Limb

    def meet(self, strike: Strike, ref: Referee) -> Blow | None:
        size = [] if strike.source in {Source.MELEE, Source.RANGED} else [SMALL_TARGET]
        ac = BASE_AC + dex_bonus(self.owner) if strike.touch else limb_ac(self.owner)
        hit = hits_ac(strike, self.owner.who, ac, ref, *size)
        return strike.land(ref.dice) if hit else None

    def suffer(self, blow: Blow, ref: Referee) -> None:
        owner, limb = self.owner, self.limb
        if blow.source is Source.GREEN_FIRE:
            ref.note(owner, "Green fire does no harm to flesh.")
            return
        for harm in [each for each in blow.harms if not each.special]:
            self._take(blow, harm, ref)
        if not hp_of(owner, limb):
            ref.state(owner, say("{} severed", limb.name), news=News.ALARMING)
            lose_hp(owner, limb.max_hp // 2, ref)

    def _take(self, blow: Blow, harm: Harm, ref: Referee) -> None:
        """Damages the limb. Its hide is in its AC, and is no DR. A blunt weapon does half."""
        owner, limb, edges = self.owner, self.limb, set(EDGES).intersection(blow.qualities)
        dull = harm.energy is None and edges and "slashing" not in edges
        bare = replace(owner, armor=0)
        damage = protection.damage_to(bare, blow, harm, HALF if dull else WHOLE, ref, limb.name)
        left = max(0, hp_of(owner, limb) - damage.taken)
        if damage.taken:
            owner.limb_damage[limb.name] = limb.max_hp - left
        damage.hp = left, limb.max_hp


def _is_supple(attack: Attack) -> bool:
    return attack.natural and not attack.ranged and bool(_SUPPLE.search(attack.name))
