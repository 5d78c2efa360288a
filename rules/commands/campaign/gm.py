"""/gm: the whole game out of and into a channel, its settings, and a look behind the screen."""

from msgspec import Struct
from msgspec.structs import astuple

from rules import document, integrity
from rules.ai import standing_orders
from rules.characters.character import Character
from rules.characters.levels import adopt_rules
from rules.characters.rule_sets import RULE_SETS
from rules.commands.general import status
from rules.commands.table import Show, Table
from rules.core.combatant import Visibility
from rules.core.names import pick_name
from rules.core.record import overwrite
from rules.core.words import for_the_gm, names, say
from rules.game import Game
from rules.moves.campaign import purse
from rules.refusal import Refusal, counted
from rules.settings import Settings

LARGEST_GAME = 4_000_000  # bytes
CARRIED_OVER = (
    "Carried over: {}. Hit points, AC, weapons and skills are as they were written, so check them "
    "with /status. {} and saves now go by these rules, and the GM rules on any spell that these "
    "rules lack. /undo takes it all back."
)


def export_game(table: Table) -> str:
    """Writes the game as JSON, laid out for reading unless that makes it too big to import."""
    table.require_gm("export the game")
    text = document.readable(table.game, player_dice=table.player_dice)
    fits = len(text.encode()) <= LARGEST_GAME
    return text if fits else document.dump(table.game, player_dice=table.player_dice)


def import_game(table: Table, text: str) -> Show:
    """Loads an exported game. It replaces the channel's game, as one move that can be undone."""
    table.require_gm("import a game")
    imported, game = document.load(text), table.game
    integrity.verify(imported)
    _keep_secrecy(table, imported.settings)
    if (gold := purse.gold_of(game)) and gold != purse.gold_of(imported):
        table.ref.aside(None, "{}.", purse.set_gold(game, None, purse.gold_of(imported)))
    purse.set_gold(imported, None, purse.gold_of(imported))
    if game.note not in imported.note:
        table.ref.aside(None, "Gone with the earlier game is your note: {}", for_the_gm(game.note))
    if document.allows_player_dice(text):
        allow_player_dice(table)
    overwrite(game, imported)
    # Ids keep the order in which they were added, even if an editor has sorted the file's keys.
    game.combatants = dict(sorted(game.combatants.items()))
    groups = [each.group or 0 for each in game.characters]
    table.last_id = max(table.last_id, *game.combatants, *groups, 0)
    if game.encounter is not None:
        table.encounters += 1
        game.encounter.number = table.encounters
    seen = sum(not each.hidden for each in game.combatants.values())
    table.ref.begin(None, "Game imported: {}", counted(seen, "combatant"))
    table.ref.aside(None, "It replaced what was here; /undo brings that back.")
    # It comes back as it was saved, so turns on auto wait to be asked.
    waiting = standing_orders.waiting_to_play(game)
    return Show(order=True, turn=waiting, quiet_turn=waiting, gm_first=True)


def _keep_secrecy(table: Table, imported: Settings) -> None:
    """Makes the GM's new creatures as secret as either the file or this channel asks."""
    ours, theirs = table.game.settings.creature_visibility, imported.creature_visibility
    imported.creature_visibility = kept = max(ours, theirs, key=list(Visibility).index)
    if ours is not theirs:
        how = say("{}, as {}", kept, "they were here" if kept is ours else "in that game")
        table.ref.aside(None, "Your new creatures are {}.", for_the_gm(how))


def allow_player_dice(table: Table) -> None:
    """Lets players enter dice, as they could in the game that has been brought here."""
    if not table.player_dice:
        table.player_dice = True
        table.ref.aside(None, "Players can enter their own dice, as in that game.")


class Changes(Struct, kw_only=True):
    """Those of the game's settings that /gm settings was given."""

    visibility: Visibility | None = None
    rules: str | None = None
    auto: bool | None = None
    by_sides: bool | None = None

    def __bool__(self) -> bool:
        return any(each is not None for each in astuple(self))


def change_settings(table: Table, changes: Changes) -> Show:
    settings, ref = table.game.settings, table.ref
    if changes.visibility is not None:
        settings.creature_visibility = changes.visibility
        ref.begin(None, "The GM's new creatures are {}", changes.visibility)
    if changes.rules is not None:
        set_rules(table, changes.rules)
    if changes.auto is not None:
        settings.auto = changes.auto
        ref.begin(None, "The GM's side {}", "plays itself" if settings.auto else "waits for the GM")
    if changes.by_sides is not None:
        settings.by_sides = changes.by_sides
        ref.begin(None, "Turns go {}", "by sides" if settings.by_sides else "in order")
    return Show()


def choose_rules(table: Table, name: str) -> None:
    """Answers the question of which game is played. An old question cannot change the answer."""
    table.require_gm("choose the rules")
    if table.game.settings.rules_chosen:
        in_force = table.game.settings.rules
        raise Refusal(f"This table plays by the {in_force} rules: /gm settings changes that.")
    set_rules(table, pick_name(name, RULE_SETS, "rule set"))


def switch_rules(table: Table, name: str) -> None:
    table.require_gm("change the rules")
    set_rules(table, pick_name(name, RULE_SETS, "rule set"))


def carried_over(game: Game, name: str) -> list[Character]:
    """Those in sight whose sheets are of another edition than that rule set's."""
    seen = (each for each in game.characters if each.has_figures and not each.hidden)
    return [each for each in seen if each.rule_set.edition != RULE_SETS[name].edition]


def set_rules(table: Table, name: str) -> None:
    game, rules = table.game, RULE_SETS[name]
    seen = carried_over(game, name)
    game.settings.rules, game.settings.rules_chosen = name, True
    for character in game.characters:
        adopt_rules(character, name)
    table.ref.begin(None, "Creatures fight by the {} rules", name)
    if seen:
        table.ref.note(None, CARRIED_OVER, names(seen, most=6), rules.levels.attack_called)


def behind_the_screen(table: Table, name: str | None) -> Show:
    table.require_gm("look behind the screen")
    show = status(table, name)
    show.private, show.turn = True, False
    if name is None and table.game.note:
        table.ref.aside(None, "Your note: {}", for_the_gm(table.game.note))
    return show
