"""Whom something is shown to, the channel or the GM, and so what it may know."""

from enum import Enum

from rules.core.combatant import Combatant, Visibility, Who


class Audience(Enum):
    CHANNEL = "channel"
    GM = "gm"

    def sees(self, subject: Combatant | Who | None) -> bool:
        """Whether it may know that this exists."""
        return self is Audience.GM or subject is None or subject.visibility is not Visibility.HIDDEN

    def knows(self, subject: Combatant | Who | None) -> bool:
        """Whether it may know this one's figures."""
        return self is Audience.GM or subject is None or subject.visibility is Visibility.OPEN
