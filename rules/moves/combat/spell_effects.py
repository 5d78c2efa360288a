"""What a spell does to one creature: resistance, the save, damage, healing and conditions."""

from dataclasses import dataclass

from msgspec.structs import replace

from rules.characters import magic, wounds
from rules.characters.character import Character, Condition
from rules.characters.checks import AnySave, ability_behind, save_called, saves
from rules.characters.conditions import MOST_CONDITIONS, is_helpless
from rules.characters.figures import Ability
from rules.characters.immunities import immunity_to, passes_resistance
from rules.characters.spells import USUAL_DC, FullSpell, Purpose, Use
from rules.characters.states import put_on
from rules.characters.susceptibility import descriptors_of, is_resisted, shrugs_off
from rules.core.blows import HALF, WHOLE, Blow
from rules.core.condition import Descriptor
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.dice import parse
from rules.refusal import counted


@dataclass(frozen=True)
class Casting:
    """A spell, and who casts it. The GM needs nobody: a trap or a dragon off the map will do."""

    caster: Character | None
    spell: FullSpell

    @property
    def save(self) -> AnySave | None:
        return save_called(self.spell.save or "none")

    @property
    def dc(self) -> Goal:
        return Goal("DC", self.spell.dc or USUAL_DC, owner=self.caster.who if self.caster else None)

    def takes_hold(self, victim: Character, ref: Referee) -> bool:
        """Tries the spell against a creature's immunities and spell resistance."""
        spell, caster = self.spell, self.caster
        if magic.purpose_of(spell) is not Purpose.HARMS:
            return True
        if why := shrugs_off(victim, spell):
            ref.state(victim, why)
            proof = immunity_to(victim, descriptors_of(spell))
            if proof and proof not in victim.seen_proof:
                victim.seen_proof.append(proof)
            return False
        if caster is None or victim is caster or not is_resisted(spell):
            return True
        return passes_resistance(victim, caster.who, spell.caster_level or 0, ref)

    def strike(self, victim: Character, blow: Blow, ref: Referee) -> None:
        """Plays the save, the damage and the condition. Evasion turns half into nothing."""
        spell, save = self.spell, self.save and victim.rule_set.saves.nearest(self.save)
        magical = [Descriptor.MAGIC] * (spell.spoken and spell.use is not Use.BREATH)
        if save is not None and self._hand_over_save(victim, blow, save, ref):
            if blow.harms:
                wounds.wound(victim, blow, ref)
            return
        saved = save is not None and saves(
            victim, save, self.dc, ref, (*spell.descriptors, *magical)
        )
        nimble = save and ability_behind(save) is Ability.DEXTERITY and victim.evasion
        if saved and spell.if_saved:
            lay_on(victim, Condition(name=spell.if_saved, source=spell.name, rounds=1), ref)
        elif saved and (not blow.harms or spell.a_save == "negates"):
            ref.state(victim, "resists")
        elif saved and nimble and not is_helpless(victim):
            ref.state(victim, "evades it")
        elif blow.harms:
            wounds.wound(victim, blow, ref, HALF if saved and spell.a_save == "halves" else WHOLE)
        if not (
            saved
            or victim.dead
            or (blow.harms and victim.down and save)
            or victim.size.steps > spell.largest.steps
        ):
            self.lay(victim, ref)

    def heal(self, patient: Character, amount: int, ref: Referee) -> None:
        if self.spell.temporary:
            self.lay(patient, ref, amount)
        else:
            wounds.heal(patient, amount, ref, magic=True)
            self.lay(patient, ref)

    def lay(self, bearer: Character, ref: Referee, temp_hp: int = 0) -> None:
        """Lays the spell's conditions. Each stage outlasts the one before it."""
        spell, earlier = self.spell, 0
        if (condition := magic.condition_of(spell)) is None:
            return
        for stage in [each for each in spell.stages if bearer.level <= each.most_hit_dice]:
            earlier += self._rounds(stage.lasts, ref)
            lay_on(bearer, Condition(name=stage.condition, source=spell.name, rounds=earlier), ref)
        rounds = self._duration(ref)
        if rounds != 0:
            lasting = replace(condition, rounds=rounds and rounds + earlier, temp_hp=temp_hp)
            lay_on(bearer, lasting, ref)
        if spell.with_it:
            lay_on(bearer, Condition(name=spell.with_it, source=spell.name), ref)

    def set_to_work(self, caster: Character, ref: Referee) -> None:
        """Marks the caster of a spell that can strike again each round."""
        name, rounds = self.spell.name, self._duration(ref)
        if len(caster.conditions) < MOST_CONDITIONS:
            slot = (self.spell.level or 0) if self.spell.upcast else 0
            caster.conditions.append(Condition(name=name, source=name, rounds=rounds, points=slot))
            told = "{} can strike again each round, for {}'s {} and no further use."
            ref.aside(caster, told, name.capitalize(), caster, self.spell.again)

    def _duration(self, ref: Referee) -> int | None:
        return self._rounds(self.spell.lasts, ref) if self.spell.lasts else self.spell.rounds

    def _rounds(self, lasts: str, ref: Referee) -> int:
        if lasts.isdigit():
            return int(lasts)
        return ref.roll(self.caster, "Rounds", dice=parse(lasts)).roll.total

    def _hand_over_save(self, victim: Character, blow: Blow, save: AnySave, ref: Referee) -> bool:
        """Tells a player who rolls their own saves what is at stake, and says whether it did."""
        spell = self.spell
        on_a_save = {"halves": ["for half"], "negates": ["for none"]}.get(spell.a_save, [])
        stakes = on_a_save if blow.harms else []
        if spell.condition:
            span = f" for {counted(spell.rounds, 'round')}" if spell.rounds else ""
            span = f" for {spell.lasts} rounds" if spell.lasts else span
            stakes.append(f"or {spell.condition}{span}")
        told = victim.rule_set.saves.called(save), self.dc.number, ", ".join(stakes)
        return victim.rule_set.keeper.hands_over(victim, ref, "{} DC {} {}.", *told)


def lay_on(character: Character, condition: Condition, ref: Referee) -> None:
    if len(character.conditions) >= MOST_CONDITIONS:
        ref.note(character, "{} has too many conditions to take another.", character)
    else:
        put_on(character, replace(condition), ref)
