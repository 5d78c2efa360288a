"""Damage, death saves and rests."""

from typing import ClassVar

from msgspec.structs import replace

from rules.characters import wounds
from rules.characters.character import Adrift, Character, Condition
from rules.characters.checks import saves
from rules.characters.conditions import CONCENTRATING, adjustments, end, relieve
from rules.characters.creation import USUAL_HIT_DIE
from rules.characters.figures import Ability
from rules.characters.rule_sets.procedures import Death, Dying, Injury, Keeper, Rest
from rules.core.blows import Blow
from rules.core.combatant import PARTY
from rules.core.condition import Stat
from rules.core.events import Goal, News
from rules.core.referee import Referee
from rules.core.spans import MINUTE
from rules.core.words import figure, say
from rules.dice import Expression, Modifier
from rules.refusal import counted

ENOUGH = 3  # death saves of one kind


class OneLotOfTempHp(Keeper):
    """Temporary hit points never add up: the greater lot stays."""

    def lend_hp(
        self, character: Character, amount: int, ref: Referee, by: Condition | None = None
    ) -> None:
        if amount > character.temp_hp:
            wounds.spend_temp_hp(character, character.temp_hp)
            super().lend_hp(character, amount, ref, by)


class ByHalves(Injury):
    """Resistance halves damage and vulnerability doubles it. Any damage tries concentration."""

    by_halves: ClassVar[bool] = True
    follows_its_total: ClassVar[bool] = False
    concentration_dc: int

    def felt(self, blow: Blow) -> Blow:
        """A penalty can bring damage down to nothing."""
        return replace(blow, harms=tuple(replace(each, least=0) for each in blow.harms))

    def after_blow(self, character: Character, blow: Blow, taken: int, ref: Referee) -> None:
        if taken and character.has(CONCENTRATING) and not character.down:
            dc = Goal("DC", max(self.concentration_dc, taken // 2), owner=character.who)
            if not saves(character, Ability.CONSTITUTION, dc, ref):
                relieve(character, CONCENTRATING, ref)


class ThreeFailures(Death):
    """A monster dies at 0 hp. One of the party dies of three failures, or of massive damage."""

    stops_at_zero: ClassVar[bool] = True

    def dead_at(self, character: Character) -> int:
        return -max(1, character.full_hp) if _is_a_hero(character) else 0

    def is_dead(self, character: Character) -> bool:
        return character.saves_failed >= ENOUGH and not character.regenerating

    def kill(self, character: Character) -> None:
        character.hp, character.saves_failed = 0, ENOUGH

    def spare(self, character: Character) -> None:
        character.saves_made = character.saves_failed = 0

    def after_loss(
        self, character: Character, had: int, ref: Referee, *, critical: bool = False
    ) -> None:
        if character.hp > 0 or character.hp == had:
            return
        left_over, character.hp = min(0, had) - character.hp, 0
        if had > 0 or character.stable:
            self.spare(character)
        if left_over >= character.full_hp or (had > 0 and not _is_a_hero(character)):
            self.kill(character)
        elif had <= 0:
            _count(character, ref, failed=1 + critical)
        elif not (character.has("prone") or character.has("overboard")):
            character.conditions.append(Condition(name="prone"))

    def breath(self, character: Character) -> int:
        con = character.modifier(Ability.CONSTITUTION)
        return max(MINUTE // 2, MINUTE * (1 + con)) + max(1, con)

    def drown(self, swimmer: Character, adrift: Adrift, ref: Referee, *, out_cold: bool) -> None:
        """Plays a round with no breath: it drops to 0 hp, or from there fails a death save."""
        adrift.drowning = True
        ref.state(swimmer, "drowning", news=News.ALARMING)
        wounds.lose_hp(swimmer, swimmer.temp_hp + max(1, swimmer.hp), ref)


class DeathSaves(Dying):
    """The dying roll a d20 as each of their turns begins."""

    dc: int

    def as_turn_begins(self, character: Character, ref: Referee) -> None:
        before = wounds.health_of(character)
        check = ref.roll(character, "Death save", *adjustments(character, (Stat.SAVES,)))
        made = ref.judge(check, Goal("DC", self.dc))
        if check.roll.natural == 20:
            wounds.heal(character, 1, ref, magic=False)
            return
        _count(character, ref, made=made, failed=(not made) + (check.roll.natural == 1))
        character.stable = character.saves_made >= ENOUGH
        wounds.tell_state_change(character, before, ref)


class ShortAndLongRests(Rest):
    """A night gives back every hit point and half the hit dice. An hour lets those be spent."""

    def hp_regained(self, character: Character, nights: int) -> int:
        return character.max_hp

    def sleep(self, character: Character, nights: int, ref: Referee) -> None:
        for tired in [each for each in character.conditions if each.name == "exhaustion"][:1]:
            if (left := max(1, tired.points) - nights) > 0:
                ref.change(character, "Exhaustion", tired.points, left)
                tired.points = left
            else:
                end(character, tired, ref)
        regained = max(1, character.level // 2) * nights
        character.hit_dice_spent = max(0, character.hit_dice_spent - regained)
        super().sleep(character, nights, ref)

    def catch_breath(self, character: Character, ref: Referee) -> None:
        """Spends hit dice one at a time, while an average roll would not be half wasted."""
        dice = sorted(character.hit_dice, reverse=True) or [USUAL_HIT_DIE] * character.level
        con = Modifier(character.modifier(Ability.CONSTITUTION), "Con")
        gained, missing = 0, character.full_hp - character.hp
        for sides in dice[character.hit_dice_spent :]:
            die = Expression.of(1, sides)
            if 2 * (missing - gained) < max(1, die.average + con.value):
                break
            character.hit_dice_spent += 1
            gained += max(0, ref.roll(character, "Hit die", con, dice=die).roll.total)
        wounds.heal(character, gained, ref, magic=False)
        left = counted(max(0, len(dice) - character.hit_dice_spent), "hit die", "hit dice")
        ref.confide(character, "{} left.", left)
        for spell in character.spells:
            spell.ready_in = 0


def _is_a_hero(character: Character) -> bool:
    return character.owner is not None or character.claimable or character.side == PARTY


def _count(character: Character, ref: Referee, *, made: int = 0, failed: int = 0) -> None:
    character.saves_made += made
    character.saves_failed = min(ENOUGH, character.saves_failed + failed)
    if max(character.saves_made, character.saves_failed) < ENOUGH:
        tally = say("death saves {} made, {} failed", character.saves_made, character.saves_failed)
        ref.state(character, say("{}", figure(character, tally, otherwise="still dying")))
