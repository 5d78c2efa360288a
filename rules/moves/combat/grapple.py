"""Grapples: grabs and pins, seizing a driver's place, and pulling against harpoons."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Self

from rules.characters import limbs
from rules.characters.character import Character, Condition, Grip
from rules.characters.checks import ability_modifiers, skill_modifiers
from rules.characters.conditions import (
    afflict,
    concealment,
    immunity_from,
    is_helpless,
    is_solid,
    require_able,
    senseless,
)
from rules.characters.defense import decides_hits_on
from rules.characters.figures import Ability
from rules.characters.maneuvers import cmb, cmb_changes, cmd, cmd_changes
from rules.characters.offense import miss_chance, strike_with
from rules.characters.rule_sets.procedures import Contest
from rules.characters.spells import Purpose
from rules.characters.wounds import wound
from rules.core.blows import SpecialDamage
from rules.core.events import Goal, Verdict
from rules.core.referee import Referee
from rules.core.words import Sentence, barred, say
from rules.dice import Modifier
from rules.encounter.aftermath import settle
from rules.encounter.creatures import aboard, grips
from rules.encounter.ships import cords
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.combat.aiming import Mark, aim, foes_of
from rules.moves.combat.strikes import goes_astray
from rules.moves.cost import Cost, CreatureAction, Limits
from rules.moves.creatures.care import friends_of
from rules.moves.move import Move
from rules.refusal import Refusal
from rules.ships.ship import Ship
from rules.ships.water import founder
from rules.weapons.attacks import Attack
from rules.weapons.damage_text import with_bonus
from rules.weapons.qualities import takes_two_hands


class Hold(StrEnum):
    GRAB = "grab"
    PIN = "pin"
    DAMAGE = "damage"
    BREAK_FREE = "break free"
    LET_GO = "let go"
    PULL_FREE = "pull free"
    SEIZE = "seize"
    CAPSIZE = "capsize"
    DRAG_UNDER = "drag under"


RELEASES = {Hold.BREAK_FREE, Hold.LET_GO}
AGAINST_CORDS = {Hold.BREAK_FREE: -5, Hold.DRAG_UNDER: -10}


def next_hold(game: Game, actor: Character, other: Character) -> Hold:
    """The next step of a grapple: grab, pin, seize; or break free, or pull a friend free."""
    if grips.grips_on(other, actor):
        return Hold.BREAK_FREE
    if not grips.grips_on(actor, other):
        return Hold.PULL_FREE if other.sides_with(actor) and _captor(game, other) else Hold.GRAB
    return Hold.SEIZE if other.has("pinned") and riding.driven_by(game, other) else Hold.PIN


def _captor(game: Game, held: Character) -> Character | None:
    return next((each for each in grips.holders(game, held) if not each.hidden), None)


def _require_solid(*wrestlers: Character) -> None:
    for each in wrestlers:
        if not is_solid(each):
            raise barred("{} has no one solid body, to hold or be held by.", each)


class Grapple(Move, frozen=True):
    actor: Character
    other: Character
    hold: Hold

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if not actor.has_figures:
            return
        for foe in foes_of(game, actor):
            if isinstance(foe, Character) and decides_hits_on(foe):
                yield cls(actor, foe, next_hold(game, actor, foe))
                if actor.grips and grips.grips_on(actor, foe):
                    yield cls(actor, foe, Hold.DAMAGE)
        for friend in friends_of(game, actor):
            if friend is not actor and friend.has("grappled"):
                yield cls(actor, friend, Hold.PULL_FREE)

    @property
    def label(self) -> str:
        if self.hold is Hold.PULL_FREE:
            return f"Pull {self.other.name} free"
        if self.hold is Hold.DAMAGE:
            return f"Hold and hurt {self.other.name}"
        return f"{self.hold.capitalize()}{' of' * (self.hold in RELEASES)} {self.other.name}"

    @property
    def purpose(self) -> Purpose:
        return Purpose.HELPS if self.hold in {*RELEASES, Hold.PULL_FREE} else Purpose.HARMS

    def chance(self, game: Game) -> float | None:
        foe, freeing = self._against(game)
        if foe.is_secret or not decides_hits_on(foe) or self.hold in {Hold.LET_GO, Hold.SEIZE}:
            return None
        chance = _chance_to_win(self.actor, foe, freeing)
        if self.hold is not Hold.GRAB:
            return chance
        return 0 if _slips_away(foe) else chance * (1 - _miss_chance(self.actor, foe) / 100)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.actor,)

    def cost(self, game: Game) -> list[Cost]:
        return [] if self.hold is Hold.LET_GO else [CreatureAction(self.actor, "grappled")]

    def check(self, game: Game, limits: Limits) -> None:
        actor, other, hold = self.actor, self.other, self.hold
        if actor is other:
            raise barred("{} cannot grapple {itself}.", actor)
        if other.dead:
            raise barred("{} is already dead.", other)
        if hold in {Hold.DRAG_UNDER, Hold.CAPSIZE}:
            raise Refusal("Only a ship can be dragged under or capsized.")
        holder, held = (other, actor) if hold is Hold.BREAK_FREE else (actor, other)
        if hold is Hold.GRAB:
            self._check_grab(game, limits)
        elif hold is Hold.PULL_FREE:
            if _captor(game, other) in (None, actor):
                raise barred("Nobody else has hold of {}.", other)
        elif not grips.grips_on(holder, held):
            raise barred("{} has no hold on {}: a grab comes first.", holder, held)
        if hold in {Hold.GRAB, Hold.PULL_FREE} and (gap := aboard.out_of_reach(game, actor, other)):
            limits.bar(actor, "{}", gap)
        if hold is Hold.SEIZE:
            self._check_seizing(game)

    def play(self, game: Game, ref: Referee) -> None:
        actor, other = self.actor, self.other
        match self.hold:
            case Hold.LET_GO:
                ref.begin(None, "{} {lets|let} go of {}", actor, other)
                grips.let_go(game, actor, ref, other)
            case Hold.SEIZE if vehicle := riding.driven_by(game, other):
                ref.begin(actor, "{} {seizes|seize} {} from {}", actor, vehicle, other)
                grips.let_go(game, actor, of=other)
                riding.seat(game, vehicle, actor, ref)
            case Hold.BREAK_FREE if wins(
                actor, other, ("breaks free of", "break free of"), ref, freeing=actor
            ):
                grips.let_go(game, other, ref, actor)
            case Hold.PULL_FREE:
                captor, _ = self._against(game)
                verbs = say("pulls {} free of", other), say("pull {} free of", other)
                if wins(actor, captor, verbs, ref, freeing=other):
                    grips.let_go(game, captor, ref, other)
            case Hold.PIN | Hold.DAMAGE:
                self._press(game, ref)
            case Hold.GRAB:
                grab(game, actor, other, ref, blindly=_miss_chance(actor, other))

    def _press(self, game: Game, ref: Referee) -> None:
        """Rolls to keep a hold, and pins or hurts whoever is in it."""
        actor, other, pinning = self.actor, self.other, self.hold is Hold.PIN
        grip = grips.grips_on(actor, other)[0]
        if not wins(actor, other, ("pins", "pin") if pinning else ("holds", "hold"), ref):
            if grip.due:
                grips.let_go(game, actor, ref, other)
            return
        grip.due = False
        if pinning:
            afflict(other, Condition(name="pinned"), ref)
            bound = actor.rule_set.wrestling.binds_both and not grips.is_supple(actor, grip)
            if bound and not actor.has("pinning"):
                actor.conditions.append(Condition(name="pinning"))
        # A grab's own attack deals its damage with every check that keeps the hold.
        weapon = _in_close(actor, grip)
        if not pinning or weapon.grab:
            ref.begin(other, "{}'s {} hurts {}", actor, weapon.singular, other)
            wound(other, strike_with(actor, weapon, 0).land(ref.dice), ref)
            settle(game, ref)
        if not other.dead:
            constrict(game, actor, other, ref)

    def _against(self, game: Game) -> tuple[Character, Character | None]:
        """Whose CMD it must beat, and whom that would free."""
        if self.hold is Hold.PULL_FREE and (captor := _captor(game, self.other)):
            return captor, self.other
        return self.other, self.actor if self.hold is Hold.BREAK_FREE else None

    def _check_grab(self, game: Game, limits: Limits) -> None:
        actor, other = self.actor, self.other
        require_able(actor, "attack")
        _require_solid(actor, other)
        aim(game, Mark(other))
        if not actor.rule_set.wrestling.can_hold(actor, other):
            limits.bar(actor, "{} is too big for {} to hold", other, actor)

    def _check_seizing(self, game: Game) -> None:
        if (vehicle := riding.driven_by(game, self.other)) is None:
            raise barred("{} is not driving anything.", self.other)
        if not self.other.has("pinned"):
            raise barred("{} must be pinned before their place can be seized.", self.other)
        if self.actor.aboard != vehicle.id:
            raise barred("{} must /move aboard {} to drive it.", self.actor, vehicle)


class PullAtCords(Move, frozen=True):
    """A harpooned creature's Strength against the ship's size. It wins ties, as the one acting."""

    monster: Character
    ship: Ship
    hold: Hold = Hold.BREAK_FREE

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        return (cls(actor, ship) for ship in cords.holders(game, actor))

    @property
    def label(self) -> str:
        name = self.ship.name
        return f"Break free of {name}" if self.hold is Hold.BREAK_FREE else f"Drag {name} under"

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.monster,)

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.monster, "pulled at the cords")]

    def check(self, game: Game, limits: Limits) -> None:
        if self.hold not in AGAINST_CORDS:
            raise Refusal(
                "A creature can seize or capsize a ship, let go, break free or drag it under."
            )
        if self.ship not in cords.holders(game, self.monster):
            raise barred("No harpoon of {}'s is in {}.", self.ship, self.monster)

    def play(self, game: Game, ref: Referee) -> None:
        monster, ship = self.monster, self.ship
        paragraph = ref.begin(ship)
        strength = ability_modifiers(monster, Ability.STRENGTH)
        effort = Modifier(AGAINST_CORDS[self.hold], self.hold.value)
        pull = ref.roll(monster, "Strength", *strength, effort, cords.drag(game, ship, monster))
        weight = ref.roll(ship, "Size check", Modifier(ship.size, "size"))
        won = pull.roll.total >= weight.roll.total
        weight.verdict = Verdict.BEATEN if won else Verdict.HOLDS
        if self.hold is Hold.BREAK_FREE:
            verb = "breaks" if won else "fails to break"
            paragraph.title = say("{} {} free of {}", monster, verb, ship)
            if won:
                cords.release(game, ship, monster)
        else:
            verb = "drags" if won else "fails to drag"
            paragraph.title = say("{} {} {} under", monster, verb, ship)
            if won:
                founder(ship, ref)


GRAB_BONUS = 4
HELD_BONUS = 5  # in the rounds after a hold was taken
FIST = 3  # the sides of a Medium creature's die
ONE_LIMB = -10  # to the CMD of a monster, for getting out of a tentacle


def grapple_modifiers(
    actor: Character, other: Character, freeing: Character | None = None
) -> list[Modifier]:
    """The modifiers to a grapple check: to take or keep a hold, or else to free someone from one.

    Escape Artist serves for getting oneself out.
    """
    opening = max(
        ((e.easy_to_seize, c.name) for c in other.conditions for e in [other.effect_of(c)]),
        default=(0, ""),
    )
    bonus = [Modifier(cmb(actor), "CMB"), *cmb_changes(actor, grappling=True), Modifier(*opening)]
    if freeing is None:
        grabs = any(each.grab for each in actor.weapons)
        held = any(grip.old for grip in grips.grips_on(actor, other))
        bonus[1:1] = Modifier(GRAB_BONUS * grabs, "grab"), Modifier(HELD_BONUS * held, "holding")
    if freeing is not actor or "escape artist" not in actor.skills:
        return bonus
    skill, *others = skill_modifiers(actor, "escape artist")
    slipping = [Modifier(skill.value, "Escape Artist"), *others]
    return max(bonus, slipping, key=lambda way: sum(each.value for each in way))


def to_beat(other: Character, freeing: Character | None = None) -> Goal:
    one_limb = freeing and all(grips.is_supple(other, e) for e in grips.grips_on(other, freeing))
    parts = (*cmd_changes(other), *([Modifier(ONE_LIMB, "one limb")] if one_limb else []))
    return Goal("CMD", cmd(other) + sum(each.value for each in parts), parts, other.who)


def _miss_chance(actor: Character, other: Character) -> int:
    return 0 if is_helpless(other) else max(miss_chance(actor), concealment(other))


def _in_close(actor: Character, grip: Grip) -> Attack:
    """What it hurts the held with: the limb that holds, a weapon for one hand, or else a fist."""
    handy = [e for e in actor.weapons if not (e.ranged or takes_two_hands(e.name, ranged=False))]
    if handy:
        limb = limbs.limb_called(actor, grip.limb)
        return max(handy, key=lambda e: (e.grab, limb is not None and limb.kind == e.singular))
    die = max(1, min(6, FIST + actor.size.steps))
    damage = with_bonus(f"1d{die}", actor.modifier(Ability.STRENGTH))
    return Attack(name="fist", bonuses=[0], damage=damage, special=SpecialDamage.NONLETHAL)


def wins(
    actor: Character,
    other: Character,
    verbs: tuple[str | Sentence, str | Sentence],
    ref: Referee,
    freeing: Character | None = None,
) -> bool:
    """Makes a grapple check against CMD, and says whether it succeeded.

    The verbs are such as `grabs` and `grab`. A guest's player is told the total, and settles it.
    """
    paragraph, (does, do) = ref.begin(), verbs
    contest = actor.rule_set.wrestling.contest(actor, other, freeing)
    if contest and decides_hits_on(other):
        won = senseless(other) or _wins_contest(actor, other, contest, ref)
    else:
        bonus = contest.own if contest else grapple_modifiers(actor, other, freeing)
        won = other.rule_set.defense.meet_grapple(other, actor, to_beat(other, freeing), bonus, ref)
    if decides_hits_on(other):
        paragraph.title = say("{} {} {}", actor, does if won else say("fails to {}", do), other)
    else:
        paragraph.title = say("{} {tries|try} to {} {}", actor, do, other)
    return won


def _chance_to_win(actor: Character, other: Character, freeing: Character | None) -> float:
    """The chance that `wins` says yes."""
    contest = actor.rule_set.wrestling.contest(actor, other, freeing)
    if senseless(other) if contest else is_helpless(other):
        return 1
    if contest is None:
        bonus = grapple_modifiers(actor, other, freeing)
        return chances.of_a_check(to_beat(other, freeing).number, bonus, save=True)
    if isinstance(contest.against, Goal):
        return chances.of_a_check(contest.against.number, contest.own)
    return chances.of_a_contest(contest.own, contest.against, wins_ties=False)


def _slips_away(other: Character) -> bool:
    return bool(immunity_from(other, Condition(name="grappled")))


def _wins_contest(actor: Character, other: Character, contest: Contest, ref: Referee) -> bool:
    """Rolls both checks. On a tie, things stay as they were."""
    if isinstance(contest.against, Goal):
        return ref.check(actor, contest.skill, contest.against, *contest.own)
    ours = ref.roll(actor, contest.skill, *contest.own)
    theirs = ref.roll(other, "Against it", *contest.against)
    won = ours.roll.total > theirs.roll.total
    theirs.verdict = Verdict.BEATEN if won else Verdict.WINS
    return won


def grab(
    game: Game,
    actor: Character,
    other: Character,
    ref: Referee,
    kind: str = "",
    *,
    blindly: int = 0,
    sure: bool = False,
) -> None:
    """Takes hold of a victim, unless a miss chance of `blindly` in 100 spoils it.

    A `sure` hold needs no check. Each limb holds one. With none free, it lets go of whoever it
    has held longest.
    """
    if _slips_away(other):
        ref.begin(other, "{} {slips|slip} out of {}'s grasp", other, actor)
        return
    if blindly:
        ref.begin(other, "{} {gropes|grope} for {}", actor, other)
        if goes_astray(actor.who, "Miss chance", blindly, ref):
            return
    if sure:
        ref.begin(other, "{} {grabs|grab} {}", actor, other)
    elif not decides_hits_on(other) and any(each.supple for each in limbs.free_limbs(actor)):
        # So that their friends have a limb to cut, it holds until their player says otherwise.
        ref.begin(other, "{} {grabs|grab} {}", actor, other)
        total = ref.roll(actor, "Grapple", *grapple_modifiers(actor, other)).roll.total
        ref.note(other, "{} against them: if that fails, /condition remove grappled.", total)
    elif not wins(actor, other, ("grabs", "grab"), ref):
        return
    if not grips.grips_on(actor, other):
        victims = [each for each in grips.held_by(game, actor) if isinstance(each, Character)]
        if victims and not limbs.free_limbs(actor):
            grips.let_go(game, actor, ref, victims[0])
        limb = max(limbs.free_limbs(actor), key=lambda each: each.kind == kind, default=None)
        actor.grips.append(Grip(held=other.id, limb=limb.name if limb else ""))
    afflict(other, Condition(name="grappled"), ref)
    supple = grips.is_supple(actor, grips.grips_on(actor, other)[0])
    if actor.rule_set.wrestling.binds_both and not supple:
        afflict(actor, Condition(name="grappled"), ref)
    constrict(game, actor, other, ref)


def grab_with_a_hit(
    game: Game, actor: Character, weapon: Attack, other: Character, ref: Referee
) -> None:
    """Plays the grab that follows a hit.

    It is free, against a creature no larger than itself, while that limb holds nobody.
    """
    fits = other.size.steps <= actor.size.steps and is_solid(other) and is_solid(actor)
    free = not actor.grips or any(e.kind == weapon.singular for e in limbs.free_limbs(actor))
    if fits and free and not (other.down or grips.grips_on(actor, other)):
        grab(game, actor, other, ref, weapon.singular, sure=bool(weapon.escape_dc))


def constrict(game: Game, actor: Character, other: Character, ref: Referee) -> None:
    grips.constrict(actor, other, ref)
    if actor.constrict:
        settle(game, ref)
