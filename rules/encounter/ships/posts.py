"""Posts aboard ship: who holds each, whose skill counts, and whose turn its choice is made on."""

from rules.characters.character import Character, Role
from rules.characters.checks import skill_modifiers
from rules.characters.conditions import hindrance
from rules.dice import Modifier
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.ships.crew import Drill
from rules.ships.ship import Ship

POSTS = {
    Role.CAPTAIN: "Gives the order: ram, board, tack, or demand surrender",
    Role.MASTER: "Steers: close in, draw off, weave, or hold her steady",
    Role.GUNNER: "Aims the broadside: hull, deck, sails or crew",
    Role.BOSUN: "Shares the hands between guns, fire and water, and leads them",
    Role.SURGEON: "Gets fallen hands back on their feet, and tends the party",
}
FIGHTING_POSTS = (Role.CAPTAIN, Role.MASTER, Role.GUNNER)  # between them, a ship's whole turn
DRILLED_BY = {
    Drill.WEAVE: Role.MASTER,
    Drill.STEADY: Role.MASTER,
    Drill.SHEER_OFF: Role.MASTER,
    Drill.FEND_OFF: Role.CAPTAIN,
    Drill.LOAD: Role.CAPTAIN,
}
SAILING_A_POINT = 5  # of the master's Sailing bonus, for each +1 on agility checks
DRILLED, SLIGHT = 4, 2  # what a drill adds


def holder(game: Game, ship: Ship, post: Role) -> Character | None:
    """The character at a post, while they are aboard and fit to give orders.

    Someone hidden gives none to a ship in plain sight, whose every check would betray them.
    """
    for each in game.combatants.values():
        if type(each) is Character and each.role is post and each.serves == ship.id == each.aboard:
            seen = ship.hidden or not each.hidden
            if seen and not hindrance(each, "act"):
                return each
    return None


def leader(game: Game, ship: Ship, post: Role) -> Character | None:
    """The player's character whose skill counts at a post, unless their action has gone elsewhere.

    A masked one's skill would show in an open ship's rolls, and so does not count there.
    """
    officer = holder(game, ship, post)
    if officer is None or officer.is_secret > ship.is_secret or not officer.sides_with(ship):
        return None
    return None if officer.owner is None or is_busy(officer) else officer


def is_busy(officer: Character) -> bool:
    return bool(officer.spent.action) and not officer.spent.at_post


def player_at(game: Game, ship: Ship, post: Role) -> Character | None:
    """The holder, if a player's, who makes the post's choice on their own turn.

    A masked ship keeps its whole turn, since its moves would show its figures.
    """
    officer = holder(game, ship, post)
    if officer is None or officer.owner is None or officer.is_secret or ship.is_secret:
        return None
    takes_turns = order.entry_of(game, officer.id) and order.entry_of(game, ship.id)
    return officer if takes_turns and officer.sides_with(ship) else None


def needs_no_turn(game: Game, fighter: Fighter) -> bool:
    """Whether it is a ship all of whose choices are made on its officers' turns."""
    return type(fighter) is Ship and all(player_at(game, fighter, e) for e in FIGHTING_POSTS)


def chooser(game: Game, ship: Ship, post: Role) -> Fighter:
    """Finds on whose turn a post's choice is made. The captain has the empty posts."""
    if officer := player_at(game, ship, post):
        return officer
    return (needs_no_turn(game, ship) and player_at(game, ship, Role.CAPTAIN)) or ship


def ship_run_by(game: Game, actor: Fighter) -> Ship | None:
    """The ship for which a player's character makes a post's choice."""
    if not (isinstance(actor, Character) and actor.role and actor.role in POSTS):
        return None
    ship = game.get(actor.serves)
    at_post = isinstance(ship, Ship) and player_at(game, ship, actor.role) is actor
    return ship if at_post and isinstance(ship, Ship) and ship.in_the_fight else None


def vacancies(game: Game, ship: Ship) -> list[Role]:
    """The posts that nobody living is seen to have."""
    serving = (c for c in game.characters if c.serves == ship.id and not (c.hidden or c.dead))
    taken = {each.role for each in serving}
    return [post for post in POSTS if post not in taken]


def steering(game: Game, ship: Ship) -> Modifier:
    """What the master adds to the ship's agility checks."""
    master = leader(game, ship, Role.MASTER)
    skill = sum(each.value for each in skill_modifiers(master, "sailing")) if master else 0
    return Modifier(max(0, skill // SAILING_A_POINT), "master")


def drilled(game: Game, fighter: Fighter, drill: Drill, bonus: int = DRILLED) -> Modifier:
    """A drill's bonus, which is 0 unless the ship is standing by in that way."""
    on = isinstance(fighter, Ship) and game.encounter is not None and drill in fighter.crew.drills
    return Modifier(bonus * on, drill)


def end_drills(game: Game, actor: Fighter) -> None:
    """A drill lasts until the next turn of whoever chooses for its post."""
    for ship in [each for each in game.ships if each.crew.drills]:
        crew = ship.crew
        crew.drills = [e for e in crew.drills if chooser(game, ship, DRILLED_BY[e]) is not actor]
