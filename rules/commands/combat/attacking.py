"""/attack: anything at anything, alone or in a group."""

from contextlib import nullcontext

from msgspec import Struct

from rules.characters import magic
from rules.characters.character import Character
from rules.characters.conditions import hindrance
from rules.characters.offense import planned_swings, routine_called, routines
from rules.characters.spells import Spell, Use
from rules.commands.combat.casting import spell_called
from rules.commands.control import controls, own, own_many, require_control
from rules.commands.lookup import ANYONE, find, find_many, mark_of
from rules.commands.ships import crew
from rules.commands.table import Table
from rules.core.events import Span, Swing
from rules.core.names import candidates, fold, pick
from rules.core.words import Sentence, barred, fact, figure, names, say
from rules.dice import Sway
from rules.encounter.creatures.aboard import out_of_reach
from rules.encounter.turns import sides
from rules.game import Craft, Fighter
from rules.moves.combat.aiming import Limbs, Mark, aim, aim_again, is_standing
from rules.moves.combat.attack import MakeAttack
from rules.moves.combat.guests import GuestAttackRoll
from rules.moves.combat.gunnery import Fire
from rules.moves.combat.spell_boarders import BOARDERS
from rules.moves.combat.strikes import Boost
from rules.moves.monsters.repelling import TakeAxes
from rules.moves.move import Move
from rules.refusal import Refusal, counted
from rules.ships.ship import Ship
from rules.weapons.attacks import Mode
from rules.weapons.damage_text import read_amount
from rules.weapons.engines import Mount, singular

MOST_ATTACKS = 400


class AttackOptions(Struct, kw_only=True):
    """The options of /attack."""

    weapon: str | None = None
    part: str | None = None
    mode: Mode = Mode.STANDARD
    gunner: str | None = None
    flaming: bool = False
    touch: bool = False
    bonus: int = 0
    extra_damage: str | None = None
    extra: str | None = None
    roll: Sway | None = None

    @property
    def boost(self) -> Boost:
        damage = read_amount(self.extra_damage) if self.extra_damage else ()
        return Boost(
            bonus=self.bonus, damage=damage, flaming=self.flaming, touch=self.touch, sway=self.roll
        )


def attack(table: Table, target: str, attacker: str | None, orders: AttackOptions) -> None:
    """Makes a typed attack. Several targets are shared among the attackers, or their swings."""
    if orders.part is not None and fold(orders.part) == BOARDERS:
        _attack_boarders(table, target, attacker, orders)
        return
    targets = find_many(table, target, *ANYONE)
    gunner = own(table, orders.gunner, Character) if orders.gunner else None
    attackers = _attackers(table, attacker, gunner, targets, creature=bool(orders.extra))
    marks = [mark_of(table, each, orders.part) for each in targets]
    if len(attackers) > 1:
        attackers = _those_able(table, attackers, targets[0], orders)
    if sum(_most_attacks(each, orders) for each in attackers) > MOST_ATTACKS:
        raise Refusal(f"One command can make {MOST_ATTACKS} attacks: send fewer at a time.")
    if orders.bonus or orders.extra_damage:
        table.options_hold_figures(*([gunner] if gunner else attackers))
    with table.ref.summing_up(Span.BLOWS) if len(attackers) > 1 else nullcontext():
        summary, start, made = table.ref.begin(), len(table.ref.paragraphs), 0
        for turn, fighter in enumerate(attackers):
            if chosen := _share(table, fighter, marks, turn, alone=len(attackers) == 1):
                move = attack_move(fighter, chosen, orders, gunner)
                made += _make(table, move, in_a_squadron=len(attackers) > 1)
    if not made:
        raise barred("None of them has a weapon ready that can reach {}.", targets[0])
    events = (event for paragraph in table.ref.paragraphs[start:] for event in paragraph.events)
    tallied = {each.id for each in attackers if isinstance(each, Character) or len(attackers) > 1}
    swung = [each for each in events if isinstance(each, Swing) and each.who.id in tallied]
    if len(swung) > 1:
        summary.title = _tally(swung)


def _attack_boarders(
    table: Table, target: str, attacker: str | None, orders: AttackOptions
) -> None:
    """Has creatures join the melee against the nameless boarders on their own ship."""
    if orders != AttackOptions(part=orders.part):
        raise Refusal("The melee is one blow with their surest weapon: leave other options out.")
    ship = find(table, target, Ship)
    for each in own_many(table, attacker, Character):
        if each.aboard != ship.id or not each.sides_with(ship):
            raise barred("{} is not among those who defend {}'s deck.", each, ship)
    crew.work(table, crew.DeckOrder.MELEE, attacker)


def attack_move(
    by: Fighter, marks: list[Mark], orders: AttackOptions, gunner: Character | None
) -> Move:
    """The move that a typed attack means.

    `ballista` is one ballista, the first that is ready; `ballistae` or `ballista*` is all.
    """
    typed = orders.weapon
    if isinstance(by, Character) and not by.has_figures:
        return GuestAttackRoll(by, marks[0], orders.boost)
    if isinstance(by, Character):
        routine = routine_called(by, typed) if typed else None
        return MakeAttack(by, tuple(marks), routine, orders.mode, orders.boost, _extra(by, orders))
    if isinstance(by, Ship) and isinstance(marks[0].spot, Limbs) and not (typed or gunner):
        return TakeAxes(by, marks[0], orders.boost)
    weapons = _mounts_called(by, typed) if typed and by.weapons else None
    return Fire(by, marks[0], weapons, bool(typed and not _means_all(typed)), gunner, orders.boost)


def _extra(by: Character, orders: AttackOptions) -> Spell | None:
    if orders.extra is None:
        return None
    extra = spell_called(by, orders.extra)
    if magic.as_cast_by(by, extra).use is not Use.ON_A_HIT:
        raise Refusal(f"{extra.name.capitalize()} is not added to a hit: use it with /cast.")
    return extra


def _share(table: Table, by: Fighter, marks: list[Mark], turn: int, *, alone: bool) -> list[Mark]:
    """Picks one attacker's targets. The first is refused a bad one; later ones pass over it."""
    if not (others := [each for each in marks if each.at is not by]):
        raise barred("{} cannot attack {itself}.", by)
    standing = [each for each in others if is_standing(each.at)]
    if not turn:
        return (standing if alone else standing[:1]) or others[:1]
    mark = standing[turn % len(standing)] if standing else None
    return [mark] if mark and aim_again(table.game, mark) else []


def _make(table: Table, move: Move, *, in_a_squadron: bool) -> bool:
    """Makes one attack, and says whether it did. In a squadron, one with no shot holds fire."""
    if not (in_a_squadron and isinstance(move, Fire)):
        table.make(move)
        return True
    aim(table.game, move.mark, fire=move.boost.flaming)
    try:
        move.require(table.game, table.limits)
    except Refusal as refusal:
        table.ref.aside(
            move.craft, "{} holds its fire. {}", move.craft, figure(move.craft, refusal)
        )
        return False
    table.play(move)
    return True


def _tally(swung: list[Swing]) -> Sentence:
    by, at = dict.fromkeys(e.who for e in swung), dict.fromkeys(e.at for e in swung)
    who = next(iter(by)) if len(by) == 1 else counted(len(by), "attacker")
    hits = f"{counted(sum(each.hit for each in swung), 'hit')} of {len(swung)}"
    return say("{} against {}: {}", who, names(at), fact(hits, *by, *at))


def _attackers(
    table: Table,
    typed: str | None,
    gunner: Character | None,
    targets: list[Fighter],
    *,
    creature: bool,
) -> list[Fighter]:
    if typed is None and gunner is not None:
        attackers = [table.game.carrier(gunner)]
        require_control(table, attackers[0], weapons=True)
        table.options_name(*attackers)
    elif creature:
        attackers = [*own_many(table, typed, Character, but=targets)]
    else:
        # Unless it is named, a ship does not fire on its own deck.
        under = [*targets, *map(table.game.carrier, targets)]
        attackers = own_many(table, typed, *ANYONE, but=under, weapons=True)
    if gunner is None:
        _require_a_turn_by_post(table, attackers)
    elif any(isinstance(each, Character) for each in attackers):
        raise Refusal("A gunner fires the weapon of a ship or vehicle that they are aboard.")
    return attackers


def _require_a_turn_by_post(table: Table, attackers: list[Fighter]) -> None:
    """Refuses a player by post who serves another's guns with no turn of their own awaited."""
    served = [each for each in attackers if not controls(table, each)]
    if table.by_post and served and not sides.awaited_of(table.game, table.caller.id, gm=False):
        raise barred("You are not awaited now, so {}'s guns are for its captain.", served[0])


def _those_able(
    table: Table, group: list[Fighter], target: Fighter, orders: AttackOptions
) -> list[Fighter]:
    """Those of a group who can attack. If none can, the first, to be told why."""

    def able(each: Fighter) -> bool:
        if not isinstance(each, Character):
            return each.in_the_fight
        adrift = each.has("overboard") and out_of_reach(table.game, each, target)
        return not (adrift or hindrance(each, "charge" if orders.mode is Mode.CHARGE else "attack"))

    return list(filter(able, group)) or group[:1]


def _most_attacks(fighter: Fighter, orders: AttackOptions) -> int:
    if not isinstance(fighter, Character):
        return len(fighter.weapons)
    made = (planned_swings(fighter, each, orders.mode) for each in routines(fighter))
    return max(map(len, made), default=0)


def _means_all(typed: str) -> bool:
    return typed.strip().endswith("*") or singular(typed) != typed


def _mounts_called(craft: Craft, typed: str) -> tuple[Mount, ...]:
    by_name = {each.name: each for each in craft.weapons}
    wanted = singular(typed.strip().rstrip("*"))
    found = tuple(by_name[name] for name in candidates(wanted, by_name))
    if len({each.kind for each in found}) == 1 or (found and _means_all(typed)):
        return found
    return (pick(wanted, by_name, f"weapon on {craft.name}"),)
