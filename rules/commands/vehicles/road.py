"""/vehicle road: the GM lays out what lies ahead, and says who is fleeing."""

import re

from rules.commands.lookup import find, known
from rules.commands.table import Show, Table
from rules.core.names import fold, pick, whole_number
from rules.core.words import barred
from rules.encounter.scenes import chase
from rules.encounter.scenes.current import scene_of
from rules.encounter.turns import order
from rules.encounter.vehicles import gaps, riding
from rules.game import Game
from rules.refusal import Refusal, listed, quoted
from rules.vehicles.road import MOST_HAZARDS, Feature, Hazard
from rules.vehicles.vehicle import Vehicle

FARTHEST_AHEAD = 100_000
ROLLED = ("roll", "rolled", "random")
CLEAR = ("none", "clear")
FEATURES = {each.value: each for each in Feature}
ALSO_CALLED = {
    **dict.fromkeys(("bends", "corner", "curve", "turn"), Feature.BEND),
    **dict.fromkeys(("crowds", "market", "traffic"), Feature.CROWD),
    **dict.fromkeys(("bridges", "narrows"), Feature.BRIDGE),
    **dict.fromkeys(("pothole", "potholes", "rapids"), Feature.RUTS),
}
FILLER = {"a", "an", "the", "at", "in", "after", "ft", "feet", "ahead"}


def set_road(
    table: Table, hazards: str | None = None, length: int | None = None, quarry: str | None = None
) -> Show:
    """Sets a chase's hazards, quarry and length.

    With nothing given, it shows the road as it is, to anyone.
    """
    game, road = table.game, table.game.road
    seen = [each for each in game.vehicles if not each.hidden]
    if not seen:
        raise Refusal("There is no vehicle on the road: the GM adds one with /vehicle add.")
    if (hazards, length, quarry) != (None, None, None):
        table.require_gm("change the road")
    if length is not None:
        road.length = length
    if quarry is not None:
        _name_quarry(table, quarry)
    leader = scene_of(game).quarry or max(seen, key=lambda each: each.distance)
    if length is not None and road.running:
        road.running.safety = riding.on_the_map(leader.distance + length)
    if hazards is not None:
        _lay(table, hazards, leader)
    table.ref.begin(None, "The road ahead of {}", leader)
    table.ref.note(None, "{}", _ahead(game, leader))
    if not (road.chase or road.no_chase):
        table.ref.aside(None, "A chase begins in an encounter, as one side's driver draws ahead.")
    return Show(chase=True)


def read_hazards(typed: str, start: int, pace: int) -> list[Hazard]:
    """Reads a list of hazards: `bend 200, crowd, ruts at 450 ft`.

    One with no distance is two rounds past the last.
    """
    hazards, feet = list[Hazard](), 0
    items = re.split(r"(?i)[;\n]|(?<!\d),|,(?!\d{3}(?!\d))|\b(?:and|then)\b", typed)
    for item in filter(None, map(str.strip, items)):
        numbers = re.findall(r"[-−]?\d[\d,.]*", re.sub(r"(?<=[^\W\d])[-−]|[-−] ", " ", item))
        called = " ".join(w for w in re.findall(r"[^\W\d]+", item.lower()) if w not in FILLER)
        if len(numbers) > 1 or not called:
            raise Refusal(f"I cannot read {quoted(item)}: write hazards like bend 200, ruts 350.")
        feature = ALSO_CALLED.get(called) or pick(called, FEATURES, "hazard")
        given = numbers and whole_number(numbers[0].rstrip("."), "Feet ahead", 1, FARTHEST_AHEAD)
        feet = given or feet + 2 * pace
        hazards.append(Hazard(feature, riding.on_the_map(start + feet)))
    if not hazards:
        raise Refusal("Name the hazards, like bend 200, ruts 350; or say roll, or none.")
    return sorted(hazards, key=lambda each: each.at)


def _lay(table: Table, typed: str, leader: Vehicle) -> None:
    """Lays the hazards ahead. Those that the leader has passed stay, for whoever is behind."""
    game, road, start = table.game, table.game.road, leader.distance
    pace, last = chase.pace_of(game, leader), min(e.distance for e in game.vehicles if not e.hidden)
    if fold(typed) in CLEAR:
        hazards = []
    elif fold(typed) in ROLLED:
        length = road.length or chase.ROUNDS_TO_SAFETY * pace
        end = road.running.safety if road.running else start + length
        rolled = chase.roll_road(start, end, pace, table.ref.dice)
        hazards = [*road.between(last, start), *rolled][:MOST_HAZARDS]
    else:
        hazards = [*road.between(last, start), *read_hazards(typed, start, pace)]
    if len(hazards) > MOST_HAZARDS:
        raise Refusal(f"A road can hold {MOST_HAZARDS} hazards at most: lay the rest later.")
    road.hazards, road.laid = hazards, True


def _name_quarry(table: Table, typed: str) -> None:
    game = table.game
    if fold(typed) == "none" and "none" not in map(fold, known(table, Vehicle)):
        game.road.chase, game.road.no_chase = None, True
        table.ref.aside(None, "Nobody is fleeing, so there will be no escape or catch.")
        return
    quarry = find(table, typed, Vehicle)
    encounter = order.under_way(game)
    if quarry.hidden or quarry.wrecked or quarry.id in encounter.escaped:
        raise barred("{} is hidden, wrecked or gone, and cannot be chased.", quarry)
    if not (rivals := gaps.rivals(game, quarry)):
        raise barred("No other side is driving after {}: /vehicle add a pursuer.", quarry)
    game.road.no_chase = False
    chase.begin(game, quarry, rivals[0], table.ref)


def _ahead(game: Game, leader: Vehicle) -> str:
    hazards = [each for each in game.road.hazards if each.at > leader.distance]
    each = (f"{e.feature} in {e.at - leader.distance:,} ft" for e in hazards)
    return f"{listed(each, most=12).capitalize()}." if hazards else "It is clear."
