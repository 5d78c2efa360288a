"""Plugging: a breach is made smaller in rounds, a step at a time. Only a patch closes it."""

from rules.core.combatant import Combatant
from rules.core.events import News, Verdict
from rules.core.referee import Referee
from rules.core.words import say
from rules.dice import Modifier
from rules.ships.breaking import breach
from rules.ships.hulls import Severity
from rules.ships.ship import Ship

PLUG_DC = 14
GANG = 2  # hands to a breach
SMALLER = {Severity.MAJOR: Severity.MODERATE, Severity.MODERATE: Severity.MINOR}
WIDER = {smaller: wider for wider, smaller in SMALLER.items()}


def open_breaches(ship: Ship) -> list[str]:
    """The breaches that plugging can make smaller, the worst first."""
    breaches = ship.hull.breaches
    pluggable = [section for section, severity in breaches.items() if severity in SMALLER]
    return sorted(pluggable, key=lambda section: breaches[section] is not Severity.MAJOR)


def plug_with_crew(ship: Ship, ref: Referee) -> None:
    """The hands' round of plugging. Each gang takes one breach for the round."""
    breaches = open_breaches(ship)[: ship.crew.plugging // GANG]
    for section in breaches:
        plug(ship, section, ship, ref, Modifier(ship.crew.craft, "Craft"))


def plug(ship: Ship, section: str, by: Combatant, ref: Referee, *craft: Modifier) -> None:
    breaches, verdicts = ship.sections.breaches, (Verdict.HOLDS, Verdict.STILL_LEAKING)
    if ref.check(by, f"Plug {section}:", PLUG_DC, *craft, verdicts=verdicts):
        breaches[section] = SMALLER[breaches[section]]
        ref.state(ship, say("plugged to {} at", breaches[section]), section, News.OF_A_PART)
    if ship.crew.plugging and not open_breaches(ship):
        ship.crew.plugging = 0
        ship.back_to_the_guns()


def shake_loose(ship: Ship, ref: Referee) -> None:
    """Widens a ship's smallest breach by a step, from the shock of its own ram."""
    breaches = ship.hull.breaches
    section = min(breaches, key=lambda each: breaches[each].buckets_a_minute, default=None)
    if section and (wider := WIDER.get(breaches[section])):
        breach(ship, section, wider, ref)
