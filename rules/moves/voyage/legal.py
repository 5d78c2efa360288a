"""The choices that the party has at the stop that its voyage has come to."""

from rules.game import Game
from rules.moves.voyage import port
from rules.moves.voyage.meeting import Respond
from rules.moves.voyage.move import VoyageMove, stop_of
from rules.moves.voyage.passage import LieTo, PutBack, SailOn, SetSail, StayInPort
from rules.moves.voyage.spoils import ManPrize, Strip

KINDS: tuple[type[VoyageMove], ...] = (
    Respond,
    ManPrize,
    Strip,
    SailOn,
    PutBack,
    LieTo,
    SetSail,
    port.MeetTheAim,
    port.Haggle,
    port.SellPrize,
    port.Ransom,
    port.BuyCargo,
    port.SellCargo,
    port.BuyStores,
    port.PayHands,
    StayInPort,
    port.RepairShip,
    port.Recruit,
    port.Rebuild,
    port.TrainHands,
    port.KeepPrize,
)


def offered(game: Game) -> list[VoyageMove]:
    """Every choice here, with those that the party cannot afford."""
    stop = stop_of(game)
    return [move for kind in KINDS if kind.made_at is stop for move in kind.offered(game)]


def legal_choices(game: Game) -> list[VoyageMove]:
    return [each for each in offered(game) if each.is_legal(game)]
