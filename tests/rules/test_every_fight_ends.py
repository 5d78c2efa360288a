"""Every fight between forces of ordinary strength, played on by the green button, has a result."""

from random import Random

import pytest

from benchmarks.taps import green_alone
from rules.characters.character import Role
from rules.characters.creation import Sheet
from rules.characters.rule_sets import RULE_SETS
from rules.characters.spells import ready_under
from rules.commands import weather
from rules.commands.campaign import gm
from rules.commands.combat import guests
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.foes import FOES, Difficulty, load_foe
from rules.commands.perform import perform
from rules.commands.samples.monster import WRACKMAW
from rules.commands.ships.ship import Build, add_ship, give_role
from rules.commands.table import Table
from rules.commands.turns import buttons, encounter
from rules.commands.vehicles.vehicle import add_vehicle
from rules.core.bands import Band
from rules.core.combatant import PARTY, Visibility
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.scenes.current import outcome
from rules.encounter.turns.passing import turn_id
from rules.game import Game
from rules.panels.guests import GuestForm
from rules.ships.ship import Orders
from rules.ships.weather import Weather
from rules.sight.audience import Audience
from rules.sight.turn import see_panel
from rules.vehicles.design import VehicleOptions
from tests.random_table import LONG
from tests.table import GM

MOST_ROUNDS, MOST_TAPS = 30, 3_000
CLASSES = ["corvette", "corvette", "longship", "frigate", "warship", "cruiser"]
ARMS = [None, "axe +6 (1d8+3)", "bow +6 (1d8), dagger +4 (1d4)"]
SPELLS = [None, None, None, "fireball 2, cure wounds 2", "hold person 1, bless 1", "sneak attack"]
SPELLS += [
    "scorching ray 1, sleep 1, haste 1, spiritual weapon 1, ray of frost",
    "channel positive energy 2, sound burst 1, color spray 1, prayer 1, inflict light wounds 1",
    "fire bolt, guiding bolt 1, healing word 2, faerie fire 1, bane 1, call lightning 1",
]


class MixedFight:
    """A fight drawn from a seed, with a share of every feature in it."""

    def __init__(self, seed):
        self.random, self.dice = Random(seed), Random(-seed)
        self.table = Table(Game(), GM, Referee(Dice(self.dice)))
        self.game, pick = self.table.game, self.random.choice
        self.level = pick([1, 3, 5, 8])
        rules, auto, by_post = pick(list(RULE_SETS)), self.one_in(2), self.one_in(4)
        self.do(gm.change_settings, gm.Changes(rules=rules, auto=auto, by_sides=by_post))
        self.add_the_party()
        for side in ["red", "blue"][: 1 + self.one_in(4)]:
            pick([self.add_ships, self.add_ships, self.add_a_ready_foe, self.add_a_monster])(side)
        if self.one_in(4):
            self.do(weather.set_weather, pick(list(Weather)))
        self.do(encounter.start, pick([Band.BOARDING, Band.CLOSE, Band.MEDIUM, Band.LONG]))

    def one_in(self, chances):
        return self.random.randrange(chances) == 0

    def some_spells(self):
        """One of the lists, less whatever its rule set lacks."""
        ready = ready_under(self.game.settings.rules)
        listed = (self.random.choice(SPELLS) or "").split(", ")
        return ", ".join(each for each in listed if each.rstrip("12 ") in ready)

    def do(self, command, *args, **options):
        self.table.ref, self.table.typed = Referee(Dice(self.dice)), True
        return perform(self.table, lambda table: command(table, *args, **options))

    def add_creatures(self, name, aboard, **terms):
        pick = self.random.choice
        sheet = Sheet(
            level=self.level,
            armor=2,
            skills="jump +6",
            weapons=pick(ARMS),
            spells=self.some_spells(),
        )
        if terms.get("owner") and self.one_in(6):
            sheet = Sheet(level=self.level, guest=True)
        self.do(add_character, name, sheet, NewcomerOptions(**terms), aboard)

    def add_a_ship(self, name, **terms):
        kind = self.random.choice(CLASSES)
        build = Build(ship_class=kind, ranks=self.level, pool=self.one_in(5))
        self.do(add_ship, name, build, NewcomerOptions(**terms))

    def add_the_party(self):
        owned = not self.one_in(4)
        self.add_a_ship("Ours", side=PARTY, owner=2 if owned and self.one_in(2) else None)
        for at in range(self.random.choice([0, 1, 3, 4])):
            aboard = None if self.one_in(8) else "Ours"
            self.add_creatures(f"Hero {at}", aboard, side=PARTY, owner=2 + at if owned else None)
        if self.game.characters and not self.one_in(4):
            self.do(give_role, "Ours", "Hero 0", Role.CAPTAIN)

    def add_ships(self, side):
        for at in range(1 + self.one_in(4)):
            name, masked = f"{side} ship {at}", Visibility.MASKED if self.one_in(3) else None
            self.add_a_ship(name, side=side, visibility=masked)
            self.game.ships[-1].helm.orders = self.random.choice([Orders.FIGHT, *Orders])
        if self.one_in(2):
            where = self.random.choice([name, name, "Ours", None])
            self.add_creatures(f"{side} thug", where, side=side, count=self.random.randint(1, 3))
        if self.one_in(6):
            self.add_creatures(f"{side} driver", None, side=side)
            kind, terms = (
                self.random.choice(["keelboat", "light wagon"]),
                NewcomerOptions(side=side),
            )
            self.do(
                add_vehicle, f"{side} craft", kind, VehicleOptions(), terms, driver=f"{side} driver"
            )

    def add_a_ready_foe(self, side):
        foe, difficulty = self.random.choice(list(FOES)), self.random.choice(list(Difficulty))
        self.do(load_foe, foe, terms=NewcomerOptions(side=side), difficulty=difficulty)

    def add_a_monster(self, side):
        if self.one_in(2):
            self.do(load_foe, "Sea Serpent", terms=NewcomerOptions(side=side))
        else:
            self.do(add_character, f"{side} beast", WRACKMAW, NewcomerOptions(side=side), None)
            self.game.characters[-1].swim = 60

    def press(self, key):
        """Taps a button. A guest's Attack is filled in, at the target that it opens with."""
        if key != GuestForm.ATTACK:
            return self.do(buttons.press, turn_id(self.game), key)

        def attack(table, guest):
            target = next(iter(guests.attack_targets(table.game, guest)))
            guests.attack(table, guest, target, "17 for 9 slashing, crit for 14 fire")

        return self.do(buttons.give_totals, turn_id(self.game), key, attack, ends=True)

    def tap_green(self):
        panel = see_panel(self.game, Audience.GM, listing=green_alone)
        return self.press(panel.green)

    def play(self):
        """Taps until there is a result, or it has gone on too long."""
        for _ in range(MOST_TAPS):
            if outcome(self.game) or self.game.encounter.round > MOST_ROUNDS:
                break
            self.tap_green()
        return outcome(self.game)


@pytest.mark.parametrize("seed", range(20 * LONG))
def test_the_green_button_brings_any_fight_to_a_result_within_30_rounds(seed):
    assert MixedFight(seed).play() is not None
