"""/roll, /status, /next, /edit and /remove."""

from rules.ai import standing_orders
from rules.characters.character import Character
from rules.commands.control import controls, require_control
from rules.commands.enlisting import bring_into_the_fight
from rules.commands.fields import everyone, fields_of
from rules.commands.lookup import ANYONE, find, find_many
from rules.commands.table import Show, Table, Unsure
from rules.commands.turns import by_post
from rules.commands.turns.encounter import nobody_left
from rules.core.combatant import PARTY
from rules.core.names import pick_name
from rules.core.words import fact, names, say
from rules.dice import parse_roll
from rules.encounter.turns import order, passing, sides
from rules.game import Fighter
from rules.moves.campaign.belongings import held_by
from rules.moves.turns.fights import discharge
from rules.refusal import Refusal, listed
from rules.ships.ship import Ship

INITIALS = {"hp", "ac", "dr", "cmb", "cmd", "bab"}


def roll(table: Table, typed: str, *, secret: bool) -> Show:
    expression, label, repeats = parse_roll(typed)
    paragraph = table.ref.begin()
    totals = [table.ref.roll(None, "", dice=expression).roll.total for _ in range(repeats)]
    paragraph.title = say("{}: {}", label or expression, ", ".join(map(str, totals)))
    return Show(private=secret)


def status(table: Table, name: str | None) -> Show:
    """Shows the cards of those named. With no name, the order and the turn's buttons."""
    return (
        Show(order=True, turn=True) if name is None else Show(cards=[find(table, name, *ANYONE).id])
    )


def next_turn(table: Table) -> Show:
    game = table.game
    order.under_way(game)
    if (entry := order.current(game)) is None:
        raise Refusal(f"{nobody_left(game)}: the GM can /encounter end, wait or join.")
    if sides.awaited(game) and not standing_orders.waiting_to_play(game):
        return by_post.done(table)
    theirs = table.caller.gm or any(controls(table, e) for e in order.members(game, entry))
    if not (theirs or has_only_to_watch(table)):
        name = order.entry_name(game, entry)
        raise Refusal(f"It is {name}'s turn: only its owner or the GM can end it.")
    if not passing.anyone_able(game):
        table.ref.begin(None, "{}", nobody_left(game))
    if standing_orders.waiting_to_play(game):
        return Show(play_on=True)
    return pass_the_turn(table)


def has_only_to_watch(table: Table) -> bool:
    """Whether this player is in a fight in which no turn needs anybody, so can play it on."""
    game = table.game
    plays = any(each.owner == table.caller.id for each in game.combatants.values())
    return plays and game.encounter is not None and standing_orders.is_unattended(game)


def pass_the_turn(table: Table) -> Show:
    encounter = order.under_way(table.game)
    this_round = encounter.round
    passing.pass_turn(table.game, table.ref)
    return Show(ended_round=this_round if encounter.round != this_round else None)


def edit(table: Table, name: str, typed_field: str, value: str) -> Show:
    """Changes any figure by hand, and shows it old → new."""
    hidden = [each for each in table.game.combatants.values() if each.hidden]
    for fighter in find_many(table, name, *ANYONE):
        _edit(table, fighter, typed_field, value)
    return Show(order=bring_into_the_fight(table, everyone.tell_who_appears(table, hidden)))


def remove(table: Table, name: str, *, confirmed: bool = False) -> None:
    remove_all(table, find_many(table, name, *ANYONE), confirmed=confirmed)


def remove_all(table: Table, leaving: list[Fighter], *, confirmed: bool = False) -> None:
    """Takes combatants out of the game. It asks first if the party has prisoners or cargo there."""
    if not all(isinstance(e, Character) and e.owner == table.caller.id for e in leaving):
        table.require_gm("remove anything but your own character")
    ours = [each for each in leaving if isinstance(each, Ship) and each.side == PARTY]
    if not confirmed and (
        laden := [each for each in ours if each.crew.prisoners or each.in_its_hold]
    ):
        aboard = " ".join(f"{each.name} has {listed(held_by(each))} aboard." for each in laden[:4])
        raise Unsure(f"{aboard} Remove {listed(e.name for e in leaving)} anyway?", "Remove")
    table.ref.begin(None, "{} removed", names(leaving, most=12))
    for fighter in leaving:
        discharge(table.game, fighter)


def _edit(table: Table, fighter: Fighter, typed_field: str, value: str) -> None:
    require_control(table, fighter)
    ref, fields = table.ref, fields_of(fighter)
    called = pick_name(typed_field, fields, f"field of {fighter.name}'s")
    field = fields[called]
    if field.gm_only or not isinstance(fighter, Character):
        table.require_gm(f"edit {fighter.name}'s {called}")
    if not field.overt:
        table.options_hold_figures(fighter)
    old, state, was = field.read(table, fighter), fighter.state, fighter.who
    paragraph = ref.begin()
    field.write(table, fighter, field.resolved(table, fighter, value))
    table.options_name(fighter)
    paragraph.title, paragraph.who = say("{} edited", fact(was.name, fighter)), fighter.who
    paragraph.quiet, told = fighter.is_secret, len(paragraph.events)
    label = called.upper() if called in INITIALS else called.capitalize()
    ref.change(fighter, label, old, field.read(table, fighter), overt=field.overt)
    if called != "name" and fighter.name != was.name:
        ref.aside(fighter, "That name is taken, so the new one is {}.", fighter)
    if fighter.state != state and not told:
        ref.status(fighter, fighter.state, "recovered")
    if not paragraph.events:
        ref.confide(fighter, "{Its} {} is unchanged.", called, fighter)
