"""Replies about the channel's records: undo, the log, the library and the settings."""

from collections.abc import Sequence
from itertools import groupby

from bot.views.cards import labelled
from bot.views.fitting import DESCRIPTION, width
from bot.views.message import Colour, Message, Panel, mention, plain
from bot.views.replies import reply
from rules.refusal import counted
from rules.sight.overview import Turn
from rules.sight.report import Report
from rules.sight.voyage import SeenVoyage

RECENT_ROUNDS = 2
RECENT_ROOM = DESCRIPTION - 600


def taken_back(
    verb: str,
    titles: Sequence[str],
    turn: Turn | None,
    voyage: SeenVoyage | None = None,
    *,
    new_turn: bool = False,
    private: bool = False,
) -> Message:
    message = reply(Report(turn=turn, voyage=voyage, new_turn=new_turn), private=private)
    panel = Panel(f"{verb}: {counted(len(titles), 'move')}", colour=Colour.SLATE)
    if len(titles) == 1:
        panel.title = f"{verb}: {plain(titles[0])}"
    for title in titles if len(titles) > 1 else ():
        panel.add(f"- {plain(title)}")
    message.panels = [panel, *message.panels] if titles else message.panels
    return message


def log_message(
    entries: Sequence[tuple[int, str]], largest_file: int, fight: int, fights: int
) -> Message:
    """The end of the last rounds to read at once, and all of it as a file."""
    last_round = max(number for number, _ in entries)
    recent = [entry for entry in entries if not 0 < entry[0] <= last_round - RECENT_ROUNDS]
    lines, room = [], RECENT_ROOM
    for line in reversed(_markdown(recent, "### ", "\n").splitlines()):
        if (room := room - width(line) - 1) < 0:
            break
        lines.append(line)
    if fight == fights:
        title = "The latest rounds" if entries[-1][0] else "The latest moves"
    else:
        title = f"The end of fight {fight}" if fight else "Before the first fight"
    panel = Panel(title, colour=Colour.SLATE)
    if fight and fights > 1:
        panel.footer = f"Fight {fight} of {fights}: the fight option chooses another"
    for line in reversed(lines):
        panel.add(line)
    body = _markdown(entries, "## ", "  \n").encode()[100 - largest_file :]
    file = b"# Quarterdeck log\n\n" + body.decode(errors="ignore").encode() + b"\n"
    return Message([panel], private=True, file=("quarterdeck-log.md", file))


def settings_message(
    gms: list[int],
    role: int | None,
    player_dice: bool,
    visibility: str,
    rules: str,
    *,
    auto: bool,
    by_sides: bool,
) -> Message:
    panel = Panel("Settings", colour=Colour.SLATE)
    panel.add(labelled("Rules", [rules]))
    panel.add(labelled("GMs here", [*map(mention, gms)] or ["none yet"]))
    panel.add(labelled("GM role", [f"<@&{role}>" if role else "none, so anyone can be a GM"]))
    panel.add(
        labelled("Players' dice", ["may be entered" if player_dice else "are rolled by the bot"])
    )
    panel.add(labelled("The GM's new creatures", [visibility]))
    panel.add(labelled("The GM's side", ["plays itself" if auto else "waits for the GM"]))
    panel.add(labelled("Turns", ["by sides, each in any order" if by_sides else "in order"]))
    return Message([panel])


def _markdown(entries: Sequence[tuple[int, str]], heading: str, line_end: str) -> str:
    blocks: list[str] = []
    for number, moves in groupby(entries, key=lambda entry: entry[0]):
        if number or blocks:
            blocks.append(heading + (f"Round {number}" if number else "After the fight"))
        blocks += [text.replace("\n", line_end) for _, text in moves]
    return "\n\n".join(blocks)


def unseen_message(news: Sequence[str]) -> Message:
    """What players' moves did to hidden things while the GM was not the one asking."""
    panel = Panel("Unseen by the players", colour=Colour.SLATE)
    for line in "\n".join(news).splitlines():
        panel.add(line)
    return Message([panel], private=True)
