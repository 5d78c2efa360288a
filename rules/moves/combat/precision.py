"""When a sneak attack is due, and what it adds to a strike."""

from msgspec.structs import replace

from rules.characters import magic
from rules.characters.character import Character
from rules.characters.conditions import concealment, effects, exposure, hindrance, is_off_guard
from rules.characters.immunities import immunity_to
from rules.characters.offense import attack_modifiers, miss_chance
from rules.characters.protection import has_vitals
from rules.characters.spells import FullSpell, Spell, Use
from rules.core.blows import SpecialDamage, Strike
from rules.core.condition import Descriptor
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import Modifier, Sway, sway_of
from rules.encounter.creatures import aboard
from rules.game import Fighter, Game

TOTAL_CONCEALMENT = 50


def standing_extras(attacker: Character) -> list[Spell]:
    """Its precision damage that costs nothing, and so is added whenever it is due."""
    extras = magic.saved(attacker, Use.ON_A_HIT) if attacker.spells else []
    return [e for e in extras if e.uses is None and magic.as_cast_by(attacker, e).precise]


def is_open(
    game: Game, attacker: Character, foe: Fighter, *, melee: bool, sway: Sway | None = None
) -> bool:
    """Whether the foe is near, in plain sight, and off guard or flanked.

    Some rules ask instead for advantage, or for a friend beside it and no disadvantage.
    """
    if not isinstance(foe, Character):
        return False
    if attacker.rule_set.defense.sneaks_by_advantage:
        own = *attack_modifiers(attacker, melee=melee), Modifier(0, sway=sway)
        sway = sway_of([*own, *exposure(foe, melee=melee)])
        return sway is Sway.ADVANTAGE or (not sway and friend_is_at_blows(game, attacker, foe))
    if aboard.out_of_reach(game, attacker, foe):
        return False
    if concealment(foe) or miss_chance(attacker):
        return False
    unseen = any(effect.unseen for effect in effects(attacker))
    return is_off_guard(foe, unseen=unseen) or (melee and _is_flanked(game, attacker, foe))


def _is_flanked(game: Game, attacker: Character, foe: Character) -> bool:
    """Whether the table has said so, or a friend who can still fight is at blows with it.

    A masked foe's immunity is a secret until the blow is struck.
    """
    if not foe.is_secret and immunity_to(foe, [Descriptor.FLANKING]):
        return False
    return attacker.has("flanking") or friend_is_at_blows(game, attacker, foe)


def friend_is_at_blows(game: Game, attacker: Character, foe: Fighter) -> bool:
    friends = (e for e in game.characters if e is not attacker and e.sides_with(attacker))
    return any(_threatens(game, each, foe) for each in friends)


def _threatens(game: Game, friend: Character, foe: Fighter) -> bool:
    last = friend.last_attack
    if last is None or last.target != foe.id or last.ranged or friend.hidden:
        return False
    able = friend.size.steps > Size.TINY.steps and not hindrance(friend, "attack")
    return able and not aboard.out_of_reach(game, friend, foe)


def with_precision(strike: Strike, extra: FullSpell, at: Fighter, ref: Referee) -> Strike:
    """Adds precision damage, of the weapon's own kind, if there are vitals for it to find."""
    if not (isinstance(at, Character) and has_vitals(at, strike.qualities, Descriptor.PRECISION)):
        ref.aside(at, "{} has no vitals for a {} to find.", at, extra.name)
        return strike
    if immunity_to(at, [Descriptor.FLANKING]) and not is_off_guard(at, unseen=strike.unseen):
        ref.aside(at, "{} cannot be flanked.", at)
        return strike
    if strike.miss_chance >= TOTAL_CONCEALMENT:
        ref.aside(at, "{} cannot be seen well enough for a {}.", at, extra.name)
        return strike
    special = strike.special if strike.special is SpecialDamage.NONLETHAL else None
    parts = (
        each
        if each.energy or each.special
        else replace(each, energy=strike.energy, special=special)
        for each in extra.parts
    )
    return replace(strike, extras=(*strike.extras, *parts))
