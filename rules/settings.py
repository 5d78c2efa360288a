"""What /gm settings changes about the rules. They are on the game, so odds and undo see them."""

from rules.characters.rule_sets import USUAL_RULES, RuleSetName
from rules.core.combatant import Visibility
from rules.core.record import Record


class Settings(Record, kw_only=True):
    creature_visibility: Visibility = Visibility.MASKED  # of the GM's, unless told otherwise
    auto: bool = False  # all that no player speaks for plays itself
    by_sides: bool = False  # a side's turns are all open at once, for play by post
    rules: RuleSetName = USUAL_RULES
    rules_chosen: bool = False  # the GM has said which, and so is not asked
