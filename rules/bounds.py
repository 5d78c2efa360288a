"""How big a stored game may be. It names no field, so a new one is bounded as it is added.

Only growth is refused: a game that is already past a bound still plays, and can shrink.
"""

from collections import defaultdict
from typing import Any

import msgspec

from rules import document
from rules.game import Game
from rules.refusal import Refusal

LARGEST_GAME = 2_000_000  # bytes
LARGEST_COMBATANT = 40_000
LONGEST_LIST = 500  # or mapping

_CONTAINERS = {dict, list, tuple}
_GAME = f"A channel's game can take up {LARGEST_GAME // 1000:,} KB: /remove what is done with."
_COMBATANT = f"One combatant can take up {LARGEST_COMBATANT // 1000} KB: give it less to carry."


def require_within(game: Game, before: str) -> None:
    """Refuses a game that is past a bound, unless the stored one was at least as far past it."""
    if now := _excess(game):
        then = _excess(document.load(before))
        if grown := [bound for bound, past in now.items() if past > then.get(bound, 0)]:
            raise Refusal(grown[0])


def require_copyable(shelved: str, combatants: int, copies: int) -> None:
    """Refuses outsize combatants, as a document, before any copies of them are made."""
    if len(shelved) > 2 * LARGEST_COMBATANT * combatants:
        raise Refusal(_COMBATANT)
    if combatants > 1 and len(shelved) * copies > LARGEST_GAME:
        raise Refusal(_GAME)


def _excess(game: Game) -> dict[str, int]:
    """How far it is past each bound, by the sentence that states the bound."""
    excess = defaultdict(int, {_GAME: -LARGEST_GAME})
    rest = msgspec.structs.replace(game, combatants={})
    for part in (rest, *game.combatants.values()):
        encoded = msgspec.json.encode(part)
        excess[_GAME] += len(encoded)
        if part is not rest and len(encoded) > LARGEST_COMBATANT:
            excess[_COMBATANT] += len(encoded) - LARGEST_COMBATANT
        if encoded.count(b",") >= LONGEST_LIST:  # or no list in it can be too long
            _count_lists("game", msgspec.to_builtins(part), excess)
    return {bound: past for bound, past in excess.items() if past > 0}


def _count_lists(name: str, value: Any, excess: dict[str, int]) -> None:  # noqa: ANN401
    if len(value) > LONGEST_LIST:
        bound = f"A list of {name.replace('_', ' ')} can hold {LONGEST_LIST} entries: shorten it."
        excess[bound] += len(value) - LONGEST_LIST
    for key, each in value.items() if type(value) is dict else enumerate(value):
        if type(each) in _CONTAINERS:
            _count_lists(key if type(key) is str else name, each, excess)
