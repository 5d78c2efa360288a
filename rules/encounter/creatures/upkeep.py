"""What befalls a creature as its turn begins and ends, and between rounds."""

from rules.characters import vitality
from rules.characters.character import Character
from rules.characters.checks import Save, save_called, saves
from rules.characters.conditions import (
    cure,
    end,
    has_readied,
    hindrance,
    is_alight,
    relieve,
    senseless,
)
from rules.characters.figures import Ability, Cure
from rules.characters.wounds import ease_nonlethal, health_of, lose_gear, tell_state_change, wound
from rules.core.blows import Blow, Harm, Source
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.core.spans import HOUR
from rules.core.words import say
from rules.dice import D6, D8, D100, Modifier
from rules.encounter.aftermath import settle
from rules.encounter.creatures import aboard, grips, swimming
from rules.game import Game

CONFUSION = ("acts normally", "babbles", "hurts {itself}", "attacks the nearest creature")
BABBLES, HURTS_ITSELF = 1, 2


def begin_turn(game: Game, character: Character, ref: Referee) -> None:
    """Plays the start of a creature's turn. A delayed turn began when it first came up."""
    if character.delayed:
        character.delayed = False
        return
    character.defenses_made, character.spent.lying_low = 0, False
    character.conditions = [each for each in character.conditions if not each.until_own_turn]
    if character.gear:
        character.gear.due = True
    if character.grips:
        grips.tighten(game, character, ref)
        settle(game, ref)
    if not vitality.is_at_rest(character):
        _suffer_and_recover(game, character, ref)
    if character.spells and not character.down:
        _recharge(character, ref)


def _recharge(character: Character, ref: Referee) -> None:
    for spell in character.spells:
        if spell.ready_in and spell.recharge:
            ref.turn_to(character, quiet=True)
            needed = Goal("recharge", spell.recharge, owner=character.who)
            spell.ready_in = int(not ref.check(character, "Recharge", needed, dice=D6))


def save_gear(character: Character, ref: Referee) -> None:
    if (gear := character.gear) is not None:
        told = "{} {spends|spend} a {} action saving their gear"
        ref.begin(character, told, character, gear.action)
        character.gear = None


def can_stand(character: Character) -> bool:
    """Whether it can stand up. The grappled can, though they cannot otherwise move."""
    return hindrance(character, "move") in (None, "grappled") and not character.has("pinned")


def stand_up(character: Character, ref: Referee) -> None:
    ref.begin(character, "{} {stands|stand} up", character)
    relieve(character, "prone")


def _suffer_and_recover(game: Game, character: Character, ref: Referee) -> None:
    paragraph = ref.turn_to(character, quiet=True)
    vitality.play_round(character, ref)
    if not (character.down or character.needs_its_player):
        _struggle(character, ref, as_its_turn=True)
        _act_confused(character, ref)
    if paragraph.events:
        settle(game, ref)


def end_turn(game: Game, character: Character, ref: Referee) -> None:
    if has_readied(character):
        character.spent.action = ""  # it is kept in hand
    if character.grips:
        grips.drop_unkept(game, character, ref)
    if any(each.will_dc for each in character.conditions) and not character.down:
        ref.turn_to(character, quiet=True)
        _struggle(character, ref, as_its_turn=False)
    character.rule_set.dying.as_turn_ends(character, ref)
    if character.gear and character.gear.due:
        ref.turn_to(character)
        lose_gear(character, ref)


def end_round(game: Game, character: Character, ref: Referee, *, on_fire: bool) -> None:
    """Plays a creature's end of the round. With `on_fire`, its square has burned all round."""
    missed = game.encounter is None or character.id not in game.encounter.acted
    alight, character.delayed = is_alight(character), False
    cure(character, Cure.ROUND)
    for grip in character.grips:
        grip.old = True
    _count_toward_the_hour(game, character, ref)
    for spell in character.spells:
        if not (spell.recharge and game.encounter):
            spell.ready_in = max(0, spell.ready_in - 1)
    if missed:
        character.defenses_made = 0
        relieve(character, "charging")
    if character.dead or (
        vitality.is_at_rest(character) and not (alight or on_fire or character.gear)
    ):
        return
    ref.turn_to(character, quiet=True)
    if missed:  # what waits for its turn comes with a round in which it had none
        vitality.play_round(character, ref)
        lose_gear(character, ref)
    if character.slipping:
        character.rule_set.dying.as_round_ends(character, ref)
    if alight and not character.dead:
        aboard.scorch(character, ref)
    if on_fire and not character.dead:
        aboard.burn_underfoot(character, ref)


def counts_hours(game: Game, character: Character) -> bool:
    """Whether an hour will change it: by tiring it in the sea, or by easing nonlethal damage."""
    if swimming.is_swimming(game, character):
        return character.living and not character.needs_its_player
    return bool(character.nonlethal) and not character.dead


def _count_toward_the_hour(game: Game, character: Character, ref: Referee) -> None:
    counted = character.toward_the_hour + 1 if counts_hours(game, character) else 0
    character.toward_the_hour = counted % HOUR
    if counted < HOUR:
        return
    ref.turn_to(character, quiet=True)
    if swimming.is_swimming(game, character):
        swimming.tire(character, ref)
    else:
        before = health_of(character)
        ease_nonlethal(character, character.level, ref)
        tell_state_change(character, before, ref)


def _struggle(character: Character, ref: Referee, *, as_its_turn: bool) -> None:
    """Rolls to shake off spells.

    The save against one that stops it acting, such as hold person, takes its whole turn. Against
    any other, such as glitterdust, it comes free as the turn ends.
    """
    due = (
        e for e in character.conditions if ("act" in character.effect_of(e).blocks) == as_its_turn
    )
    for condition in [each for each in due if each.will_dc and not character.needs_its_player]:
        save = character.rule_set.saves.nearest(save_called(condition.shaken_by) or Save.WILL)
        if saves(character, save, condition.will_dc, ref):
            end(character, condition, ref)
            if as_its_turn:
                character.spent.action, character.spent.move = "shaken off a spell", True
        else:
            ref.state(character, "still", condition.name)
            condition.will_dc *= not condition.one_try


def _act_confused(character: Character, ref: Referee) -> None:
    """Rolls which of four things a confused creature does, each as likely as the next."""
    if senseless(character) or not any(
        character.effect_of(c).confuses for c in character.conditions
    ):
        return
    quarter = (ref.roll(character, "Confusion", dice=D100).roll.total - 1) // 25
    ref.state(character, say(CONFUSION[quarter], character))
    if quarter in (BABBLES, HURTS_ITSELF):
        character.spent.action, character.spent.move = "lost the turn to confusion", True
    if quarter == HURTS_ITSELF:
        roll = ref.dice.roll(D8, Modifier(character.modifier(Ability.STRENGTH), "Str"))
        wound(character, Blow((Harm(roll, least=1),), Source.MELEE, dealer=character.who), ref)
