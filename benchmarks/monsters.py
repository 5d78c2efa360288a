"""What each way of meeting the sample's monster comes to, under each rule set."""

from collections.abc import Iterator
from random import Random
from statistics import median

from benchmarks import taps
from benchmarks.limits import share
from rules.characters.rule_sets import RULE_SETS
from rules.encounter.scenes.current import outcome
from rules.sight.turn import Button, SeenPanel

GAMES = 60


def only(*labels: str) -> taps.Tapper:
    """The first move whose label starts so, in that order; or else End turn."""

    def tap(panel: SeenPanel, random: Random) -> str:
        offers = (*panel.likely, *panel.attacks, *panel.others)
        keys = (
            each.key for label in labels for each in offers if f"{each.label}.".startswith(label)
        )
        return next(keys, Button.END_TURN)

    return taps.Tapper(tap)


running = only("Right", "Axes", "Evade", "Tack.", "Cut", "Hack", "Help sail")
WINS = {taps.careful: (0.6, 1), taps.at_random: (0, taps.RANDOM_WINS)}
PLANS = {
    "the advised move": taps.careful,
    "only at its body": only("Fire at", "Attack Wrackmaw"),
    "running": running,
    "at random": taps.at_random,
}


def run() -> Iterator[str]:
    yield "| Against the monster | Rules | Rounds | Beats it | Gets away |\n" + "|---" * 5 + "|"
    for plan, tapper in PLANS.items():
        for rules in RULE_SETS:
            played = taps.games("monster", tapper, GAMES, rules)
            rounds, fled = median(e.rounds for e in played), sum(map(_fled, played)) / GAMES
            least, most = WINS.get(tapper, (0, 1))
            won = share(taps.share_won(played), least=least, most=most)
            away = share(fled, least=0.5 * (tapper is running))
            yield f"| {plan} | {rules} | {rounds:g} | {won} | {away} |"


def _fled(played: taps.Played) -> bool:
    result = outcome(played.game)
    return result is not None and result.side == played.game.ships[0].side and not played.won
