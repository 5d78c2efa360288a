"""A tabletop with a vehicle on it."""

import re

from rules.characters.creation import Sheet
from rules.commands import general
from rules.commands.combat import by_hand
from rules.commands.creatures import character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.table import Caller
from rules.commands.turns import encounter
from rules.commands.vehicles.road import set_road
from rules.commands.vehicles.vehicle import add_vehicle
from rules.core.events import Damage
from rules.encounter.turns import passing
from rules.vehicles.design import VehicleOptions
from tests.table import Tabletop

MIRA, PIKE = Caller(2, gm=False), Caller(3, gm=False)


class Road(Tabletop):
    """Mira, with driving +6, drives Wagon."""

    def __init__(self, kind="medium wagon", speed=0, **design):
        super().__init__()
        self.person("Mira", owner=MIRA.id, skills="driving +6")
        self.vehicle("Wagon", kind, driver="Mira", speed=speed, **design)

    def person(self, name, aboard=None, owner=None, **sheet):
        sheet = Sheet(**{"hp": 200, **sheet})
        self.do(character.add_character, name, sheet, NewcomerOptions(owner=owner), aboard)

    def vehicle(self, name, kind, driver=None, speed=0, **design):
        drawing = VehicleOptions(**design)
        return self.do(
            add_vehicle, name, kind, drawing, NewcomerOptions(), driver=driver, speed=speed
        )

    def edit(self, field, value, name="Wagon"):
        return self.do(general.edit, name, field, re.sub("^-", "=-", str(value)))

    def damage(self, amount, name="Wagon", **options):
        return self.do(by_hand.damage, name, str(amount), **options)

    def fight(self):
        """The order is that in which they were added."""
        people = sum(each.group is None for each in self.game.characters)
        self.do(encounter.start, faces=range(20, 20 - people, -1))

    @property
    def wagon(self):
        return self["Wagon"]


class Pursuit(Road):
    """Mira and Pike, in Wagon, are so many feet behind Robber in Loot. It is Mira's turn."""

    def __init__(self, gap, speed=50, kind="medium wagon", hazards="none"):
        super().__init__(kind, speed)
        weapons = "rapier +5 (1d6), shortbow +5 (1d6), javelin +5 (1d6)"
        self.person("Pike", "Wagon", PIKE.id, skills="jump +5", weapons=weapons)
        self.person("Robber", skills="driving +6")
        self.edit("side", "robbers", "Robber")
        self.vehicle("Loot", "medium wagon", driver="Robber", speed=speed)
        self.edit("distance", gap, "Loot")
        if hazards:
            self.do(set_road, hazards)
        self.fight()

    def pass_turn(self, *faces):
        return self.do(lambda table: passing.pass_turn(table.game, table.ref), faces=faces)

    def rounds(self, count):
        last = self.game.encounter.round + count
        while self.game.encounter.round < last:
            self.pass_turn()


def taken(table, name):
    hits = (e for e in table.ref.events if isinstance(e, Damage) and e.who.name == name)
    return sum(each.taken for each in hits)
