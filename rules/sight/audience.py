"""Whom something is shown to, the channel or the GM, and so what it may know."""

from enum import Enum

from rules.core.combatant import HIDDEN, OPEN, Combatant, Who


class Audience(Enum):
    CHANNEL = "channel"
    GM = "gm"

    def sees(self, subject: Combatant | Who | None) -> bool:
        """Whether it may know that this exists."""
        return subject is None or subject.visibility is not HIDDEN or self is Audience.GM

    def knows(self, subject: Combatant | Who | None) -> bool:
        """Whether it may know this one's figures."""
        return subject is None or subject.visibility is OPEN or self is Audience.GM
