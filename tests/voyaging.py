"""A small voyage for tests: a frigate and her captain, on a sea of three ports."""

from rules.characters.character import Role
from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships.ship import Build, add_ship
from rules.commands.voyage import choosing, setting_out
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.sight.audience import Audience
from rules.sight.story import tell
from rules.voyage.voyage import Course, Sighting
from tests.table import Tabletop

SEA = "Ash to Brill 480, Brill to Cray 96"
BREEZE, GALE = 10, 20  # faces of the weather's d20


def in_port(seed=0, gold=1000, ship_class="frigate", charter=None, **build):
    top = Tabletop(seed)
    top.do(add_ship, "Gull", Build(ship_class=ship_class, **build), NewcomerOptions(side=PARTY))
    top.do(add_character, "Jo", Sheet(level=3), NewcomerOptions(owner=2), "Gull")
    top["Jo"].serves, top["Jo"].role = top["Gull"].id, Role.CAPTAIN
    top.game.purse = gold
    top.do(setting_out.start, SEA, None, charter)
    return top


def at_sea(meeting=None, band=Band.MEDIUM, **terms):
    """Under way for Brill: at that meeting, or else with one due after three days."""
    top = in_port(**terms)
    voyage = top.game.voyage
    voyage.course, voyage.upcoming.days = Course(ports=[1], made=100), 3
    voyage.upcoming.chosen = Sighting(meeting="Whales")
    voyage.sighting = meeting and Sighting(meeting=meeting, band=band)
    return top


def choose(top, choice, *faces):
    """Makes a choice by its name, and returns all that the channel could read of it."""
    told = tell(top.do(choosing.sail, None, choice, faces=faces).ref.paragraphs, Audience.CHANNEL)
    return "\n".join(f"{each.title}\n" + "\n".join(each.words) for each in told)
