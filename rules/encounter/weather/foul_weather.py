"""The weather of a game: setting it, the captain's check, and the sea that ends each round."""

from rules.characters.character import Character, Condition
from rules.characters.checks import Save, saves, skill_modifiers
from rules.characters.conditions import afflict, suffer_for
from rules.core.events import News
from rules.core.referee import Referee
from rules.dice import Expression, Modifier
from rules.encounter.aftermath import settle
from rules.encounter.creatures import aboard
from rules.encounter.scenes import storm
from rules.encounter.scenes.current import scene_of
from rules.encounter.ships import ranges
from rules.encounter.weather import shoals
from rules.game import Game
from rules.ships import conditions, handling, seas
from rules.ships.ship import Ship
from rules.ships.weather import Canvas, Sea, Weather, is_foul

FACES = [sea for sea in Sea for _ in range(sea.figures.faces)]


def change(game: Game, weather: Weather | None, ref: Referee) -> None:
    if weather is None or (is_foul(game.weather) and not is_foul(weather)):
        storm.blow_out(game)
    game.weather = weather
    settle(game, ref)
    if is_foul(weather):
        game.coming = game.coming or _next_sea(ref)


def is_exposed(game: Game, ship: Ship) -> bool:
    """Whether seas strike it."""
    if game.coming is None or ship.hidden or ship.foundering or storm.is_sheltered(ship):
        return False
    return game.encounter is None or ranges.is_placed(game, ship)


def dc_of(game: Game, canvas: Canvas) -> int:
    return (
        game.weather.figures.sailing_dc + game.coming.figures.dc[canvas]
        if game.weather and game.coming
        else 0
    )


def answer(game: Game, ship: Ship, canvas: Canvas, ref: Referee, *, ordered: bool = True) -> int:
    """Sets the canvas and rolls Sailing against the coming sea. Returns the margin over the DC."""
    conditions.afflict(ship, Condition(name=canvas))
    by, modifiers = aboard.seamanship(game, ship, captain=ordered)
    ship.spent.answered = ref.margin(by, "Sailing", dc_of(game, canvas), *modifiers)
    return ship.spent.answered


def readiness(game: Game, margin: int) -> str:
    if margin < 0 and game.coming is Sea.LULL:
        return "slow to use"
    return (
        "ready for" if margin >= 0 else "caught by" if margin > -seas.BADLY else "badly caught by"
    )


def strike_ships(game: Game, ref: Referee) -> None:
    """Has the sea that was coming strike every ship."""
    if (weather := game.weather) and (sea := game.coming):
        for ship in [each for each in game.ships if is_exposed(game, each)]:
            _strike(game, ship, weather, sea, ref)


def see_what_comes(game: Game, ref: Referee) -> None:
    """Rolls the next sea, while any ship is out in them."""
    if any(is_exposed(game, ship) for ship in game.ships):
        ref.begin()
        game.coming = _next_sea(ref)


def _next_sea(ref: Referee) -> Sea:
    check = ref.roll(None, "Next sea", dice=Expression.of(1, len(FACES)))
    sea = FACES[check.roll.total - 1]
    check.reading = sea
    return sea


def _strike(game: Game, ship: Ship, weather: Weather, sea: Sea, ref: Referee) -> None:
    """Plays one sea against one ship. With no order given, the hands keep on, or else reef."""
    ref.turn_to(ship)
    canvas = conditions.canvas_of(ship) or Canvas.REEFED
    if (margin := ship.spent.answered) is None:
        if canvas is Canvas.RUNNING and not handling.can_run(ship):
            canvas = Canvas.REEFED
        margin = answer(game, ship, canvas, ref, ordered=False)
    if sea is Sea.LULL:
        ref.state(ship, "a lull", news=News.SLIGHT)
    else:
        ref.state(ship, "rides out the" if margin >= 0 else "struck by the", sea)
    way = storm.way_made(ship, canvas, well=margin >= 0)
    seas.strike(ship, weather, sea, margin, ref)
    for character in at_risk(game, ship) if margin < 0 and sea.figures.deck else []:
        if sea.figures.deck == "wind":
            _buffet(character, weather, ref)
        else:
            _sweep(character, weather, ref)
    if canvas is Canvas.RUNNING:
        shoals.chance_it(game, ship, ref)
    conditions.shed(ship, lambda effect: effect.quiet)
    scene_of(game).make_way(ship, way, ref)


def at_risk(game: Game, ship: Ship) -> list[Character]:
    """Those on deck who are not holding on. The fallen have been lashed down."""
    on_deck = (each for each in game.aboard(ship) if each.square and not each.hidden)
    return [each for each in on_deck if not (each.down or each.has("braced"))]


def footing(character: Character) -> list[Modifier]:
    return skill_modifiers(character, "balance")


def _buffet(character: Character, weather: Weather, ref: Referee) -> None:
    """Plays the wind against a creature.

    The wind checks, fells or blows away a creature by its size, unless it saves.
    """
    figures, size = weather.figures, character.size.steps
    rules, stakes = character.rule_set, "{}: {} DC {} against the wind."
    save = rules.saves.called(Save.FORTITUDE)
    if rules.keeper.hands_over(character, ref, stakes, character, save, figures.deck_dc):
        return
    if size > figures.checks.steps or saves(character, Save.FORTITUDE, figures.deck_dc, ref):
        return
    if size <= figures.blows_away.steps:
        aboard.go_overboard(character, ref)
    elif size <= figures.fells.steps:
        afflict(character, Condition(name="prone"), ref)
    else:
        suffer_for(character, "checked", 1, ref)


def _sweep(character: Character, weather: Weather, ref: Referee) -> None:
    """Plays a wave against a creature on deck. It moves nothing that the wind could not."""
    stakes, dc = "{}: Balance DC {}, or prone; by 5, overboard.", weather.figures.wave_dc
    if character.rule_set.keeper.hands_over(character, ref, stakes, character, dc):
        return
    if character.size.steps > weather.figures.checks.steps:
        return
    margin = ref.margin(character, "Balance", dc, *footing(character))
    if margin <= -seas.BADLY:
        aboard.go_overboard(character, ref)
    elif margin < 0:
        afflict(character, Condition(name="prone"), ref)
