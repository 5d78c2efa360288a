"""Several combatants come into the game at once, tied to one another as they were."""

from rules.characters.character import Character
from rules.characters.levels import adopt_rules
from rules.commands.enlisting import bring_into_the_fight, free_name, require_room, side_called
from rules.commands.table import Show, Table
from rules.core.names import LONGEST_NAME, clean_name, group_name
from rules.core.words import for_the_gm, names, say
from rules.encounter.ships import ranges
from rules.game import Fighter, Game
from rules.moves.campaign import carrying
from rules.vehicles.vehicle import Vehicle

MOST_CARDS = 2


def heads_of(company: list[Fighter]) -> list[Fighter]:
    """Picks out those of a company who are neither aboard another of it, nor pulling one."""
    numbers = {each.id for each in company}
    teams = {n for each in company if isinstance(each, Vehicle) for n in each.team}
    return [
        each
        for each in company
        if not (isinstance(each, Character) and (each.aboard in numbers or each.id in teams))
    ]


def set_down(table: Table, lifted: Game, name: str | None = None) -> list[Fighter]:
    """Adds copied combatants to the game.

    A name that is taken here gets a number. `name` is for the first of them.
    """
    game = table.game
    require_room(game, len(lifted.combatants))
    company = carrying.renumber(lifted, table.new_id)
    first = heads_of(company)[0]
    if name is not None:
        _rename(first, clean_name(name), company)
    # What players see is named first, so that no number in it counts the hidden.
    for fighter in sorted(company, key=lambda each: each.hidden):
        stem = group_name(fighter.name)
        _rename(fighter, free_name(game, fighter.name, stem=stem, hidden=fighter.hidden), company)
        game.combatants[fighter.id] = fighter
    for fighter in company:
        fighter.side = fighter.side and side_called(game, fighter.side)
        game.combatants[fighter.id] = game.combatants.pop(fighter.id)
        if isinstance(fighter, Character):
            adopt_rules(fighter, game.settings.rules)
        table.options_hold_figures(fighter)
    return company


def announce_company(table: Table, company: list[Fighter], title: str = "{} added") -> Show:
    """Tells of newcomers. In a fight, those who are seen take their places at once."""
    game, ref, heads = table.game, table.ref, heads_of(company)
    ref.begin(None, title, names(heads, most=6))
    for head in heads:
        if not isinstance(head, Character) and (people := game.aboard(head)):
            ref.note(head, "Aboard {}: {}.", head, names(people, most=6))
        if head.starts_at is not None and (game.encounter is None or head.hidden):
            plan = say("{} will start {}.", head, ranges.at_range(head.starts_at))
            ref.note(head, "{}", for_the_gm(plan))
    if lurking := [each for each in heads if each.hidden]:
        secret = say("/encounter join brings {} out of hiding.", names(lurking, most=6))
        ref.aside(None, "{}", for_the_gm(secret))
    seen = [each for each in heads if not each.hidden]
    if game.encounter is None:
        return Show(cards=[each.id for each in (*seen, *lurking)][:MOST_CARDS])
    return Show(order=bring_into_the_fight(table, company), newcomers=[each.id for each in lurking])


def _rename(fighter: Fighter, name: str, company: list[Fighter]) -> None:
    """Renames one of a company, and with a craft its crew's side and its horses."""
    was, fighter.name = fighter.name, name
    for other in company if name != was else []:
        if not fighter.side and other.side == was:
            other.side = name
        if isinstance(fighter, Vehicle) and other.id in fighter.team:
            other.name = other.name.replace(was, name[: LONGEST_NAME - 14], 1)[
                :LONGEST_NAME
            ].strip()
