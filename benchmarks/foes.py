"""Whether each ready foe is a fair fight for its match, at low levels and at high."""

from collections.abc import Iterator
from random import Random

from rules.characters.creation import create
from rules.characters.levels import set_level
from rules.commands.enlisting import NewcomerOptions
from rules.commands.foes import FOES, load_foe
from rules.commands.samples.heroes import HEROES
from rules.commands.table import Caller, Table
from rules.commands.turns.ranging import come_out
from rules.core.combatant import PARTY
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.creatures import aboard
from rules.game import Encounter, Game
from rules.moves.turns import fights
from rules.odds.fights import TrialResult, play_to_the_end
from rules.ships.design import build

LEVELS, FIGHTS = (1, 5, 10, 20), 40


def run() -> Iterator[str]:
    yield f"| Foe | Against | {' | '.join(f'Party wins, level {each}' for each in LEVELS)} |"
    yield "|---" * (len(LEVELS) + 2) + "|"
    for name, foe in FOES.items():
        shares = " | ".join(f"{party_wins(name, level, FIGHTS):.0%}" for level in LEVELS)
        yield f"| {name} | {foe.match} | {shares} |"


def party_wins(foe: str, level: int, count: int) -> float:
    """How often the party holds the field. A fight with no victor counts as half."""
    random = Random(level)
    endings = [fight(foe, level, random) for _ in range(count)]
    return sum(0.5 if e is None or e.winner is None else e.winner == PARTY for e in endings) / count


def fight(foe: str, level: int, random: Random) -> TrialResult | None:
    """The foe's match with the samples' three heroes aboard, all on auto from long range."""
    table = Table(Game(), Caller(1, gm=True), Referee(Dice(random)))
    game, ref = table.game, table.ref
    ship = build(table.new_id(), "Ours", FOES[foe].match, ranks=level)
    game.combatants[ship.id], ship.side = ship, PARTY
    for name, (role, sheet) in HEROES.items():
        hero = create(table.new_id(), name, sheet)
        hero.skills = {skill: total + level - hero.level for skill, total in hero.skills.items()}
        set_level(hero, level)
        game.combatants[hero.id], hero.side, hero.serves, hero.role = hero, PARTY, ship.id, role
        aboard.embark(game, hero, ship, None, ref)
    load_foe(table, foe, None, None, NewcomerOptions(), None)
    come_out(table, list(game.ships))
    fights.start(game, Encounter(), list(game.combatants.values()), ref)
    fights.follow_through(game, ref)

    def forget() -> bool:
        ref.paragraphs.clear()
        ref.asides.clear()
        return False

    return play_to_the_end(game, ref, forget)
