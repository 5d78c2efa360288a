"""Players at posts tap at random, in fights of every kind."""

import pytest

from rules import document, integrity
from rules.characters.creation import Sheet
from rules.characters.rule_sets import RULE_SETS
from rules.commands.campaign import gm
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships.ship import give_role
from rules.commands.table import Caller
from rules.core.combatant import PARTY, Visibility
from rules.encounter.scenes.current import outcome
from rules.encounter.ships.posts import POSTS
from rules.encounter.turns import order
from rules.sight.audience import Audience
from rules.sight.report import report
from rules.sight.turn import Button, see_panel
from tests.random_table import LONG
from tests.rules.test_every_fight_ends import ARMS, MixedFight
from tests.table import GM

TAPS, UNSEEN = 30, "Lurker"


class FightAtPosts(MixedFight):
    """Seeds go through the rule sets in turn, by post or not, with a guest or without."""

    def __init__(self, seed):
        self.by_post, self.has_a_guest = bool(seed & 1), bool(seed & 2)
        self.rules = list(RULE_SETS)[(seed + seed // 3) % len(RULE_SETS)]
        super().__init__(seed)

    def add_the_party(self):
        pick = self.random.choice
        self.do(gm.change_settings, gm.Changes(rules=self.rules, by_sides=self.by_post))
        self.add_a_ship("Ours", side=PARTY, owner=pick([None, 2]))
        for at, post in enumerate(self.random.sample(list(POSTS), pick([2, 4, 5, 5]))):
            sheet = Sheet(level=self.level, weapons=pick(ARMS), spells=self.some_spells())
            if self.has_a_guest and not at:
                sheet = Sheet(level=self.level, guest=True)
            theirs = NewcomerOptions(side=PARTY, owner=2 + at)
            self.do(add_character, f"Hero {at}", sheet, theirs, "Ours")
            self.do(give_role, "Ours", f"Hero {at}", post)
        self.add_a_ship(UNSEEN, side="red", visibility=Visibility.HIDDEN)
        if self.one_in(3):
            self.add_a_ship("Stranger", side="green", visibility=Visibility.MASKED)

    def tap_at_random(self):
        """Whoever has the turn taps anything that their panel offers."""
        owner = order.members(self.game, order.current(self.game))[0].owner
        self.table.caller = Caller(owner, gm=False) if owner else GM
        panel = see_panel(self.game, Audience.CHANNEL if owner else Audience.GM)
        assert not owner or UNSEEN not in repr(panel)
        keys = [each.key for each in (*panel.likely, *panel.attacks, *panel.others)]
        key = panel.green if self.one_in(3) else self.random.choice([Button.END_TURN, *keys])
        return self.press(key)

    def export_and_import(self):
        saved = document.dump(self.game)
        self.game = self.table.game = document.load(document.readable(self.game))
        integrity.verify(self.game)
        assert document.dump(self.game) == saved


@pytest.mark.parametrize("seed", range(8 * LONG))
def test_whatever_a_post_is_offered_can_be_played_and_keeps_the_game_whole_and_secret(seed):
    fight = FightAtPosts(seed)
    for _ in range(TAPS):
        if outcome(fight.game):
            break
        result = fight.tap_at_random()
        if fight.game.names(gm=True)[UNSEEN].hidden:
            assert UNSEEN not in repr(report(result, Audience.CHANNEL))
        fight.export_and_import()
