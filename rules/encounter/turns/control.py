"""Which players speak for a combatant, and what plays itself."""

from rules.characters.character import Character, Role
from rules.game import Fighter, Game
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle


def controllers(game: Game, fighter: Fighter, *, weapons: bool = False) -> set[int]:
    """The players who may command it.

    They are its owner; a ship's officers' or a vehicle's driver's; and for weapons, those of its
    own side aboard. While the captain or driver is waiting to be claimed, any of its company
    commands.
    """
    officers = _officers(game, fighter)
    people: list[Fighter] = [fighter, *officers]
    vacant = any(each.claimable and each.role is not Role.ENGINEER for each in officers)
    if (weapons or vacant) and not isinstance(fighter, Character):
        people += [each for each in game.aboard(fighter) if each.sides_with(fighter)]
    if vacant:
        people += [each for each in game.characters if each.serves == fighter.id]
    return {each.owner for each in people if each.owner is not None}


def plays_itself(game: Game, fighter: Fighter) -> bool:
    """Whether it is on auto.

    That goes by its own standing order, or else by the channel's setting if no player speaks for
    it.
    """
    if fighter.automatic is not None:
        return fighter.automatic
    if isinstance(fighter, Character) and fighter.claimable:  # its company plays it at the reins
        return not any(each.driver == fighter.id for each in game.vehicles)
    return game.settings.auto and not players_of(game, fighter)


def players_of(game: Game, fighter: Fighter) -> set[int]:
    """The players whose turn it is when its turn comes. A driver's is the vehicle's too."""
    driven = (each for each in game.vehicles if each.driver == fighter.id)
    return controllers(game, fighter).union(*(controllers(game, each) for each in driven))


def _officers(game: Game, fighter: Fighter) -> list[Character]:
    if isinstance(fighter, Ship):
        ranks = {Role.CAPTAIN, Role.ENGINEER}
        return [c for c in game.characters if c.serves == fighter.id and c.role in ranks]
    driver = game.character(fighter.driver) if isinstance(fighter, Vehicle) else None
    return [driver] if driver else []
