"""The kinds of procedure that a rule set chooses among, each with its plainest form.

A procedure's fields are its figures, which the rule set's TOML fills in. A rule set that needs
another way subclasses one of these in its own folder.
"""

from collections.abc import Collection
from fractions import Fraction
from typing import ClassVar, TypeVar

from msgspec import Struct

from rules.characters import magic, wounds
from rules.characters.armor_class import PASSED_BY_A_TOUCH, armor_class
from rules.characters.character import DEAD_AT, DROWNING, Adrift, Character, Grip
from rules.characters.checks import (
    NEAREST_OF_THREE,
    SAVE_ABILITIES,
    AnySave,
    Save,
    ability_modifiers,
)
from rules.characters.conditions import (
    adjustments,
    afflict,
    cure,
    end,
    is_helpless,
    is_off_guard,
    is_solid,
)
from rules.characters.defense import guard_modifiers
from rules.characters.figures import Ability, CreatureType, Cure
from rules.characters.protection import has_vitals
from rules.characters.spells import Spell
from rules.core.blows import Blow, Source, Strike
from rules.core.condition import Condition, Descriptor, Stat
from rules.core.events import Check, Goal, News, Verdict
from rules.core.hits import hits
from rules.core.record import LARGEST, Record
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import Modifier
from rules.refusal import Refusal

T = TypeVar("T")

SEA_LEGS = "sea legs"
BREATH_DC = 10


class Keeper(Record):
    """Who keeps a creature's sheet, and so counts its hit points: here, the bot."""

    has_figures: ClassVar[bool] = True  # so that they can be shown, changed and planned with
    needs_its_player: ClassVar[bool] = False  # or else the bot may roll and act for it
    ends_each_roll: ClassVar[tuple[Modifier, ...]] = ()

    def wound(self, character: Character, blow: Blow, scale: Fraction, ref: Referee) -> int:
        """Takes a blow, and returns the hit points that it cost."""
        return wounds.take_blow(character, blow, scale, ref)

    def bleed(self, character: Character, points: int, ref: Referee) -> None:
        wounds.lose_hp(character, points, ref)

    def add_hp(self, character: Character, amount: int, ref: Referee) -> None:
        wounds.add_hp(character, amount, ref)

    def lend_hp(
        self, character: Character, amount: int, ref: Referee, by: Condition | None = None
    ) -> None:
        wounds.add_temp_hp(character, amount, ref, by)

    def may_need_healing(self, character: Character) -> bool:
        return character.hp < character.full_hp or bool(character.nonlethal)

    def could_kill(self, character: Character, points: int) -> bool:
        """Whether losing so many hit points is known to be the death of it."""
        return character.hp - points <= character.dead_at

    def set_max_hp(self, character: Character, max_hp: int) -> None:
        """Changes its total, keeping the damage taken. That neither fells it nor gets it up."""
        gained, character.max_hp = max(1, max_hp) - character.max_hp, max(1, max_hp)
        if character.hp > 0:
            character.hp = max(1, character.hp + gained)

    def advance(self, character: Character, hp: int, attack: int) -> None:
        """Adds what new levels give to its hit points, its defense and its attacks."""
        self.set_max_hp(character, character.max_hp + hp)
        character.basic_defense += attack
        character.cmb = None if character.cmb is None else character.cmb + attack
        character.cmd = None if character.cmd is None else character.cmd + attack
        for weapon in character.weapons:
            weapon.bonuses = [each + attack for each in weapon.bonuses]

    def editable(self, fields: dict[str, T]) -> dict[str, T]:
        """Picks the fields that /edit may change, from all of a creature's."""
        return fields

    def ready_spells(self, character: Character) -> list[Spell]:
        """The spells that a button or Auto may use."""
        return character.spells

    def is_a_match_for(self, bonus: int, other: int) -> bool:
        """Whether a creature with that bonus would roll as well as one with the other."""
        return bonus >= other

    def for_estimates(self, character: Character) -> Character:
        """The creature whose figures stand for it when a fight is weighed."""
        return character

    def require_sheet(self, character: Character, why: str) -> None:
        """Refuses unless the bot has its sheet. `why` ends the refusal."""

    def hands_over(
        self,
        character: Character,
        ref: Referee,
        template: str,
        *values: object,
        news: News = News.MUST_TELL,
    ) -> bool:
        """Leaves a roll to the player, telling them the stakes. False if the bot is to make it."""
        return False


class Defense(Record):
    """How a creature meets an attack: here, with its AC."""

    rolled: ClassVar[bool] = False
    decides: ClassVar[bool] = True  # whether the bot can say that an attack hit
    has_touch_ac: ClassVar[bool] = True  # with a flat-footed AC, BAB, CMB and CMD beside it
    sneaks_by_advantage: ClassVar[bool] = False  # once a turn; or else at any foe who is off guard

    def meet(
        self, character: Character, strike: Strike, to_hit: list[Modifier], ref: Referee
    ) -> Blow | None:
        """Rolls the attack, and on a hit the damage."""
        touch = self.has_touch_ac and strike.touch
        flat_footed = self.has_touch_ac and is_off_guard(character, unseen=strike.unseen)
        ac = armor_class(character, touch=touch, flat_footed=flat_footed)
        melee = strike.source is Source.MELEE
        lost = PASSED_BY_A_TOUCH if touch else ()
        others = guard_modifiers(character, melee=melee, flat_footed=flat_footed, lost=lost)
        parts = tuple(each for each in (*others, *strike.cover) if each.value)
        called = "flat-footed " * flat_footed + "touch " * touch + "AC"
        goal = Goal(called, ac + sum(each.value for each in parts), parts, character.who)
        attack = ref.roll(strike.by, "Attack", *to_hit)
        if not ref.judge(attack, goal, (Verdict.HIT, Verdict.MISS)):
            return None
        return self.land(character, strike, attack, to_hit, goal, ref)

    def land(
        self,
        character: Character,
        strike: Strike,
        attack: Check,
        to_hit: list[Modifier],
        goal: Goal,
        ref: Referee,
    ) -> Blow:
        """Rolls a hit's damage. A threat is critical if a second attack roll would hit too."""
        vitals = has_vitals(character, strike.qualities)
        if not (strike.threatens(attack.roll.natural) and (vitals or is_solid(character))):
            return strike.land(ref.dice)
        confirm = ref.roll(strike.by, "Confirm", *to_hit)
        needed = goal.number + self.rolled  # a defense roll wins a tie, and an AC loses it
        critical = hits(confirm.roll.natural, confirm.roll.total, needed)
        if critical and not vitals:
            ref.note(character, "{} is immune to critical hits.", character)
        confirm.goal, critical = goal, critical and vitals
        confirm.verdict = Verdict.CRITICAL if critical else Verdict.NOT_CRITICAL
        return self.critical_blow(strike, ref) if critical else strike.land(ref.dice)

    def critical_blow(self, strike: Strike, ref: Referee) -> Blow:
        return strike.land(ref.dice, critical=True)

    def meet_grapple(
        self, character: Character, by: Character, cmd: Goal, bonus: list[Modifier], ref: Referee
    ) -> bool:
        """Rolls a grapple check against the creature, and says whether it is known to succeed."""
        return is_helpless(character) or ref.check(by, "Grapple", cmd, *bonus, save=True)

    def armor_dr(self, character: Character) -> int | None:
        """What its armor takes off a blow, or None where armor does not work so."""
        return None


class Holds(Record):
    """How a wrestler keeps a hold from one turn to the next: here, with no roll."""

    def as_turn_begins(self, character: Character, grip: Grip) -> None:
        """Plays the start of a turn of the one who has this grip."""


class Contest(Struct, frozen=True):
    """A check that must come to more than another's, or else meet a DC."""

    skill: str
    own: list[Modifier]
    against: list[Modifier] | Goal


class Wrestling(Record):
    """How a hold is taken and broken: here, by CMB against CMD."""

    binds_both: ClassVar[bool] = True  # whoever holds is grappled too
    might_called: ClassVar[str] = "CMB"  # what a monster adds against a ship, or a vehicle to shove
    guard_called: ClassVar[str] = "CMD"  # what a vehicle's shove must reach

    def can_hold(self, character: Character, other: Character) -> bool:
        return True

    def contest(
        self, actor: Character, other: Character, freeing: Character | None
    ) -> Contest | None:
        """What is rolled in place of CMB against CMD, if anything is."""
        return None


class Pace(Record):
    """How creatures keep pace with ships, whose figures grow by about 1 a level: here, unaided."""

    def lag(self, level: int) -> int:
        """How far the attacks of a creature of that level have fallen behind."""
        return 0

    def on_a_skill(self, character: Character, skill: str) -> Modifier:
        return Modifier(0)

    def on_an_attack(self, character: Character) -> Modifier:
        """What it adds against a ship's or a vehicle's AC."""
        return Modifier(self.lag(character.level), SEA_LEGS)

    def on_an_engine(self, level: int) -> Modifier:
        """What the shot of a ship of that level adds against a creature."""
        return Modifier(-self.lag(level), "at a creature")


class Saves(Record):
    """How saving throws are made: here, Fortitude, Reflex and Will."""

    by_name: ClassVar[dict[str, AnySave]] = {each.value: each for each in Save}  # as /check has it
    in_brief: ClassVar[dict[str, AnySave]] = dict(zip(("Fort", "Ref", "Will"), Save, strict=True))
    naturals_decide: ClassVar[bool] = True

    def nearest(self, save: AnySave) -> AnySave:
        """The save that these rules have for one of any rule set's."""
        return save if isinstance(save, Save) else NEAREST_OF_THREE[save]

    def called(self, save: AnySave) -> str:
        return self.nearest(save).capitalize()

    def total(self, character: Character, save: AnySave) -> int:
        """The bonus on its sheet."""
        return int(getattr(character, self.nearest(save)))

    def set_total(self, character: Character, save: AnySave, total: int) -> None:
        setattr(character, self.nearest(save), total)

    def modifiers(
        self, character: Character, save: AnySave, against: Collection[Descriptor] = ()
    ) -> list[Modifier]:
        save = Save(self.nearest(save))
        others = adjustments(
            character,
            (Stat.SAVES, Stat(save.value)),
            SAVE_ABILITIES[save],
            counts=lambda _, grant: not grant.against or grant.against in against,
        )
        return [Modifier(self.total(character, save)), *others]

    def cannot_make(self, character: Character, save: AnySave) -> str:
        """The condition by which it fails with no roll, if it has one."""
        return ""

    def make(
        self,
        character: Character,
        save: AnySave,
        dc: int | Goal,
        ref: Referee,
        against: Collection[Descriptor] = (),
    ) -> bool:
        if why := self.cannot_make(character, save):
            ref.note(character, "{} is {}, and fails a {}.", character, why, self.called(save))
            return False
        modifiers = self.modifiers(character, save, against)
        return ref.check(character, self.called(save), dc, *modifiers, save=self.naturals_decide)


class Injury(Record):
    """What wounds do to a creature, beyond the hit points: here, nothing."""

    recovered: ClassVar[str] = "back up"  # said when it is no longer in any named state
    by_halves: ClassVar[bool] = False  # resistance halves, and vulnerability doubles
    follows_its_total: ClassVar[bool] = True  # hit points rise and fall with their maximum

    def felt(self, blow: Blow) -> Blow:
        """The blow as these rules have it land."""
        return blow

    def wound_step(self, character: Character) -> int:
        """How many points its wounds take off every roll."""
        return 0

    def looks(self, character: Character) -> str:
        """How a wounded creature seems, where the rules have no word for its state."""
        return "Badly injured" if character.hp * 2 <= character.full_hp else "Injured"

    def after_blow(self, character: Character, blow: Blow, taken: int, ref: Referee) -> None:
        """Plays whatever follows a blow that took so many hit points."""


class Dying(Record):
    """What befalls a creature at or below 0 hp as time passes: here, nothing."""

    def as_turn_begins(self, character: Character, ref: Referee) -> None:
        """Plays the start of a dying creature's turn."""

    def as_turn_ends(self, character: Character, ref: Referee) -> None:
        """Plays the end of any creature's turn."""

    def as_round_ends(self, character: Character, ref: Referee) -> None:
        """Plays the end of a round for a dying creature."""


class Death(Record):
    """When a creature with no hit points left falls, and when it dies: here, at fixed totals."""

    stops_at_zero: ClassVar[bool] = False  # hit points go no lower
    falls_at: int
    first_aid_dc: int = 15
    limit: int = DEAD_AT
    at_zero: str = ""  # the condition that it has at exactly 0 hp

    def dead_at(self, character: Character) -> int:
        """The hit points at which a living creature is dead."""
        return self.limit

    def is_dead(self, character: Character) -> bool:
        return character.hp <= character.dead_at and not character.regenerating

    def kill(self, character: Character) -> None:
        character.hp = min(character.hp, character.dead_at)

    def spare(self, character: Character) -> None:
        """Leaves one who has no hit points just alive."""
        character.hp = max(character.hp, character.dead_at + 1)

    def after_loss(
        self, character: Character, had: int, ref: Referee, *, critical: bool = False
    ) -> None:
        """Settles a loss of hit points, of which it had so many."""

    def breath(self, character: Character) -> int:
        """The rounds that it lasts with no air."""
        return 2 * character.scores[Ability.CONSTITUTION]

    def drown(self, swimmer: Character, adrift: Adrift, ref: Referee, *, out_cold: bool) -> None:
        """Plays a round with no breath. From a failed Con check it goes to 0 hp, −1, and death.

        One who is unconscious already starts at the second step.
        """
        before = wounds.health_of(swimmer)
        if adrift.drowning and swimmer.hp < 0:
            wounds.kill(swimmer)
            ref.state(swimmer, "drowned", news=News.ALARMING)
            wounds.tell_state_change(swimmer, before, ref)
            return
        if not adrift.drowning:
            dc, adrift.gasps = BREATH_DC + adrift.gasps, min(LARGEST, adrift.gasps + 1)
            if ref.check(swimmer, "Con", dc, *ability_modifiers(swimmer, Ability.CONSTITUTION)):
                return
        adrift.drowning = True
        ref.state(swimmer, "drowning", news=News.ALARMING)
        left = min(-1, swimmer.hp - 1) if out_cold else 0
        wounds.lose_hp(swimmer, swimmer.temp_hp + swimmer.hp - left, ref)
        if not out_cold:
            afflict(swimmer, Condition(name="unconscious", source=DROWNING), ref)


class Rest(Record):
    """What a night's rest gives back."""

    hp_a_level: int

    def sleep(self, character: Character, nights: int, ref: Referee) -> None:
        """Gives back hit points, abilities and spells, and ends some conditions."""
        character.nonlethal, character.gear = 0, None
        wounds.spend_temp_hp(character, character.temp_hp)
        wounds.restore_abilities(character, nights, ref)
        mends = character.living or (
            character.creature_type is not CreatureType.CONSTRUCT
            and Ability.INTELLIGENCE in character.scores
        )
        if amount := self.hp_regained(character, nights) * mends:
            wounds.heal(character, amount, ref, magic=False)
        if any(spell.used for spell in character.spells):
            ref.confide(character, "Their spells and extras are back.")
        magic.renew(character)
        for condition in [each for each in character.conditions if each.rounds is not None]:
            end(character, condition, ref)
        cure(character, Cure.REST, ref)

    def hp_regained(self, character: Character, nights: int) -> int:
        return self.hp_a_level * character.level * nights

    def catch_breath(self, character: Character, ref: Referee) -> None:
        """Plays a short rest."""
        character.rule_set.keeper.require_sheet(character, "so their player counts a short rest")
        raise Refusal(f"The {character.rules} rules have no short rest: leave short out.")


class Levels(Record):
    """What levels give. `dice` holds the sides of each level's hit die."""

    attack_called: ClassVar[str] = "BAB"
    bab_quarters_by_die: dict[int, int]
    levels_a_save: int

    def hit_points(self, dice: list[int], con_modifier: int, size: Size) -> int:
        """Adds up hit points: the first die in full, and the average of the rest."""
        rolled = dice[0] + sum(die + 1 for die in dice[1:]) // 2
        return max(len(dice), rolled + con_modifier * len(dice))

    def base_attack(self, dice: list[int]) -> int:
        return sum(self.bab_quarters_by_die[die] for die in dice) // 4

    def base_save(self, dice: list[int]) -> int:
        return len(dice) // self.levels_a_save

    def trained(self, character: Character, base: int, dice: list[int]) -> int:
        """How much of a total, less its ability, is taken to come of training."""
        return base

    def save_gained(self, base: int, old: list[int], new: list[int]) -> int:
        """What other levels add to a save that stands at this, without its ability."""
        return self.base_save(new) - self.base_save(old)

    def skill_gained(self, base: int, old: list[int], new: list[int]) -> int:
        """What other levels add to a skill. Here nothing: its player spends the ranks."""
        return 0

    def make_ready(self, character: Character) -> None:
        """Gives a ready hero or foe, whose sheet is written for the usual rules, these rules'."""

    def arm(self, character: Character) -> None:
        """Gives weapons that the bot chose the attacks of its level, where a bonus does not."""
