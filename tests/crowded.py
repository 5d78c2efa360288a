"""A fight with one of everything in it, for tests that must cover the whole stored game."""

from functools import cache

from msgspec import Struct

from rules import document
from rules.characters.character import Condition, Gear, GearAction, Role
from rules.characters.creation import Sheet
from rules.characters.spells import READY, Spell, Use
from rules.commands import weather
from rules.commands.combat import actions, attacking, by_hand
from rules.commands.combat.attacking import AttackOptions
from rules.commands.combat.casting import add_listed
from rules.commands.creatures import condition
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships import crew, fire
from rules.commands.ships.ship import Build, add_ship, give_role, open_breach
from rules.commands.turns import encounter, lineup, ranging
from rules.commands.vehicles.vehicle import add_vehicle
from rules.core.bands import Band
from rules.core.combatant import Visibility
from rules.core.compass import Direction
from rules.core.sizes import Size
from rules.encounter.turns.rounds import refresh
from rules.game import Cord, Range
from rules.ships.hulls import Severity
from rules.ships.weather import Sea, Shallows, Weather
from rules.vehicles.design import VehicleOptions
from tests.table import Tabletop

PLAYER = 2
MASKED = ("Tusk", "Hulk", "Orc 1", "Orc 2", "Carter", "Wain", "Barge")

# Every ready spell that works on a ship or is an extra, and one of each other sort.
SPELLS = [name for name, each in READY.items() if each.work or each.use]
SPELLS += ["fireball", "lightning bolt", "bless", "cure wounds", "magic missile", "hold person"]
SPELLS += ["spiritual weapon", "channel positive energy", "prayer"]


def crowded(player=PLAYER):
    """A new copy. The player has Wolf, Mira and Gig; the GM's are masked, but for Dray."""
    top = Tabletop()
    top.game = document.load(_saved(player))
    top.last_id = max(top.game.combatants) + 10
    return top


def at_close_quarters(*, lurkers=False):
    """The same, with something to do of every kind; and if asked, more who are hidden."""
    top = crowded()
    top.do(add_character, "Pike", Sheet(), NewcomerOptions(owner=PLAYER), "Wolf")
    top.do(add_character, "Ann", Sheet(), NewcomerOptions(owner=PLAYER), "Gig")
    top.do(add_character, "Squid", Sheet(size=Size.HUGE, hp=200), NewcomerOptions(side="sea"), None)
    top.do(ranging.set_range, "Wolf", "Squid, Hulk", Band.BOARDING)
    top.game.cords.append(Cord(holder=top["Wolf"].id, bound=top["Squid"].id, hp=5, max_hp=5))
    top.do(ranging.set_range, "Hulk", "Tusk", Band.LONG)
    top.do(add_ship, "Far", Build(ship_class="longship"), NewcomerOptions(side="rovers"))
    top.do(lineup.join, "Far")
    top.do(ranging.set_range, "Far", "all", Band.LONG)
    top["Pike"].conditions += [Condition(name="nauseated"), Condition(name="alight")]
    top["Ann"].conditions.append(Condition(name="alight"))
    top["Mira"].gear = Gear(action=GearAction.MOVE, damage=3)
    top["Mira"].conditions.append(Condition(name="prone"))
    for name in ("Mira", "Orc 1"):
        add_listed(top[name], ", ".join(f"{spell} 9" for spell in SPELLS))
        top[name].spells.append(Spell(name="scrying", use=Use.ANNOUNCED, uses=9))
    top.do(add_character, "Cat", Sheet(hp=500), NewcomerOptions(side="cats"), None)
    top["Wolf"].weapons[0].ready_in = 3
    top["Hulk"].crew.away, top["Hulk"].crew.away_on = 2, top["Wolf"].id
    top["Wain"].speed = top["Dray"].speed = 40
    top.do(add_character, "Footman", Sheet(hp=500), NewcomerOptions(side="orcs"), "Wain")
    top.do(add_character, "Straggler", Sheet(hp=500), NewcomerOptions(side="orcs"), None)
    top.game.road.afoot[top["Straggler"].id] = -900
    if lurkers:
        hidden = NewcomerOptions(side="orcs", visibility=Visibility.HIDDEN)
        top.do(add_ship, "Ghost", Build(ship_class="longship"), hidden)
        top.do(add_character, "Spy", Sheet(), hidden, "Wolf")
    return top


def in_a_gale():
    """The same among shoals, with a ship aground, one to lead on, and a swimmer."""
    top = crowded()
    top.do(add_ship, "Deep", Build(ship_class="cruiser"), NewcomerOptions(side="orcs"))
    top.do(lineup.join, "Deep")
    top.do(add_character, "Davy", Sheet(hp=90), NewcomerOptions(owner=PLAYER), "Wolf")
    top.do(actions.move, "Davy", "overboard", None, careful=False)
    top.do(weather.set_weather, Weather.GALE)
    top.do(weather.set_waters, Shallows.SHOAL)
    top.game.coming, top["Davy"].spent.move = Sea.BREAKING, False
    top["Tusk"].conditions.append(Condition(name="aground"))
    return top


def after_striking():
    """The same when the player's ships have struck, and Mira fights on aboard Tusk."""
    top = crowded()
    for ship in [each for each in top.game.ships if each.sides_with(top["Mira"])]:
        ship.surrendered = True
    top["Mira"].aboard = top["Tusk"].id
    return top


def in_its_grip():
    """The same with a monster that holds the Wolf and Mira, and another under water."""
    top = crowded()
    top.do(add_character, "Pike", Sheet(hp=90), NewcomerOptions(owner=PLAYER), "Wolf")
    beast = Sheet(size=Size.HUGE, hp=200, bab=40, weapons="8 tentacles +40 (1d4 plus grab)")
    top.do(add_character, "Squid", beast, NewcomerOptions(side="sea", count=3), None)
    top.do(ranging.set_range, "Squid*", "Wolf", Band.BOARDING)
    top.do(actions.grapple, "Wolf", "Squid 1", None, faces=[20, 1])
    top.do(actions.grapple, "Mira", "Squid 1", None, faces=[20])
    top.do(actions.swim, "Squid 3", actions.Stroke.DIVE, None)
    top["Wolf"].conditions.append(Condition(name="heeled over"))
    top["Squid 1"].limb_damage["tentacle 1"] = 4
    refresh(top.game, fully=True)
    return top


def after_the_battle():
    """One enemy has struck alongside, and another is going down."""
    top = at_close_quarters()
    top["Hulk"].surrendered, top["Tusk"].foundering_for = True, 0
    return top


def places(value, path=()):
    """The path to everything in a record, whether or not it is at its default."""
    if isinstance(value, Struct):
        inside = {name: getattr(value, name) for name in value.__struct_fields__}
    elif isinstance(value, list | tuple):
        inside = dict(enumerate(value))
    else:
        inside = value if isinstance(value, dict) else {}
    for key, each in inside.items():
        yield (*path, key), each
        yield from places(each, (*path, key))


@cache
def _saved(player):
    top = Tabletop()

    def masked(**terms):
        return NewcomerOptions(side="orcs", visibility=Visibility.MASKED, **terms)

    def vehicle(name, kind, terms, driver=None, **design):
        top.do(
            add_vehicle, name, kind, VehicleOptions(**design), terms,
            driver=driver, team=None, ram=False,
        )  # fmt: skip

    corvette = Build(ship_class="corvette", weapons="ballista, harpoon, green fire")
    top.do(add_ship, "Wolf", corvette, NewcomerOptions(owner=player))
    top.do(add_ship, "Tusk", Build(ship_class="corvette"), masked())
    top.do(add_ship, "Hulk", Build(ship_class="corvette", pool=True), masked())
    sheet = Sheet(level=4, skills="sailing +6", weapons="bow +4 (1d6 plus 1d6 fire)")
    top.do(add_character, "Mira", sheet, NewcomerOptions(owner=player), "Wolf")
    top.do(give_role, "Wolf", "Mira", Role.CAPTAIN)
    top.do(add_character, "Orc", sheet, masked(count=2), "Tusk")
    top.do(add_character, "Carter", sheet, masked(), None)
    top.do(add_character, "Drover", sheet, masked(), None)
    vehicle("Wain", "heavy chariot", masked(), "Carter")
    vehicle("Barge", "keelboat", masked())
    vehicle("Dray", "cart", NewcomerOptions(side="orcs"), "Drover")
    vehicle("Gig", "rowboat", NewcomerOptions(owner=player))
    top.do(encounter.set_wind, Direction.STERN)
    top.do(encounter.start, Band.CLOSE)
    for ship in ("Wolf", "Tusk"):
        top.do(open_breach, ship, Severity.MINOR, "port C")
        top.do(fire.start_fire, ship, "C2")
        top.do(crew.repair, ship, "port C", 5, None)
        top.do(by_hand.damage, ship, "12", part="D2", source="heavy-siege", faces=[1])
    top.do(attacking.attack, "Tusk", "Mira", AttackOptions())
    top.do(by_hand.damage, "Orc 1, Hulk, Wain", "12")
    top.do(condition.add_condition, "Orc 2", Condition(name="blessed", rounds=5, attack=1))
    top.game.cords.append(Cord(holder=top["Wolf"].id, bound=top["Hulk"].id, hp=5, max_hp=5))
    top.game.encounter.ranges[1] = {3: Range(band=Band.BOARDING)}
    return document.dump(top.game)
