"""A fight's result, and the buttons under it."""

from bot.views import routes
from bot.views.cards import few, labelled
from bot.views.message import Colour, Control, Panel, Worth, gm_only, plain
from rules.sight.ending import SeenEnding
from rules.sight.voyage import BACK_TO_THE_VOYAGE

MOST_TO_SAVE = 3


def ending_panel(ending: SeenEnding) -> Panel:
    panel = Panel(plain(ending.headline), colour=Colour.BRASS)
    for line in ending.how:
        panel.add(plain(line), Worth.VITAL)
    scores = (f"{plain(name)} ({points:,})" for name, points in ending.did_most)
    panel.add(labelled("Most damage", scores, " · "))
    for line in few(ending.troubles, 6):
        panel.add(plain(line))
    if ending.troubles and ending.voyage_taps is None:
        panel.footer = "The GM's /encounter wait gives the crews time to see to it."
    return panel


def ending_controls(ending: SeenEnding) -> list[Control]:
    """What can be done next, the most pressing first. Exactly one button is green."""
    if ending.voyage_taps is not None:
        return [
            back_to_the_voyage(ending.voyage_taps, "success"),
            Control("Play on", str(routes.PlayOn())),
        ]
    controls = [
        *([Control("Play again", str(routes.PlayAgain()))] if ending.of_a_sample else []),
        *(
            Control(f"Save {name} (captain)", str(routes.SaveShip(key)))
            for key, name in ending.to_save[:MOST_TO_SAVE]
        ),
        *(
            Control(f"{label.format(name)} ({ending.salvager})", str(routes.Salvage(key)))
            for label, ships in (
                ("Take {}", ending.to_take),
                ("Pick up {}'s hands", ending.to_pick_up),
            )
            for key, name in ships[:MOST_TO_SAVE]
        ),
        Control(gm_only("End encounter"), str(routes.CloseFight()), "primary"),
        Control("Play on", str(routes.PlayOn())),
        *other_sample_controls(ending.other_samples),
    ]
    return routes.first_step_green(controls)


def back_to_the_voyage(taps: int, style: str) -> Control:
    return Control("Back to the voyage", str(routes.Steer(taps, BACK_TO_THE_VOYAGE)), style)


def other_sample_controls(kinds: tuple[str, ...]) -> list[Control]:
    return [Control(f"Try the {each}", str(routes.AnotherSample(each))) for each in kinds]
