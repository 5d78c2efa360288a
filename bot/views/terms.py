"""The words of the sea, each explained in a line."""

from bot.views.message import Panel
from rules.core.record import read_figures

TERMS = read_figures(__package__, "terms.toml", dict[str, str])


def explain(panel: Panel, **shown: object) -> None:
    """Gives a panel the lesson on each of these terms that it shows: `explain(card, Lead=True)`."""
    panel.lessons += [f"{term}: {TERMS[term]}" for term, is_there in shown.items() if is_there]
