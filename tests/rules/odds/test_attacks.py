"""Sampled odds against exact ones, worked out with icepool from the rulebook alone."""

from fractions import Fraction

import pytest
from icepool import d, d20

from rules.characters.creation import Sheet
from rules.commands.combat.attacking import AttackOptions
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.general import edit
from rules.commands.ships.ship import Build, add_ship
from rules.commands.table import Caller, Table
from rules.odds.attacks import attack_odds, effect_odds
from rules.odds.trials import Chance
from rules.refusal import Refusal
from tests.dice import seeded
from tests.table import GM, Tabletop

PLAYER = Caller(7, gm=False)


@pytest.fixture
def top():
    top = Tabletop()
    weapons = "heavy catapult, ballista, green fire"
    top.do(
        add_ship,
        "Wolf",
        Build(ship_class="corvette", weapons=weapons),
        NewcomerOptions(owner=PLAYER.id),
    )
    top.do(add_ship, "Hulk", Build(ship_class="corvette"), NewcomerOptions())
    top.do(edit, "Hulk", "inches", "5")
    return top


def ask(top, question, *args, by=GM, seed=1):
    return question(Table(top.game, by, seeded(0)), seed, *args)


def agrees(chance, exact):
    return abs(chance.share - exact) <= 1.5 * chance.margin < 0.06


def breach_chance(damage, hp=50):
    def breaches(rolled, face):
        taken = max(0, rolled - 5)
        dc = 26 if 2 * taken >= hp else 28
        return taken >= hp or (taken > 0 and face + (3 * taken - 10) // 2 >= dc)

    return damage.map(lambda rolled: d20.map(lambda face: breaches(rolled, face))).probability(True)


@pytest.mark.parametrize(
    ("weapon", "damage", "reference"),
    [
        ("heavy catapult", 6 @ d(6), Fraction(3737, 6480)),
        ("ballista", 3 @ d(8), Fraction(341, 2560)),
    ],
)
def test_a_siege_engine_against_five_inches_of_wood(top, weapon, damage, reference):
    (prospect,) = ask(top, attack_odds, "Hulk", "Wolf", AttackOptions(weapon=weapon)).prospects
    assert breach_chance(damage) == reference
    assert agrees(prospect.then["breaches"], reference)
    assert agrees(prospect.hit, (d20 > 1).probability(True))
    assert prospect.damage == pytest.approx(damage.map(lambda n: max(0, n - 5)).mean(), rel=0.03)


def test_a_turret_rolls_against_the_level_ac(top):
    (prospect,) = ask(top, attack_odds, "Hulk", "Wolf", AttackOptions(weapon="green")).prospects
    assert agrees(prospect.hit, (d20 + 4 >= 17).probability(True))


def test_alchemists_fire_has_two_chances_to_set_a_deck_alight(top):
    (prospect,) = ask(top, effect_odds, "Hulk", "alchemist's fire", None).prospects
    exact = 1 - (d20 < 15).probability(True) ** 2
    assert exact == Fraction(51, 100)
    assert prospect.hit is None
    assert agrees(prospect.then["ignites"], exact)


def test_a_creature_is_hit_by_the_rules_of_rolled_defense(top):
    top.do(
        add_character,
        "Mira",
        Sheet(weapons="axe +5 (1d12+6)"),
        NewcomerOptions(owner=PLAYER.id),
        None,
    )
    top.do(add_character, "Orc", Sheet(hp=12, con=0, defense=2), NewcomerOptions(), None)
    (prospect,) = ask(top, attack_odds, "Orc", "Mira", AttackOptions()).prospects

    def lands(attack, defense):
        if attack == 1 or defense == 20:
            return False
        return attack == 20 or defense == 1 or attack + 5 > defense + 2

    assert agrees(prospect.hit, d20.map(lambda a: d20.map(lambda b: lands(a, b))).probability(True))
    assert 7 / 12 - 0.04 < prospect.then["drops"].share < 0.7  # 7 in 12, and more on a critical
    assert "cripples" not in prospect.then


def test_every_weapon_is_compared_and_then_all_together(top):
    odds = ask(top, attack_odds, "Hulk", None, AttackOptions(), by=PLAYER)
    assert [each.weapon for each in odds.prospects] == [
        "heavy catapult",
        "ballista",
        "green fire launcher",
        "everything at once",
    ]


def test_a_weapon_that_cannot_harm_the_part_is_named_with_the_reason(top):
    odds = ask(top, attack_odds, "Hulk", "Wolf", AttackOptions(part="mainsail"))
    assert odds.unusable == ["Green fire does no harm to flesh or sails."]


def test_a_player_gets_no_odds_for_or_against_what_is_masked(top):
    top.do(edit, "Hulk", "visibility", "masked")
    for target, attacker in (("Hulk", "Wolf"), ("Wolf", "Hulk")):
        with pytest.raises(Refusal, match="Hulk is masked"):
            ask(top, attack_odds, target, attacker, AttackOptions(), by=PLAYER)


@pytest.mark.parametrize(("times", "low", "high"), [(0, 0.003, 0.004), (500, 0.030, 0.032)])
def test_the_margin_is_not_nothing_even_when_every_trial_agrees(times, low, high):
    assert low < Chance(times, 1_000).margin < high


def test_a_weapon_with_no_hands_at_it_has_no_odds(top):
    top.do(edit, "Wolf", "crew", "2")
    odds = ask(top, attack_odds, "Hulk", "Wolf", AttackOptions())
    assert "heavy catapult needs 4 hands" in odds.unusable[0]
