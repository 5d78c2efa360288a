"""/encounter weather and /encounter waters."""

from rules.commands.table import Show, Table
from rules.commands.turns import encounter
from rules.core.words import names, say
from rules.encounter.scenes import storm
from rules.encounter.scenes.current import scene_of
from rules.encounter.weather import foul_weather
from rules.refusal import Refusal
from rules.ships import handling
from rules.ships.weather import DEEPEST, MOST_ROUNDS, MOST_WAY, Shallows, Waters, Weather, is_foul

USUAL_DEPTH = 6


def set_weather(
    table: Table, kind: Weather | None, shelter: int | None = None, rounds: int | None = None
) -> Show:
    """Sets the channel's weather.

    In an encounter with one side, foul weather is a storm to be won. Its terms start one.
    """
    table.require_gm("change the weather")
    game, ref, on_terms = table.game, table.ref, shelter is not None or rounds is not None
    if on_terms and not is_foul(kind):
        raise Refusal("Shelter and rounds are for a gale or a storm: leave them out.")
    if not (
        0 <= (shelter or 0) <= MOST_WAY and 1 <= (1 if rounds is None else rounds) <= MOST_ROUNDS
    ):
        raise Refusal(f"Shelter is 0 to {MOST_WAY} way off, and rounds are 1 to {MOST_ROUNDS}.")
    heading = ref.begin(None, "The weather is no longer played")
    if kind is not None:
        heading.title = say("The weather turns to {}", kind.figures.called)
        ref.note(None, kind.figures.says)
    if starting := on_terms and game.encounter is None:
        encounter.start(table)
    foul_weather.change(game, kind, ref)
    if on_terms and not storm.can_begin(game):
        raise Refusal(
            "A storm is won by ships of one side with no enemy: leave out shelter and rounds."
        )
    if on_terms or (storm.can_begin(game) and not scene_of(game).still_racing):
        storm.begin(game, ref, shelter, rounds)
    if game.coming:
        ref.note(None, "A {} is coming: run, reef or heave to.", game.coming)
    return Show(order=starting)


def set_waters(table: Table, hazard: Shallows | None, depth: int | None = None) -> None:
    table.require_gm("change the waters")
    game, ref = table.game, table.ref
    if hazard is None:
        if depth is not None:
            raise Refusal("Open water has no depth to give: name a reef or a shoal.")
        game.waters = None
        ref.begin(None, "The waters are open")
        return
    depth = USUAL_DEPTH if depth is None else depth
    if not 0 <= depth <= DEEPEST:
        raise Refusal(f"A hazard lies 0 to {DEEPEST} ft down.")
    game.waters = Waters(hazard=hazard, depth=depth)
    ref.begin(None, "A {} lies {} ft down", hazard, depth)
    if deep := [e for e in game.ships if handling.draught(e) > depth and not e.sunk]:
        ref.note(None, "{} {draws|draw} too much to cross it safely.", names(deep, most=6))
