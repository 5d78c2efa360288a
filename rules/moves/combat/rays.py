"""A spell that must hit: a ray, a touch, or a weapon of force."""

from dataclasses import dataclass

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.checks import SIZE_BONUS
from rules.characters.conditions import effects
from rules.characters.defense import Body
from rules.characters.figures import Ability
from rules.characters.magic import as_cast_by
from rules.characters.offense import attack_modifiers, miss_chance
from rules.characters.spells import FullSpell
from rules.characters.susceptibility import as_it_falls_on
from rules.core.blows import Blow, Energy, Source, Strike
from rules.core.events import Span
from rules.core.referee import Referee
from rules.core.target import Target
from rules.core.words import say
from rules.dice import Modifier
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.combat import precision
from rules.moves.combat.aiming import Aim, Mark, aim, aim_again, is_standing
from rules.moves.combat.spell_effects import Casting
from rules.moves.combat.strikes import PLAIN, in_context, resolve
from rules.weapons.qualities import SPELL


@dataclass
class Touched:
    """A target as a spell finds it. Resistance is tried once, however many rays hit."""

    target: Target
    casting: Casting
    took_hold: dict[int, bool]

    def meet(self, strike: Strike, ref: Referee) -> Blow | None:
        return self.target.meet(strike, ref)

    def suffer(self, blow: Blow, ref: Referee) -> None:
        blow = replace(blow, source=Source.PLAIN)
        if not isinstance(self.target, Body):
            self.target.suffer(blow, ref)
            return
        victim = self.target.character
        if victim.id not in self.took_hold:
            self.took_hold[victim.id] = self.casting.takes_hold(victim, ref)
        if self.took_hold[victim.id]:
            self.casting.strike(victim, blow, ref)


def shoot(
    game: Game, caster: Character, spell: FullSpell, marks: tuple[Mark, ...], ref: Referee
) -> None:
    """Rolls each ray, at the marks in turn. Every mark that was named has one at least."""
    took_hold: dict[int, bool] = {}
    with ref.summing_up(Span.BLOWS, caster) as summary:
        ref.heads(summary)
        for number in range(max(spell.shots, len(marks))):
            mark = marks[number % len(marks)]
            where = aim_again(game, mark, fire=spell.energy is Energy.FIRE)
            if where is None or (number >= len(marks) and not is_standing(where.at)):
                continue
            at = where.at
            falls = as_it_falls_on(spell, at) if isinstance(at, Character) else spell
            target = Touched(where.target, Casting(caster, falls), took_hold)
            strike, called = _strike(game, caster, falls, at), say("{}'s {}", caster, spell.name)
            if not number and isinstance(where.target, Body):
                strike = _with_sneak_attack(game, caster, strike, at, ref)
            resolve(game, strike, Aim(at, target, where.square, where.soft), called, ref)


def _with_sneak_attack(
    game: Game, caster: Character, strike: Strike, at: Fighter, ref: Referee
) -> Strike:
    """Adds a sneak attack that is due to a ray or a touch, but not to a weapon of force."""
    if strike.touch and precision.is_open(game, caster, at, melee=strike.source is Source.MELEE):
        for extra in precision.standing_extras(caster):
            strike = precision.with_precision(strike, as_cast_by(caster, extra), at, ref)
    return strike


def chance(game: Game, caster: Character, spell: FullSpell, mark: Mark) -> float | None:
    where = aim(game, mark, fire=spell.energy is Energy.FIRE)
    return chances.of_a_hit(_strike(game, caster, spell, where.at), where)


def _strike(game: Game, caster: Character, spell: FullSpell, at: Fighter) -> Strike:
    """The spell's attack: a touch by Strength, a ray by Dexterity, a weapon of force by itself."""
    melee, by_itself = spell.to_hit == "touch", spell.to_hit == "weapon"
    if spell.spell_attack is not None:
        to_hit = [Modifier(spell.spell_attack), *attack_modifiers(caster, melee=melee)]
    elif by_itself:
        to_hit = [Modifier(caster.bab + caster.modifier(Ability.WISDOM))]
    else:
        ability = caster.modifier(Ability.STRENGTH if melee else Ability.DEXTERITY)
        own = Modifier(caster.bab + ability + SIZE_BONUS[caster.size])
        to_hit = [own, *attack_modifiers(caster, melee=melee)]
    first, *extras = spell.parts
    strike = Strike(
        by=caster.who,
        name=spell.name,
        source=Source.MELEE if melee or by_itself else Source.RANGED,
        damage=first.dice,
        energy=first.energy,
        special=first.special,
        extras=tuple(extras),
        to_hit=tuple(to_hit),
        size=caster.size,
        qualities=(SPELL,),
        touch=not by_itself and caster.rule_set.defense.has_touch_ac,
        unseen=not by_itself and any(effect.unseen for effect in effects(caster)),
        miss_chance=0 if by_itself else miss_chance(caster),
    )
    placed = in_context(game, strike, caster, at, PLAIN)
    # A spell has no range increments, and no wind blows it aside.
    return replace(
        placed, to_hit=(*strike.to_hit, *(e for e in placed.to_hit[len(to_hit) :] if e.sway))
    )
