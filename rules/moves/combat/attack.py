"""A creature's attack, with every swing of its routine and any extra, such as a sneak attack."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from rules.characters import magic
from rules.characters.character import Character, Condition, LastAttack
from rules.characters.checks import Save, saves
from rules.characters.conditions import has_readied, has_yielded, is_helpless, suffer_for
from rules.characters.defense import Body
from rules.characters.figures import Ability, Activity
from rules.characters.immunities import immunity_to
from rules.characters.offense import (
    Routine,
    planned_swings,
    routine_name,
    routines,
    strike_with,
    unusable,
    usual_routine,
)
from rules.characters.protection import has_vitals
from rules.characters.spells import Purpose, Spell, Use
from rules.characters.states import put_on
from rules.core.bands import Band
from rules.core.blows import Energy, Strike
from rules.core.combatant import Status
from rules.core.condition import Descriptor
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.encounter.aftermath import settle
from rules.encounter.creatures import aboard, grips
from rules.encounter.turns import order
from rules.encounter.vehicles import gaps
from rules.encounter.weather import shooting
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.combat import precision, riders
from rules.moves.combat.aiming import Aim, Mark, aim, aim_again, foes_of, is_standing, spot_called
from rules.moves.combat.grapple import grab_with_a_hit
from rules.moves.combat.strikes import PLAIN, Boost, in_context, resolve
from rules.moves.cost import Cost, CreatureAction, CreatureMove, Limits
from rules.moves.move import Move, require_a_use
from rules.refusal import Refusal
from rules.ships.parts import Kind, Part
from rules.ships.ship import Ship
from rules.weapons.attacks import Attack, Mode, Volley

CHARGE = 2
BOWSHOT = Band.MEDIUM
ACTIVITIES: dict[Mode, Activity] = {
    Mode.CHARGE: "charge",
    Mode.FULL: "make a full attack",
    Mode.COUP: "make a full attack",
}
VERBS = {Mode.CHARGE: "charge", Mode.FULL: "full attack", Mode.COUP: "coup de grace"}
COUP_DC = 10


class MakeAttack(Move, frozen=True):
    """A creature's attack. Several marks are attacked in turn, each until it is down."""

    purpose = Purpose.HARMS

    attacker: Character
    marks: tuple[Mark, ...]
    routine: Routine | None = None  # with none, whichever suits the range
    mode: Mode = Mode.STANDARD
    boost: Boost = PLAIN
    extra: Spell | None = None  # added to each hit, as a sneak attack is

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        """Its attacks, but for those that `AttackWithExtra` offers under a better name."""
        precise = precision.standing_extras(actor)
        return (
            e for e in cls.at_every_foe(game, actor) if not (precise and e.has_an_opening(game))
        )

    @classmethod
    def at_every_foe(cls, game: Game, actor: Character) -> Iterator[Self]:
        """Attacks on every foe: those on its own deck first, and a crew before its hull."""
        for foe in sorted(foes_of(game, actor), key=lambda e: _stands_apart(actor, e)):
            for spot in (Kind.CREW, None) if isinstance(foe, Ship) else (None,):
                yield from cls.against(actor, Mark(foe, spot))

    @classmethod
    def against(cls, actor: Character, mark: Mark) -> list[Self]:
        """The ways to attack one mark. A full attack comes before a single swing."""
        ways = ((r, mode) for r in routines(actor) for mode in _modes_worth_making(actor, r))
        return [cls(actor, (mark,), routine, mode) for routine, mode in ways]

    @classmethod
    def again(cls, game: Game, attacker: Character) -> Self | None:
        """Its last attack, while the one whom it attacked still fights."""
        last = attacker.last_attack
        target = game.get(last.target) if last else None
        if last is None or target is None or target.hidden or not is_standing(target):
            return None
        if isinstance(target, Character) and has_yielded(target):
            return None
        weapons = tuple(each for each in attacker.weapons if each.routine == last.routine)
        weapons = (
            weapons or tuple(each for each in attacker.weapons if each.name == last.weapon)[:1]
        )
        try:
            spot = spot_called(target, last.part) if last.part else None
        except Refusal:
            return None
        return cls(attacker, (Mark(target, spot),), weapons or None, last.mode)

    @property
    def activity(self) -> Activity:
        return ACTIVITIES.get(self.mode, "attack")

    @property
    def weapon_names(self) -> str:
        routine = self.routine or ()
        one = self.attacker.rule_set.attacks.get(self.mode) is Volley.ONE
        return routine[0].singular if routine and one else routine_name(routine)

    @property
    def label(self) -> str:
        verb = VERBS.get(self.mode, "attack")
        label = f"{self.extra.name if self.extra else verb} {self.marks[0].at.name}"
        if self.marks[0].spot is Kind.CREW:
            label += "'s crew"
        if weapons := self.weapon_names:
            label += f": {weapons}"
        if self.extra and self.mode is Mode.FULL:
            label += ", full"
        return magic.with_uses(label, self.extra or Spell())

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.attacker,)

    def hint(self, game: Game) -> str:
        swings = planned_swings(self.attacker, self.weapons(game), self.mode)
        damage = f"{swings[0][0].damage} damage"
        return f"{len(swings)} attacks, {damage}" if len(swings) > 1 else damage

    def chance(self, game: Game) -> float | None:
        """The chance that its first swing hits."""
        attacker, where = self.attacker, aim(game, self.marks[0])
        weapon, bonus = planned_swings(attacker, self.weapons(game), self.mode)[0]
        strike = strike_with(attacker, weapon, bonus, CHARGE * (self.mode is Mode.CHARGE))
        return chances.of_a_hit(in_context(game, strike, attacker, where.at, self.boost), where)

    def cost(self, game: Game) -> list[Cost]:
        attacker = self.attacker
        off_turn = is_off_turn(game, attacker)
        action = CreatureAction(attacker, "attacked", self.activity, off_turn=off_turn)
        whole = self.mode in ACTIVITIES
        return [action, CreatureMove(attacker, off_turn=off_turn)] if whole else [action]

    def check(self, game: Game, limits: Limits) -> None:
        attacker = self.attacker
        if self.extra is not None:
            require_a_use(attacker, self.extra, limits)
        first = self.weapons(game)[0]
        if not planned_swings(attacker, self.weapons(game), self.mode):
            if reason := unusable(attacker, first):
                raise barred("{} is {}, and cannot use the {}.", attacker, reason, first.singular)
            raise barred("{}'s {} cannot attack now: severed, or holding on.", attacker, first.name)
        for mark in self.marks:
            self._check_reach(game, mark.at, first, limits)
        if first.ranged and not shooting.arrows_fly(game):
            limits.bar(attacker, "No {} can be aimed in a storm", first.singular)
        if self.mode is Mode.CHARGE and first.ranged:
            raise barred("A charge needs a melee weapon, and the {} is ranged.", first.name)
        if self.mode is Mode.COUP:
            self._check_coup(game)
        for mark in self.marks:
            aim(game, mark, fire=self.boost.flaming or first.energy is Energy.FIRE)

    def play(self, game: Game, ref: Referee) -> None:
        attacker, routine, charging = self.attacker, self.weapons(game), self.mode is Mode.CHARGE
        fire = self.boost.flaming or routine[0].energy is Energy.FIRE
        if charging and game.encounter and not attacker.has("charging"):
            attacker.conditions.append(Condition(name="charging", until_own_turn=True))
        attacker.last_attack = self._to_remember(ranged=routine[0].ranged)
        grips.drop_unkept(game, attacker, ref)  # this was the action that would have kept them
        planned, waiting = planned_swings(attacker, routine, self.mode), [*self.marks]
        once, added = attacker.rule_set.defense.sneaks_by_advantage, False
        while planned and waiting:
            mark = waiting.pop(0)
            if (where := aim_again(game, mark, fire=fire)) is None:
                continue
            weapon, bonus = planned.pop(0)
            strike = strike_with(attacker, weapon, bonus, CHARGE * charging)
            strike = in_context(game, strike, attacker, where.at, self.boost)
            if self.mode is Mode.COUP:
                strike = replace(strike, automatic=True, finishing=True, miss_chance=0)
            plain = strike
            strike = plain if once and added else self._with_extras(game, plain, weapon, where, ref)
            health = _health(where.at)
            hit = resolve(game, strike, where, say("{}'s {}", attacker, weapon.singular), ref)
            added |= hit and strike is not plain
            if isinstance(where.at, Character) and isinstance(where.target, Body):
                taken = health - _health(where.at)
                if strike.finishing and has_vitals(where.at, strike.qualities):
                    _save_or_die(game, where.at, taken, ref)
                _follow_up(game, attacker, weapon, where.at, ref, hit=hit, hurt=taken > 0)
            if is_standing(where.at):
                waiting.append(mark)
        if self.extra is not None:
            magic.spend(attacker, self.extra, ref)

    def _check_reach(self, game: Game, at: Fighter, weapon: Attack, limits: Limits) -> None:
        attacker = self.attacker
        if at is attacker:
            raise barred("{} cannot attack {itself}.", attacker)
        if not weapon.ranged and (gap := aboard.out_of_reach(game, attacker, at)):
            limits.bar(attacker, "{}: get nearer, or use a ranged weapon", gap)
        if weapon.ranged and (gap := gaps.out_of_range(game, attacker, at, weapon.singular)):
            limits.bar(attacker, "{}", gap)
        band = aboard.band_from(game, attacker, at)
        if weapon.ranged and band and band.steps > BOWSHOT.steps:
            limits.discourage(attacker, "{} is at {} range, past a bowshot", at, band)

    def _check_coup(self, game: Game) -> None:
        for at in (mark.at for mark in self.marks):
            if not (isinstance(at, Character) and is_helpless(at)):
                raise barred("A coup de grace is for the helpless, and {} is not.", at)
            at.rule_set.keeper.require_sheet(at, "so their player settles a coup de grace")
            if gap := aboard.out_of_reach(game, self.attacker, at):
                raise barred("{}: a coup de grace is given from beside its victim.", gap)

    def has_an_opening(self, game: Game) -> bool:
        """Whether a sneak attack is due, as far as anyone can see."""
        foe, melee = self.marks[0].at, not self.weapons(game)[0].ranged
        if (
            isinstance(foe, Character)
            and not foe.is_secret
            and not has_vitals(foe, (), Descriptor.PRECISION)
        ):
            return False
        return precision.is_open(game, self.attacker, foe, melee=melee)

    def _with_extras(
        self, game: Game, strike: Strike, weapon: Attack, where: Aim, ref: Referee
    ) -> Strike:
        """Adds the extra that was chosen, and any sneak attack that is due."""
        attacker, at = self.attacker, where.at
        extras = [self.extra] if self.extra else []
        standing = [
            e for e in precision.standing_extras(attacker) if e.name not in [c.name for c in extras]
        ]
        wounding = isinstance(where.target, Body) and weapon.damage != "0" and not weapon.automatic
        melee, sway = not weapon.ranged, self.boost.sway
        if standing and wounding and precision.is_open(game, attacker, at, melee=melee, sway=sway):
            extras += standing
        for extra in extras:
            full = magic.as_cast_by(attacker, extra)
            if not full.precise:
                strike = replace(strike, extras=(*strike.extras, *full.parts))
                continue
            plain, strike = strike, precision.with_precision(strike, full, at, ref)
            if strike is not plain and extra is not self.extra:
                ref.aside(at, "{} is open to a {}.", at, full.name)
        return strike

    def weapons(self, game: Game) -> Routine:
        if self.routine is not None:
            return self.routine
        far = any(aboard.out_of_reach(game, self.attacker, mark.at) for mark in self.marks)
        return usual_routine(self.attacker, at_range=far)

    def _to_remember(self, *, ranged: bool) -> LastAttack:
        mark, chosen = self.marks[0], self.routine or ()
        spot = mark.spot
        return LastAttack(
            target=mark.at.id,
            weapon=chosen[0].name if len(chosen) == 1 else None,
            routine=chosen[0].routine if len(chosen) > 1 else None,
            part=spot.name if isinstance(spot, Part) else spot.value if spot else None,
            mode=Mode.STANDARD if self.mode in (Mode.CHARGE, Mode.COUP) else self.mode,
            ranged=ranged,
        )


def is_off_turn(game: Game, attacker: Character) -> bool:
    """Whether an attack now may be an attack of opportunity, which uses no action."""
    return not (order.has_the_turn(game, attacker) or has_readied(attacker))


def _stands_apart(attacker: Character, foe: Fighter) -> bool:
    return not isinstance(foe, Character) or foe.aboard != attacker.aboard


def _modes_worth_making(attacker: Character, routine: Routine) -> list[Mode]:
    if not attacker.has_figures:
        return []
    one = attacker.rule_set.attacks[Mode.STANDARD] is Volley.ONE
    more = one and len(planned_swings(attacker, routine, Mode.FULL)) > 1
    return [Mode.FULL, Mode.STANDARD] if more else [Mode.STANDARD]


def _follow_up(
    game: Game, by: Character, weapon: Attack, at: Character, ref: Referee, *, hit: bool, hurt: bool
) -> None:
    """Plays what comes with a hit: its riders, a swarm's distraction, or a grab."""
    if not hit:
        riders.hand_over(weapon, at, ref)
        return
    riders.follow(game, by, weapon, at, ref)
    if by.swarm and weapon.automatic and hurt and at.living and not at.down:
        dc = Goal("DC", 10 + by.level // 2 + by.modifier(Ability.CONSTITUTION), owner=by.who)
        if not saves(at, Save.FORTITUDE, dc, ref):
            suffer_for(at, "nauseated", 1, ref)
    if weapon.grab:
        grab_with_a_hit(game, by, weapon, at, ref)


def _save_or_die(game: Game, victim: Character, taken: int, ref: Referee) -> None:
    """Ends a coup de grace. What needs no Fortitude save, or cannot die of wounds, is spared."""
    if victim.dead or victim.regenerating or immunity_to(victim, [Descriptor.FORTITUDE]):
        return
    if not saves(victim, Save.FORTITUDE, Goal("DC", COUP_DC + taken, owner=victim.who), ref):
        put_on(victim, Condition(name=Status.DEAD), ref)
        settle(game, ref)


def _health(fighter: Fighter) -> int:
    return fighter.hp + fighter.temp_hp if isinstance(fighter, Character) else 0


class AttackWithExtra(MakeAttack, frozen=True):
    """The same attacks, with each saved extra that would count against that foe."""

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        for plain in MakeAttack.at_every_foe(game, actor) if actor.spells else ():
            yield from cls.upon(game, plain)

    @classmethod
    def upon(cls, game: Game, plain: MakeAttack) -> Iterator[Self]:
        actor = plain.attacker
        for extra in magic.saved(actor, Use.ON_A_HIT):
            if not magic.as_cast_by(actor, extra).precise or plain.has_an_opening(game):
                yield cls(actor, plain.marks, plain.routine, plain.mode, extra=extra)
