"""How a benchmark states a limit. The run fails if any line that it prints has missed one."""

from math import inf

MISSED = "MISSED"


def limited(value: float, form: str, *, least: float = -inf, most: float = inf) -> str:
    """Writes a figure in a form such as `{:.1f} s`, and marks it if it is outside its limits."""
    if least <= value <= most:
        return form.format(value)
    side, limit = ("at least", least) if value < least else ("at most", most)
    return f"{form.format(value)} ({MISSED}: {side} {form.format(limit)})"


def share(value: float, *, least: float = -inf, most: float = inf) -> str:
    """The same, as a percentage."""
    return limited(value, "{:.0%}", least=least, most=most)
