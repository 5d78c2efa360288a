"""Commands and buttons: options in, one action out. They hold no rule, SQL or formatting."""

from bot.cogs.base import Cog
from bot.cogs.buttons import Buttons
from bot.cogs.by_hand import ByHand
from bot.cogs.character import CharacterCog
from bot.cogs.combat import Combat
from bot.cogs.condition import ConditionCog
from bot.cogs.crew import CrewCog
from bot.cogs.encounter import EncounterCog
from bot.cogs.fire import FireCog
from bot.cogs.general import General
from bot.cogs.gm import GMCog
from bot.cogs.helm import HelmCog
from bot.cogs.housekeeping import Housekeeping
from bot.cogs.library import LibraryCog
from bot.cogs.odds import OddsCog
from bot.cogs.pasting import Pasting
from bot.cogs.ship import ShipCog
from bot.cogs.start import StartCog
from bot.cogs.vehicle import VehicleCog
from bot.cogs.voyage import VoyageCog

COGS: tuple[type[Cog], ...] = (
    StartCog,
    General,
    Combat,
    ByHand,
    OddsCog,
    EncounterCog,
    ShipCog,
    CrewCog,
    FireCog,
    HelmCog,
    CharacterCog,
    ConditionCog,
    VehicleCog,
    VoyageCog,
    LibraryCog,
    GMCog,
    Buttons,
    Pasting,
    Housekeeping,
)
