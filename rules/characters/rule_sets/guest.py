"""A guest's procedures. Their sheet is kept elsewhere, so the bot tells their player the totals."""

from fractions import Fraction
from typing import ClassVar

from rules.characters.character import Character, Condition
from rules.characters.creation import Sheet, create
from rules.characters.figures import Ability
from rules.characters.rule_sets import RULE_SETS
from rules.characters.rule_sets.procedures import Defense, Keeper, T
from rules.characters.spells import Spell
from rules.core.blows import Blow, Strike
from rules.core.events import Check, Goal, News
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import OWN_TOTAL, Modifier

# What the bot uses when it rolls for a guest. The rest is on their own sheet.
EDITABLE = (
    *("level", "size", *Ability, "bab", "fortitude", "reflex", "will", "initiative"),
    *("saves", "skills", "speed", "spells"),
)


class KeptByPlayer(Keeper):
    """The player counts the hit points. The 1 hp that the bot stores says only that they are up."""

    has_figures: ClassVar[bool] = False
    needs_its_player: ClassVar[bool] = True
    ends_each_roll: ClassVar[tuple[Modifier, ...]] = (OWN_TOTAL,)

    def wound(self, character: Character, blow: Blow, scale: Fraction, ref: Referee) -> int:
        """Tells the player the damage, even a masked dealer's."""
        for harm in blow.harms:
            if any(throw.faces for throw in harm.roll.throws):
                ref.record(Check(blow.dealer, "Damage", harm.roll))
        amounts = (f"{e.amount} {e.energy or e.special or 'damage'}" for e in blow.harms)
        self.hands_over(
            character, ref, "{}, for {}'s player to settle.", " plus ".join(amounts), character
        )
        return 0

    def bleed(self, character: Character, points: int, ref: Referee) -> None:
        """Takes nothing: the player has been told that they bleed."""

    def add_hp(self, character: Character, amount: int, ref: Referee) -> None:
        self.hands_over(character, ref, "{} hit points, for {}'s player to add.", amount, character)
        character.hp = character.max_hp

    def lend_hp(
        self, character: Character, amount: int, ref: Referee, by: Condition | None = None
    ) -> None:
        self.hands_over(
            character, ref, "{} temporary hit points, for {}'s player to add.", amount, character
        )

    def may_need_healing(self, character: Character) -> bool:
        return True

    def could_kill(self, character: Character, points: int) -> bool:
        return False

    def set_max_hp(self, character: Character, max_hp: int) -> None:
        """Changes its total. No wounds are known, so one who is up is unharmed."""
        was_up = not character.down
        super().set_max_hp(character, max_hp)
        if was_up:
            character.hp = character.max_hp

    def advance(self, character: Character, hp: int, attack: int) -> None:
        """Adds nothing: those figures are the player's to raise."""

    def editable(self, fields: dict[str, T]) -> dict[str, T]:
        return {str(name): fields[name] for name in EDITABLE}

    def ready_spells(self, character: Character) -> list[Spell]:
        """Gives none: a guest's spells are only typed."""
        return []

    def is_a_match_for(self, bonus: int, other: int) -> bool:
        """Takes it that they would, since their own total may be anything."""
        return True

    def for_estimates(self, character: Character) -> Character:
        """Makes a plain fighter of their level."""
        sheet = Sheet(level=character.level, strength=16, dex=12, con=12, armor=3)
        stand_in = create(character.id, character.name, sheet, character.rules)
        stand_in.rule_set.levels.arm(stand_in)
        stand_in.skills, stand_in.role = character.skills, character.role
        return stand_in

    def require_sheet(self, character: Character, why: str) -> None:
        raise barred("{} is a guest, {}.", character, why)

    def hands_over(
        self,
        character: Character,
        ref: Referee,
        template: str,
        *values: object,
        news: News = News.MUST_TELL,
    ) -> bool:
        stakes, about = say(template, *values), ref.paragraphs[-1].who if ref.paragraphs else None
        if character.who in (about, *stakes.subjects()):
            ref.note(character, "{}", stakes, news=news)
        else:
            ref.note(character, "{}: {}", character, stakes, news=news)
        return True


class PlayersDefense(Defense):
    """The player is told an attack's total, and settles whether it hits."""

    decides: ClassVar[bool] = False

    def meet(
        self, character: Character, strike: Strike, to_hit: list[Modifier], ref: Referee
    ) -> Blow | None:
        """Tells the total, even a masked attacker's, but never the die with it."""
        attack = ref.roll(strike.by, "Attack", *to_hit).roll
        if attack.natural == 1:
            return None
        if attack.natural == 20 and strike.threatens(20):
            ref.note(character, "A natural 20: a critical hit.", news=News.MUST_TELL)
            return RULE_SETS[character.rules].defense.critical_blow(strike, ref)
        total = "A natural 20" if attack.natural == 20 else attack.total
        touch = strike.touch and RULE_SETS[character.rules].defense.has_touch_ac
        ref.note(character, "{} to hit{}.", total, " touch AC" * touch, news=News.MUST_TELL)
        return strike.land(ref.dice)

    def meet_grapple(
        self, character: Character, by: Character, cmd: Goal, bonus: list[Modifier], ref: Referee
    ) -> bool:
        total = ref.roll(by, "Grapple", *bonus).roll.total
        told = "{} against {}, for their player to settle with /condition."
        ref.note(character, told, total, character, news=News.MUST_TELL)
        return False
