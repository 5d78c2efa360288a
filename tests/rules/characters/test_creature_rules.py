import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.characters import checks, wounds
from rules.characters.character import Condition
from rules.characters.creation import Sheet, create
from rules.characters.defense import Body, defense_modifiers
from rules.characters.maneuvers import cmb, cmd
from rules.characters.offense import planned_swings, strike_with
from rules.core.blows import Blow, Energy, Harm, Source
from rules.core.events import Check
from rules.core.sizes import Size
from rules.dice import Roll
from rules.refusal import Refusal
from rules.weapons.attack_text import read_weapons
from rules.weapons.attacks import Mode, Volley, swings
from tests.dice import entered, seeded


def made(*conditions, **sheet):
    character = create(1, "Knight", Sheet(**sheet))
    character.conditions = [Condition(name=name) for name in conditions]
    return character


def blow(amount, energy=None, source=Source.MELEE, **more):
    return Blow((Harm(Roll.flat(amount), energy),), source, **more)


def total(modifiers):
    return sum(each.value for each in modifiers)


def swing(attacker, defender, *faces, **changes):
    ref, weapon = entered(*faces), attacker.weapons[0]
    for name, value in changes.items():
        setattr(weapon, name, value)
    landed = Body(defender).meet(strike_with(attacker, weapon, weapon.bonuses[0]), ref)
    assert not ref.dice.left_over
    return landed and landed.harms[0].amount


@pytest.mark.parametrize(
    ("sheet", "hp"),
    [
        ({}, 16),
        ({"level": 3, "hit_die": "d4"}, 8 + 1 + 1),
        ({"level": 2, "hit_die": "D6"}, 12 + 2),
        ({"level": 6, "hit_die": "d10", "con": 14}, 22 + 5 * 6),
        ({"level": 2, "hit_die": "12", "size": Size.COLOSSAL}, 28 + 9),
        ({"level": 3, "hit_die": "d4", "con": 3, "size": Size.FINE}, 3),
        ({"hit_die": "3d8 + 2d10"}, 16 + 3 + 3 + 4 + 4),
        ({"level": 2, "con": 0}, 16 + 3),
        ({"level": 9, "hp": 40}, 40),
    ],
)
def test_hit_points_come_from_the_table(sheet, hp):
    assert made(**sheet).max_hp == hp


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"hit_die": "d20"}, "not a hit die"),
        ({"hit_die": "3d8+2d10", "level": 4}, "makes 5 levels"),
        ({"skills": "sailing"}, "cannot read the skill"),
    ],
)
def test_a_bad_sheet_is_refused(sheet, cause):
    with pytest.raises(Refusal, match=cause):
        made(**sheet)


def test_a_knight_of_40_hp_who_takes_11_is_hurt():
    knight = made(hp=40, con=12)
    wounds.wound(knight, blow(11), entered())
    assert (knight.hp, knight.state) == (29, "Hurt")
    assert total(checks.save_modifiers(knight, checks.Save.WILL)) == -1


@pytest.mark.parametrize(
    ("hp", "state"),
    [
        *[(31, ""), (30, "Hurt"), (21, "Hurt"), (20, "Wounded"), (11, "Wounded"), (10, "Mauled")],
        *[(1, "Mauled"), (0, "Disabled"), (-1, "Dying"), (-9, "Dying"), (-10, "Dead")],
    ],
)
def test_each_step_begins_at_its_mark(hp, state):
    knight = made(hp=40)
    knight.hp = hp
    assert knight.state == state


def test_wounds_count_against_every_roll_but_a_hit_deals_at_least_1():
    knight = made(hp=40)
    knight.hp = 10
    assert {total(each) for each in checks.modifiers_by_check(knight).values()} == {-3}
    assert total(defense_modifiers(knight, melee=True)) == -3
    assert swing(knight, made(), 13, 10) is None
    assert swing(knight, made(), 14, 10, 6) == 3
    assert swing(knight, made(), 14, 10, 2) == 1


@pytest.mark.parametrize(
    ("hp", "con", "damage", "faces", "conditions"),
    [
        (40, 12, 12, (), []),
        (40, 12, 13, (15,), [("nauseated", None)]),
        (40, 12, 13, (16, 3), [("sickened", 3)]),
        (15, 12, 7, (), []),
        (15, 12, 8, (16,), [("nauseated", None)]),
        (40, 0, 39, (), []),
    ],
)
def test_a_crippling_strike_is_saved_with_the_new_wounds(hp, con, damage, faces, conditions):
    knight = made(hp=hp, con=con, fortitude=0, armor=2)
    wounds.wound(knight, blow(damage + 2), entered(*faces))
    assert [(each.name, each.rounds) for each in knight.conditions] == conditions


@pytest.mark.parametrize(
    ("hp", "face", "after"),
    [(-1, 10, (-1, "Stable")), (-1, 11, (-2, "Dying")), (-9, 11, (-10, "Dead"))],
)
def test_the_dying_stabilise_one_time_in_ten(hp, face, after):
    knight = made()
    knight.hp = hp
    knight.rule_set.dying.as_round_ends(knight, entered(face))
    assert (knight.hp, knight.state) == after


@pytest.mark.parametrize(
    ("bonus", "faces", "dealt"),
    [
        (0, (10, 10), None),
        (0, (11, 10, 4), 4),
        (50, (1, 1), None),
        (50, (20, 20), None),
        (-50, (20, 19, 19, 4), 4),
        (-50, (2, 1, 4), 4),
        (0, (18, 12, 12, 4), 4),
        (0, (18, 12, 13, 4, 5), 9),
    ],
    ids=["tie", "one more", "1", "blocked 20", "20", "defense 1", "tied confirm", "critical"],
)
def test_attack_against_defense(bonus, faces, dealt):
    assert swing(made(), made(), *faces, bonuses=[bonus]) == dealt


def test_a_touch_attack_has_4_more():
    assert swing(made(), made(), 6, 10, touch=True) is None
    assert swing(made(), made(), 7, 10, 3, touch=True) == 3


def test_a_third_defense_in_a_round_is_at_minus_4():
    orc, knight, ref = made(), made(), entered(*[1, 10] * 3)
    for _ in range(3):
        Body(knight).meet(strike_with(orc, orc.weapons[0], 0), ref)
    rolls = [e.roll.total for e in ref.events if isinstance(e, Check) and e.label == "Defense"]
    assert rolls == [10, 8, 6]


@pytest.mark.parametrize(
    ("conditions", "melee", "ranged"),
    [
        ((), 9, 9),
        (("flat-footed",), 4, 4),
        (("cover", "partial cover"), 13, 13),
        (("partial cover",), 11, 11),
        (("charging",), 7, 7),
        (("prone",), 5, 13),
        (("sickened",), 7, 7),
        (("stunned",), 2, 2),
    ],
)
def test_what_would_change_ac_changes_defense(conditions, melee, ranged):
    ogre = made(*conditions, bab=5, dex=16, shield=2, size=Size.LARGE, armor=9)
    assert total(defense_modifiers(ogre, melee=True)) == melee
    assert total(defense_modifiers(ogre, melee=False)) == ranged


def test_fatigue_tells_on_the_body_and_not_the_mind():
    rolls = checks.modifiers_by_check(made("fatigued"))
    tired = {name for name, modifiers in rolls.items() if total(modifiers) == -1}
    assert {"jump", "strength", "reflex"} <= tired
    assert not {"sailing", "will", "fortitude"} & tired


@pytest.mark.parametrize(
    ("innate", "hit", "taken"),
    [
        (0, blow(9), 3),
        (0, blow(9, adamantine=True), 9),
        (8, blow(9, Energy.FIRE), 9),
        (8, blow(9), 1),
        (4, blow(9), 3),
        (4, blow(9, adamantine=True), 5),
        (8, blow(9, qualities=("magic",)), 3),
    ],
)
def test_the_better_dr_that_applies_is_used(innate, hit, taken):
    knight = made(hp=100, armor=6)
    knight.innate_dr, knight.innate_dr_passed_by = innate, "magic"
    wounds.wound(knight, hit, entered())
    assert knight.hp == 100 - taken


@given(
    st.integers(-9, 40),
    st.integers(0, 30),
    st.integers(-30, 30),
    st.sampled_from([None, *(each for each in Energy if each is not Energy.POSITIVE)]),
)
def test_damage_below_dr_or_a_negative_roll_never_heals(hp, armor, amount, energy):
    knight = made(hp=40, armor=armor)
    knight.hp, knight.resistances = hp, dict.fromkeys(Energy, armor)
    wounds.wound(knight, blow(amount, energy), seeded(0))
    assert knight.hp == hp if amount <= armor else knight.hp < hp


@pytest.mark.parametrize(
    ("bab", "mode", "pounce", "bonuses"),
    [
        (5, Mode.STANDARD, False, [5]),
        (6, Mode.STANDARD, False, [6, 1]),
        (10, Mode.STANDARD, False, [10, 5]),
        (11, Mode.STANDARD, True, [11, 6, 1]),
        (11, Mode.FULL, False, [11, 11, 6, 1]),
        (11, Mode.CHARGE, False, [11, 6, 1]),
        (11, Mode.CHARGE, True, [11, 11, 6, 1]),
        (11, Mode.SINGLE, True, [11]),
        (21, Mode.STANDARD, False, [21, 16, 11, 6]),
    ],
)
def test_attacks_by_mode(bab, mode, pounce, bonuses):
    knight = made(bab=bab)
    knight.pounce = pounce
    assert [bonus for _, bonus in planned_swings(knight, knight.weapons, mode)] == bonuses


def test_natural_weapons_keep_their_printed_routine():
    routine = read_weapons("bite +12 (1d8) and 2 claws +7 (1d4)")
    attacks = [(each.singular, bonus) for each, bonus in swings(routine, 11, Volley.ALL_AND_ONE)]
    assert attacks == [("bite", 12), ("claw", 7), ("claw", 7)]


def test_size_helps_a_grapple():
    ogre = made(bab=3, strength=21, dex=8, size=Size.LARGE)
    assert (cmb(ogre), cmd(ogre)) == (9, 18)


@pytest.mark.parametrize(
    ("face", "evasion", "action"),
    [(14, True, "standard"), (15, False, "move"), (15, True, "swift or move")],
)
def test_green_fire_spares_flesh_and_costs_an_action(face, evasion, action):
    knight = made()
    knight.evasion = evasion
    wounds.wound(knight, blow(29, source=Source.GREEN_FIRE, level=2), entered(face))
    assert (knight.hp, knight.gear.action, knight.gear.damage) == (16, action, 14)
