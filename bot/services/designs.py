"""A person's shelf, and the kinds of ship and siege engine that are on it."""

import msgspec

from bot.play import Transaction
from bot.store.library import Shelf
from bot.views.message import Message
from bot.views.shelf import design_message
from rules.refusal import Refusal
from rules.ships import own_designs
from rules.ships.design import Yard
from rules.ships.own_designs import ClassOptions, EngineOptions, SavedClass
from rules.upgrades import upgrade_class
from rules.weapons.engines import Engine

MOST_ENTRIES = 100
CLASS, ENGINE = "ship class", "siege engine"


def shelf_of(tx: Transaction) -> Shelf:
    return Shelf(tx.db, tx.visitor.server, tx.visitor.id)


def require_space(shelf: Shelf, name: str) -> bool:
    """Refuses if the shelf is full. Returns whether the name replaces an entry."""
    replaces = shelf.kind_of(name) is not None
    if not replaces and len(shelf.kinds()) >= MOST_ENTRIES:
        raise Refusal(f"Your shelf holds {MOST_ENTRIES} entries: /library delete one first.")
    return replaces


def yard_of(tx: Transaction) -> Yard:
    shelf, decode = shelf_of(tx), msgspec.json.decode
    return own_designs.yard_with(
        {name: _read_class(text) for name, text in shelf.all_of(CLASS).items()},
        {name: decode(text, type=Engine) for name, text in shelf.all_of(ENGINE).items()},
    )


def _read_class(text: str) -> SavedClass:
    return msgspec.convert(upgrade_class(msgspec.json.decode(text)), SavedClass)


def design_class(tx: Transaction, typed: str, figures: ClassOptions) -> list[Message]:
    name, design = own_designs.design_class(typed, figures, yard_of(tx))
    news = _put(tx, name, CLASS, design)
    shown = own_designs.class_figures(name, yard_of(tx))
    use = "`/ship add` builds one: give this as its `class`."
    return [design_message(name, shown, news + use)]


def design_engine(tx: Transaction, typed: str, figures: EngineOptions) -> list[Message]:
    name, engine = own_designs.design_engine(typed, figures, yard_of(tx))
    news = _put(tx, name, ENGINE, engine)
    use = "`/ship arm` mounts one, and it can be in any list of a ship's `weapons`."
    return [design_message(name, own_designs.engine_figures(engine), news + use)]


def _put(tx: Transaction, name: str, kind: str, figures: SavedClass | Engine) -> str:
    """Shelves a design, and returns the words that tell of any that it replaces."""
    shelf = shelf_of(tx)
    if (old := shelf.kind_of(name)) not in (None, kind):
        raise Refusal(f"Your {name} is a {old}: give this one another name.")
    replaced = require_space(shelf, name)
    shelf.put(name, kind, msgspec.json.encode(figures).decode())
    return "It is there in place of the older design. " if replaced else ""
