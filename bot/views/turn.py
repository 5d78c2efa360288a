"""A turn's buttons and menus."""

from bot.views import routes
from bot.views.message import Control, Option, dotted
from rules.sight.overview import Turn
from rules.sight.turn import Button, SeenOffer

LIKELY_ROW, USUAL_ROW = 0, 1
MOST_OTHER_TURNS, MOST_IN_A_MENU = 2, 25


def turn_controls(turn: Turn) -> list[Control]:
    if turn.side:
        return _of_a_side(turn)
    panel, place = turn.panel, (turn.id.encounter, turn.id.turn, turn.id.entry)

    def press(key: str) -> str:
        return str(routes.Press(*place, key))

    controls = [
        Control(_with_chance(offer), press(offer.key), _style(offer), row=LIKELY_ROW)
        for offer in panel.likely
    ]
    if panel.masked:
        controls.append(Control("Choose a move", str(routes.OpenPanel(*place)), row=LIKELY_ROW))
    play_on = "Play a round" if panel.unattended else "Play GM's turns"
    usual = [
        Control(play_on, press(Button.THE_GMS), "success") if panel.the_gms else None,
        Control("End turn", press(Button.END_TURN), "primary"),
        Control("Auto", press(Button.AUTO)) if panel.can_auto else None,
        Control("Undo", str(routes.TakeBack())),
    ]
    for control in filter(None, usual if turn.also is None else _of_ones_own(turn)):
        control.row = USUAL_ROW
        controls.append(control)
    menus = (("Fire at…" if panel.of_a_ship else "Attack…", panel.attacks), ("More…", panel.others))
    for number, (label, offers) in enumerate(menus):
        if offers:
            route = str(routes.Choose(*place, number))
            controls.append(Control(label, route, options=[*map(_option, offers)]))
    return [*controls, *(_other_turns(turn) or _cards(turn))]


def _other_turns(turn: Turn) -> list[Control]:
    """A menu, when there are more than the buttons can hold."""
    options = [Option(name, str(entry)) for entry, name in (turn.also or ())[:MOST_IN_A_MENU]]
    route = str(routes.OpenPanel(turn.id.encounter, turn.id.turn, 0))
    if len(options) <= MOST_OTHER_TURNS:
        return []
    return [Control("Play another…", route, options=options)]


def _cards(turn: Turn) -> list[Control]:
    cards = [Option(name, key) for key, name in turn.panel.cards]
    return [Control("Show a card…", str(routes.ShowCard()), options=cards)] if cards else []


def _of_a_side(turn: Turn) -> list[Control]:
    """The same for everyone: each person's moves are behind the first."""
    place = turn.id.encounter, turn.id.turn, turn.id.entry
    play_on = "Play a round" if turn.panel.unattended else "Play GM's turns"
    controls = [
        Control("My moves", str(routes.OpenPanel(*place)), "success", row=LIKELY_ROW),
        Control("Done", str(routes.Press(*place, Button.DONE)), "primary", row=LIKELY_ROW),
    ]
    for_the_gm: list[tuple[bool, str, routes.Route]] = [
        (turn.panel.the_gms, play_on, routes.Press(*place, Button.THE_GMS)),
        (bool(turn.owners), "Nudge", routes.Nudge()),
        (bool(turn.owners), "Play them on auto", routes.Press(*place, Button.PLAY_THEM)),
        (True, "Undo", routes.TakeBack()),
    ]
    controls += [Control(name, str(to), row=USUAL_ROW) for shown, name, to in for_the_gm if shown]
    return [*controls, *_cards(turn)]


def _of_ones_own(turn: Turn) -> list[Control | None]:
    """The usual row of a person's own panel, with the way to their other turns."""
    side, place = (
        (turn.id.encounter, turn.id.turn),
        (turn.id.encounter, turn.id.turn, turn.id.entry),
    )
    others = (turn.also or ())[:MOST_OTHER_TURNS]
    return [
        Control("Done", str(routes.Press(*side, 0, Button.DONE)), "primary"),
        Control("End turn", str(routes.Press(*place, Button.END_TURN))) if others else None,
        Control("Auto", str(routes.Press(*place, Button.AUTO))) if turn.panel.can_auto else None,
        *(
            Control(f"{name}'s moves", str(routes.OpenPanel(*side, entry)))
            for entry, name in others
        ),
    ]


def left_line(turn: Turn) -> str:
    return f"*Still to use: {', '.join(turn.panel.left)}*" if turn.panel.left else ""


def _option(offer: SeenOffer) -> Option:
    return Option(offer.label, offer.key, dotted(_percent(offer), offer.hint))


def _with_chance(offer: SeenOffer) -> str:
    return dotted(offer.label, _percent(offer))


def _percent(offer: SeenOffer) -> str:
    return "" if offer.chance is None else f"{offer.chance:.0%}"


def _style(offer: SeenOffer) -> str:
    return "success" if offer.advised else "danger" if offer.harms else "secondary"
