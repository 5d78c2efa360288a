"""A turn's buttons and menus."""

from bot.views import routes
from bot.views.ending import back_to_the_voyage
from bot.views.message import Control, Message, Option, dotted, gm_only, percent, plain
from rules.sight.overview import Turn
from rules.sight.turn import MOST_IN_A_MENU, Button, SeenOffer

LIKELY_ROW, USUAL_ROW = 0, 1
MOST_OTHER_TURNS = 2
_TAKE_BACK = str(routes.TakeBack())


def turn_controls(turn: Turn) -> list[Control]:
    """The adviser's buttons, the usual ones, and the menus. Exactly one button is green."""
    controls = _of_a_side(turn) if turn.side else _of_one_place(turn)
    if turn.voyage_taps is not None:
        controls.append(back_to_the_voyage(turn.voyage_taps, "primary"))
    return controls


def _of_one_place(turn: Turn) -> list[Control]:
    panel, place = turn.panel, (turn.id.encounter, turn.id.turn, turn.id.entry)
    controls = [
        Control(
            each.capitalize(),
            str(routes.TotalsForm(*place, each)),
            "success" if each == panel.green else "secondary",
        )
        for each in panel.forms
    ]
    controls += [
        _button(turn, _with_chance(each), each.key, "danger" if each.harms else "secondary")
        for each in panel.likely
    ]
    if panel.masked:
        controls.append(Control(gm_only("Choose a move"), str(routes.OpenPanel(*place))))
    usual = [
        _button(turn, _play_on(turn), Button.THE_GMS) if panel.the_gms else None,
        _button(turn, "End turn", Button.END_TURN, "primary"),
        _button(turn, "Auto", Button.AUTO) if panel.can_auto else None,
        Control(gm_only("Undo"), _TAKE_BACK),
    ]
    for control in controls:
        control.row = LIKELY_ROW
    for control in filter(None, usual if turn.also is None else _of_ones_own(turn)):
        control.row = USUAL_ROW
        controls.append(control)
    attacks = "Other attacks…" if panel.forms else "Attack…"  # a guest's own are in their form
    menus = (("Fire at…" if panel.of_a_ship else attacks, panel.attacks), ("More…", panel.others))
    for number, (label, offers) in enumerate(menus):
        if offers:
            route = str(routes.Choose(*place, number))
            controls.append(Control(label, route, options=[*map(_option, offers)]))
    return [*controls, *(_other_turns(turn) or _cards(turn))]


def among_gms(reply: list[Message]) -> None:
    """Stops Undo saying whose it is, for a table with nobody whom it would refuse."""
    for control in (each for message in reply for each in message.controls):
        if control.route == _TAKE_BACK:
            control.label = "Undo"


def _button(turn: Turn, label: str, key: str, style: str = "secondary") -> Control:
    route = routes.Press(turn.id.encounter, turn.id.turn, turn.id.entry, key)
    return Control(label, str(route), "success" if key == turn.panel.green else style)


def _play_on(turn: Turn) -> str:
    return "Play a round" if turn.panel.unattended else "Play GM's turns"


def _other_turns(turn: Turn) -> list[Control]:
    """A menu of the other open turns, when there are more than the buttons can hold."""
    options = [Option(name, str(entry)) for entry, name in (turn.also or ())[:MOST_IN_A_MENU]]
    route = str(routes.OpenPanel(turn.id.encounter, turn.id.turn, 0))
    if len(options) <= MOST_OTHER_TURNS:
        return []
    return [Control("Play another…", route, options=options)]


def _cards(turn: Turn) -> list[Control]:
    cards = [Option(name, key) for key, name in turn.panel.cards]
    return [Control("Show a card…", str(routes.ShowCard()), options=cards)] if cards else []


def _of_a_side(turn: Turn) -> list[Control]:
    """The buttons of a side's turn. Each person's own moves are behind the first."""
    place = turn.id.encounter, turn.id.turn, turn.id.entry
    controls = [
        Control("My moves", str(routes.OpenPanel(*place)), "success", row=LIKELY_ROW),
        Control("Done", str(routes.Press(*place, Button.DONE)), "primary", row=LIKELY_ROW),
    ]
    for_the_gm: list[tuple[bool, str, routes.Route]] = [
        (turn.panel.the_gms, _play_on(turn), routes.Press(*place, Button.THE_GMS)),
        (bool(turn.owners), gm_only("Nudge"), routes.Nudge()),
        (bool(turn.owners), gm_only("Play them on auto"), routes.Press(*place, Button.PLAY_THEM)),
        (True, gm_only("Undo"), routes.TakeBack()),
    ]
    controls += [Control(name, str(to), row=USUAL_ROW) for shown, name, to in for_the_gm if shown]
    return [*controls, *_cards(turn)]


def _of_ones_own(turn: Turn) -> list[Control | None]:
    """The usual row of a person's own panel, with the way to their other turns."""
    side, panel = (turn.id.encounter, turn.id.turn), turn.panel
    others = (turn.also or ())[:MOST_OTHER_TURNS]
    last = panel.green == Button.END_TURN and not others
    on_auto = panel.green == Button.THE_GMS
    return [
        Control("Done", str(routes.Press(*side, 0, Button.DONE)), "success" if last else "primary"),
        _button(turn, "End turn", Button.END_TURN) if others else None,
        _button(turn, _play_on(turn), Button.THE_GMS) if on_auto else None,
        _button(turn, "Auto", Button.AUTO) if panel.can_auto and not on_auto else None,
        *(
            Control(f"{name}'s moves", str(routes.OpenPanel(*side, entry)))
            for entry, name in others
        ),
    ]


def panel_lines(turn: Turn) -> list[str]:
    """What the enemy is about to do, and what is left of the turn."""
    panel = turn.panel
    signs = [f"⚠️ **{plain(name)}:** {', '.join(seen)}" for name, seen in panel.signs]
    post = f". As {panel.post}, your action adds your skill" if panel.post else ""
    if panel.masked and turn.owners:
        return [*signs, "*Only the GM sees a masked one's moves: type your order, or press Auto.*"]
    return [*signs, f"*Still to use: {', '.join(panel.left)}{post}*" if panel.left else ""]


def _option(offer: SeenOffer) -> Option:
    return Option(offer.label, offer.key, dotted(percent(offer.chance), offer.hint))


def _with_chance(offer: SeenOffer) -> str:
    return dotted(offer.label, percent(offer.chance))
