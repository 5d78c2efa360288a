"""What follows a weapon's hit on a creature: more damage or a condition, often with a save."""

from rules.characters.character import Character
from rules.characters.spells import FullSpell
from rules.core.blows import Blow, Harm
from rules.core.referee import Referee
from rules.encounter.aftermath import settle
from rules.game import Game
from rules.moves.combat.spell_effects import Casting
from rules.weapons.attacks import Attack, Rider


def follow(game: Game, by: Character, weapon: Attack, at: Character, ref: Referee) -> None:
    for rider in weapon.riders:
        if at.dead:
            return
        effect = _as_an_effect(weapon, rider)
        harms = (Harm(ref.dice.roll(e.dice), e.energy, special=e.special) for e in effect.parts)
        Casting(by, effect).strike(at, Blow(tuple(harms), dealer=by.who), ref)
        settle(game, ref)


def hand_over(weapon: Attack, at: Character, ref: Referee) -> None:
    """Tells a player who settles the attack themselves what else a hit brings."""
    for rider in weapon.riders:
        at.rule_set.keeper.hands_over(at, ref, "On a hit: {}.", str(rider))


def _as_an_effect(weapon: Attack, rider: Rider) -> FullSpell:
    return FullSpell(
        name=weapon.singular,
        spoken=False,
        amount=rider.damage or None,
        save=rider.save,
        dc=rider.dc or None,
        a_save="halves" if rider.halves else "negates",
        condition=rider.condition or None,
        rounds=rider.rounds,
        shaken_off=rider.shaken_off,
    )
