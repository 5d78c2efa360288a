import msgspec
import pytest

from rules.characters.creation import Sheet, create
from rules.characters.rule_sets import FOR_GUESTS, RULE_SETS, RuleSet, procedures
from rules.core.combatant import Status


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), *FOR_GUESTS.values()])
def test_every_procedure_that_is_named_loads_and_is_of_its_kind(rules):
    for kind in rules.procedures:
        assert isinstance(getattr(rules, kind), getattr(procedures, kind.capitalize()))


def with_figures(kind, **figures):
    table = msgspec.to_builtins(RULE_SETS["serpents"])
    table["procedures"][kind] |= figures
    return msgspec.convert(table, RuleSet)


def test_a_figure_that_a_procedure_does_not_have_is_refused():
    with pytest.raises(msgspec.ValidationError, match="per_cent"):
        _ = with_figures("dying", per_cent=20).dying


def test_figures_alone_change_when_a_creature_falls_and_dies(monkeypatch):
    hero = create(1, "Hero", Sheet())
    hero.hp = 0
    assert (hero.state, hero.down) == (Status.DISABLED, False)
    monkeypatch.setitem(RULE_SETS, "serpents", with_figures("death", falls_at=0, limit=-3))
    assert (hero.state, hero.down) == (Status.DYING, True)
    hero.hp = -3
    assert hero.dead


@pytest.mark.parametrize(("rules", "dead_at"), [("serpents", -10), ("pathfinder", -14)])
def test_a_guest_keeps_what_guests_do_not_change(rules, dead_at):
    guest = create(1, "Visitor", Sheet(guest=True, con=14))
    guest.rules = rules
    assert (guest.dead_at, guest.has_figures, guest.needs_its_player) == (dead_at, False, True)
