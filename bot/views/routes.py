"""What each button does, as its custom id, so that none lives in memory or ends with a restart.

A route is its tag and then its fields, with colons between. Only the last may hold a colon.
The tag of one that plays a turn is stamped as it is sent: `press@7:…`.
"""

from typing import get_args

import msgspec
from msgspec.structs import replace

from bot.views.message import Control
from rules.sight.turn import GuestForm

PREFIX = "qd:"
LONGEST_TEXT = 70  # that a route can hold beside its other fields


class _Route(msgspec.Struct, frozen=True, array_like=True):
    def __str__(self) -> str:
        pieces = msgspec.to_builtins(self)
        return ":".join(str(int(each) if isinstance(each, bool) else each) for each in pieces)


class _OfATurn(_Route, frozen=True):
    encounter: int
    turn: int
    entry: int


class Press(_OfATurn, frozen=True, tag="press"):
    """A button of one turn."""

    key: str


class Choose(_OfATurn, frozen=True, tag="menu"):
    """A menu of one turn, whose options are keys to press."""

    menu: int


class TotalsForm(_OfATurn, frozen=True, tag="totals"):
    """A guest's form, for what they rolled elsewhere."""

    kind: GuestForm


class OpenPanel(_OfATurn, frozen=True, tag="moves"):
    pass


class ShowCard(_Route, frozen=True, tag="card"):
    pass


class Nudge(_Route, frozen=True, tag="nudge"):
    pass


class TakeBack(_Route, frozen=True, tag="back"):
    pass


class Steer(_Route, frozen=True, tag="steer"):
    """A button of a voyage's panel, after so many of the party's choices."""

    taps: int
    key: str


class SteerBy(_Route, frozen=True, tag="stall"):
    """A menu of that panel, whose options are keys."""

    taps: int
    menu: int


class ReadLog(_Route, frozen=True, tag="logbook"):
    pass


class EndVoyage(_Route, frozen=True, tag="landfall"):
    revision: int


class SettleSide(_Route, frozen=True, tag="whose"):
    ship: str
    partys: bool


class StartWith(_Route, frozen=True, tag="game"):
    rules: str


class StartSample(_Route, frozen=True, tag="sample"):
    kind: str


class Begin(_Route, frozen=True, tag="begin"):
    pass


class ShowTurn(_Route, frozen=True, tag="turn"):
    pass


class SetOut(_Route, frozen=True, tag="setout"):
    pass


class Invite(_Route, frozen=True, tag="invite"):
    pass


class MatchLevel(_Route, frozen=True, tag="match"):
    """Brings the party's ship to its heroes' level."""


class StepBack(_Route, frozen=True, tag="unset"):
    pass


class EndFight(_Route, frozen=True, tag="finish"):
    pass


class TakeOut(_Route, frozen=True, tag="out"):
    """A menu of what could be removed."""


class SureToTakeOut(_Route, frozen=True, tag="laden"):
    revision: int
    key: str


class ShipForm(_Route, frozen=True, tag="ship"):
    pass


class FoeForm(_Route, frozen=True, tag="foes"):
    pass


class CrewForm(_Route, frozen=True, tag="crew"):
    pass


class SceneForm(_Route, frozen=True, tag="scene"):
    pass


class PartyForm(_Route, frozen=True, tag="party"):
    pass


class JoinForm(_Route, frozen=True, tag="join"):
    pass


class SheetForm(_Route, frozen=True, tag="sheet"):
    pass


class PlayAgain(_Route, frozen=True, tag="again"):
    pass


class AnotherSample(_Route, frozen=True, tag="another"):
    kind: str


class SettleRules(_Route, frozen=True, tag="rules"):
    """Answers the question under a channel's first creature."""

    rules: str


class SwitchRules(_Route, frozen=True, tag="switch"):
    """Changes the rules, and then finishes the import that needed them."""

    stamp: int
    rules: str


class Claim(_Route, frozen=True, tag="play"):
    character: str


class PickPost(_Route, frozen=True, tag="post"):
    """A menu of the empty posts that a character could take."""

    character: str


class Join(_Route, frozen=True, tag="newcomers"):
    first: str
    last: str


class ApplySplit(_Route, frozen=True, tag="split"):
    ship: str
    situation: str
    bail: int
    fire: int
    guns: int
    plug: int


class SaveShip(_Route, frozen=True, tag="save"):
    ship: str


class Salvage(_Route, frozen=True, tag="salvage"):
    """Takes a prize, or picks up a wreck's hands."""

    ship: str


class CloseFight(_Route, frozen=True, tag="close"):
    pass


class PlayOn(_Route, frozen=True, tag="on"):
    pass


class EndEncounter(_Route, frozen=True, tag="end"):
    clear: bool
    revision: int


class Undo(_Route, frozen=True, tag="undo"):
    steps: int
    revision: int


class Forget(_Route, frozen=True, tag="forget"):
    revision: int


class Remove(_Route, frozen=True, tag="remove"):
    revision: int
    name: str  # as it was typed


class Surrender(_OfATurn, frozen=True, tag="surrender"):
    """Confirms a tap that gives up the fight. It holds no revision, which counts secret moves."""

    key: str


class Replace(_Route, frozen=True, tag="replace"):
    """Saves a combatant over a library entry."""

    combatant: str
    entry: str


class Details(_Route, frozen=True, tag="details"):
    """Shows every roll of a move, or of each move from that one `until` another.

    A move is known by its interaction, since its number would count the GM's secret moves.
    """

    stamp: int
    until: int = 0


class Announce(_Route, frozen=True, tag="tell"):
    """Sends the public half of a secret command."""

    stamp: int


class ReadAbout(_Route, frozen=True, tag="help"):
    """A menu of /help's topics."""


class Cancel(_Route, frozen=True, tag="cancel"):
    pass


# These count only on a panel that nothing has overtaken.
Playing = Press | Choose | TotalsForm | TakeBack
OfAPanel = Playing | OpenPanel | ShowCard | Nudge | Steer | SteerBy | ReadLog
BoardButton = (
    StartWith
    | StartSample
    | Begin
    | SetOut
    | ShowTurn
    | Invite
    | MatchLevel
    | StepBack
    | EndFight
    | TakeOut
)
# /start's, which is private.
OfTheBoard = BoardButton | ShipForm | FoeForm | CrewForm | SceneForm | PartyForm
# Once one of these has worked it leaves its message; one of the first kind takes its fellows too.
Answering = SettleSide | SettleRules
UsedOnce = Answering | SwitchRules | PickPost | Join | SaveShip | Salvage
NextStep = PlayAgain | SaveShip | CloseFight  # what a result may advise: a prize is a gamble
Route = (
    OfAPanel
    | OfTheBoard
    | SureToTakeOut
    | JoinForm
    | SheetForm
    | ReadAbout
    | AnotherSample
    | SettleRules
    | SwitchRules
    | SettleSide
    | PlayAgain
    | Claim
    | PickPost
    | Join
    | ApplySplit
    | SaveShip
    | Salvage
    | CloseFight
    | PlayOn
    | EndEncounter
    | EndVoyage
    | Undo
    | Forget
    | Remove
    | Surrender
    | Replace
    | Details
    | Announce
    | Cancel
)
_KINDS = {kind.__struct_config__.tag: kind for kind in get_args(Route)}
_PLAYING, _OF_A_PANEL = get_args(Playing), get_args(OfAPanel)


def parse(custom_id: str) -> Route | None:
    """Reads a button's custom id. None for a button that an older Quarterdeck made."""
    tag, _, fields = _parts(custom_id)
    text = tag + fields
    if (kind := _KINDS.get(tag)) is None:
        return None
    try:
        route: Route = msgspec.convert(
            text.split(":", len(kind.__struct_fields__)), kind, strict=False
        )
    except msgspec.ValidationError:
        return None
    return route


def stamp(route: str, count: int) -> str:
    """Puts a count of taps on a route that plays a turn, and leaves any other as it is."""
    tag, _, fields = _parts(route)
    return f"{tag}@{count}{fields}" if _KINDS.get(tag) in _PLAYING else route


def stamp_of(custom_id: str) -> int:
    """Reads that count. A button from before they were stamped has 0."""
    count = _parts(custom_id)[1]
    return int(count) if count.isdecimal() else 0


def playing(controls: list[Control]) -> list[Playing]:
    """The routes of those controls that play a turn."""
    parsed = [parse(e.route) for e in controls if _KINDS.get(_parts(e.route)[0]) in _PLAYING]
    return [each for each in parsed if isinstance(each, Playing)]


def beside_the_panel(controls: list[Control]) -> list[Control]:
    """The controls that are no part of a turn's panel, such as Details."""
    return [each for each in controls if _KINDS.get(_parts(each.route)[0]) not in _OF_A_PANEL]


def left_after(used: Route | None, controls: list[Control]) -> list[Control]:
    """The controls that are still of use, once this one has done its work."""
    if isinstance(used, Answering):
        return [each for each in controls if type(parse(each.route)) is not type(used)]
    if isinstance(used, CloseFight):
        return [e for e in controls if not isinstance(parse(e.route), CloseFight | PlayOn)]
    if not isinstance(used, UsedOnce):
        return controls
    left = [each for each in controls if parse(each.route) != used]
    return first_step_green(left) if isinstance(used, NextStep) else left


def first_step_green(controls: list[Control]) -> list[Control]:
    """The controls, with the first that is a step after a result made green."""
    first = next((each for each in controls if isinstance(parse(each.route), NextStep)), None)
    return [replace(each, style="success") if each is first else each for each in controls]


def _parts(custom_id: str) -> tuple[str, str, str]:
    """Splits a route into its tag, its stamp, and its fields with their colons."""
    head, colon, fields = custom_id.removeprefix(PREFIX).partition(":")
    tag, _, count = head.partition("@")
    return tag, count, colon + fields
