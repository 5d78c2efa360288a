"""A report, as the message that tells it."""

from msgspec.structs import replace

from bot.views import routes
from bot.views.cards import few, labelled
from bot.views.ending import ending_controls, ending_panel
from bot.views.illustrations import boarding_panel, deck_panel, illustrated
from bot.views.message import (
    Control,
    Message,
    Option,
    Panel,
    TurnInFull,
    Worth,
    gm_only,
    mention,
    plain,
)
from bot.views.order import bearings_text, card_panel, order_panel, turn_panel
from bot.views.ships import outlook
from bot.views.start import claim_controls, rules_question
from bot.views.story import story_panels
from bot.views.turn import USUAL_ROW, panel_lines, turn_controls
from bot.views.vehicles import chase_lines
from bot.views.voyage import voyage_controls, voyage_panel
from rules.sight.deck import DeckPlan
from rules.sight.overview import FEW_SHIPS, Card
from rules.sight.report import Report


def reply(report: Report, *, private: bool = False, stamp: int | None = None) -> Message:
    """One message, however much happened. With the `stamp` of a move, it can offer Details."""
    message = Message(private=private, names=report.names)
    story = _story(report)
    if report.cards and not any(panel.lines for panel in story):
        message.content = " ".join(f"{panel.title}." for panel in story if panel.title)
    else:
        message.panels += [panel for panel in story if panel.title or panel.lines]
    message.panels += [_card(report, card, deck) for card, deck in report.cards]
    message.panels += [deck_panel(deck, point, report.names) for deck, point in report.decks]
    if report.boarding:
        message.panels.append(boarding_panel(report.boarding, report.names))
    message.panels += _closing(report)
    message.turn = _in_full(report, message.panels)
    if report.claimable and not (report.overview or report.turn or report.voyage):
        message.panels = _opening(report)
    if report.turn and report.new_turn and not private:
        message.pings = report.turn.owners
        if message.pings:
            owners = " ".join(map(mention, message.pings))
            side, name = report.turn.side, plain(report.turn.place.name)
            message.content = f"{owners} " + (
                "You are up, in any order." if side else f"{name} is up."
            )
    for person, name in report.claimed:
        message.content = f"{mention(person)} plays {plain(name)}.\n{message.content}".strip()
    message.controls = _controls(report)
    if report.usual_rules:
        question, answers = rules_question(in_force=report.usual_rules)
        message.panels.insert(len(message.panels) - bool(report.turn), question)
        message.controls += answers
    if report.more and stamp is not None:
        row = USUAL_ROW if report.turn or report.voyage else None
        message.controls.append(Control("Details", str(routes.Details(stamp)), row=row))
    return message


def _in_full(report: Report, panels: list[Panel]) -> TurnInFull | None:
    """The turn's panel in full, unless the last panel has more in it than the turn."""
    turn = report.turn
    if (voyage := report.voyage) and not (voyage.finish or voyage.chart or report.overview):
        return TurnInFull((voyage.day, voyage.stop), panels[-1])
    if not turn or report.overview or report.new_order or report.ending or panels[-1].picture:
        return None
    panel = turn_panel(turn)
    for line in panel_lines(turn):
        panel.add(line, Worth.VITAL)
    return TurnInFull(turn.id, panel)


def _opening(report: Report) -> list[Panel]:
    """A sample's scene with its picture, and then the heroes, next to their buttons."""
    (scene,) = story_panels(report.paragraphs[:1])
    heroes = _story(replace(report, paragraphs=report.paragraphs[1:]))
    scene.picture = report.sea
    return [illustrated(scene, report.road or report.chart, report.names), *heroes]


def _card(report: Report, card: Card, deck: DeckPlan | None) -> Panel:
    panel = card_panel(card, deck)
    for bearings in [each for each in report.ranges if each.name == card.name]:
        panel.add(bearings_text(bearings), Worth.DETAIL)
    return panel


def _closing(report: Report) -> list[Panel]:
    """The order, the turn or the result. The last panel has the chart, or the road."""
    panels, turn = [], report.turn
    if report.overview:
        panels.append(order_panel(report.overview))
    elif turn:
        crowded = report.chart and len(report.chart.vessels) > FEW_SHIPS
        brief = replace(turn, bearings=None) if crowded or report.same_ranges else turn
        panels.append(turn_panel(brief, midway=report.mid_turn))
        panels[-1].add(labelled("New order", few(map(plain, report.new_order), 12)))
    for line in panel_lines(turn) if turn else ():
        panels[-1].add(line, Worth.VITAL)
    if report.ending:
        panels.append(ending_panel(report.ending))
    plans = [*filter(None, (report.road, report.replay or report.chart))]
    if panels and plans:
        illustrated(panels[-1], plans.pop(), report.names)
        panels[:0] = [illustrated(Panel("The chase"), each, report.names) for each in plans]
    return [*panels, voyage_panel(report.voyage)] if report.voyage else panels


def _story(report: Report) -> list[Panel]:
    panels = story_panels(report.paragraphs) or [Panel("")]
    panel = panels[-1]
    for ship in (each for each in report.outlooks if each.hull and each.hull.wet):
        name = (
            f"**{plain(ship.name)}** · "
            if len(report.outlooks) + len(report.paragraphs) > 2
            else ""
        )
        panel.add(name + "\n".join(outlook(ship)))
    if len(report.chase) > 1:
        for line in chase_lines(report.chase):
            panel.add(line)
    for aside in report.asides:
        panel.add(f"*{plain(aside)}*", Worth.VITAL)
    return panels


def _controls(report: Report) -> list[Control]:
    controls = claim_controls(report.claimable)
    if controls and not (report.turn or report.voyage or report.ending):
        controls[0].style = "success"
    if report.ending:
        controls += ending_controls(report.ending)
    if report.newcomers:
        controls.append(
            Control(
                gm_only("Bring out of hiding" if report.lurking else "Join the order"),
                str(routes.Join(*report.newcomers)),
            )
        )
    for key, name in report.sideless[:1]:
        controls.append(
            Control(gm_only(f"{name} is the party's"), str(routes.SettleSide(key, True)))
        )
        controls.append(Control(gm_only("It is not"), str(routes.SettleSide(key, False))))
    if report.posts and not report.turn:
        options = [Option(post.capitalize(), post, line) for post, line in report.posts.posts]
        route = str(routes.PickPost(report.posts.key))
        controls.append(Control(f"Take a post for {report.posts.name}…", route, options=options))
    if report.voyage:
        buttons = [each for each in controls if not each.options]  # it has no row for a menu
        for each in buttons:
            each.row = USUAL_ROW
        return [*voyage_controls(report.voyage), *buttons]
    return [*turn_controls(report.turn), *controls] if report.turn else controls
