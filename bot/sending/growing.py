"""Adds a tap's reply to the message that was tapped, so that a turn's taps stay in one place."""

from msgspec.structs import replace

from bot.sending.envelope import Sealed
from bot.views import routes
from bot.views.fitting import fits
from bot.views.message import Control, Message


def can_grow(message: Message) -> bool:
    """Whether a message may be rewritten. A picture stays beside the text that it was true for."""
    pictured = any(each.picture for each in message.panels)
    return message.turn is not None and not (pictured or message.file)


def grown(old: Message, new: Sealed) -> Sealed | None:
    """The old story, the new story, and the turn as it now stands.

    None if anything would be lost: a line, a button, or a ping, which no edit gives.
    """
    reply = new.message
    if not (old.turn and reply.turn and old.turn.id == reply.turn.id):
        return None
    controls, story = _controls(old.controls, reply.controls), old.panels[:-1]
    panels = [*story, *reply.panels[:-1], reply.turn.panel]
    if reply.content or reply.file or controls is None or not fits(panels):
        return None
    message = replace(reply, content=old.content, pings=old.pings, panels=panels, controls=controls)
    return Sealed(message, {len(story) + at: each for at, each in new.pictures.items()})


def _controls(old: list[Control], new: list[Control]) -> list[Control] | None:
    """The new controls, with one Details for all of the message. None if another would go."""
    controls = list(new)
    for control in routes.beside_the_panel(old):
        if isinstance(first := routes.parse(control.route), routes.Details):
            controls = _with_details(controls, control, first)
        elif control.route not in [each.route for each in new]:
            return None
    return controls


def _with_details(controls: list[Control], old: Control, first: routes.Details) -> list[Control]:
    for at, each in enumerate(controls):
        if isinstance(last := routes.parse(each.route), routes.Details):
            stamps = first.stamp, first.until or first.stamp, last.stamp
            both = replace(each, route=str(routes.Details(min(stamps), max(stamps))))
            return [*controls[:at], both, *controls[at + 1 :]]
    return [*controls, old]
