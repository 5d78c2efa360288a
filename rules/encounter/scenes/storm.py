"""A storm as an encounter with no enemy: make shelter before the lee shore, or last it out."""

from rules.characters.character import Condition
from rules.core.events import News
from rules.core.referee import Referee
from rules.encounter.creatures import swimming
from rules.encounter.creatures.places import ships_in_order
from rules.encounter.scenes.outcome import Ending, Fate, Outcome, fate_of
from rules.encounter.scenes.scene import Backdrop, Race, Scene
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.game import Game
from rules.ships import conditions, handling, water
from rules.ships.ship import Ship
from rules.ships.weather import Canvas, Storm, is_foul

SIDE = "the storm"
USUAL_ROUNDS = 10


class StormScene(Scene):
    """Ships of one side against foul weather. It is forgotten once there is an enemy to fight."""

    backdrops = (Backdrop.CHART,)

    @property
    def is_on(self) -> bool:
        encounter = self.game.encounter
        return bool(encounter and encounter.storm) and not has_two_sides(self.game)

    def begin_with_the_fight(self, ref: Referee) -> None:
        if can_begin(self.game):
            begin(self.game, ref)

    def follow(self, ref: Referee) -> bool:
        encounter = order.under_way(self.game)
        if encounter.storm and has_two_sides(self.game):
            encounter.storm = None
            ref.aside(None, "With an enemy to fight, the race for shelter is off.")
        return False

    def step(self, ref: Referee) -> None:
        """Counts a round. After the last, a ship is safe, or with shelter unmade is lost."""
        if not (ships := self.still_racing):
            return
        storm = self._storm
        storm.rounds_left = max(0, storm.rounds_left - 1)
        for ship in [] if storm.rounds_left else ships:
            ref.turn_to(ship)
            if storm.shelter:
                ref.state(ship, "driven on the lee shore", news=News.ALARMING)
                conditions.afflict(ship, Condition(name="aground"))
                water.founder(ship, ref)
            else:
                _shelter(self.game, ship, ref)

    def outcome(self) -> Outcome | None:
        """How the storm has ended, if it has.

        It is won if any ship comes through, though others may be lost and people left behind.
        """
        game = self.game
        if self.still_racing or not (ships := ships_in_order(game)):
            return None
        lost = [(ship, _fate(game, ship)) for ship in ships if not ship.in_the_fight]
        saved = tuple(ship for ship in ships if ship.in_the_fight)
        left = [(each, Fate.ADRIFT) for each in swimming.swimmers(game) if saved]
        side = saved[0].allegiance if saved else SIDE
        return Outcome(Ending.VICTORY, side, side, (*lost, *left), saved)

    def close(self) -> None:
        blow_out(self.game)

    def race(self, ship: Ship) -> Race | None:
        storm, running = self._storm, ship.in_the_fight and not is_sheltered(ship)
        race = Race(storm.way.get(ship.id, 0), storm.shelter, storm.rounds_left, running)
        return race if ranges.is_placed(self.game, ship) else None

    def make_way(self, ship: Ship, way: int, ref: Referee) -> None:
        race, stopped = self.race(ship), handling.dead_in_the_water(ship)
        if not (race and race.running and race.shelter) or stopped:
            return
        self._storm.way[ship.id] = now = min(race.shelter, race.made + way)
        ref.change(ship, "Way", race.made, now, overt=True)
        if now == race.shelter:
            _shelter(self.game, ship, ref)

    @property
    def _storm(self) -> Storm:
        storm = order.under_way(self.game).storm
        assert storm is not None
        return storm


def _fate(game: Game, ship: Ship) -> Fate:
    ashore = ship.has("aground") and ship.foundering
    return Fate.ASHORE if ashore else fate_of(game, ship) or Fate.LOST


def blow_out(game: Game) -> None:
    """Ends the weather: a storm is called off, and the ships make sail again."""
    game.weather = game.coming = None
    if game.encounter is not None:
        game.encounter.storm = None
    for ship in game.ships:
        conditions.shed(ship, lambda effect: effect.canvas or effect.shelters)
        ship.weather = ship.spent.answered = None


def has_two_sides(game: Game) -> bool:
    encounter = order.under_way(game)
    numbers = [*encounter.escaped, *(n for entry in encounter.entries for n in entry.members)]
    return len({game.combatants[number].allegiance for number in numbers}) > 1


def can_begin(game: Game) -> bool:
    foul = game.encounter is not None and is_foul(game.weather)
    return foul and any(e.in_the_fight for e in ships_in_order(game)) and not has_two_sides(game)


def begin(game: Game, ref: Referee, shelter: int | None = None, rounds: int | None = None) -> None:
    """Starts the race for shelter.

    Unless it is said, shelter lies as much way off as there are rounds.
    """
    rounds = rounds or USUAL_ROUNDS
    shelter = rounds if shelter is None else shelter
    order.under_way(game).storm = Storm(shelter=shelter, rounds_left=rounds)
    for ship in game.ships:
        conditions.shed(ship, lambda effect: effect.shelters)
    span = "this round" if rounds == 1 else f"{rounds} rounds"
    if shelter:
        ref.note(
            None, "Make {} way to shelter in {}, or be driven on the lee shore.", shelter, span
        )
    else:
        ref.note(None, "There is no shelter: stay afloat for {}.", span)


def is_sheltered(ship: Ship) -> bool:
    return bool(conditions.total(ship, lambda effect: effect.shelters))


def way_made(ship: Ship, canvas: Canvas, *, well: bool = True) -> int:
    """The way that a ship makes toward shelter in a round.

    One less for a failed check. A lookout finds more only for a ship that is moving.
    """
    own = conditions.effect_of(canvas).way
    found = conditions.total(ship, lambda effect: 0 if effect.canvas else effect.way)
    return max(0, own + found - (not well)) if own else 0


def _shelter(game: Game, ship: Ship, ref: Referee) -> None:
    """Brings a ship into shelter, and picks up its side's swimmers within a line's reach."""
    conditions.shed(ship, lambda effect: effect.canvas)
    conditions.afflict(ship, Condition(name="sheltered"), ref)
    for swimmer in swimming.swimmers(game):
        feet = swimming.feet_from(game, swimmer, ship)
        if swimmer.sides_with(ship) and feet is not None and feet <= swimming.LINE:
            swimming.haul_aboard(game, swimmer, ship, ref)
