"""What every kind of card shares."""

from collections.abc import Iterable, Sequence

from bot.views.message import Colour, Panel, dotted, mention, plain
from rules.core.combatant import Status
from rules.core.names import group_name, number_in
from rules.core.spans import roughly
from rules.refusal import counted, listed
from rules.sight.seen import Seen, SeenCondition, SeenWeapon

GAUGE_CELLS = 10
OUT = {Status.SUNK, Status.DEAD, Status.DESTROYED, Status.BURNT_OUT}


def gauge(fraction: float) -> str:
    """A bar of filled and empty cells.

    It is never empty while there is any, nor full until it is.
    """
    filled = max(int(fraction * GAUGE_CELLS), fraction > 0)
    filled = min(GAUGE_CELLS, max(0, filled))
    return "▰" * filled + "▱" * (GAUGE_CELLS - filled)


def hit_points(hp: tuple[int, int]) -> str:
    return f"HP {hp[0]}/{hp[1]}"


def hp_gauge(hp: tuple[int, int]) -> str:
    return f"**{hit_points(hp)}** {gauge(hp[0] / hp[1])}"


def blank_card(seen: Seen, kind: str, *, alarming: bool = False) -> Panel:
    colour = Colour.FIRE if alarming else Colour.BRASS if seen.state else Colour.SEA
    title = dotted(plain(seen.name), plain(kind), seen.state, seen.secrecy)
    return Panel(title, colour=Colour.SLATE if seen.state in OUT else colour)


def allegiance(seen: Seen) -> str:
    side = seen.side and f"Side: {plain(seen.side)}"
    return dotted(side, seen.owner and f"Owner: {mention(seen.owner)}")


def labelled(label: str, items: Iterable[str], between: str = ", ") -> str:
    text = between.join(items)
    return f"**{label}:** {text}" if text else ""


def few(names: Iterable[str], most: int = 14) -> list[str]:
    every = list(names)
    return (
        every if len(every) <= most else [*every[: most - 1], f"and {len(every) - most + 1} more"]
    )


def crowd(names: Sequence[str]) -> str:
    """Names several: `Mira and Pike`, or `Orc ×8`."""
    if len(names) > 1 and len(stems := set(map(group_name, names))) == 1:
        return f"{stems.pop()} ×{len(names)}"
    return listed(names, most=4)


def weapon_list(weapons: Iterable[SeenWeapon]) -> list[str]:
    """Lists weapons, those alike together: `ballista 1, 2 at D1, D3 (ready in 1 round)`."""
    alike: dict[tuple[str, str], list[SeenWeapon]] = {}
    for weapon in weapons:
        notes = [
            "silk" if weapon.silk else "",
            hit_points(weapon.hp) if weapon.hp else "",
            f"ready in {counted(weapon.ready_in, 'round')}" if weapon.ready_in else "",
        ]
        note = ", ".join(filter(None, notes)) if weapon.in_action else "out of action"
        alike.setdefault((group_name(weapon.name), note), []).append(weapon)
    told = []
    for (kind, note), group in alike.items():
        numbers = ", ".join(number_in(each.name) for each in group)
        squares = ", ".join(each.square for each in group if each.square)
        pieces = (plain(kind), numbers, squares and f"at {squares}", note and f"({note})")
        told.append(" ".join(filter(None, pieces)))
    return told


def cord_line(cords: tuple[tuple[str, int], ...]) -> str:
    ties = [f"{plain(name)} by {counted(count, 'cord')}" for name, count in cords]
    return f"Bound to {listed(ties)}" if ties else ""


def condition_text(condition: SeenCondition, *, short: bool = False) -> str:
    """Writes a condition. If it is to be `short`, a ready spell's figures are left to the card."""
    modifiers = () if short and condition.of_a_spell else condition.modifiers
    notes = [f"{bonus:+} {roll}" for roll, bonus in modifiers]
    if condition.rounds is not None:
        notes.append(roughly(condition.rounds) if condition.rounds else "ends this round")
    return plain(condition.name) + (f" ({', '.join(notes)})" if notes else "")
