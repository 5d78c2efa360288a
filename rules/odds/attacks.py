"""/odds: the chance to hit with each weapon, and then to breach, hole, ignite, cripple or drop."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.magic import as_cast_by, harmful_under, purpose_of, saved
from rules.characters.offense import routine_name, routines
from rules.characters.spells import Purpose, Use
from rules.commands.combat.attacking import AttackOptions, attack_move
from rules.commands.combat.casting import cast_move, spell_called
from rules.commands.control import controls, own
from rules.commands.lookup import ANYONE, find, known, mark_of
from rules.commands.table import Table, TypedLimits
from rules.core.names import pick_name
from rules.core.words import barred
from rules.encounter.creatures import grips
from rules.encounter.ships import cords
from rules.encounter.turns.rounds import refresh
from rules.encounter.vehicles import riding
from rules.game import Fighter
from rules.moves.combat.aiming import aim
from rules.odds.prospects import Odds, sample
from rules.odds.trials import Trials, keep_only, require_open
from rules.refusal import Refusal
from rules.ships import fire
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle

WORK = 40_000
EVERYTHING = "everything at once"


def odds_of(
    table: Table,
    seed: int,
    target: str,
    attacker: str | None,
    orders: AttackOptions,
    effect: str | None,
) -> Odds:
    if effect is None:
        return attack_odds(table, seed, target, attacker, orders)
    if orders != AttackOptions(part=orders.part):
        raise Refusal(
            "An effect's odds take only a target, an attacker and a part: leave the rest out."
        )
    return effect_odds(table, seed, target, effect, orders.part, attacker)


def attack_odds(
    table: Table, seed: int, target: str, attacker: str | None, orders: AttackOptions
) -> Odds:
    """The odds of an attack, with each weapon.

    Reloading is ignored, so that one can plan the next shot.
    """
    at = find(table, target, *ANYONE)
    gunner = find(table, orders.gunner, Character) if orders.gunner else None
    if attacker is not None:
        by = find(table, attacker, *ANYONE)
    else:
        by = table.game.carrier(gunner) if gunner else own(table, None, *ANYONE, but=[at])
    if by is at:
        raise barred("{} cannot attack {itself}.", by)
    require_open(table, by, gunner)
    _require_figures(by)
    victim = _clear_the_table(table, at, orders.part, by, gunner)

    def with_weapon(weapon: str | None) -> Callable[[Table], None]:
        def play(copy: Table) -> None:
            everyone = copy.game.combatants
            marks = [mark_of(copy, everyone[at.id], orders.part)]
            at_the_gun = copy.game.character(gunner.id if gunner else None)
            move = attack_move(everyone[by.id], marks, replace(orders, weapon=weapon), at_the_gun)
            move.make(copy.game, copy.ref, TypedLimits(gm=False, ref=copy.ref))

        return play

    plays = {label: with_weapon(weapon) for label, weapon in _weapons(by, orders).items()}
    return sample(Trials(table.game, seed, WORK), plays, by.name, victim, rolled=True)


def effect_odds(
    table: Table,
    seed: int,
    target: str,
    effect: str,
    part: str | None,
    caster_name: str | None = None,
) -> Odds:
    """The odds of a harmful spell.

    The caster is as for /cast. Alchemist's fire is followed through its second round.
    """
    at = find(table, target, *ANYONE)
    caster: Character | None
    if caster_name is not None:
        caster = find(table, caster_name, Character)
    else:
        theirs = (each for each in known(table, Character).values() if controls(table, each))
        caster = None if table.caller.gm or not any(theirs) else own(table, None, Character)
    require_open(table, caster)
    own_spells = [each.name for each in saved(caster, Use.CAST, Use.BREATH)] if caster else []
    rules = table.game.settings.rules
    name = pick_name(effect, (*harmful_under(rules), *own_spells), "harmful effect")
    spell = replace(spell_called(caster, name, rules), used=0, ready_in=0)
    if purpose_of(as_cast_by(caster, spell, rules)) is not Purpose.HARMS:
        raise Refusal(f"{name.capitalize()} does no harm, so it has no odds.")
    victim = _clear_the_table(table, at, part, caster)

    def play(copy: Table) -> None:
        by = copy.game.character(caster.id if caster else None)
        move = cast_move(copy, by, [copy.game.combatants[at.id]], replace(spell), None, part)
        move.make(copy.game, copy.ref)
        if isinstance(ship := copy.game.get(at.id), Ship):
            fire.linger(ship, copy.ref)

    plays = {name: play}
    return sample(
        Trials(table.game, seed, WORK), plays, caster.name if caster else "", victim, rolled=False
    )


def _clear_the_table(
    table: Table, at: Fighter, part: str | None, *others: Fighter | None
) -> Fighter:
    """Leaves only those who bear on the attack, and returns whom it would strike."""
    game = table.game
    require_open(table, at)
    victim = aim(game, mark_of(table, at, part)).at
    involved = [at, victim, *filter(None, others)]
    for vehicle in [each for each in (at, *others) if isinstance(each, Vehicle)]:
        driver = game.get(vehicle.driver)
        involved += [*riding.team_of(game, vehicle), *filter(None, [driver])]
        require_open(table, driver if vehicle is at else None)
    require_open(table, victim)
    _require_figures(victim)
    involved += grips.held_by(game, at) if isinstance(at, Character) else []
    involved += [game.carrier(each) for each in involved]
    tied = {number for cord in cords.cords_at(game, at) for number in (cord.holder, cord.bound)}
    involved += [game.combatants[number] for number in tied]
    keep_only(game, (each for each in involved if table.caller.gm or not each.hidden))
    refresh(game, fully=True)
    return victim


def _require_figures(fighter: Fighter) -> None:
    if isinstance(fighter, Character):
        fighter.rule_set.keeper.require_sheet(fighter, "so only their player knows those chances")


def _weapons(by: Fighter, orders: AttackOptions) -> dict[str, str | None]:
    """The weapons to give odds for: one of each kind, and what /attack uses unasked."""
    if orders.weapon is not None:
        return {orders.weapon: orders.weapon}
    if isinstance(by, Character):
        each: dict[str, str | None] = {weapon.name: weapon.name for weapon in by.weapons}
        together = any(len(routine) > 1 for routine in routines(by))
        each |= {routine_name(r): routine_name(r) for r in routines(by)[1:]}
    else:
        each = {w.kind: w.name for w in sorted(by.weapons, key=lambda w: w.in_action)}
        together = len(by.weapons) > 1 and orders.gunner is None
    return each | {EVERYTHING: None} if together or not each else each
