"""Taking damage and being healed."""

from fractions import Fraction

from msgspec.structs import replace

from rules.characters import protection
from rules.characters.character import Character, Condition, Gear, GearAction
from rules.characters.checks import Save, saves
from rules.characters.conditions import afflict, cure, implied, relieve
from rules.characters.figures import Ability, Cure
from rules.core.blows import WHOLE, Blow, Harm, Source, SpecialDamage
from rules.core.combatant import Status
from rules.core.events import Check, Verdict
from rules.core.record import LARGEST
from rules.core.referee import Referee
from rules.core.words import say
from rules.weapons.attack_text import is_natural

GREEN_FIRE_DC = 13

Health = tuple[Status, list[str]]


def wound(character: Character, blow: Blow, ref: Referee, scale: Fraction = WHOLE) -> int:
    """Deals one blow, and returns the hit points lost. `scale` is a half after a save for half."""
    if blow.source is Source.GREEN_FIRE:
        ref.record(Check(blow.dealer, "Green fire", blow.harms[0].roll))
        corrode_gear(character, blow, ref)
        return 0
    return character.rule_set.keeper.wound(character, blow, scale, ref)


def take_blow(character: Character, blow: Blow, scale: Fraction, ref: Referee) -> int:
    """Takes a blow off a sheet that the bot keeps, and returns the hit points lost."""
    before, had, taken = health_of(character), character.hp, 0
    if any(each.energy for each in blow.harms):
        kinds = character.rule_set.stand_ins
        harms = (replace(e, energy=e.energy and kinds.get(e.energy, e.energy)) for e in blow.harms)
        blow = replace(blow, harms=tuple(harms))
    blow = character.rule_set.injury.felt(blow) if blow.harms else blow
    for harm in blow.harms:
        # A blow that DR stops altogether opens no wound.
        if harm.special is not SpecialDamage.BLEED or taken or blow.harms[0].special:
            taken += _take(character, blow, harm, scale, ref)
    if taken:
        character.rule_set.death.after_loss(character, had, ref, critical=blow.critical)
        character.stable = False
        cure(character, Cure.HURT, ref)
    tell_state_change(character, before, ref)
    character.rule_set.injury.after_blow(character, blow, taken, ref)
    return taken


def lose_hp(character: Character, amount: int, ref: Referee) -> None:
    """Takes hit points without a blow, as bleeding does."""
    before, old = health_of(character), _hp(character)
    had = character.hp
    _lower_hp(character, amount)
    character.rule_set.death.after_loss(character, had, ref)
    character.stable = False
    ref.change(character, "HP", old, _hp(character), wounds=True)
    tell_state_change(character, before, ref)


def stabilise_or_slip(character: Character, check: Check, ref: Referee, *, stable: bool) -> None:
    """Settles a dying creature's roll: it becomes stable, or loses a hit point."""
    check.verdict = Verdict.SUCCESS if stable else Verdict.FAILURE
    if stable:
        stabilise(character, ref)
    else:
        lose_hp(character, 1, ref)


def kill(character: Character) -> None:
    character.rule_set.death.kill(character)
    character.seared = bool(character.regeneration)


def health_of(character: Character) -> Health:
    """Its state, and what that does not say: that it is staggered, or knocked out."""
    return character.state, [each.name for each in implied(character) if character.hp > 0]


def tell_state_change(character: Character, before: Health, ref: Referee) -> None:
    state, others = health_of(character)
    if state != before[0]:
        if character.swarm and character.dead:
            ref.state(character, "breaks up")
        ref.status(character, state, character.rule_set.injury.recovered)
    for name in [each for each in others if each not in before[1]]:
        ref.state(character, name)
    for name in [each for each in before[1] if each not in others and not character.down]:
        ref.state(character, "no longer", name)
    if character.down:
        cure(character, Cure.FALLING, ref)


def corrode_gear(character: Character, blow: Blow, ref: Referee) -> None:
    """Plays a hit of green fire: it spares flesh, but saving one's gear costs an action."""
    if character.weapons and all(is_natural(each.name) for each in character.weapons):
        ref.note(character, "{} has no gear for green fire to eat.", character)
        return
    if not saves(character, Save.REFLEX, GREEN_FIRE_DC + blow.level, ref):
        action = GearAction.STANDARD
    else:
        action = GearAction.SWIFT if character.evasion else GearAction.MOVE
    owed = character.gear.damage if character.gear else 0
    if character.gear and [*GearAction].index(character.gear.action) >= [*GearAction].index(action):
        character.gear.damage = min(LARGEST, owed + blow.harms[0].amount // 2)
        return  # one action saves it all, and the worst that is owed stands
    character.gear = Gear(action=action, damage=min(LARGEST, owed + blow.harms[0].amount // 2))
    ref.state(character, say("a {} action to save their gear", action))


def lose_gear(character: Character, ref: Referee) -> None:
    """Reports the damage to gear that was not saved. The turn in which to save it has passed."""
    if character.gear is not None:
        ref.state(
            character, say("green fire deals {} to wood and metal gear", character.gear.damage)
        )
        character.gear = None


def heal(character: Character, amount: int, ref: Referee, *, magic: bool) -> None:
    """Gives back hit points.

    Any healing stops the dying and takes off as much nonlethal damage. Magic does more.
    """
    before = health_of(character)
    gains = amount > 0 and character.hp < character.full_hp
    character.rule_set.keeper.add_hp(character, amount, ref)
    ease_nonlethal(character, amount, ref)
    if gains:
        character.stable = character.fallen
        cure(character, Cure.HEALING, ref)
    tell_state_change(character, before, ref)
    if magic:
        cure(character, Cure.MAGIC, ref)


def ease_nonlethal(character: Character, amount: int, ref: Referee) -> None:
    old, character.nonlethal = character.nonlethal, max(0, character.nonlethal - amount)
    ref.change(character, "Nonlethal damage", old, character.nonlethal)


def add_hp(character: Character, amount: int, ref: Referee) -> None:
    """Adds hit points to a sheet that the bot keeps, up to its total."""
    old, character.hp = _hp(character), character.hp_shown[0]
    character.hp += max(0, min(amount, character.full_hp - character.hp))
    ref.change(character, "HP", old, _hp(character), wounds=True)


def add_temp_hp(
    character: Character, amount: int, ref: Referee, by: Condition | None = None
) -> None:
    """Puts temporary hit points on a sheet that the bot keeps, to end with any effect given.

    Lots from different sources add up. Of two from one source, or from none, the greater stays.
    """
    before, old = health_of(character), character.temp_hp
    had = by.temp_hp if by else max(0, old - sum(each.temp_hp for each in character.conditions))
    character.temp_hp = min(LARGEST, old + max(0, amount - had))
    if by:
        by.temp_hp += character.temp_hp - old
    ref.change(character, "Temporary hp", old, character.temp_hp)
    tell_state_change(character, before, ref)


def spend_temp_hp(character: Character, amount: int) -> None:
    """Takes temporary hit points: first those that would end with an effect."""
    character.temp_hp -= amount
    for condition in character.conditions:
        spent = min(amount, condition.temp_hp)
        condition.temp_hp, amount = condition.temp_hp - spent, amount - spent


def restore_abilities(character: Character, points: int, ref: Referee) -> None:
    before = health_of(character)
    for ability, lost in list(character.ability_damage.items()):
        set_ability_damage(character, ability, max(0, lost - points))
        ref.change(character, f"{ability.title()} damage", lost, max(0, lost - points))
    tell_state_change(character, before, ref)


def set_ability_damage(character: Character, ability: Ability, points: int) -> None:
    """Sets the damage to one score. Hit points follow Con, and with no Con left it dies."""
    full = character.full_hp
    character.ability_damage[ability] = min(points, character.scores.get(ability, 0))
    character.ability_damage = {a: n for a, n in character.ability_damage.items() if n}
    character.hp = max(_lowest_hp(character), character.hp + character.full_hp - full)
    if character.has_lost(Ability.CONSTITUTION):
        kill(character)


def stabilise(character: Character, ref: Referee) -> None:
    before, character.stable = health_of(character), character.fallen
    tell_state_change(character, before, ref)


def first_aid(character: Character, ref: Referee) -> None:
    stabilise(character, ref)
    cure(character, Cure.FIRST_AID, ref)


def _take(character: Character, blow: Blow, harm: Harm, scale: Fraction, ref: Referee) -> int:
    """Takes one kind of damage, and returns the hit points lost."""
    damage = protection.damage_to(character, blow, harm, scale, ref)
    if not damage.taken and harm.special:
        return 0
    lethal = (
        _take_special(character, harm.special, damage.taken, ref) if harm.special else damage.taken
    )
    if (
        lethal
        and character.regeneration
        and protection.passes(blow, harm, character.regeneration_stopped_by)
    ):
        if character.regenerating:
            ref.state(character, "stops regenerating")
        character.seared = True
    spare = character.temp_hp
    _lower_hp(character, lethal)
    ref.change(character, "Temporary hp", spare, character.temp_hp)
    if lethal or harm.special in (None, SpecialDamage.CONSTITUTION):
        damage.hp = character.hp_shown
    return lethal


def _take_special(character: Character, special: SpecialDamage, amount: int, ref: Referee) -> int:
    """Takes nonlethal, bleed or ability damage, and returns what spills into hit points."""
    if special is SpecialDamage.NONLETHAL:
        old = character.nonlethal
        most = LARGEST if character.regeneration else max(old, character.full_hp)
        character.nonlethal = min(most, old + amount)
        ref.change(character, "Nonlethal damage", old, character.nonlethal)
        return old + amount - character.nonlethal
    if special is SpecialDamage.BLEED:
        old = max((c.points for c in character.conditions if c.name == special), default=0)
        relieve(character, special.value)
        afflict(
            character, Condition(name=special.value, points=min(LARGEST, max(old, amount))), ref
        )
        return 0
    ability = Ability(special.value)
    old = character.ability_damage.get(ability, 0)
    set_ability_damage(character, ability, old + amount)
    ref.change(
        character, f"{ability.title()} damage", old, character.ability_damage.get(ability, 0)
    )
    return 0


def _lower_hp(character: Character, amount: int) -> None:
    spared = min(amount, character.temp_hp)
    spend_temp_hp(character, spared)
    character.hp = max(_lowest_hp(character), character.hp - amount + spared)


def _lowest_hp(character: Character) -> int:
    return max(-LARGEST, character.dead_at - character.max_hp)


def _hp(character: Character) -> str:
    spare = f" + {character.temp_hp}" if character.temp_hp else ""
    return "{}/{}".format(*character.hp_shown) + spare
