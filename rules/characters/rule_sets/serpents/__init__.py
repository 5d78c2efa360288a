"""The procedures of Serpents and Sewers: rolled defense, wounds that hinder, and dying by luck."""

from typing import ClassVar

from msgspec.structs import replace

from rules.characters.character import Character, Condition
from rules.characters.checks import Save, saves
from rules.characters.conditions import afflict, suffer_for
from rules.characters.defense import armor_of, defense_modifiers
from rules.characters.figures import Ability
from rules.characters.rule_sets.procedures import Defense, Dying, Injury, Levels
from rules.characters.wounds import stabilise_or_slip
from rules.core.blows import Blow, Source, Strike
from rules.core.events import Goal, Verdict
from rules.core.hits import beats_defense
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import D4, D100, OWN_TOTAL, Modifier
from rules.weapons.qualities import PAST_ARMOR


class RolledDefense(Defense):
    """The defender rolls against each attack, and armor is DR."""

    rolled: ClassVar[bool] = True
    touch_bonus: int

    def meet(
        self, character: Character, strike: Strike, to_hit: list[Modifier], ref: Referee
    ) -> Blow | None:
        if OWN_TOTAL in to_hit:  # a guest's game rolls no defense, so their total meets AC
            past_armor = replace(strike, qualities=(*strike.qualities, PAST_ARMOR))
            return Defense().meet(character, past_armor, to_hit, ref)
        to_hit = [*to_hit, Modifier(self.touch_bonus * strike.touch, "touch")]
        attack = ref.roll(strike.by, "Attack", *to_hit)
        melee = strike.source is Source.MELEE
        modifiers = defense_modifiers(character, melee=melee, unawares=strike.unseen)
        defense = ref.roll(character, "Defense", *modifiers, *strike.cover)
        character.defenses_made += 1
        ours, theirs = defense.roll, attack.roll
        hit = beats_defense(theirs.natural, theirs.total, ours.natural, ours.total)
        defense.verdict = Verdict.HIT if hit else Verdict.MISS
        goal = Goal("defense", ours.total, owner=character.who)
        return self.land(character, strike, attack, to_hit, goal, ref) if hit else None

    def armor_dr(self, character: Character) -> int | None:
        return armor_of(character)


class WoundSteps(Injury):
    """Hurt, Wounded and Mauled are each a point worse on every roll, and a great blow cripples."""

    recovered: ClassVar[str] = "unharmed"
    crippling_dc: int

    def wound_step(self, character: Character) -> int:
        """Counts the marks that its hit points are at or below: 75%, 50% and 25%."""
        hp, total = character.hp_shown
        return sum(hp * 4 <= total * quarters for quarters in (3, 2, 1))

    def looks(self, character: Character) -> str:
        return ""

    def after_blow(self, character: Character, blow: Blow, taken: int, ref: Referee) -> None:
        """Plays a crippling strike: one that takes more than its Con, or half its hit points."""
        con = character.scores[Ability.CONSTITUTION] if character.living else None
        if con is None or character.down or taken <= min(character.max_hp // 2, con):
            return
        ref.note(character, "That is a crippling strike.")
        if saves(character, Save.FORTITUDE, self.crippling_dc, ref):
            rounds = ref.roll(character, "Rounds sickened", dice=D4).roll.total
            suffer_for(character, "sickened", rounds, ref)
        else:
            afflict(character, Condition(name="nauseated"), ref)


class StableByChance(Dying):
    """The dying have a flat chance to become stable as each round ends."""

    percent: int

    def as_round_ends(self, character: Character, ref: Referee) -> None:
        check = ref.roll(character, f"Stabilise ({self.percent}%)", dice=D100)
        stabilise_or_slip(character, check, ref, stable=check.roll.total <= self.percent)


class FixedHitPoints(Levels):
    """Each hit die gives a fixed few hit points, and size counts."""

    hp_by_die: dict[int, int]

    def hit_points(self, dice: list[int], con_modifier: int, size: Size) -> int:
        """Adds up hit points. The first level gives twice its die, and no level less than 1."""
        by_level = [2 * dice[0], *(self.hp_by_die[die] for die in dice[1:])]
        return sum(max(1, hp + con_modifier + size.steps) for hp in by_level)
