"""A vehicle runs over or into something, hits a wall, or is brought to a sudden stop."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character, Condition
from rules.characters.conditions import afflict
from rules.characters.maneuvers import cmd_now
from rules.characters.rule_sets import RULE_SETS
from rules.characters.spells import Purpose
from rules.core.blows import Blow, Harm, Source
from rules.core.events import Goal, News
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import Expression, Modifier, Roll, Term
from rules.encounter.vehicles import gaps, riding, travel
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Mark, aim, foes_of, land
from rules.moves.cost import Cost, Limits, TurnPart
from rules.moves.move import Move
from rules.refusal import Refusal
from rules.ships.ship import Ship
from rules.vehicles import driving
from rules.vehicles.vehicle import Vehicle

FITTED_RAM_DICE = 2
SHUNT_CRASH = 10


class Impact(Cost, frozen=True):
    """The cost of a collision: a vehicle runs into one thing a round."""

    part = TurnPart.MOVE

    vehicle: Vehicle

    def check(self, limits: Limits) -> None:
        if self.vehicle.spent.move:
            limits.discourage(self.vehicle, "{} has run into something this round", self.vehicle)

    def pay(self) -> None:
        self.vehicle.spent.move = True


class Collision(Move, frozen=True):
    purpose = Purpose.HARMS

    vehicle: Vehicle
    mark: Mark

    @classmethod
    def options(cls, game: Game, actor: Vehicle) -> Iterator[Self]:
        """Collisions with whatever is in a driver's way. A team is part of its vehicle."""
        driver, teams = riding.able_driver(game, actor), {n for v in game.vehicles for n in v.team}
        for each in foes_of(game, driver) if driver else ():
            if game.carrier(each) is each and each.id not in teams:
                yield cls(actor, Mark(each))

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.vehicle,) if self.vehicle.driver else ()

    def cost(self, game: Game) -> list[Cost]:
        return [Impact(self.vehicle)]

    def check(self, game: Game, limits: Limits) -> None:
        vehicle, other = self.vehicle, self.mark.at
        if other is vehicle:
            raise barred("{} cannot run into itself.", vehicle)
        if other.id in vehicle.team:
            raise barred("{} is pulling {}.", other, vehicle)
        if (carrier := game.carrier(other)) is not other and not carrier.hidden:
            raise barred("{} is aboard {}, and not in the way.", other, carrier)
        require_moving(vehicle, limits)
        self._check_size(isinstance(other, Ship) or other.size.steps >= vehicle.size.steps)
        aim(game, self.mark)
        # It reaches whatever it gains on in a round.
        closing = abs(vehicle.speed - (other.speed if isinstance(other, Vehicle) else 0))
        if (feet := gaps.gap(game, vehicle, other)) > (reach := max(gaps.ALONGSIDE, closing)):
            reason = "{} is {} ft away: get within {} ft to run into it"
            limits.bar(vehicle, reason, other, f"{feet:,}", reach)

    def hint(self, game: Game) -> str:
        might = RULE_SETS[game.settings.rules].wrestling.might_called
        return "" if self.vehicle.is_secret else f"A {might} check, for {self.vehicle.ramming}d8"

    def _check_size(self, big: bool) -> None:
        if big:
            raise barred(
                "{} is too big for that: {} can only /vehicle ram it.", self.mark.at, self.vehicle
            )

    def _margin(self, game: Game, bonus: int, wins: str, loses: str, ref: Referee) -> int:
        """Rolls CMB against CMD, and returns by how much it wins, or -1 if it fails."""
        vehicle, other = self.vehicle, self.mark.at
        assert not isinstance(other, Ship)
        if isinstance(other, Character):
            cmd = cmd_now(other)
        else:
            cmd = driving.cmd(other, riding.handling(game, other))
        paragraph, rules = ref.begin(other), RULE_SETS[game.settings.rules].wrestling
        cmb = Modifier(driving.cmb(vehicle, riding.handling(game, vehicle)), rules.might_called)
        check = ref.roll(riding.roller(game, vehicle), "Manoeuvre", cmb, Modifier(bonus, "bonus"))
        won = ref.judge(check, Goal(rules.guard_called, cmd, owner=riding.roller(game, other)))
        paragraph.title = say("{} {} {}", vehicle, wins if won else loses, other)
        return max(0, check.roll.total - cmd) if won else -1

    def _run_into(self, game: Game, dice: Term, ref: Referee) -> int:
        impact, vehicle = ref.dice.roll(Expression((dice,))), self.vehicle
        blow = Blow((Harm(impact),), Source.RAM, vehicle.size, dealer=vehicle.who)
        land(game, aim(game, self.mark), blow, ref)
        return impact.total


class Overrun(Collision, frozen=True):
    bonus: int = 0

    @property
    def label(self) -> str:
        return f"Run down {self.mark.at.name}"

    def play(self, game: Game, ref: Referee) -> None:
        vehicle, other = self.vehicle, self.mark.at
        if (margin := self._margin(game, self.bonus, "overruns", "fails to overrun", ref)) < 0:
            return
        dice = vehicle.ramming + FITTED_RAM_DICE * vehicle.fitted_ram
        self._run_into(game, Term(dice, 8, times=2 if margin >= 5 else 1), ref)
        if margin >= 5 and isinstance(other, Character):
            afflict(other, Condition(name="prone"), ref)
        if margin >= 10 and isinstance(other, Vehicle):
            ref.state(other, "knocked over")
            if other.speed:
                riding.sudden_stop(game, other, ref)


class BullRush(Collision, frozen=True):
    bonus: int = 0
    damage: bool = True

    @property
    def label(self) -> str:
        return f"Shove {self.mark.at.name} aside"

    def play(self, game: Game, ref: Referee) -> None:
        margin = self._margin(game, self.bonus, "bull rushes", "fails to shift", ref)
        if margin >= 0:
            ref.state(self.mark.at, say("pushed {} ft", 5 + 5 * (margin // 5)))
        if margin >= 5 and self.damage:
            self._run_into(game, Term(self.vehicle.ramming, 8), ref)


class Collide(Collision, frozen=True):
    """A ram, with no roll: the target takes the ramming dice, and the vehicle half of them."""

    @property
    def label(self) -> str:
        return f"Ram {self.mark.at.name}"

    def hint(self, game: Game) -> str:
        if self._shunted(game):
            return "either may skid"
        back = "" if self.vehicle.fitted_ram else ", and half of it back"
        return "" if self.vehicle.is_secret else f"{self.vehicle.ramming}d8{back}"

    def _shunted(self, game: Game) -> Vehicle | None:
        other = self.mark.at
        moving = isinstance(other, Vehicle) and other.speed > 0 and self.vehicle.speed > 0
        return other if isinstance(other, Vehicle) and moving and game.encounter else None

    def _check_size(self, big: bool) -> None:
        if not big:
            raise barred(
                "{} is smaller than {}: overrun or bull rush it.", self.mark.at, self.vehicle
            )

    def play(self, game: Game, ref: Referee) -> None:
        vehicle = self.vehicle
        ref.begin(self.mark.at, "{} rams {}", vehicle, self.mark.at)
        recoil(game, vehicle, self._run_into(game, Term(vehicle.ramming, 8), ref), ref)
        if other := self._shunted(game):
            _shunt(game, vehicle, other, ref)


def require_moving(vehicle: Vehicle, limits: Limits) -> None:
    if vehicle.gone:
        raise barred("{} is {}.", vehicle, vehicle.state.lower())
    if not vehicle.speed:
        limits.bar(vehicle, "{} is at rest, and must be moving to hit anything", vehicle)


def _shunt(game: Game, rammer: Vehicle, rammed: Vehicle, ref: Referee) -> None:
    """Makes the driving checks after a ram: the one hit, and if it holds, the one that hit it."""
    called = RULE_SETS[game.settings.rules].wrestling.guard_called
    for vehicle, other in ((rammed, rammer), (rammer, rammed)):
        cmd = driving.cmd(other, riding.handling(game, other))
        dc = Goal(called, cmd, owner=riding.roller(game, other))
        if short := travel.control_check(game, vehicle, "Driving", dc, ref):
            ref.state(vehicle, "skids", news=News.ALARMING)
            travel.lose_control(game, vehicle, ref, crash=short >= SHUNT_CRASH)
            return


def recoil(game: Game, vehicle: Vehicle, dealt: int, ref: Referee) -> None:
    if vehicle.fitted_ram:
        ref.note(vehicle, "Its ram spares it the recoil.")
    else:
        # Not `land`: a wall must have its say in the stop, even if this destroys the vehicle.
        aim(game, Mark(vehicle)).target.suffer(Blow((Harm(Roll.flat(dealt // 2)),)), ref)


SOLID_HARDNESS = 5
WALL_HARDNESS = 8


class RamWall(Move, frozen=True):
    vehicle: Vehicle
    wall: str
    hardness: int = WALL_HARDNESS
    hp: int | None = None  # with none, it survives whatever hits it
    obstacle: int | None = None

    def cost(self, game: Game) -> list[Cost]:
        return [Impact(self.vehicle)]

    def check(self, game: Game, limits: Limits) -> None:
        require_moving(self.vehicle, limits)
        if self.hardness < SOLID_HARDNESS:
            raise Refusal(
                f"A solid object has hardness {SOLID_HARDNESS} or more; less is no obstacle."
            )

    def play(self, game: Game, ref: Referee) -> None:
        vehicle = self.vehicle
        ref.begin(vehicle, "{} rams {}", vehicle, self.wall)
        impact = ref.roll(vehicle, "Ramming", dice=Expression.of(vehicle.ramming, 8))
        taken = max(0, impact.roll.total - self.hardness)
        impact.reading = f"{taken} past hardness {self.hardness}"
        recoil(game, vehicle, impact.roll.total, ref)
        if self.hp is not None and taken >= self.hp:
            ref.state(vehicle, "it breaks through")
        elif vehicle.speed:
            riding.sudden_stop(game, vehicle, ref, self.obstacle)


class Crash(Move, frozen=True):
    vehicle: Vehicle
    obstacle: int | None = None  # feet to whatever cuts the throw short

    def check(self, game: Game, limits: Limits) -> None:
        if not self.vehicle.speed:
            raise barred("{} is at rest, and has nothing to crash with.", self.vehicle)

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(self.vehicle, "{} crashes", self.vehicle)
        riding.sudden_stop(game, self.vehicle, ref, self.obstacle)
