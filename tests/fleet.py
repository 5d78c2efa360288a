"""Ships set afloat with initiatives of the test's choosing, so that no die is rolled for them."""

from rules.commands import general
from rules.commands.combat.attacking import AttackOptions, attack
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships.ship import Build, add_ship
from rules.commands.table import Caller
from rules.commands.turns import encounter, lineup
from rules.core.bands import Band
from rules.core.events import Check
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.ships.ship import Pattern
from tests.table import GM, Tabletop

CAPTAIN = Caller(2, gm=False)


class Fleet(Tabletop):
    def __init__(self, opening=Band.CLOSE, seed=0):
        super().__init__(seed)
        self.do(encounter.start, opening)

    def add(self, name, initiative, ship_class="corvette", *, side=None, pool=True, **build):
        """The first to be added has the turn. `Dawn` is the captain's ship."""
        terms = NewcomerOptions(owner=CAPTAIN.id if name == "Dawn" else None, side=side)
        self.do(add_ship, name, Build(ship_class=ship_class, pool=pool, **build), terms)
        self[name].helm.pattern = Pattern.CONTINUE
        self.do(lineup.join, name, initiative)
        return self

    def roll(self, action, *args, faces=(), by=CAPTAIN, **options):
        """The action must roll exactly these dice."""
        chance = self.random.getstate()
        table = self.do(action, *args, faces=faces, by=by, **options)
        assert not table.ref.dice.left_over, "an entered die was not rolled"
        assert self.random.getstate() == chance, "a die was rolled that was not entered"
        return table

    def fire(self, target, *faces, attacker="Dawn", **orders):
        by = CAPTAIN if attacker == "Dawn" else GM
        return self.roll(attack, target, attacker, AttackOptions(**orders), faces=faces, by=by)

    def next_round(self, faces=()):
        this_round = self.game.encounter.round
        while self.game.encounter.round == this_round:
            self.do(general.next_turn, faces=faces)

    def band(self, one, other):
        return ranges.band(self.game, self[one], self[other])

    def initiative(self, name):
        return order.entry_of(self.game, self[name].id).initiative

    @property
    def acting(self):
        entry = order.current(self.game)
        return entry and order.entry_name(self.game, entry)

    @property
    def order(self):
        return [order.entry_name(self.game, e) for e in order.in_order(self.game.encounter)]


def duel(opening=Band.CLOSE, *, foe="corvette", pool=True, **dawn):
    """The captain's ship against one other, a point behind it: neither has a lead."""
    return Fleet(opening).add("Dawn", 11, **dawn).add("Foe", 10, foe, pool=pool)


def checks(table):
    return [event for event in table.ref.events if isinstance(event, Check)]
