"""Keeps every message within Discord's limits, dropping arithmetic before outcomes."""

from msgspec.structs import replace

from bot.views.message import Line, Message, Panel

CONTENT, TITLE, DESCRIPTION, FOOTER = 2_000, 256, 4_096, 500
ALL_EMBEDS, MOST_EMBEDS = 6_000, 10
LONGEST_LINE = 1_200
ROOM_FOR_NOTICE = 50


def width(text: str) -> int:
    """A text's length as Discord counts it, with an emoji as two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    if width(text) <= most:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + "…"


def fit(message: Message) -> Message:
    """Trims a message to Discord's limits.

    Of too many panels the last two stay, since they hold the turn or the result.
    """
    first, rest = message.panels[: MOST_EMBEDS - 2], message.panels[MOST_EMBEDS - 2 :]
    panels = [
        replace(
            panel,
            title=clip(panel.title, TITLE),
            footer=clip(panel.footer, FOOTER),
            lines=[Line(clip(line.text, LONGEST_LINE), line.worth) for line in panel.lines],
        )
        for panel in (*first, *rest[-2:])
    ]
    if panels and not fits(panels):
        _shorten(panels)
    return replace(message, content=clip(message.content, CONTENT), panels=panels)


def fits(panels: list[Panel]) -> bool:
    """Whether panels can share a message with nothing left out."""
    texts = [width("\n".join([line.text for line in each.lines])) for each in panels]
    fixed = sum(width(each.title) + width(each.footer) for each in panels)
    within = max(texts) <= DESCRIPTION and sum(texts) + fixed <= ALL_EMBEDS
    return within and len(panels) <= MOST_EMBEDS


def _shorten(panels: list[Panel]) -> None:
    """Drops lines until each panel fits, and all do together, and says how many have gone."""
    fixed = sum(width(panel.title) + width(panel.footer) + ROOM_FOR_NOTICE for panel in panels)
    left_out = [_thin([panel], DESCRIPTION - ROOM_FOR_NOTICE)[0] for panel in panels]
    for panel, *counts in zip(panels, left_out, _thin(panels, ALL_EMBEDS - fixed), strict=True):
        if sum(counts):
            panel.add(f"*… and {sum(counts):,} more lines that do not fit.*")


def _thin(panels: list[Panel], room: int) -> list[int]:
    """Drops the least worthy lines, the lowest in their panel first. Returns each one's count."""
    excess = sum(width(line.text) + 1 for panel in panels for line in panel.lines) - room
    if excess <= 0:
        return [0] * len(panels)
    places = [(at, row) for at, panel in enumerate(panels) for row in range(len(panel.lines))]
    places.sort(key=lambda place: (panels[place[0]].lines[place[1]].worth, -place[1]))
    dropped: set[tuple[int, int]] = set()
    for at, row in places:
        if excess <= 0:
            break
        excess -= width(panels[at].lines[row].text) + 1
        dropped.add((at, row))
    counts = []
    for at, panel in enumerate(panels):
        kept = [line for row, line in enumerate(panel.lines) if (at, row) not in dropped]
        counts.append(len(panel.lines) - len(kept))
        panel.lines = kept
    return counts
