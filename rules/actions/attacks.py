"""/attack: anything at anything."""

from itertools import groupby
from typing import NamedTuple

from rules.actions import gunnery
from rules.actions.aiming import aim
from rules.actions.control import note_turn, own, own_many
from rules.actions.lookup import ANYONE, find_many
from rules.actions.strikes import Orders, aim_again, resolve, with_orders
from rules.actions.table import Table
from rules.characters.character import Character, Condition, LastAttack
from rules.characters.conditions import hindrance, require_able
from rules.characters.figures import Deed
from rules.characters.offense import choose_routine, strike_with
from rules.core.blows import Energy
from rules.core.names import fold
from rules.encounter.aboard import out_of_reach
from rules.game import Fighter
from rules.refusal import Refusal, counted, listed
from rules.weapons.attacks import Attack, Mode, swings

CHARGE = 2
MOST_ATTACKS = 400


class Swing(NamedTuple):
    by: str
    at: str
    hit: bool


def attack(table: Table, target: str, attacker: str | None, orders: Orders) -> None:
    """Several targets are shared out in turn: among the attackers, or a lone one's attacks."""
    targets = find_many(table, target, *ANYONE)
    attackers = _attackers(table, attacker, orders, targets)
    if len(attackers) > 1:
        attackers = _those_able(table, attackers, targets[0], orders)
    if sum(_most_attacks(each, orders) for each in attackers) > MOST_ATTACKS:
        raise Refusal(f"One command can make {MOST_ATTACKS} attacks: send fewer at a time.")
    summary = table.ref.begin("", *attackers, *targets, quiet=True)
    swung: list[Swing] = []
    for turn, fighter in enumerate(attackers):
        others = _others(targets, fighter)
        standing = [each for each in others if _standing(each)]
        if turn and not standing:
            break
        victim = standing[turn % len(standing)] if standing else others[0]
        if turn and aim_again(table, victim, orders.part, fire=False) is None:
            continue
        if isinstance(fighter, Character):
            rest = standing[1:] if len(attackers) == 1 else []
            swung += strike_at(table, fighter, victim, orders, *rest)
        elif len(attackers) == 1 or gunnery.joins_in(table, fighter, victim, orders):
            gunnery.fire(table, fighter, victim, orders)
    if table.ref.passages[-1] is summary:
        raise Refusal(f"None of them has a weapon ready that can reach {targets[0].name}.")
    if len(swung) > 1:
        summary.title, summary.quiet = _tally(swung), False


def strike_at(
    table: Table, character: Character, victim: Fighter, orders: Orders, *others: Fighter
) -> list[Swing]:
    """Every attack of a creature's routine, at each target in turn, until they are down."""
    game, charging, waiting = table.game, orders.mode is Mode.CHARGE, [victim, *others]
    routine = _ready(table, character, waiting, orders)
    fire = orders.flaming or routine[0].energy is Energy.FIRE
    for each in waiting:
        aim(table, each, orders.part, fire=fire)
    if charging and game.encounter and not character.has("charging"):
        character.conditions.append(Condition(name="charging", until_own_turn=True))
    character.last_attack = LastAttack(
        target=victim.id,
        weapon=orders.weapon and routine[0].name,
        part=orders.part and fold(orders.part),
        mode=Mode.STANDARD if charging else orders.mode,
    )
    planned, swung = swings(routine, character.bab, orders.mode, character.pounce), []
    while planned and waiting:
        target = waiting.pop(0)
        if (where := aim_again(table, target, orders.part, fire=fire)) is None:
            continue
        weapon, bonus = planned.pop(0)
        strike = strike_with(character, weapon, bonus, CHARGE * charging)
        strike = with_orders(game, strike, character, where.at, orders)
        hit = resolve(table, character, strike, where, f"{character.name}'s {weapon.singular}")
        swung.append(Swing(character.name, target.name, hit))
        if _standing(where.at):
            waiting.append(target)
    return swung


def _ready(
    table: Table, character: Character, targets: list[Fighter], orders: Orders
) -> list[Attack]:
    """The routine that it attacks with, if it can attack them at all."""
    require_able(character, _deed(orders))
    note_turn(table, character)
    gaps = list(filter(None, (out_of_reach(table.game, character, each) for each in targets)))
    routine = choose_routine(character, orders.weapon, at_range=bool(gaps))
    if gaps and not routine[0].ranged:
        table.limit(character, gaps[0])
    if orders.mode is Mode.CHARGE and routine[0].ranged:
        raise Refusal(f"A charge needs a melee weapon, and the {routine[0].name} is ranged.")
    return routine


def _most_attacks(fighter: Fighter, orders: Orders) -> int:
    if not isinstance(fighter, Character):
        return len(fighter.weapons)
    routines = groupby(fighter.weapons, key=lambda attack: attack.routine)
    made = (swings(list(each), fighter.bab, orders.mode, fighter.pounce) for _, each in routines)
    return max(map(len, made), default=0)


def _others(targets: list[Fighter], attacker: Fighter) -> list[Fighter]:
    if others := [each for each in targets if each is not attacker]:
        return others
    raise Refusal(f"{attacker.name} cannot attack itself.")


def _tally(swung: list[Swing]) -> str:
    attackers = list(dict.fromkeys(each.by for each in swung))
    who = attackers[0] if len(attackers) == 1 else counted(len(attackers), "attacker")
    whom = listed(dict.fromkeys(each.at for each in swung), most=3)
    return f"{who} against {whom}: {counted(sum(e.hit for e in swung), 'hit')} of {len(swung)}"


def _attackers(
    table: Table, typed: str | None, orders: Orders, targets: list[Fighter]
) -> list[Fighter]:
    if typed is None and orders.gunner is not None:
        typed = table.game.carrier(own(table, orders.gunner, Character)).name
    attackers = own_many(table, typed, *ANYONE, but=targets, weapons=True)
    if orders.gunner is not None and any(isinstance(each, Character) for each in attackers):
        raise Refusal("A gunner fires the weapon of a ship or vehicle that they are aboard.")
    return attackers


def _those_able(
    table: Table, group: list[Fighter], target: Fighter, orders: Orders
) -> list[Fighter]:
    """Those who cannot attack, or have fallen in the sea, sit it out unless that is all of them."""

    def able(each: Fighter) -> bool:
        if not isinstance(each, Character):
            return each.in_the_fight
        adrift = each.has("overboard") and out_of_reach(table.game, each, target)
        return not (adrift or hindrance(each, _deed(orders)))

    return list(filter(able, group)) or group[:1]


def _deed(orders: Orders) -> Deed:
    return "charge" if orders.mode is Mode.CHARGE else "attack"


def _standing(fighter: Fighter) -> bool:
    return not fighter.down if isinstance(fighter, Character) else not fighter.sunk
