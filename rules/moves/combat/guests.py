"""A guest's attacks: their player gives the totals, and the bot says what hits."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.conditions import exposure
from rules.characters.defense import decides_hits_on
from rules.characters.offense import attack_modifiers
from rules.core.blows import Blow, Source, Strike
from rules.core.events import Goal, Verdict
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import OWN_TOTAL, Expression, Sway, sway_of
from rules.encounter.creatures import aboard
from rules.game import Fighter, Game
from rules.moves.combat.aiming import (
    Aim,
    Limbs,
    Mark,
    aim,
    aim_again,
    foes_of,
    is_standing,
    land_attack,
)
from rules.moves.combat.attack import BOWSHOT, is_off_turn
from rules.moves.combat.strikes import (
    PLAIN,
    Boost,
    goes_astray,
    in_context,
    tell_swing,
    use_up_openings,
)
from rules.moves.cost import Cost, CreatureAction, Limits
from rules.moves.creatures.melee import JoinMelee
from rules.moves.move import Move
from rules.refusal import counted, listed, quoted
from rules.ships.parts import Kind
from rules.ships.ship import Ship
from rules.weapons.damage_text import NO_DAMAGE
from rules.weapons.qualities import PAST_ARMOR, SPELL
from rules.weapons.totals_text import Dealt, RolledAttack


class GuestAttackRoll(Move, frozen=True):
    """A guest's attack roll, entered as a die. The damage follows by /damage."""

    attacker: Character
    mark: Mark
    boost: Boost = PLAIN

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.attacker,)

    def cost(self, game: Game) -> list[Cost]:
        off_turn = is_off_turn(game, self.attacker)
        return [CreatureAction(self.attacker, "attacked", "attack", off_turn=off_turn)]

    def check(self, game: Game, limits: Limits) -> None:
        _require_a_verdict(game, self.mark)

    def play(self, game: Game, ref: Referee) -> None:
        guest, where = self.attacker, aim(game, self.mark)
        if not ref.dice.left_over:
            raise barred("{} is a guest: give their attack's total as dice, or use /damage.", guest)
        strike = _strike(game, guest, where.at, Dealt())
        strike = replace(in_context(game, strike, guest, where.at, self.boost), extras=())
        paragraph = ref.begin(where.at)
        hit = where.target.meet(strike, ref) is not None
        use_up_openings(game, strike, where.at)
        paragraph.title = tell_swing(strike, where.at, say("{}", guest), ref, hit=hit)
        if hit:
            ref.aside(guest, "Deal the damage with /damage.")


class GuestAttacks(Move, frozen=True):
    """All the attacks of a guest's turn, each with its total and its damage.

    When a target falls, what is left for it goes to the next foe beside the guest.
    """

    attacker: Character
    rolled: tuple[tuple[Mark, RolledAttack], ...]
    spell: str = ""  # that makes them, if no weapon does

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.attacker,)

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.attacker, "cast" if self.spell else "attacked", "attack")]

    def check(self, game: Game, limits: Limits) -> None:
        for mark, _ in self.rolled:
            if mark.at is self.attacker:
                raise barred("{} cannot attack {itself}.", self.attacker)
            _require_a_verdict(game, mark)

    def play(self, game: Game, ref: Referee) -> None:
        guest, spare = self.attacker, 0
        stood = {mark.at.id for mark, _ in self.rolled if is_standing(mark.at)}
        for mark, attack in self.rolled:
            felled = mark.at.id in stood and not is_standing(mark.at)
            where = None if felled else aim_again(game, mark)
            if where is None and (other := next(foes_beside(game, guest), None)):
                where = aim_again(game, Mark(other))
            if where is None:
                spare += 1
            else:
                self._swing(game, where, attack, ref)
        if spare:
            ref.aside(
                guest, "With nobody left to strike, {} went unused.", counted(spare, "attack")
            )

    def _swing(self, game: Game, where: Aim, attack: RolledAttack, ref: Referee) -> None:
        guest, at = self.attacker, where.at
        strike = in_context(game, _strike(game, guest, at, attack.dealt), guest, at, PLAIN)
        if self.spell:
            strike = replace(strike, qualities=(*strike.qualities, SPELL))
        paragraph, blow = ref.begin(at), None
        if not goes_astray(strike.by, "Miss chance", strike.miss_chance, ref):
            if attack.critical:
                ref.state(at, "a critical hit")
                blow = replace(strike.land(ref.dice), critical=True)
            elif attack.total is not None:
                ref.dice.enter_total(attack.total)
                blow = where.target.meet(strike, ref)
        use_up_openings(game, strike, at)
        weapon = say("{}'s {}", guest, self.spell) if self.spell else say("{}", guest)
        paragraph.title = tell_swing(strike, at, weapon, ref, hit=blow is not None)
        if blow is not None and attack.dealt.parts:
            land_attack(game, where, blow, ref)
            tell_unknown_types(guest, attack.dealt, ref)
            if blow.critical and not attack.critical and is_standing(at):
                ref.aside(guest, "That is a critical hit: add its extra dice with /damage.")
        elif blow is not None:
            ref.aside(guest, "Deal the damage with /damage.")


class GuestInTheMelee(JoinMelee, frozen=True):
    """A guest joins the crews' fight for a deck, with their own totals."""

    rolled: tuple[RolledAttack, ...] = ()

    def blows(self, game: Game, goal: Goal, ref: Referee) -> Iterator[Blow | None]:
        for attack in self.rolled:
            hit = attack.critical
            if attack.total is not None and not hit:
                total, verdicts = Expression.of(attack.total), (Verdict.HELPS, Verdict.NO_HELP)
                hit = ref.check(self.character, "Attack", goal, verdicts=verdicts, dice=total)
            if hit:
                strike = _strike(game, self.character, self.ship, attack.dealt)
                yield strike.land(ref.dice) if attack.dealt.parts else None


def marks_for(game: Game, guest: Character) -> list[Mark]:
    """What a guest could attack, with the foes beside them first."""
    marks: list[Mark] = []
    for foe in sorted(foes_of(game, guest), key=lambda each: not _is_beside(game, guest, each)):
        band = aboard.band_from(game, guest, foe)
        if not decides_hits_on(foe) or (band and band.steps > BOWSHOT.steps):
            continue
        holds = isinstance(foe, Character) and any(each.limb for each in foe.grips)
        spots = (Kind.CREW, None) if isinstance(foe, Ship) else (None, *[Limbs()] * holds)
        marks += (Mark(foe, spot) for spot in spots if aim_again(game, Mark(foe, spot)))
    return marks


def sway_against(game: Game, guest: Character, at: Fighter) -> Sway | None:
    """Whether conditions give a guest's attack advantage or disadvantage."""
    melee = not aboard.out_of_reach(game, guest, at)
    theirs = exposure(at, melee=melee) if isinstance(at, Character) else []
    return sway_of([*theirs, *attack_modifiers(guest, melee=melee)])


def foes_beside(game: Game, guest: Character) -> Iterator[Fighter]:
    return (e for e in foes_of(game, guest) if _is_beside(game, guest, e) and decides_hits_on(e))


def tell_unknown_types(guest: Character, dealt: Dealt, ref: Referee) -> None:
    """Says which types were taken as plain damage, since a slip could pass an immunity."""
    if dealt.unknown:
        ref.aside(guest, "Taken as plain damage: {}.", listed(map(quoted, dealt.unknown)))


def _is_beside(game: Game, guest: Character, foe: Fighter) -> bool:
    if not isinstance(foe, Character) or aboard.out_of_reach(game, guest, foe):
        return False
    return foe.aboard in (None, guest.aboard) or not isinstance(game.carrier(guest), Ship)


def _require_a_verdict(game: Game, mark: Mark) -> None:
    if not decides_hits_on(at := aim(game, mark).at):
        raise barred("{} is a guest too: their players can settle it between them.", at)


def _strike(game: Game, guest: Character, at: Fighter, dealt: Dealt) -> Strike:
    own, *extras = dealt.parts or (NO_DAMAGE,)
    return Strike(
        by=guest.who,
        name="attack",
        source=Source.RANGED if aboard.out_of_reach(game, guest, at) else Source.MELEE,
        damage=own.dice,
        energy=own.energy,
        special=own.special,
        extras=tuple(extras),
        to_hit=(OWN_TOTAL,),
        multiplier=1,
        adamantine="adamantine" in dealt.qualities,
        qualities=(*dealt.qualities, PAST_ARMOR),
    )
