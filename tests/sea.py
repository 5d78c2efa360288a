"""A ship in weather of the test's choosing, with every die entered."""

from rules.characters.character import Role
from rules.characters.creation import Sheet
from rules.commands import weather
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships.ship import give_role
from rules.encounter.turns import rounds
from rules.encounter.weather.foul_weather import FACES
from rules.ships.weather import Sea, Weather
from tests.fleet import CAPTAIN, Fleet
from tests.table import GM

LULL = FACES.index(Sea.LULL) + 1


class AtSea(Fleet):
    """The captain's frigate `Dawn`, alone. Its crew's Sailing is +5, and its hold 100 buckets."""

    def __init__(self, kind=Weather.STORM, sea=Sea.LULL, *, pool=False, **terms):
        super().__init__()
        self.add("Dawn", 11, "frigate", pool=pool)
        self.do(weather.set_weather, kind, **terms, faces=[FACES.index(sea) + 1])

    def aboard(self, name, role=Role.SAILOR, **sheet):
        self.do(
            add_character,
            name,
            Sheet(**{"hp": 20, **sheet}),
            NewcomerOptions(owner=CAPTAIN.id),
            "Dawn",
        )
        self.do(give_role, "Dawn", name, role)
        return self

    def end_round(self, *faces, then=LULL):
        """`then` is the die for the next sea, where one is rolled."""
        faces = [*faces, then] if then and self.game.coming else faces
        return self.roll(lambda table: rounds.end_round(table.game, table.ref), faces=faces, by=GM)

    @property
    def water(self):
        return self["Dawn"].hull.tenths / 10

    @property
    def way(self):
        return self.game.encounter.storm.way.get(self["Dawn"].id, 0)
