"""A ship's whole turn, played with the moves that a person would make."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from rules.ai import appraisal, marksman, morale, pilot, repelling, tactics
from rules.ai.appraisal import WhyBeaten
from rules.ai.choice import Choice
from rules.ai.tactics import Approach
from rules.core.bands import Band
from rules.core.events import News, Told
from rules.core.referee import Referee
from rules.core.words import figure, say
from rules.encounter.scenes import storm
from rules.encounter.ships import boarding, cords, ranges
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Mark, Spot
from rules.moves.combat.gunnery import Fire, guns_against
from rules.moves.combat.strikes import Boost
from rules.moves.legal import legal
from rules.moves.move import Move
from rules.moves.ships.boarders import RecallBoarders, SendBoarders, StrikeColours
from rules.moves.ships.helm import BreakFree
from rules.moves.ships.orders import Board, Row, Tack
from rules.moves.ships.ramming import Ram
from rules.moves.ships.sailing import Evade, Pursue
from rules.moves.weather.canvas import DOES, Answer
from rules.ships import handling, stations
from rules.ships.crew import Priority
from rules.ships.parts import Part
from rules.ships.ship import Orders, Ship
from rules.weapons.engines import Mount

NO_ENEMY = "No enemy is left on the water."
STEPS = (Pursue, Evade, Tack)  # a summary tells only where they got it


@dataclass
class Captain:
    game: Game
    ship: Ship
    ref: Referee
    made: set[type[Move]] = field(default_factory=set)

    def take_turn(self) -> None:
        game, ship, ref = self.game, self.ship, self.ref
        plan, enemies = ref.begin(ship, "{} plays its turn", ship), ranges.enemies(game, ship)
        plan.told = Told.IN_FULL
        for choice in pilot.choices(game, ship):
            if choice.move.is_legal(game):
                ref.note_in(plan, ship, choice.why)
                self.heed_the_sea(choice, fighting=bool(enemies))
        if storm.still_out(game) or not ranges.is_placed(game, ship):
            return
        if not enemies:
            ref.note(ship, NO_ENEMY)
            ref.explain(NO_ENEMY)
            self.man_stations(Priority.SURVIVAL if ship.troubles else Priority.GUNS)
            return
        any(map(self.attempt, repelling.orders(game, ship)))
        beaten = morale.why_beaten(game, ship, enemies)
        runs = morale.can_run(game, ship, enemies, beaten)
        quarter = any(isinstance(each, Ship) for each in enemies)  # a monster gives none
        if beaten and quarter and not runs and not is_the_players(game, ship):
            self.say_it_is_beaten(beaten)
            self.attempt(StrikeColours(ship))
        elif (beaten and runs) or ship.helm.orders is Orders.FLEE:
            self.run(enemies, beaten)
        else:
            self.fight(tactics.quarry(game, ship, enemies), enemies)
        if plan is ref.paragraphs[-1] and not plan.events:
            ref.note(ship, "There is nothing more that it can do this round.")

    def heed_the_sea(self, choice: Choice, *, fighting: bool) -> None:
        """In a fight an answer is told in a word, and the round's end says how it went."""
        move, ref, told = choice.move, self.ref, len(self.ref.paragraphs)
        move.carry_out(self.game, ref)
        if fighting and isinstance(move, Answer) and move.is_tested:
            ref.paragraphs[told].told = Told.IN_FULL
            ref.in_brief(self.ship, "{} {}", self.ship, DOES[move.canvas])
        else:
            ref.explain("{}", choice.why)

    def attempt(self, move: Move) -> bool:
        if allowed := move.is_legal(self.game):
            told = len(self.ref.paragraphs)
            move.carry_out(self.game, self.ref)
            self.made.add(type(move))
            if isinstance(move, STEPS):
                self.ref.paragraphs[told].told = Told.IN_FULL
        return allowed

    def say_it_is_beaten(self, beaten: WhyBeaten) -> None:
        ship, ref = self.ship, self.ref
        ref.confide(ship, "It is beaten: {}.", beaten)
        ref.explain("It is beaten{}.", figure(ship, say(": {}", beaten), otherwise=""))

    def man_stations(
        self, priority: Priority = Priority.BALANCED, *, harpoons: bool = False
    ) -> None:
        ship, crew = self.ship, self.ship.crew
        before = crew.split
        crew.assign(stations.split(ship, priority, harpoons=harpoons))
        if ship.helm.priority is Priority.SURVIVAL:
            ship.helm.priority = None
        if replace(crew.split, guns=0) != replace(before, guns=0):
            manned = ", ".join(f"{hands} {post}" for post, hands in crew.stations.items() if hands)
            self.ref.confide(ship, "Its hands: {}.", manned)

    def run(self, enemies: list[Fighter], beaten: WhyBeaten | None) -> None:
        game, ship = self.game, self.ship
        self.ref.state(ship, "it runs", news=News.SLIGHT)
        if beaten:
            self.say_it_is_beaten(beaten)
        self.ref.explain("It means to get away.")
        self.attempt(RecallBoarders(ship))
        self.man_stations(Priority.WATER)
        self.shoot(tactics.quarry(game, ship, enemies), enemies)
        if self.cut_loose():
            before = {each.id: ranges.band(game, ship, each) for each in enemies}
            summary = self.ref.in_brief(ship, "{} runs, but shakes nobody off", ship)
            self.attempt(Tack(ship))
            for move in list(legal(game, ship, Evade)):
                while self.attempt(move):
                    pass
            if not ranges.is_placed(game, ship):
                summary.title = say("{} runs", ship)
            elif any(ranges.band(game, ship, each) is not before[each.id] for each in enemies):
                nearest = min(enemies, key=lambda each: ranges.band(game, ship, each).steps)
                band = ranges.band(game, ship, nearest)
                summary.title = say("{} runs, now at {} range from {}", ship, band, nearest)

    def fight(self, quarry: Fighter, enemies: list[Fighter]) -> None:
        game, ship = self.game, self.ship
        now, means = ranges.band(game, ship, quarry), tactics.approach(game, ship, quarry)
        wanted = tactics.best_range(ship, quarry, now, means)
        course = "keeps" if wanted is now else "makes for"
        self.ref.note(ship, "It {} {} range from {}, to {}.", course, wanted, quarry, means)
        if boarding.parties_on(game, ship):
            self.attempt(RecallBoarders(ship))
        self.man_stations(harpoons=means is Approach.BOARD)
        if wanted.steps > now.steps:
            self.shoot(quarry, enemies)
        self.steer(quarry, wanted)
        if means is Approach.SHOOT and ranges.band(game, ship, quarry).steps <= Band.MEDIUM.steps:
            self.attempt(Row(ship))
        self.shoot(quarry, enemies)
        if means is Approach.RAM and quarry.in_the_fight:
            self.attempt(Ram(ship, Mark(quarry, marksman.place_to_ram(quarry))))
        if means is Approach.BOARD and isinstance(quarry, Ship):
            self.board(quarry)
        self.say_why(means, wanted)

    def say_why(self, means: Approach, wanted: Band) -> None:
        """Only what its deeds have not shown."""
        ship, ref = self.ship, self.ref
        if RecallBoarders in self.made:
            ref.explain("Its own deck is boarded.")
        elif ship.crew.away and SendBoarders not in self.made:
            ref.explain("Its boarders fight on.")
        elif means is not Approach.SHOOT:
            if self.made.isdisjoint((Ram, Board, SendBoarders)):
                ref.explain("It means to {}.", means)
        elif not self.made.isdisjoint(STEPS):
            ref.explain("It means to shoot from {} range.", wanted)
        elif Fire not in self.made:
            loading = any(each.ready_in for each in ship.guns)
            why = "It is reloading." if loading else "It has no gun to bring to bear."
            ref.explain("{}", figure(ship, why))

    def board(self, quarry: Ship) -> None:
        game, ship = self.game, self.ship
        if quarry.in_the_fight:
            self.attempt(Board(ship, quarry))
        if not cords.tied(game, ship, quarry) and quarry.in_the_fight:
            harpoons = tuple(each for each in ship.weapons if each.engine.binds)
            if harpoons:
                self.attempt(Fire(ship, Mark(quarry), harpoons))
        if (hands := tactics.party_size(ship)) and not boarding.parties_on(game, ship):
            self.attempt(SendBoarders(ship, quarry, hands))

    def steer(self, quarry: Fighter, wanted: Band) -> None:
        game, ship = self.game, self.ship
        if ranges.band(game, ship, quarry) is wanted or not quarry.in_the_fight:
            return
        before, told = ranges.band(game, ship, quarry), len(self.ref.paragraphs)
        self.sail(quarry, wanted)
        if len(self.ref.paragraphs) == told or not ranges.is_placed(game, ship):
            return
        now, nearer = ranges.band(game, ship, quarry), wanted.steps < before.steps
        if now is before:
            failure = "{} fails to close on {}" if nearer else "{} fails to draw away from {}"
            self.ref.in_brief(ship, failure, ship, quarry)
        else:
            course = (
                "{} comes within {} range of {}" if nearer else "{} draws off to {} range from {}"
            )
            self.ref.in_brief(ship, course, ship, now, quarry)

    def sail(self, quarry: Fighter, wanted: Band) -> None:
        """If one move is not enough, it tacks for a second."""
        game, ship = self.game, self.ship
        group = ranges.group_with(game, ship, quarry)
        while (
            ranges.is_placed(game, ship) and (now := ranges.band(game, ship, quarry)) is not wanted
        ):
            if wanted.steps > now.steps and not self.cut_loose():
                return
            sail = (Pursue if wanted.steps < now.steps else Evade)(ship, group)
            if not (self.attempt(sail) or (self.attempt(Tack(ship)) and self.attempt(sail))):
                return

    def cut_loose(self) -> bool:
        if cords.cords_at(self.game, self.ship):
            self.attempt(BreakFree(self.ship))
        return not (cords.cords_at(self.game, self.ship) or handling.dead_in_the_water(self.ship))

    def shoot(self, quarry: Fighter, enemies: list[Fighter]) -> None:
        """At its quarry until that is doomed, and then at whoever else it can reach."""
        game, ship = self.game, self.ship
        others = sorted(
            (e for e in enemies if e is not quarry), key=lambda e: ranges.band(game, ship, e).steps
        )
        spared = bool(others) and appraisal.seen_doomed(quarry)
        for enemy in (*others, quarry) if spared else (quarry, *others):
            loaded = any(not (each.ready_in or each.engine.binds) for each in ship.weapons)
            if loaded and enemy.in_the_fight and ranges.is_placed(game, ship):
                self.fire_at(enemy)

    def fire_at(self, enemy: Fighter) -> None:
        """Flaming shots go one at a time, each where it now does most; the rest go together."""
        ship, band = self.ship, ranges.band(self.game, self.ship, enemy)
        batteries: dict[Spot | None, list[Mount]] = {}
        useful = guns_against(ship, enemy)
        guns = ship.guns if useful is None else useful
        for weapon in [e for e in guns if not e.ready_in and band in e.engine.reach]:
            spot, flaming = marksman.aim_for(ship, enemy, weapon.engine)
            if flaming or isinstance(spot, Part):
                self.attempt(Fire(ship, Mark(enemy, spot), (weapon,), boost=Boost(flaming=flaming)))
            else:
                batteries.setdefault(spot, []).append(weapon)
        for spot, weapons in batteries.items():
            self.attempt(Fire(ship, Mark(enemy, spot), tuple(weapons)))


def is_the_players(game: Game, ship: Ship) -> bool:
    """Nobody strikes for them."""
    aboard = (each for each in game.aboard(ship) if each.sides_with(ship))
    return ship.owner is not None or any(each.owner is not None for each in aboard)
