"""Which post each of a ship's moves belongs to, and what it takes of its holder's turn."""

from rules.characters.character import Character, Role
from rules.encounter.ships import posts
from rules.game import Fighter, Game
from rules.moves.combat.gunnery import Fire
from rules.moves.monsters.repelling import Harpoon
from rules.moves.move import Move
from rules.moves.ships.crew import SetPriority
from rules.moves.ships.drills import StandBy
from rules.moves.ships.helm import BreakFree
from rules.moves.ships.sailing import BreakOff, Sail
from rules.moves.ships.surrender import DemandSurrender
from rules.moves.weather.canvas import Answer
from rules.ships.ship import Ship


def post_of(move: Move) -> Role:
    """The post that chooses a ship's move. The extra move won by tacking is the captain's."""
    match move:
        case StandBy():
            return move.post
        case Sail() if move.is_free:
            return Role.CAPTAIN
        case Sail() | Answer() | BreakFree() | BreakOff():
            return Role.MASTER
        case Fire() | Harpoon():
            return Role.GUNNER
        case SetPriority():
            return Role.BOSUN
    return Role.CAPTAIN


def is_for(game: Game, actor: Fighter, ship: Ship, move: Move) -> bool:
    """Whether that move of the ship is made on this actor's turn."""
    return posts.chooser(game, ship, post_of(move)) is actor


def officer_leading(game: Game, move: Move) -> Character | None:
    """The player's character whose skill a move would use, and whose action it therefore takes."""
    match move:
        case Fire(craft=Ship() as ship, gunner=None):
            pass
        case Sail() if move.is_free:
            return None
        case Sail() | Answer() | StandBy() | DemandSurrender():
            ship = move.ship
        case _:
            return None
    officer = posts.player_at(game, ship, post_of(move))
    return officer if officer and not officer.spent.action else None


def take_the_officers_action(game: Game, move: Move) -> None:
    if officer := officer_leading(game, move):
        officer.spent.action, officer.spent.at_post = f"served as {officer.role}", True
