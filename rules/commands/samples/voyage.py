"""A month at sea in a frigate, with a sum to raise. Its sea and its story are rolled each time."""

from rules.commands.samples import stage
from rules.commands.table import Table
from rules.commands.voyage import setting_out
from rules.encounter.voyage import fleet
from rules.moves.campaign import purse
from rules.ships.crew import Priority
from rules.voyage.chance import one_of
from rules.voyage.figures import FIGURES
from rules.voyage.voyage import Charter

PURSE, TO_RAISE, LAST_DAY = 1_000, 8_000, 30
SET_PIECE_DAYS = (3, 9, 16)
SPARE_HANDS = 4
SKILLS = (
    {"diplomacy": 6, "bluff": 6, "sense motive": 4},
    {"intimidate": 6, "perception": 3, "swim": 6, "climb": 6},
    {"survival": 4, "stealth": 6},
)


def set_up(table: Table) -> None:
    game, ref = table.game, table.ref
    petrel = stage.launch(table, "4 green fire, 2 ballistae", spare_hands=SPARE_HANDS)
    petrel.helm.priority = Priority.BALANCED
    for hero, skills in zip(stage.add_heroes(table, petrel), SKILLS, strict=True):
        hero.skills |= skills
    story = one_of(ref.dice, FIGURES.stories)
    their_own = purse.gold_of(game)
    purse.set_gold(game, None, PURSE)
    charter = Charter(title=story.title, deed=story.deed, gold=TO_RAISE, last_day=LAST_DAY)
    setting_out.start(table, None, petrel.name, charter)
    voyage = fleet.voyage_of(game)
    voyage.sample, voyage.purse_before = True, their_own
    pieces = [one_of(ref.dice, each) for each in story.set_pieces]
    voyage.upcoming.set_pieces = list(zip(SET_PIECE_DAYS, pieces, strict=True))
    stage.forget_setting_up(table)
    ref.begin(None, "{}", story.title)
    ref.note(None, "{}", story.tells)
    aim = "Bring the {} into any port with {} gp by Day {}: trade, take prizes, or both."
    ref.note(None, aim, petrel, f"{TO_RAISE:,}", LAST_DAY)
