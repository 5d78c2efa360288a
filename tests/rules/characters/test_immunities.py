"""Creature types, immunities and spell resistance, and what passes DR."""

import pytest

from rules.characters.immunities import Reaction, answer_to, passes_resistance
from rules.characters.stat_block import read_stat_block
from rules.core.blows import Energy
from tests.skirmish import outcomes, pair, rolls

BLOCK = """Drowned Thing CR 4
NE Medium {kind}
Init +0
AC 10, touch 10, flat-footed 10
hp {hp}
Fort +1, Ref +1, Will +1
{defenses}
Speed 30 ft.
Melee slam +3 (1d6)
Str 10, Dex 10, Con 10, Int 10, Wis 10, Cha 10
Base Atk +3; CMB +3; CMD 13
"""


def read(kind="humanoid", hp="22 (5d8)", defenses=""):
    return read_stat_block(BLOCK.format(kind=kind, hp=hp, defenses=defenses))[0]


@pytest.mark.parametrize(
    ("kind", "proof", "open_to"),
    [
        (
            "undead",
            "asleep, paralyzed, stunned, shaken, fatigued, energy drained, bleed",
            "blinded",
        ),
        ("construct", "asleep, paralyzed, stunned, confused, exhausted, bless", "entangled"),
        ("ooze", "asleep, paralyzed, stunned, blinded, frightened", "bleed"),
        ("elemental", "asleep, paralyzed, stunned, bleed", "shaken"),
        ("plant", "asleep, paralyzed, stunned, confused", "bleed"),
        ("vermin", "confused, shaken, hold person", "paralyzed"),
        ("dragon", "asleep, paralyzed", "stunned"),
    ],
)
def test_each_type_is_proof_against_its_own_conditions(kind, proof, open_to):
    table = pair(fields={"type": kind})
    for name in proof.split(", "):
        assert "immune" in outcomes(table.afflict("Orc", name))
    table.afflict("Orc", open_to)
    assert [each.name for each in table["Orc"].conditions] == [open_to]


@pytest.mark.parametrize(
    ("kind", "faces", "taken"),
    [("ooze", (1,), 1), ("elemental", (1,), 1), ("undead", (1, 1, 1), 3), ("plant", (1, 1, 1), 3)],
)
def test_oozes_and_elementals_take_no_critical_and_no_sneak_attack(kind, faces, taken):
    table = pair(hero={"spells": "sneak attack"}, fields={"type": kind})
    table.attack("Hero", "Orc", 20, 15, *faces, extra="sneak attack")
    assert table["Orc"].hp == 40 - taken


@pytest.mark.parametrize(
    ("fields", "positive", "negative"),
    [
        ({}, Reaction.HEALED, Reaction.HARMED),
        ({"type": "undead"}, Reaction.HARMED, Reaction.HEALED),
        ({"negative energy affinity": "yes"}, Reaction.HARMED, Reaction.HEALED),
        ({"type": "construct"}, Reaction.UNTOUCHED, Reaction.UNTOUCHED),
    ],
)
def test_positive_and_negative_energy(fields, positive, negative):
    table = pair(fields=fields)
    assert answer_to(table["Orc"], Energy.POSITIVE) is positive
    assert answer_to(table["Orc"], Energy.NEGATIVE) is negative
    table.damage("Orc", "3 positive energy plus 5 negative")
    taken = 3 * (positive is Reaction.HARMED) + 5 * (negative is Reaction.HARMED)
    assert table["Orc"].hp == 40 - taken


def test_the_undead_lose_only_mental_abilities_and_never_lie_dying():
    table = pair(fields={"type": "undead"})
    table.damage("Orc", "2 str plus 2 wis plus 3 nonlethal")
    assert (table["Orc"].ability_damage, table["Orc"].nonlethal) == ({"wis": 2}, 0)
    table.damage("Orc", "40")
    assert table["Orc"].dead


def test_a_swarm_breaks_up_at_0_hp():
    table = pair(fields={"swarm": "yes"})
    assert "breaks up" in outcomes(table.damage("Orc", "40 fire"))
    assert table["Orc"].dead


@pytest.mark.parametrize(("level", "face", "passes"), [(5, 10, True), (5, 9, False), (14, 1, True)])
def test_a_caster_level_check_must_meet_spell_resistance(level, face, passes):
    table, results = pair(fields={"sr": "15"}), []

    def cast(at):
        results.append(passes_resistance(table["Orc"], table["Hero"].who, level, at.ref))

    assert rolls(table.gm(cast, faces=[face]), "Caster level")[0].goal.number == 15
    assert results == [passes]


@pytest.mark.parametrize(
    ("dr", "least"), [("magic", 1), ("silver", 3), ("cold iron", 3), ("adamantine", 4), ("good", 5)]
)
def test_an_enhancement_bonus_passes_dr(dr, least):
    for bonus, taken in ((least, 8), (least - 1, 3)):
        sword = f"+{bonus} sword +0 (1d8)".removeprefix("+0 ")
        table = pair(hero={"weapons": sword}, fields={"innate dr": f"5/{dr}"})
        table.attack("Hero", "Orc", 10, 8)
        assert table["Orc"].hp == 40 - taken


def test_no_enhancement_passes_dr_of_an_edge_or_stops_regeneration():
    fields = {"innate dr": "5/bludgeoning", "regeneration": "5/silver"}
    table = pair(hero={"weapons": "+5 sword +0 (1d8)"}, fields=fields)
    table.attack("Hero", "Orc", 10, 8)
    assert (table["Orc"].hp, table["Orc"].regenerating) == (37, True)


def test_a_spell_ignores_dr():
    table = pair(fields={"innate dr": "10/silver"})
    table.cast("Hero", None, "Orc", amount="12")
    assert table["Orc"].hp == 28


@pytest.mark.parametrize(
    ("printed", "defenses", "kind"),
    [
        ("undead (aquatic)", "", "undead"),
        ("outsider (air, elemental, extraplanar)", "", "elemental"),
        ("Magical  Beast", "", "magical beast"),
        ("giant", "", "humanoid"),
        ("thing", "Immune plant traits", "plant"),
    ],
)
def test_a_type_is_imported(printed, defenses, kind):
    assert read(printed, defenses=defenses).character.creature_type == kind


def test_immunities_and_sr_are_imported_and_the_rest_is_named():
    line = "Defensive Abilities amorphous, uncanny dodge; Immune acid, death effects, gravity, "
    found = read("undead (cold, evil)", defenses=line + "stunning, undead traits; SR 17")
    thing = found.character
    assert thing.proof_against == ["death", "stun", "critical hits", "precision damage"]
    assert (thing.immunities, thing.vulnerabilities) == (["acid", "cold"], ["fire"])
    assert (thing.spell_resistance, thing.uncanny_dodge) == (17, True)
    assert (thing.weapons[0].qualities, found.unread) == (["evil"], ["immune: gravity"])


def test_a_force_fields_hit_points_and_healing_are_not_the_creatures():
    thing = read(hp="96 (12d10+30); force field (45 hp, fast healing 9)").character
    assert (thing.max_hp, thing.fast_healing) == (96, 0)
