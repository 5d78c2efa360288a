"""Bringing combatants into the game, and taking them out."""

from collections.abc import Callable, Iterable
from copy import deepcopy

from msgspec import Struct

from rules.characters.character import Character
from rules.characters.rule_sets import RULE_SETS
from rules.commands.lookup import F
from rules.commands.table import OtherRules, Show, Table
from rules.core.combatant import PARTY, Visibility
from rules.core.names import LONGEST_NAME, clean_name, fold
from rules.core.record import Id
from rules.core.words import say
from rules.encounter.turns import order
from rules.game import MOST_COMBATANTS, Fighter, Game
from rules.moves.turns import fights
from rules.refusal import Refusal

MOST_AT_ONCE = 50


class NewcomerOptions(Struct, kw_only=True):
    """The options that every kind of newcomer shares."""

    owner: int | None = None
    side: str | None = None
    count: int = 1
    visibility: Visibility | None = None


def enlist(
    table: Table, name: str, terms: NewcomerOptions, make: Callable[[Id, str], F]
) -> list[F]:
    """Adds one, or `count` of them numbered. A player's newcomer is their own."""
    caller, game = table.caller, table.game
    if terms.count > 1:
        take_any_vacancy(table, terms)
    if terms.owner not in (None, caller.id):
        table.require_gm("add something for someone else")
    if terms.visibility not in (None, Visibility.OPEN):
        table.require_gm("mask or hide something")
    if not 1 <= terms.count <= MOST_AT_ONCE:
        raise Refusal(f"You can add 1 to {MOST_AT_ONCE} at a time.")
    require_room(game, terms.count)
    owner = terms.owner if caller.gm else caller.id
    side = side_called(game, terms.side) if terms.side else PARTY if owner else ""
    if side != PARTY:
        table.require_gm("put something on a side other than the party")
    hidden = terms.visibility is Visibility.HIDDEN
    added = [make(table.new_id(), each) for each in _names(game, name, terms.count, hidden=hidden)]
    for fighter in added:
        fighter.owner, fighter.side = owner, side
        fighter.visibility = terms.visibility or Visibility.OPEN
        if len(added) > 1 and not side:
            fighter.side = side_called(game, name)
        game.combatants[fighter.id] = fighter
        table.options_hold_figures(fighter)
    return added


def take_any_vacancy(table: Table, terms: NewcomerOptions) -> None:
    """Makes whoever adds foes the GM, where there is none, unless they give an owner or a side."""
    if terms.owner is None and terms.side is None:
        table.caller.take_any_vacancy()


def require_room(game: Game, more: int) -> None:
    if len(game.combatants) + more > MOST_COMBATANTS:
        raise Refusal(f"A channel can hold {MOST_COMBATANTS} combatants: /remove some first.")


def require_its_rules(table: Table, wanted: str, what: str) -> None:
    """Refuses figures that would mean something else under this table's rules."""
    here = table.game.settings.rules
    if RULE_SETS[here].edition == RULE_SETS[wanted].edition:
        return
    reason = f"{what} is for the {wanted} rules, and this table plays by the {here} rules"
    if not (table.caller.gm or table.caller.could_be_gm):
        raise Refusal(f"{reason}: ask the GM to switch, or make a character with /start.")
    others = " Every creature here would switch too." * bool(table.game.characters)
    raise OtherRules(f"{reason}.{others}", wanted)


def require_their_rules(table: Table, company: Iterable[Fighter], what: str) -> None:
    """Refuses a company with anyone made for other rules. Craft and guests suit any."""
    for each in company:
        if isinstance(each, Character) and each.has_figures:
            require_its_rules(table, each.rules, what)


def copier(original: F) -> Callable[[Id, str], F]:
    def make(number: Id, name: str) -> F:
        copy = deepcopy(original)
        copy.id, copy.name = number, name
        return copy

    return make


def announce(table: Table, added: list[F]) -> Show:
    """Shows the first one's card, and offers them a place if a fight is on."""
    first = added[0]
    table.ref.begin(
        first, "{} added", first if len(added) == 1 else say("{} to {}", first, added[-1])
    )
    if table.game.encounter is None or not order.takes_turns(table.game, first):
        return Show(cards=[first.id])
    table.ref.aside(first, "Not in the order yet: the GM can use /encounter join.")
    return Show(cards=[first.id], newcomers=[each.id for each in added])


def bring_into_the_fight(table: Table, arriving: list[Fighter]) -> bool:
    """Gives a place in any fight to those who take turns, and says whether there were some."""
    game = table.game
    if joining := [each for each in arriving if game.encounter and order.takes_turns(game, each)]:
        fights.bring_in(game, joining, table.ref)
    return bool(joining)


def tell_unread(table: Table, added: Fighter, unread: list[str]) -> None:
    if unread:
        table.ref.confide(added, "Not read: {}.", "; ".join(unread))


def side_called(game: Game, typed: str) -> str:
    """Reads a side in the spelling already in use, so that `Pirates` and `pirates` are one."""
    if fold(typed) == "none":
        return ""
    sides = [PARTY, *(each.side for each in game.combatants.values() if not each.hidden)]
    in_use = {fold(side): side for side in reversed(sides) if side}
    return in_use.get(fold(typed)) or clean_name(typed, "side")


def is_taken(game: Game, name: str, *, hidden: bool) -> bool:
    return fold(name) in _taken(game, hidden=hidden)


def require_free_name(game: Game, name: str, *, hidden: bool, but: Fighter | None = None) -> None:
    if fold(name) in _taken(game, hidden=hidden, but=but):
        raise Refusal(f"There is already a {name} here: choose another name.")


def free_name(
    game: Game, name: str, count: int = 1, *, stem: str = "", hidden: bool = False
) -> str:
    """Gives a name a number if someone has it. Several are numbered as they are enlisted."""
    if count > 1:
        return name
    taken, stem = _taken(game, hidden=False) | _taken(game, hidden=hidden), stem or name
    numbered = (f"{stem[: LONGEST_NAME - 4]} {number}" for number in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if fold(each) not in taken)


def _names(game: Game, typed: str, count: int, *, hidden: bool) -> list[str]:
    name = clean_name(typed)
    if count == 1:
        require_free_name(game, name, hidden=hidden)
        return [name]
    if len(name) > LONGEST_NAME - 4:
        raise Refusal(f"A numbered name can be {LONGEST_NAME - 4} characters long at most.")
    taken = _taken(game, hidden=hidden)
    numbered = (f"{name} {number}" for number in range(1, len(taken) + count + 1))
    return [each for each in numbered if fold(each) not in taken][:count]


def _taken(game: Game, *, hidden: bool, but: Fighter | None = None) -> set[str]:
    """Lists the folded names in use. A hidden name blocks only other hidden ones."""
    others = (each for each in game.combatants.values() if each is not but)
    return {fold(each.name) for each in others if each.hidden == hidden}
