"""The party, as a ready foe or a new ship is matched to it."""

from statistics import mean

from msgspec import Struct

from rules.characters.character import Character
from rules.core.combatant import PARTY
from rules.game import Game
from rules.ships.ship import Ship


class PartyRoster(Struct, frozen=True):
    ships: list[Ship]
    people: list[Character]  # all of its side
    heroes: list[Character]  # the players', or where they have none all of its people

    @classmethod
    def of(cls, game: Game) -> "PartyRoster":
        ours = [each for each in game.combatants.values() if each.side == PARTY and not each.hidden]
        ships = [e for e in ours if isinstance(e, Ship) and not e.lost]
        teams = {number for vehicle in game.vehicles for number in vehicle.team}
        people = [e for e in ours if isinstance(e, Character) and not (e.dead or e.id in teams)]
        return cls(ships, people, [e for e in people if e.owner or e.claimable] or people)

    @property
    def level(self) -> int:
        """Its heroes' average level, or with none its best ship's."""
        if self.heroes:
            return round(mean(each.level for each in self.heroes))
        return max((each.level for each in self.ships), default=1)

    @property
    def level_afloat(self) -> int:
        """Its best ship's level, or with none its heroes'."""
        return max((each.level for each in self.ships), default=self.level)


def usual_ranks(game: Game) -> int:
    """The ranks that put a new ship at the party's level. The first level takes none."""
    level = PartyRoster.of(game).level
    return level if level > 1 else 0
