"""The parts of /voyage that need more than the game: the GM's shelf, and the log as a file."""

from bot.play import Transaction
from bot.services import library
from bot.views.message import Message
from bot.views.voyage import log_of_the_voyage
from rules.commands.enlisting import NewcomerOptions
from rules.commands.voyage import screen
from rules.core.combatant import Visibility
from rules.core.names import candidates, fold, pick_name
from rules.encounter.voyage.fleet import voyage_of
from rules.sight.voyage import see_record


def read_log(tx: Transaction) -> list[Message]:
    return [log_of_the_voyage(see_record(voyage_of(tx.table().game), chart=False))]


def substitutes(tx: Transaction) -> list[str]:
    return [*library.loadable(tx), *screen.CHOOSABLE] if tx.gm else []


def substitute(tx: Transaction, entry: str) -> list[Message]:
    """Puts a shelf's entry, a ready foe or a ready meeting in place of the next meeting."""
    tx.require_gm("see or change what comes next")
    loadable, meetings = library.loadable(tx), screen.CHOOSABLE
    exact = fold(entry) in map(fold, meetings) and fold(entry) not in map(fold, loadable)
    if exact or (candidates(entry, meetings) and not candidates(entry, loadable)):
        meeting = pick_name(entry, meetings, "meeting")
        return tx.move(lambda table: screen.choose(table, meeting))
    hidden = NewcomerOptions(visibility=Visibility.HIDDEN)
    load = library.loader(tx, entry, None, hidden)
    return tx.move(lambda table: screen.plant(table, load))
