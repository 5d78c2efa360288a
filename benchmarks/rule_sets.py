"""How hard each sample is under each rule set, as it comes and with everyone nine levels higher.

A sample takes no level, so the higher one is made as a GM would make it: every creature and ship
gains the levels, on both sides.
"""

from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks import taps
from benchmarks.limits import share
from rules.characters import levels
from rules.characters.character import Character
from rules.characters.rule_sets import RULE_SETS, USUAL_RULES
from rules.commands.samples.sample import ENCOUNTERS
from rules.commands.table import Table
from rules.encounter.vehicles import riding
from rules.ships import design

GAMES, AS_IT_COMES, LEVELS = 100, 3, (3, 12)
LEEWAY = 0.2  # by which another edition's share of wins may lie outside the first's


def raise_everyone(table: Table, by: int) -> None:
    game = table.game
    for ship in game.ships if by else ():
        design.redesign(ship, ship.level + by)
    for creature in game.characters if by else ():
        if not riding.is_hitched(game, creature):
            _raise(creature, by)


def _raise(creature: Character, by: int) -> None:
    """Gives it levels. Where a player would spend ranks, each skill has one for each."""
    rules, level = creature.rule_set, creature.level
    levels.set_level(creature, level + by)
    rules.levels.arm(creature)
    if rules.edition == RULE_SETS[USUAL_RULES].edition:
        creature.skills = {name: total + by for name, total in creature.skills.items()}


def played(kind: str, rules: str, level: int, games: int = GAMES) -> list[taps.Played]:
    prepare = partial(raise_everyone, by=level - AS_IT_COMES)
    return [taps.play(kind, taps.careful, n, n % 3, rules, prepare) for n in range(1, games + 1)]


def run() -> Iterator[str]:
    yield f"| Sample | Level | {' | '.join(RULE_SETS)} |\n" + "|---" * (2 + len(RULE_SETS)) + "|"
    usual = RULE_SETS[USUAL_RULES].edition
    for kind in ENCOUNTERS:
        for level in LEVELS:
            games = {rules: played(kind, rules, level) for rules in RULE_SETS}
            won = {rules: taps.share_won(each) for rules, each in games.items()}
            known = [won[name] for name, rules in RULE_SETS.items() if rules.edition == usual]
            cells = (
                f"{share(won[rules], least=min(known) - LEEWAY, most=max(known) + LEEWAY)} "
                f"in {median(e.rounds for e in each):g}"
                for rules, each in games.items()
            )
            yield f"| {kind} | {level} | {' | '.join(cells)} |"
