"""Orders at the helm that cost the captain no action."""

from rules.actions.control import note_turn, own, own_many, require_afloat, require_fighting
from rules.actions.lookup import find
from rules.actions.table import Table
from rules.characters.character import Character
from rules.characters.checks import skill_modifiers
from rules.characters.conditions import require_able
from rules.dice import Modifier
from rules.encounter import aboard, cords
from rules.refusal import Refusal, counted, listed
from rules.ships import handling
from rules.ships.ship import Pattern, Ship

POINTS_PER_AGILITY = 5


def set_pattern(table: Table, pattern: Pattern, name: str | None) -> None:
    named = own_many(table, name, Ship)
    if not (ships := [each for each in named if each.in_the_fight]):
        require_fighting(named[0])
    for ship in ships:
        ship.helm.change_once = pattern is Pattern.CHANGE
        if pattern is not Pattern.CHANGE:
            ship.helm.pattern = pattern
    will = {
        Pattern.CONTINUE: "continue its pattern, a point lower each round",
        Pattern.CHANGE: "change its pattern once, rolling initiative again as the round ends",
        Pattern.AUTO: "change its pattern whenever a new roll is likely to be better",
    }[pattern]
    who = listed((each.name for each in ships), most=4)
    table.ref.begin(f"{'Each of ' if len(ships) > 1 else ''}{who} will {will}", *ships)


def break_free(table: Table, name: str | None) -> None:
    ship = own(table, name, Ship)
    require_fighting(ship)
    note_turn(table, ship)
    pull_free(table, ship)


def pull_free(table: Table, ship: Ship) -> None:
    """A ship casts off its own cords, and must pull against anyone else's."""
    game, ref = table.game, table.ref
    if not cords.cords_at(game, ship):
        raise Refusal(f"No cord holds {ship.name}.")
    if holders := cords.holders(game, ship):
        if ship.helm.pulled_at_cords:
            table.limit(ship, f"{ship.name} has already tried to break free this round")
        ship.helm.pulled_at_cords = game.encounter is not None
    for bound in dict.fromkeys(cord.bound for cord in game.cords if cord.holder == ship.id):
        ref.begin(
            f"{ship.name} casts off from {game.combatants[bound].name}",
            ship,
            game.combatants[bound],
        )
        cords.release(game, ship, game.combatants[bound])
    for holder in holders:
        passage = ref.begin(f"{ship.name} fails to break free of {holder.name}", ship, holder)
        size = Modifier(ship.size, "size")
        if ref.check(ship, "Break free", 10 + holder.size, size, cords.drag(game, holder, ship)):
            passage.title = f"{ship.name} breaks free of {holder.name}"
            cords.release(game, holder, ship)


def command(table: Table, name: str | None) -> None:
    """The makings of the book's command total: a Sailing check, and the hands still sailing."""
    ship = own(table, name, Ship)
    require_afloat(ship)
    captain = aboard.captain_of(table.game, ship)
    skill = skill_modifiers(captain, "sailing") if captain else [Modifier(int(ship.crew.ranks))]
    crippled = Modifier(handling.CRIPPLED_COMMAND * ship.crippled, "Crippled")
    table.ref.begin(f"{ship.name}'s command check", ship)
    table.ref.roll(captain or ship, "Sailing", *skill, crippled)
    table.ref.figure(ship, f"{counted(ship.crew.sailing, 'hand')} sailing.")


def help_sail(table: Table, character: str | None, name: str | None) -> None:
    """+1 agility for each full 5 points above 10, until the character's next turn."""
    sailor = own(table, character, Character)
    ship = table.game.carrier(sailor)
    if not isinstance(ship, Ship) or (name is not None and find(table, name, Ship) is not ship):
        raise Refusal(f"{sailor.name} is not aboard {'that' if name else 'a'} ship.")
    require_fighting(ship)
    require_able(sailor, "act")
    note_turn(table, sailor)
    if str(sailor.id) in ship.helm.helped and table.game.encounter is not None:
        table.limit(sailor, f"{sailor.name} has already helped to sail this turn")
    before = handling.agility(ship)
    table.ref.begin(f"{sailor.name} helps to sail {ship.name}", ship, sailor)
    check = table.ref.roll(sailor, "Sailing", *skill_modifiers(sailor, "sailing"))
    ship.helm.helped[str(sailor.id)] = max(0, (check.roll.total - 10) // POINTS_PER_AGILITY)
    check.verdict = "it helps" if ship.helm.helped[str(sailor.id)] else "no help"
    table.ref.change(ship, "Agility", f"{before:+}", f"{handling.agility(ship):+}")
