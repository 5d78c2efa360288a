"""A game as JSON: `{version, game}`. One loader serves games, history, exports and the library."""

from typing import Generic, TypeVar

import msgspec

from rules.core.record import Record
from rules.game import Game
from rules.refusal import Refusal
from rules.upgrades import UPGRADES

T = TypeVar("T")

VERSION = 3


class _Envelope(Record, Generic[T]):
    version: int
    game: T
    player_dice: bool = False  # the channel's setting, which only an export carries


_envelopes = msgspec.json.Decoder(_Envelope[msgspec.Raw])
_documents, _games = msgspec.json.Decoder(_Envelope[Game]), msgspec.json.Decoder(Game)
_AS_DUMPED = f'{{"version":{VERSION},'


def dump(game: Game, *, player_dice: bool = False) -> str:
    """Writes a game as JSON.

    msgspec does not validate as it encodes, so the result is read back before it is kept.
    """
    encoded = msgspec.json.encode(_Envelope(VERSION, game, player_dice))
    _documents.decode(encoded)
    return encoded.decode()


def readable(game: Game, *, player_dice: bool = False) -> str:
    return msgspec.json.format(dump(game, player_dice=player_dice), indent=2) + "\n"


def allows_player_dice(text: str) -> bool:
    """Whether an export, which has loaded, is of a channel where players enter their dice."""
    return _envelopes.decode(text).player_dice


def load(text: str) -> Game:
    try:
        if text.startswith(_AS_DUMPED):  # as nearly all are, and so one pass reads it
            return _documents.decode(text).game
        version = msgspec.json.decode(text, type=_Versioned).version
        if version > VERSION:
            raise Refusal(
                f"That game was saved by a newer Quarterdeck (format {version}; this one reads "
                f"up to {VERSION}): ask the host to upgrade."
            )
        if version < 1:
            raise Refusal(f"That is not a Quarterdeck game: there is no format {version}.")
        raw = _envelopes.decode(text).game
        for step in range(version, VERSION):
            raw = _upgraded(raw, step)
        return _games.decode(raw)
    except (msgspec.DecodeError, RecursionError) as error:
        cause = str(error).replace("`", "")[:200]
        raise Refusal(f"That is damaged, or is not a Quarterdeck game: {cause}.") from error


def _upgraded(raw: msgspec.Raw, version: int) -> msgspec.Raw:
    try:
        return msgspec.Raw(msgspec.json.encode(UPGRADES[version](msgspec.json.decode(raw))))
    except msgspec.DecodeError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise msgspec.DecodeError(f"it is not laid out as format {version} is") from error


class _Versioned(msgspec.Struct):
    """A document's version alone.

    A newer format may have fields that this one lacks, so its version is read first.
    """

    version: int
