"""Whether a ready foe is as hard as it was asked to be, for parties of every kind."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import mean, median

from msgspec import Struct
from msgspec.structs import replace

from benchmarks.limits import limited, share
from benchmarks.taps import play_a_table
from rules.ai.morale import LONG_FIGHT
from rules.characters.character import Role
from rules.characters.creation import Sheet, create
from rules.characters.levels import set_level
from rules.characters.rule_sets import RULE_SETS, USUAL_RULES
from rules.commands.combat.casting import add_listed
from rules.commands.foes import FOES, Difficulty, load_foe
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

SIZES = (1, 4, 6)
SHIPS = ("corvette", "longship", "frigate", "warship", "cruiser")
LEVELS = (3, 5, 8, 12)
FIGHTS = 16  # for each foe and kind of party
TABLES, BRISK = 8, 14  # fights by taps for each foe; the rounds that nine in ten should end within
WIZARD = Sheet(
    level=3, hit_die="d6", dex=14, con=12, skills="sailing +3", weapons="dagger +2 (1d4)"
)
SPELLS = "fireball 2, magic missile 3"


class Company(Struct, frozen=True):
    """A party: the samples' heroes, over again if it is large, and perhaps a wizard as the last."""

    heroes: int = 4
    caster: bool = False
    ship: str = "frigate"
    level: int = 5
    rules: str = USUAL_RULES


def run() -> Iterator[str]:
    yield from lengths()
    yield ""
    yield from odds()


def lengths() -> Iterator[str]:
    """How long a table of four takes over an even foe. The cut-offs act only after LONG_FIGHT."""
    played = [play_a_table(foe, seed) for foe in FOES for seed in range(1, TABLES + 1)]
    rounds = [each.rounds for each in played]
    usual = limited(median(rounds), "{:g}", least=6, most=10)
    brisk = share(mean(each <= BRISK for each in rounds), least=0.9)
    yield f"A table of four, in {len(rounds)} fights: a median of {usual} rounds,"
    yield f"{brisk} within {BRISK}, {sum(e > LONG_FIGHT for e in rounds)} past {LONG_FIGHT},"
    yield f"and {mean(each.won for each in played):.0%} won."


def odds() -> Iterator[str]:
    by_foe: dict[str, list[bool]] = defaultdict(list)
    yield "| Heroes | Green wins against an even foe | With a caster |\n|---|---|---|"
    for heroes in SIZES:
        cells = []
        for caster in (False, True):
            won = {foe: wins(foe, Difficulty.EVEN, heroes, caster, FIGHTS) for foe in FOES}
            for foe, results in won.items():
                by_foe[foe] += results
            cells.append(share(mean(map(mean, won.values())), least=0.45, most=0.75))
        yield f"| {heroes} | {' | '.join(cells)} |"
    yield "\n| Even foe | Green wins, over those parties |\n|---|---|"
    for foe, results in by_foe.items():
        yield f"| {foe} | {share(mean(results), least=0.45, most=0.75)} |"
    yield ""
    for difficulty, least, most in ((Difficulty.EASY, 0.75, 1), (Difficulty.HARD, 0.1, 0.45)):
        parties = product(FOES, SIZES, (False, True))
        won_share = mean(mean(wins(foe, difficulty, n, caster, 2)) for foe, n, caster in parties)
        yield f"Green wins against {difficulty} foes: {share(won_share, least=least, most=most)}"


def wins(foe: str, difficulty: Difficulty, heroes: int, caster: bool, count: int) -> list[bool]:
    """Whether the party held the field in each fight. Its ship, level and rule set are drawn."""
    random, won = Random(f"{foe} {heroes} {caster}"), []
    for _ in range(count):
        drawn = random.choice(SHIPS), random.choice(LEVELS), random.choice(list(RULE_SETS))
        table = muster(Company(heroes, caster, *drawn), random)
        load_foe(table, foe, difficulty=difficulty)
        won.append(fight(table).winner == PARTY)
    return won


def muster(company: Company, random: Random) -> Table:
    """A table with that party at it, each hero a player's."""
    table = Table(Game(), Caller(1, gm=True), Referee(Dice(random)))
    game, level = table.game, company.level
    game.settings.rules = company.rules
    ship = build(table.new_id(), "Ours", company.ship, ranks=level)
    game.combatants[ship.id], ship.side = ship, PARTY
    cast = list(HEROES.values())
    for at in range(company.heroes):
        role, sheet = cast[at % len(cast)]
        if wizard := company.caster and at == company.heroes - 1:
            sheet = replace(WIZARD, skills=sheet.skills if at == 0 else WIZARD.skills)
        hero = create(table.new_id(), f"Hero {at + 1}", sheet, company.rules)
        skills = {skill: total + level - hero.level for skill, total in hero.skills.items()}
        set_level(hero, level)
        hero.skills = skills
        hero.rule_set.levels.make_ready(hero)
        add_listed(hero, SPELLS * wizard)
        game.combatants[hero.id], hero.side, hero.owner = hero, PARTY, 2 + at
        hero.serves, hero.role = ship.id, role if at < len(cast) else Role.SAILOR
        aboard.embark(game, hero, ship, None, table.ref)
    return table


def fight(table: Table) -> TrialResult:
    """Plays the adviser's first choice for everyone, as the green button does, from long range."""
    game, ref = table.game, table.ref
    come_out(table, list(game.ships))
    fights.start(game, Encounter(), list(game.combatants.values()), ref)
    fights.follow_through(game, ref)

    def forget() -> bool:
        ref.paragraphs.clear()
        ref.asides.clear()
        return False

    result = play_to_the_end(game, ref, forget)
    assert result is not None
    return result
