"""The legal moves of any ship, creature or driver: kinds first, and targets on demand."""

from collections.abc import Iterator
from typing import TypeVar

from rules.budget import Budget, price_of_a_listing
from rules.characters.character import Character
from rules.game import Fighter, Game
from rules.moves.campaign.prizes import PickUp, TakePrize
from rules.moves.combat.attack import AttackWithExtra, MakeAttack
from rules.moves.combat.grapple import Grapple, PullAtCords
from rules.moves.combat.gunnery import Fire
from rules.moves.combat.spell_boarders import CastAtBoarders
from rules.moves.combat.spells import Cast, CastForTheGm
from rules.moves.creatures.care import FirstAid, SaveGear, SmotherFlames, StandUp
from rules.moves.creatures.extras import Switch
from rules.moves.creatures.melee import JoinMelee
from rules.moves.creatures.movement import GoAboard
from rules.moves.creatures.officers import (
    DriveBailers,
    NetBoarder,
    PrepareForShot,
    TakePost,
    TendHands,
)
from rules.moves.creatures.rescue import Swim, ThrowLine
from rules.moves.creatures.shipwork import Bail, FightFire, HelpSail, Plug, Reload
from rules.moves.monsters.holds import Capsize, Release, Seize
from rules.moves.monsters.repelling import CutLimb, Harpoon, RightShip, TakeAxes, WrenchFree
from rules.moves.monsters.swimming import ChangeRange, Dive, Surface
from rules.moves.move import Move
from rules.moves.ships.boarders import RecallBoarders, SendBoarders, StrikeColours
from rules.moves.ships.crew import SetPriority
from rules.moves.ships.drills import StandBy
from rules.moves.ships.helm import BreakFree
from rules.moves.ships.orders import Board, Row, Tack
from rules.moves.ships.ramming import Ram
from rules.moves.ships.sailing import Evade, Pursue
from rules.moves.ships.surrender import DemandSurrender
from rules.moves.turns.timing import Delay, Ready
from rules.moves.turns.yielding import Yield
from rules.moves.vehicles.collisions import BullRush, Collide, Overrun
from rules.moves.vehicles.driving import Drive
from rules.moves.vehicles.leaping import Leap, RunFor
from rules.moves.vehicles.reins import HelpDrive, TakeReins
from rules.moves.weather.canvas import Answer
from rules.moves.weather.deckwork import Deckwork, HoldOn
from rules.moves.weather.shoals import Kedge, Lure
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle

M = TypeVar("M", bound=Move)
FEWEST_LOOKED_AT = 4
KINDS: dict[type, tuple[type[Move], ...]] = {
    Ship: (
        Answer,
        TakeAxes,
        Harpoon,
        WrenchFree,
        RightShip,
        Pursue,
        Evade,
        Fire,
        Ram,
        Board,
        DemandSurrender,
        StandBy,
        Lure,
        Kedge,
        Tack,
        Row,
        BreakFree,
        SendBoarders,
        RecallBoarders,
        TakePrize,
        PickUp,
        StrikeColours,
        SetPriority,
    ),
    Character: (
        MakeAttack,
        AttackWithExtra,
        Cast,
        Switch,
        StandUp,
        FirstAid,
        SaveGear,
        SmotherFlames,
        Grapple,
        PullAtCords,
        Delay,
        Ready,
        CutLimb,
        Harpoon,
        Seize,
        Capsize,
        Release,
        ChangeRange,
        Dive,
        Surface,
        Fire,
        Swim,
        ThrowLine,
        Deckwork,
        HoldOn,
        HelpSail,
        FightFire,
        Plug,
        Bail,
        Reload,
        DriveBailers,
        PrepareForShot,
        NetBoarder,
        TendHands,
        JoinMelee,
        CastAtBoarders,
        GoAboard,
        TakeReins,
        HelpDrive,
        Leap,
        RunFor,
        CastForTheGm,
        Yield,
        TakePost,
    ),
    Vehicle: (Drive, Overrun, BullRush, Collide, Fire),
}


def legal(game: Game, actor: Fighter, kind: type[M], budget: Budget | None = None) -> Iterator[M]:
    """The actor's legal moves of one kind.

    Each is checked only as it is asked for, so finding one costs less than finding all. Once the
    budget runs low, only the first few of a kind are looked at.
    """
    budget, price = budget or Budget(), price_of_a_listing(len(game.combatants))
    for looked_at, move in enumerate(kind.options(game, actor)):
        if looked_at >= FEWEST_LOOKED_AT and budget.running_low:
            return
        budget.spend(price)
        if move.is_legal(game):
            yield move
