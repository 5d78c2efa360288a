"""A fight's charts, one after another, as an animated GIF."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from PIL import Image

from bot.views.picture import colours as c
from bot.views.picture.chart.compose import compose
from bot.views.picture.chart.places import place, scale_for
from bot.views.picture.chart.signs import entries
from bot.views.picture.key import Key
from bot.views.picture.layout import DOTS_WIDE, HEADER
from bot.views.picture.pen import Point, between
from rules.sight.chart import ChartPlan, ReplayPlan

MOST_ROUNDS = 30
_MOST_FIGURES = 420  # vessels drawn in all the frames together, which is what takes time and bytes
_MOST_FRAMES = 44
_MOST_GLIDES = 4  # frames between two rounds
_DOT = 1.5
# In milliseconds.
_WHOLE, _LONGEST_ROUND, _GLIDE, _ENDING = 15_000, 1_100, 60, 3_000


def draw_replay(plan: ReplayPlan) -> bytes:
    frames, times = zip(*_frames(plan.charts), strict=True)
    gif = BytesIO()
    frames[0].save(
        gif, "GIF", save_all=True, append_images=frames[1:], duration=times, loop=0, optimize=False
    )
    return gif.getvalue()


def sampled(charts: Sequence[ChartPlan], most: int) -> Sequence[ChartPlan]:
    """Picks at most so many charts, evenly spaced, with the first and the last."""
    if len(charts) <= most:
        return charts
    return [charts[round(n * (len(charts) - 1) / (most - 1))] for n in range(most)]


def _frames(every: Sequence[ChartPlan]) -> Iterator[tuple[Image.Image, int]]:
    """Draws each frame, with its time. In a short fight, vessels glide from round to round."""
    fleet = max(1, *(len(chart.vessels) for chart in every))
    budget = max(4, min(_MOST_FRAMES, _MOST_FIGURES // fleet))
    charts = sampled(every, min(MOST_ROUNDS, budget))
    scale, key = scale_for(charts), Key(entries(charts), _DOT)
    places = [place(chart, scale) for chart in charts]
    moves = [n for n in range(len(charts) - 1) if places[n] != places[n + 1]]
    glides = min(_MOST_GLIDES, (budget - len(charts)) // max(1, len(moves)))
    pause = min(_LONGEST_ROUND, _WHOLE // len(charts))
    for n, chart in enumerate(charts):
        for step in range(1 + glides * (n in moves)):
            now = _glided(places[n], places[n + 1], step / (glides + 1)) if step else places[n]
            canvas = compose(chart, scale, now, key, _DOT)
            canvas.fill(c.YELLOW, 0, HEADER - 2, DOTS_WIDE * (n + 1) / len(charts), HEADER)
            yield canvas.image, _GLIDE if step else pause if n + 1 < len(charts) else _ENDING


def _glided(start: dict[str, Point], end: dict[str, Point], share: float) -> dict[str, Point]:
    return {tag: between(at, end.get(tag, at), share) for tag, at in start.items()}
