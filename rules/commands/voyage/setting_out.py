"""/voyage start and /voyage end."""

from rules.commands.lookup import find
from rules.commands.table import Show, Table, Unsure
from rules.core.combatant import PARTY
from rules.encounter.voyage import fleet
from rules.moves.campaign import purse
from rules.moves.turns import fights
from rules.moves.voyage import accounts, passage
from rules.moves.voyage.meeting import dismiss
from rules.refusal import Refusal, listed
from rules.ships.ship import Ship
from rules.voyage import own_sea, sea, upcoming
from rules.voyage.logbook import Account
from rules.voyage.voyage import Charter, Finish, Voyage

FIRST_STORES = 14  # days


def start(
    table: Table,
    ports: str | None = None,
    ship: str | None = None,
    charter: Charter | None = None,
    *,
    auto: bool = True,
) -> Show:
    """Begins a voyage in a new sea, or the GM's own. Renown comes with it from the last one."""
    table.require_gm("start a voyage")
    game, dice, last = table.game, table.ref.dice, table.game.voyage
    if last and not last.finish:
        raise Refusal("A voyage is already under way: /voyage end it first.")
    if game.encounter is not None:
        raise Refusal("An encounter is under way: /encounter end it first.")
    flagship = _flagship(table, ship)
    harbours, lanes = sea.make_sea(dice) if ports is None else own_sea.read_sea(ports, dice)
    voyage = game.voyage = Voyage(
        ports=harbours,
        lanes=lanes,
        flagship=flagship.id,
        ranks=flagship.ranks,
        charter=charter or Charter(),
        foes_on_auto=auto,
    )
    game.sample_cast = []  # whoever sails is the table's own from now on
    fleet.add_stores(game, FIRST_STORES)
    if last and game.get(last.flagship):
        voyage.renown, voyage.prizes, voyage.wages = last.renown, last.prizes, last.wages
        voyage.unpaid_days = last.unpaid_days
        voyage.rations = max(voyage.rations, last.rations)
    sea.mark_track(voyage)
    upcoming.draw(voyage, dice)
    purse.set_gold(game, None, accounts.gold(game))
    accounts.write(game, f"{flagship.name} fitted out at {voyage.here.name}")
    accounts.enter(game, Account.OPENING)
    table.ref.begin(None, "{} fits out at {}", flagship, voyage.here.name)
    if not accounts.gold(game):
        table.ref.aside(None, "The purse is empty: the GM can fill it with /ship cargo.")
    return Show(voyage=True, sea_chart=True)


def _flagship(table: Table, typed: str | None) -> Ship:
    game, afloat = table.game, fleet.ships(table.game)
    if typed is None and afloat:
        aboard = [each.aboard for each in fleet.people(game)]
        return max(afloat, key=lambda each: (aboard.count(each.id), each.size))
    if typed is None:
        others = [e.name for e in game.ships if not (e.is_secret or e.foundering or e.side)]
        if len(others) != 1:
            pick = f"name {listed(others, 'or', 4)}" if others else "/ship add one with side:party"
            raise Refusal(f"A voyage needs the party's ship: {pick}.")
        typed = others[0]
    ship = find(table, typed, Ship)
    if not ship.side and not ship.is_secret:
        for each in [each for each in game.combatants.values() if each.sides_with(ship)]:
            each.side = PARTY
    if all(each is not ship for each in fleet.ships(game)):
        raise Refusal(f"{ship.name} must be the party's, afloat and open: /edit changes that.")
    return ship


def end(table: Table, *, confirmed: bool = False) -> Show:
    """Ends the voyage where it is. It asks first, and the party keeps all that it has."""
    table.require_gm("end the voyage")
    game, voyage = table.game, fleet.voyage_of(table.game)
    if voyage.finish:
        raise Refusal("The voyage is over already: /voyage start begins another.")
    if game.encounter is not None:
        raise Refusal("An encounter is under way: /encounter end it first.")
    if not confirmed:
        raise Unsure(f"End the voyage on Day {voyage.day}? The party keeps what it has.", "End it")
    for waiting in filter(None, (voyage.sighting, voyage.upcoming.chosen)):
        dismiss(game, waiting.cast)
    for ship in filter(None, map(game.get, voyage.spoils)):
        fights.drop(game, ship)
    voyage.sighting, voyage.spoils = None, []
    table.ref.begin(None, "The voyage is called off")
    passage.finish(game, Finish.CALLED_OFF)
    return Show()
