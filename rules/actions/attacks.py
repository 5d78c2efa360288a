"""/attack: anything at anything."""

from rules.actions import gunnery
from rules.actions.aiming import Aim, aim
from rules.actions.control import note_turn, own, own_many
from rules.actions.lookup import ANYONE, find_many
from rules.actions.strikes import Orders, aim_again, resolve, with_orders
from rules.actions.table import Table
from rules.characters.character import Character, Condition, LastAttack
from rules.characters.conditions import hindrance, require_able
from rules.characters.offense import choose_routine, strike_with
from rules.core.bands import Band
from rules.core.blows import Energy
from rules.core.names import fold
from rules.encounter import ranges
from rules.game import Fighter
from rules.refusal import Refusal, counted, listed
from rules.weapons.attacks import Mode, swings

CHARGE = 2
MOST_ATTACKS = 400


def attack(table: Table, target: str, attacker: str | None, orders: Orders) -> None:
    """Several attackers share out several targets, in turn."""
    targets = find_many(table, target, *ANYONE)
    attackers = _attackers(table, attacker, orders, targets)
    if len(attackers) > 1:
        attackers = [each for each in attackers if _able(each)] or attackers[:1]
    summary = table.ref.begin("", *attackers, *targets, quiet=True)
    hits: list[bool] = []
    for turn, fighter in enumerate(attackers):
        others = [each for each in targets if each is not fighter]
        if not others:
            raise Refusal(f"{fighter.name} cannot attack itself.")
        standing = [each for each in others if _standing(each)]
        if turn and not standing:
            break
        victim = standing[turn % len(standing)] if standing else others[0]
        if turn and aim_again(table, victim, orders.part, fire=False) is None:
            continue
        if isinstance(fighter, Character):
            hits += strike_at(table, fighter, victim, orders)
        else:
            gunnery.fire(table, fighter, victim, orders)
        if len(hits) > MOST_ATTACKS:
            raise Refusal(f"One command can make {MOST_ATTACKS} attacks: send fewer at a time.")
    if len(hits) > 1:
        who = attackers[0].name if len(attackers) == 1 else counted(len(attackers), "attacker")
        whom = listed((each.name for each in targets), most=3)
        summary.title = f"{who} against {whom}: {counted(sum(hits), 'hit')} of {len(hits)}"
        summary.quiet = False


def strike_at(table: Table, character: Character, victim: Fighter, orders: Orders) -> list[bool]:
    """Every attack of a creature's routine, until its target is down."""
    game, charging = table.game, orders.mode is Mode.CHARGE
    require_able(character, "charge" if charging else "attack")
    note_turn(table, character)
    band = ranges.band_between(game, character, victim)
    afar = band not in (None, Band.BOARDING)
    routine = choose_routine(character, orders.weapon, at_range=afar)
    if afar and not routine[0].ranged:
        table.limit(character, f"{victim.name} is at {band} range, out of {character.name}'s reach")
    if charging and routine[0].ranged:
        raise Refusal(f"A charge needs a melee weapon, and the {routine[0].name} is ranged.")
    if charging and game.encounter and not character.has("charging"):
        character.conditions.append(Condition(name="charging", until_own_turn=True))
    fire = orders.flaming or routine[0].energy is Energy.FIRE
    where: Aim | None = aim(table, victim, orders.part, fire=fire)
    character.last_attack = LastAttack(
        target=victim.id,
        weapon=orders.weapon and routine[0].name,
        part=orders.part and fold(orders.part),
        mode=Mode.STANDARD if charging else orders.mode,
    )
    planned, hits = swings(routine, character.bab, orders.mode, character.pounce), []
    for weapon, bonus in planned:
        if where is None:
            break
        strike = strike_with(character, weapon, bonus, CHARGE * charging)
        strike = with_orders(game, strike, character, where.at, orders)
        called = f"{character.name}'s {weapon.name}"
        hits.append(resolve(table, character, strike, where, called))
        where = aim_again(table, victim, orders.part, fire=fire) if _standing(where.at) else None
    return hits


def _attackers(
    table: Table, typed: str | None, orders: Orders, targets: list[Fighter]
) -> list[Fighter]:
    if typed is None and orders.gunner is not None:
        typed = table.game.carrier(own(table, orders.gunner, Character)).name
    attackers = own_many(table, typed, *ANYONE, but=targets, weapons=True)
    if orders.gunner is not None and any(isinstance(each, Character) for each in attackers):
        raise Refusal("A gunner fires the weapon of a ship or vehicle that they are aboard.")
    return attackers


def _able(fighter: Fighter) -> bool:
    if isinstance(fighter, Character):
        return hindrance(fighter, "attack") is None
    return fighter.in_the_fight


def _standing(fighter: Fighter) -> bool:
    return not fighter.down if isinstance(fighter, Character) else not fighter.sunk
