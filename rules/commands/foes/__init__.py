"""/library load of a ready foe, which is built at the party's level and may be fitted to it."""

from rules.commands.campaign.library import load_company
from rules.commands.enlisting import NewcomerOptions
from rules.commands.foes.building import FoeLevels, build
from rules.commands.foes.catalogue import FOES as FOES
from rules.commands.foes.fitting import Difficulty as Difficulty
from rules.commands.foes.fitting import fit, rate, usual_levels
from rules.commands.table import Show, Table
from rules.core.words import for_the_gm, say
from rules.refusal import Refusal


def load_foe(
    table: Table,
    called: str,
    level: int | None = None,
    name: str | None = None,
    terms: NewcomerOptions | None = None,
    craft: str | None = None,
    difficulty: Difficulty | None = None,
) -> Show:
    """Adds a ready foe to the game, and tells the GM how hard it looks."""
    table.require_gm("load a ready foe")
    game, terms = table.game, terms or NewcomerOptions()
    if difficulty and terms.count > 1:
        raise Refusal("A difficulty decides how many there are: leave count out.")
    levels = usual_levels(game) if level is None else FoeLevels(level, level)
    foe = fit(game, FOES[called], difficulty, levels)
    looks = rate(game, foe, levels) if terms.count == 1 else None
    show = load_company(table, build(foe, levels, game.settings, table.ref), name, terms, craft)
    advice = say("{} {}", foe.about, _verdict(difficulty, looks))
    table.ref.aside(None, "{}", for_the_gm(advice))
    return show


def _verdict(asked: Difficulty | None, looks: Difficulty | None) -> str:
    if looks is None:
        return "/forecast gives its odds."
    if asked is None:
        return f"For this party it looks {looks}: difficulty fits it to them."
    if asked is looks:
        return f"It is fitted to be {asked} for this party: /forecast gives its odds."
    return f"It cannot be made {asked} for this party, and looks {looks}."
