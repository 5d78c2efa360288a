"""/voyage sail, and the buttons of a voyage's panel."""

from rules.commands.table import Show, Table
from rules.core.combatant import PARTY, digest
from rules.core.names import pick
from rules.encounter.scenes.current import outcome
from rules.encounter.turns import order
from rules.encounter.voyage import fleet
from rules.game import Game
from rules.moves.turns import fights
from rules.moves.voyage.legal import offered
from rules.moves.voyage.move import Stop, VoyageMove, stop_of
from rules.moves.voyage.passage import PutBack, SailOn, SetSail
from rules.refusal import Refusal
from rules.voyage import sea

BACK_TO_THE_VOYAGE = "back"
MOST_TAPS = 100_000


def key_of(game: Game, move: VoyageMove) -> str:
    """What a button knows a choice by. It changes with the price, so none is ever a surprise."""
    return digest(move.key, move.called(game))


def by_name(game: Game) -> dict[str, VoyageMove]:
    """The choices here, by what is typed for them."""
    moves = offered(game) if fleet.is_under_way(game) else []
    return {each.named(game): each for each in moves}


def show(table: Table) -> Show:
    if not fleet.voyage_of(table.game).finish:
        _require_under_way(table.game)
    return Show(voyage=True, sea_chart=True)


def sail(table: Table, to: str | None, choice: str | None) -> Show:
    """Sails for a port, or makes one of the panel's choices by its name."""
    game = table.game
    _require_a_voice(table)
    _require_under_way(game)
    if to is not None and choice is not None:
        raise Refusal("Give a port or a choice, not both.")
    move = _toward(game, to) if to is not None else pick(choice or "", by_name(game), "choice")
    return _make(table, move)


def press(table: Table, taps: int, key: str) -> Show:
    """Plays a tap, if it is on the panel as it now stands."""
    game, table.typed = table.game, False
    _require_a_voice(table)
    if taps != fleet.voyage_of(game).taps:
        raise Refusal("That has been decided: /voyage sail shows the choices now.")
    if key == BACK_TO_THE_VOYAGE:
        return _leave_the_scene(table)
    _require_under_way(game)
    if (move := next((each for each in offered(game) if key_of(game, each) == key), None)) is None:
        raise Refusal("That is no longer on offer: /voyage sail shows the choices now.")
    return _make(table, move)


def _make(table: Table, move: VoyageMove) -> Show:
    voyage = fleet.voyage_of(table.game)
    where = sea.position(voyage)
    table.make(move)
    voyage.taps = (voyage.taps + 1) % MOST_TAPS
    return Show(voyage=True, sea_chart=where != sea.position(voyage))


def _leave_the_scene(table: Table) -> Show:
    """Ends a scene that has come to its result, for the button under it."""
    game, voyage = table.game, fleet.voyage_of(table.game)
    if outcome(game) is None:
        raise Refusal("No fight has just ended here: /status shows how things stand.")
    if not (voyage.engagement and voyage.engagement.sighting):
        table.require_gm("end the encounter")
    table.ref.begin(None, "The encounter ends in round {}", order.under_way(game).round)
    fights.end(game)
    voyage.taps = (voyage.taps + 1) % MOST_TAPS
    return Show()


def _toward(game: Game, typed: str) -> VoyageMove:
    voyage = fleet.voyage_of(game)
    port = pick(typed, {each.name: at for at, each in enumerate(voyage.ports)}, "port")
    if voyage.course is None or stop_of(game) is not Stop.OPEN_SEA:
        return SetSail(port)
    if port not in (voyage.port, voyage.course.ports[-1]):
        ahead = voyage.ports[voyage.course.ports[-1]].name
        raise Refusal(f"At sea the ship can sail on to {ahead}, or put back to {voyage.here.name}.")
    return PutBack() if port == voyage.port else SailOn()


def _require_a_voice(table: Table) -> None:
    ours = (each for each in table.game.combatants.values() if each.side == PARTY)
    if not (table.caller.gm or any(each.owner == table.caller.id for each in ours)):
        raise Refusal("Only the GM or a player of the party can choose for it.")


def _require_under_way(game: Game) -> None:
    fleet.unfinished_voyage(game)
    if game.encounter is not None:
        raise Refusal("The voyage waits for the encounter to end: /status has its buttons.")
    if not fleet.is_under_way(game):
        raise Refusal("The voyage waits until its ship is open again: the GM can /edit that.")
