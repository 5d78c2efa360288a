"""Creatures with no ship, in an order of the test's choosing, and every die entered."""

from msgspec.structs import replace

from rules.characters.character import Condition
from rules.characters.creation import Sheet
from rules.characters.spells import Spell
from rules.commands import general
from rules.commands.campaign import gm
from rules.commands.combat import attacking, by_hand, casting
from rules.commands.creatures import condition
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.turns import lineup
from rules.core.combatant import Visibility
from rules.core.events import Check, State
from rules.encounter.turns import order
from rules.moves.legal import legal
from rules.sight.audience import Audience
from rules.sight.story import remarks, tell
from tests.fleet import CAPTAIN, Fleet
from tests.table import GM

PLAYER = CAPTAIN


class Skirmish(Fleet):
    """Whoever is enlisted first has the turn. Nobody is flat-footed, and the player has `party`."""

    def __init__(self, rules="pathfinder"):
        super().__init__()
        self.do(gm.set_rules, rules)

    def enlist(self, name, side="party", aboard=None, fields=(), **sheet):
        owner = PLAYER.id if side == "party" else None
        usual = Sheet() if sheet.get("guest") else Sheet(hp=40, weapons="sword +0 (1d8)")
        terms = NewcomerOptions(owner=owner, side=side, visibility=Visibility.OPEN)
        self.do(add_character, name, replace(usual, **sheet), terms, aboard)
        self.do(lineup.join, name, 30 - len(self.game.combatants))
        self[name].conditions = []
        for field, value in dict(fields).items():
            self.do(general.edit, name, field, value)
        return self

    def gm(self, action, *args, faces=(), **options):
        return self.roll(action, *args, faces=faces, by=GM, **options)

    def attack(self, attacker, target, *faces, **orders):
        return self.gm(
            attacking.attack, target, attacker, attacking.AttackOptions(**orders), faces=faces
        )

    def damage(self, target, amount, *faces, **options):
        return self.gm(by_hand.damage, target, amount, faces=faces, **options)

    def cast(self, caster, effect, target, *faces, part=None, **given):
        return self.roll(casting.cast, target, caster, effect, Spell(**given), part, faces=faces)

    def afflict(self, name, called, **more):
        return self.gm(condition.add_condition, name, Condition(name=called, **more))

    def next(self, *faces):
        return self.gm(general.next_turn, faces=faces)

    def labels(self, name, kind):
        return [move.label for move in legal(self.game, self[name], kind)]

    def place(self, name):
        return order.entry_of(self.game, self[name].id)


def pair(rules="pathfinder", hero=(), fields=(), **orc):
    """Hero, who has the turn, and Orc: each has 40 hp, AC 10 and a sword +0 (1d8)."""
    return Skirmish(rules).enlist("Hero", **dict(hero)).enlist("Orc", "orcs", fields=fields, **orc)


def rolls(result, label):
    return [e for e in result.ref.events if isinstance(e, Check) and e.label == label]


def heard(result):
    """The sentences that the channel hears."""
    told = tell(result.ref.paragraphs, Audience.CHANNEL)
    lines = [line for each in told for line in (each.title, *each.lines) if isinstance(line, str)]
    return "\n".join([*lines, *remarks(result.ref.asides, Audience.CHANNEL)])


def outcomes(result):
    """What came of it, as its headlines have it."""
    return "\n".join(str(e.what) for e in result.ref.events if isinstance(e, State))
