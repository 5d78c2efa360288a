"""At each step of a fight, a twin with other secrets is made, and players can tell no difference.

The twin is never played on, since masked figures rightly decide what happens next. So this finds
any number, chance, button, sign or piece of advice that is worked out from a secret.
"""

from itertools import islice
from random import Random

import msgspec
import pytest

from rules import document
from rules.characters.character import Character
from rules.characters.creation import Sheet
from rules.characters.limbs import is_beaten
from rules.characters.rule_sets import RULE_SETS
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.samples.sample import ENCOUNTERS, sample
from rules.commands.ships.ship import Build, add_ship
from rules.commands.table import Table
from rules.commands.turns import buttons, encounter
from rules.core.bands import Band
from rules.core.combatant import PARTY, Visibility
from rules.core.events import Check, Paragraph
from rules.core.referee import Referee
from rules.core.words import say
from rules.dice import Dice
from rules.encounter.scenes.current import outcome
from rules.encounter.turns.passing import turn_id
from rules.game import Game
from rules.moves.ships.boarders import SendBoarders
from rules.moves.turns.fights import drop
from rules.ships.crew import Grade
from rules.ships.ship import Orders, Ship
from rules.sight.audience import Audience
from rules.sight.overview import see, see_overview, see_turn
from rules.sight.plans import see_boarding, see_chart, see_road
from rules.sight.story import tell
from rules.sight.turn import Button, see_panel
from tests.random_table import LONG
from tests.rules.test_posts_in_random_play import FightAtPosts
from tests.table import GM, Tabletop

TAPS, CHANNEL = 25, Audience.CHANNEL
BONUSES = {
    "Ship": "ranks base_agility level_ac crew.ranks crew.craft crew.reflex crew.fortitude "
    "crew.attack crew.con crew.leadership",
    "Character": "level bab initiative ac basic_defense shield armor innate_dr fast_healing "
    "fortitude reflex will cmb cmd",
    "Vehicle": "base_ac base_save base_cmb ramming hardness crew_attack",
}


class FightWithSecrets(FightAtPosts):
    """Every foe is masked, and in one fight of four the party's own craft too.

    One fight in three is a sample, for the storm, the chase and the monster.
    """

    def __init__(self, seed):
        if seed % 3 < 2:
            super().__init__(seed)
        else:
            self.set_up_a_sample(seed)
        for craft in (*self.game.ships, *self.game.vehicles):
            terms = NewcomerOptions(side=self.random.choice([craft.side, "spies"]))
            terms.visibility, name = Visibility.HIDDEN, f"Stowaway {craft.id}"
            self.do(add_character, name, Sheet(level=9, skills="sailing +9"), terms, craft.name)
        for each in self.game.combatants.values():
            ours = each.side == PARTY and (isinstance(each, Character) or seed % 4 < 3)
            if not (ours or each.hidden or self.one_in(5)):
                each.visibility = Visibility.MASKED

    def set_up_a_sample(self, seed):
        self.random, self.dice = Random(seed), Random(-seed)
        self.table = Table(Game(), GM, Referee(Dice(self.dice)))
        self.game = self.table.game
        self.game.settings.rules = list(RULE_SETS)[seed // 3 % len(RULE_SETS)]
        for at, hero in enumerate(self.do(sample, [*ENCOUNTERS][seed // 3 % 4]).show.claimable):
            self.game.get(hero).owner, self.game.get(hero).automatic = 2 + at, None

    def tap(self):
        """Taps, mostly the green button. Boarders are often sent, as chance seldom sends them."""
        for ship in self.game.ships:
            for move in SendBoarders.options(self.game, ship) if self.one_in(4) else ():
                if move.is_legal(self.game):
                    self.do(lambda table, move=move: table.play(move))
        panel = see_panel(self.game, Audience.GM)
        keys = [each.key for each in (*panel.likely, *panel.attacks)] if self.one_in(4) else []
        key = self.random.choice([panel.green, *keys])
        on_auto = panel.can_auto and self.one_in(2)
        self.press(Button.AUTO if on_auto else key)


def cards(game):
    return [see(game, each, CHANNEL) for each in game.combatants.values() if not each.hidden]


def all_that_players_see(game):
    views = see_overview, see_turn, see_chart, see_boarding, see_road
    seen = {"cards": cards(game)} | {view.__name__: view(game, CHANNEL) for view in views}
    return msgspec.to_builtins(seen)


def put(fighter, path, value):
    """Sets a figure such as `crew.attack`, and returns what it was."""
    *through, name = path.split(".")
    for step in through:
        fighter = fighter[int(step)] if step.isdigit() else getattr(fighter, step)
    was = getattr(fighter, name)
    setattr(fighter, name, value)
    return was


def other_figures(fighter, random, *, seen_from_aboard):
    """Figures that must never show. Those aboard can see which guns are loaded."""
    for path in BONUSES[type(fighter).__name__].split():
        yield path, random.choice([1, 4, 30])
    yield "note", "A traitor"
    if isinstance(fighter, Character):
        others = {each: random.choice([8, 30]) for each in fighter.scores if each != "con"}
        yield "scores", fighter.scores | others
        yield "skills", {skill: random.choice([0, 30]) for skill in (*fighter.skills, "sailing")}
        for at in range(len(fighter.weapons)):
            yield f"weapons.{at}.bonuses", [random.choice([0, 30])]
            yield f"weapons.{at}.damage", random.choice(["1", "9d6"])
    elif isinstance(fighter, Ship):
        yield "crew.grade", random.choice([*Grade])
        yield "helm.orders", random.choice([*Orders])
        yield "helm.fatigued", not fighter.helm.fatigued
        for at in range(0 if seen_from_aboard else len(fighter.weapons)):
            yield f"weapons.{at}.ready_in", random.choice([0, 3])


def other_states(fighter, random, *, seen_from_aboard):
    """Figures that may show, as hit points do in the word Wounded. Those aboard see any water."""
    if isinstance(fighter, Character):
        yield "hp", random.randint(1, fighter.max_hp)
        return
    for at in range(len(fighter.weapons)):
        if fighter.weapons[at].hp:
            yield f"weapons.{at}.damage", random.choice([0, 1])
    if not isinstance(fighter, Ship):
        yield "damage", random.randrange(fighter.max_hp)
        return
    if fighter.hull.floods:
        wet = fighter.hull.tenths > 0 if seen_from_aboard else random.random() < 0.5
        yield "hull.tenths", wet * random.randrange(1, 10 * fighter.hull.buckets)
    else:
        yield "hull.damage", random.randrange(fighter.hull.max_hp)
    if fighter.crew.away:
        yield "crew.away", random.choice([1, 20])


def twin_of(game, random):
    """The same game with nothing hidden in it, and other figures for all that is masked."""
    twin = document.load(document.dump(game))
    for fighter in [each for each in twin.combatants.values() if each.hidden]:
        drop(twin, fighter)
    for fighter in [each for each in twin.combatants.values() if each.is_secret]:
        ours = fighter.side == PARTY
        for path, value in other_states(fighter, random, seen_from_aboard=ours):
            before, was = looks(twin, fighter), put(fighter, path, value)
            if looks(twin, fighter) != before:
                put(fighter, path, was)
        for path, value in other_figures(fighter, random, seen_from_aboard=ours):
            put(fighter, path, value)
        if isinstance(fighter, Ship) and fighter.crew.aboard:  # anyone can see an empty deck
            crew, more = fighter.crew, random.choice([1, 5, 60])
            crew.began_with += more  # those aboard can see the fallen, and a gang at a breach
            crew.muster(more + (crew.hands if ours else crew.away))
    return twin


def looks(game, fighter):
    """What the tracker says of it, and of any ship that its hands have boarded."""
    host = game.get(fighter.crew.away_on) if isinstance(fighter, Ship) else None
    fled = isinstance(fighter, Character) and fighter.id in game.encounter.escaped
    driven_off = fled and is_beaten(fighter)  # the result says so
    return driven_off, [see(game, each, CHANNEL) for each in (fighter, host) if each]


def first_roll(game, key):
    """The first roll of a move, if players see it, in a copy of the game."""
    table = Table(document.load(document.dump(game)), GM, Referee(Dice(Random(0))))
    buttons.press(table, turn_id(game), key)
    rolls = (event for event in table.ref.events if isinstance(event, Check))
    told = tell([Paragraph(say(""), events=[*islice(rolls, 1)])], CHANNEL)
    lines = (line for paragraph in told for line in paragraph.lines)
    return [(e.roll, e.goal, e.goal_parts) for e in lines if e.roll]


@pytest.mark.parametrize("seed", range(12 * LONG))
def test_nothing_that_players_see_is_worked_out_from_a_secret(seed):
    fight, random = FightWithSecrets(seed), Random(seed)
    for _ in range(TAPS):
        game, twin = fight.game, twin_of(fight.game, random)
        assert all_that_players_see(game) == all_that_players_see(twin)
        if outcome(game):
            break
        panel = see_panel(game, CHANNEL)
        if offers := (*panel.likely, *panel.attacks, *panel.others):
            offer = random.choice(offers)
            assert first_roll(game, offer.key) == first_roll(twin, offer.key), offer.label
        fight.tap()


def test_nor_is_it_with_a_masked_party_on_the_players_deck():
    """Chance seldom gives this on the ship's own turn, when its guns are short of hands."""
    top = Tabletop()
    top.do(add_ship, "Wolf", Build(ship_class="frigate"), NewcomerOptions(owner=2))
    masked = NewcomerOptions(side="foes", visibility=Visibility.MASKED)
    top.do(add_ship, "Raider", Build(ship_class="frigate"), masked)
    top.do(encounter.start, Band.BOARDING, faces=[6, 6, 6, 1, 1, 1])
    top["Raider"].crew.away, top["Raider"].crew.away_on = 3, top["Wolf"].id
    for seed in range(4):
        twin = twin_of(top.game, Random(seed))
        assert all_that_players_see(top.game) == all_that_players_see(twin)
