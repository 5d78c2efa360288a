"""/library."""

from bot.play import Transaction
from bot.play.dispatch import CANCEL, Question
from bot.services.designs import CLASS, ENGINE, require_space, shelf_of, yard_of
from bot.views import routes
from bot.views.message import Control, Message
from bot.views.shelf import shelf_message, shelved_message
from rules import document
from rules.commands.campaign import library
from rules.commands.campaign.notes import read_note
from rules.commands.enlisting import NewcomerOptions, free_name
from rules.commands.foes import FOES, Difficulty, load_foe
from rules.commands.foes.party import usual_ranks
from rules.commands.lookup import ANYONE, find_many
from rules.commands.ships.ship import Build, add_ship
from rules.commands.table import Command
from rules.core.names import candidates, clean_name, fold, pick_name
from rules.game import Game
from rules.refusal import Refusal, listed


def save(
    tx: Transaction, name: str, entry: str | None, note: str | None, *, alone: bool
) -> list[Message]:
    """Puts a copy on the caller's shelf.

    It brings an entry of the same thing up to date, and asks before it replaces another.
    """
    table, shelf = tx.table(), shelf_of(tx)
    named = find_many(table, name, *ANYONE)
    new = library.entry_for(table, named, alone=alone)
    called = clean_name(entry) if entry else library.name_of(new)
    kind = shelf.kind_of(called)
    if kind not in (None, library.kind_of(new)):
        raise Refusal(f"Your {called} is a {kind}: save this one under another entry.")
    old = document.load(shelf.get(called)) if kind else Game()
    if kind and (at_stake := _at_stake(old, new)):
        if len(named) > 1 or alone or note:  # more than a button can hold
            raise Refusal(f"Your {called} {at_stake}: /library delete it, or name another entry.")
        yes = Control("Replace it", str(routes.Replace(named[0].key, called)), "danger")
        question = f"Your {called} {at_stake}: replace it with {library.describe(new)}?"
        raise Question(question, yes, CANCEL)
    return _put(tx, new, called, note)


def _at_stake(old: Game, new: Game) -> str:
    """What would be lost for good if one entry replaced another. Nothing, for an update."""
    if not library.is_the_same(old, new):
        return f"is {library.contents_of(old)}"
    lost = library.lost_in_replacing(old, new)
    return f"would lose {listed(lost, most=8)}" if lost else ""


def replace(tx: Transaction, key: str, entry: str) -> list[Message]:
    table = tx.table()
    if (fighter := table.game.with_key(key)) is None:
        raise Refusal("That is no longer here to save.")
    return _put(tx, library.entry_for(table, [fighter]), entry)


def _put(tx: Transaction, entry: Game, called: str, note: str | None = None) -> list[Message]:
    """Shelves an entry. It keeps the note of any that it replaces, unless another is given."""
    shelf = shelf_of(tx)
    replaced = require_space(shelf, called)
    if replaced and shelf.kind_of(called) != library.kind_of(entry):
        raise Refusal(f"Your {called} is a {shelf.kind_of(called)}: name another entry.")
    old = document.load(shelf.get(called)).note if replaced else ""
    entry.note = old if note is None else read_note(note, old)
    shelf.put(called, library.kind_of(entry), document.dump(entry))
    told = entry.note if old in entry.note else f"{entry.note or 'none'} (that replaces: {old})"
    return [shelved_message(called, library.contents_of(entry), told, replaced=replaced)]


def loadable(tx: Transaction) -> list[str]:
    """Their own entries, and then for anyone who is or could become GM the ready foes."""
    own = [name for name, kind in shelf_of(tx).kinds().items() if kind != ENGINE]
    return [*own, *FOES] if tx.gm or tx.caller.could_be_gm else own


def loader(
    tx: Transaction,
    entry: str,
    name: str | None,
    terms: NewcomerOptions,
    craft: str | None = None,
    level: int | None = None,
    difficulty: Difficulty | None = None,
) -> Command:
    """The command that adds an entry, or a ready foe, to the game.

    Only its whole name finds a ready foe ahead of an entry of their own.
    """
    shelf = shelf_of(tx)
    kinds, ready = shelf.kinds(), any(fold(each) == fold(entry) for each in FOES)
    own = shelf.kind_of(entry) or (candidates(entry, kinds) and not ready)
    if not own and (candidates(entry, FOES) or (tx.gm and not kinds)):
        foe = pick_name(entry, FOES, "entry or ready foe")
        return lambda table: load_foe(table, foe, level, name, terms, craft, difficulty)
    called = pick_name(entry, kinds, "entry on your shelf")
    if difficulty is not None:
        raise Refusal(f"Your {called} loads as you made it: difficulty is for a ready foe.")
    if kinds[called] == ENGINE:
        raise Refusal(f"Your {called} is a weapon: mount it with /ship arm.")
    if kinds[called] == CLASS:
        return _builder(tx, called, name, terms, craft, level)
    if level is not None:
        raise Refusal(f"Your {called} loads as it was saved: level is for a ready foe or a class.")
    text = shelf.get(called)
    return lambda table: library.load_entry(table, text, name, terms, craft)


def _builder(
    tx: Transaction,
    called: str,
    name: str | None,
    terms: NewcomerOptions,
    craft: str | None,
    level: int | None,
) -> Command:
    if craft is not None:
        raise Refusal(f"A {called} is not a creature, and cannot go aboard anything.")
    ranks = level or usual_ranks(tx.table().game)
    build = Build(ship_class=called, ranks=ranks, yard=yard_of(tx))
    return lambda t: add_ship(t, name or free_name(t.game, called, terms.count), build, terms)


def contents(tx: Transaction) -> list[Message]:
    foes = {name: foe.about for name, foe in FOES.items() if tx.gm or tx.caller.could_be_gm}
    return [shelf_message(shelf_of(tx).kinds(), foes)]


def delete(tx: Transaction, entry: str) -> list[Message]:
    shelf = shelf_of(tx)
    called = pick_name(entry, shelf.kinds(), "entry on your shelf")
    if fold(called) != fold(entry):
        raise Refusal(f"Deleting cannot be undone, so it takes the entry's whole name: {called}.")
    shelf.delete(called)
    return [shelf_message(shelf.kinds(), {}, removed=called)]
