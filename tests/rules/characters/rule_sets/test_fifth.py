"""The fifth edition's rules, each at its boundary, with every die entered."""

import pytest

from rules.characters import levels, magic
from rules.characters.character import Adrift, Condition
from rules.characters.checks import skill_bonus
from rules.characters.conditions import afflict
from rules.characters.creation import Sheet, create
from rules.characters.spells import Spell, Use, ready_under, require_sense
from rules.commands import general
from rules.commands.campaign import gm
from rules.commands.combat import actions
from rules.commands.creatures import character, joining
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships.ship import Build, add_ship
from rules.core.combatant import Status
from rules.core.events import Change, Verdict
from rules.dice import Modifier, Sway
from rules.moves import chances
from rules.moves.combat.attack import MakeAttack
from rules.moves.combat.spells import Cast
from rules.moves.legal import legal
from rules.refusal import Refusal
from rules.weapons.attacks import Mode, Rider
from tests.dice import entered
from tests.skirmish import Skirmish, heard, outcomes, pair, rolls


def duel(hero=(), fields=(), **orc):
    return pair("5e", hero, fields, **orc)


def casters(spells, level=1, **orc):
    """Hero has Wis 16: DC 13 and +5 to hit, up to level 4."""
    return duel({"spells": spells, "wisdom": 16, "level": level}, **orc)


def fallen():
    table = duel()
    table.damage("Hero", "40")
    table.next()
    return table


def tally(table):
    return table["Hero"].saves_made, table["Hero"].saves_failed


# Advantage and attacks


@pytest.mark.parametrize(
    ("roll", "faces", "hp"),
    [
        (Sway.ADVANTAGE, (2, 10, 5), 35),
        (Sway.ADVANTAGE, (9, 9), 40),
        (Sway.DISADVANTAGE, (20, 9), 40),
        (Sway.DISADVANTAGE, (10, 20, 5), 35),
    ],
)
def test_two_dice_are_rolled_and_one_is_kept(roll, faces, hp):
    table = duel()
    table.attack("Hero", "Orc", *faces, roll=roll)
    assert table["Orc"].hp == hp


def test_one_disadvantage_cancels_any_number_of_advantages():
    table = duel()
    table.afflict("Orc", "restrained")
    table.afflict("Hero", "poisoned")
    (attack,) = rolls(table.attack("Hero", "Orc", 9, roll=Sway.ADVANTAGE), "Attack")
    assert attack.roll.throws[0].faces == (9,)


@pytest.mark.parametrize(
    ("whose", "condition", "weapon", "kept"),
    [
        *(("Hero", c, "sword", 2) for c in ("blinded", "frightened", "poisoned", "prone")),
        *(("Orc", c, "sword", 9) for c in ("blinded", "prone", "restrained", "stunned")),
        ("Hero", "restrained", "bow", 2),
        ("Hero", "invisible", "sword", 9),
        ("Orc", "invisible", "sword", 2),
        ("Orc", "dodging", "bow", 2),
        ("Orc", "prone", "bow", 2),
    ],
)
def test_conditions_give_advantage_and_disadvantage(whose, condition, weapon, kept):
    table = duel({"weapons": f"{weapon} +0 (1d8)"})
    table.afflict(whose, condition)
    assert rolls(table.attack("Hero", "Orc", 2, 9), "Attack")[0].roll.natural == kept


def test_a_panels_chance_counts_advantage_and_added_dice():
    table = duel(ac=11)
    table.afflict("Orc", "prone")
    assert next(legal(table.game, table["Hero"], MakeAttack)).chance(table.game) == 0.75
    assert chances.of_a_check(11, [Modifier(0, sway=Sway.DISADVANTAGE)]) == 0.25
    assert chances.of_a_check(11, [Modifier(0, die=4)]) == 0.625


@pytest.mark.parametrize(("faces", "hp"), [((19, 8, 6), 23), ((20, 8, 7, 6, 5), 11)])
def test_a_natural_20_doubles_every_die_and_no_modifier(faces, hp):
    table = duel({"weapons": "sword +0 (1d8+3 plus 1d6 fire)"})
    table.attack("Hero", "Orc", *faces)
    assert table["Orc"].hp == hp


@pytest.mark.parametrize(("weapon", "faces", "hp"), [("sword", (3, 4), 33), ("bow", (3,), 37)])
def test_only_a_melee_hit_on_the_paralyzed_is_critical(weapon, faces, hp):
    table = duel({"weapons": f"{weapon} +0 (1d8)"})
    table.afflict("Orc", "paralyzed")
    table.attack("Hero", "Orc", 2, 10, *faces)
    assert table["Orc"].hp == hp


def test_a_multiattack_is_one_action_and_has_no_iteratives():
    table = duel({"weapons": "2 swords +6 (1d8) and bite +5 (1d4)", "level": 20})
    made = rolls(table.attack("Hero", "Orc", 2, 2, 2), "Attack")
    assert [each.roll.total for each in made] == [8, 8, 7]
    assert not table["Hero"].spent.move


def test_there_is_no_charge():
    with pytest.raises(Refusal, match="no charge"):
        duel().attack("Hero", "Orc", mode=Mode.CHARGE)


def test_a_penalty_can_bring_damage_to_nothing():
    table = duel({"weapons": "sword +0 (1d4-2)"})
    table.attack("Hero", "Orc", 10, 1)
    assert table["Orc"].hp == 40


@pytest.mark.parametrize(("cover", "ac"), [("cover", 12), ("three-quarters cover", 15)])
def test_cover_adds_to_ac(cover, ac):
    table = duel()
    table.afflict("Orc", cover)
    assert rolls(table.attack("Hero", "Orc", ac - 1), "Attack")[0].goal.number == ac


@pytest.mark.parametrize(("save", "hp", "poisoned"), [(10, 33, True), (11, 36, False)])
def test_a_rider_follows_a_hit(save, hp, poisoned):
    table = duel()
    table["Hero"].weapons[0].riders = [
        Rider(save="constitution", dc=11, damage="1d6 poison", halves=True, condition="poisoned")
    ]
    assert "[DC 11 constitution or 1d6 poison and poisoned]" in table["Hero"].weapons[0].in_full
    table.attack("Hero", "Orc", 10, 1, 6, save)
    assert (table["Orc"].hp, table["Orc"].has("poisoned")) == (hp, poisoned)


def test_a_sneak_attack_needs_advantage_and_comes_once_a_turn():
    hero = {"weapons": "2 daggers +0 (1d4)", "spells": "sneak attack"}
    table = duel(hero)
    table.attack("Hero", "Orc", 10, 1, 10, 1)
    assert table["Orc"].hp == 38
    table = duel(hero)
    table.attack("Hero", "Orc", 2, 10, 1, 6, 2, 10, 1, roll=Sway.ADVANTAGE)
    assert table["Orc"].hp == 32


def test_pack_tactics_needs_a_friend_at_blows():
    table = duel().enlist("Wolf", fields={"pack tactics": "yes"})
    table.attack("Wolf", "Orc", 2)
    table.attack("Hero", "Orc", 2)
    assert rolls(table.attack("Wolf", "Orc", 2, 9), "Attack")[0].roll.natural == 9


@pytest.mark.parametrize(("face", "held"), [(7, False), (8, True)])
def test_a_grapple_is_a_contest_that_a_tie_loses(face, held):
    table = duel({"skills": "athletics +5"}, skills="acrobatics +2")
    table.gm(actions.grapple, "Orc", "Hero", None, faces=(face, 10))
    assert (table["Orc"].has("grappled"), table["Hero"].has("grappled")) == (held, False)


@pytest.mark.parametrize(("face", "held"), [(11, True), (12, False)])
def test_a_monsters_grab_needs_no_check_and_has_a_dc_to_escape(face, held):
    table = duel(weapons="bite +0 (1d4 plus grab)")
    table["Orc"].weapons[0].escape_dc = 12
    table.attack("Orc", "Hero", 10, 1)
    table.gm(actions.grapple, "Orc", "Hero", None, faces=(face,))
    assert table["Hero"].has("grappled") is held


# Saves and skills


def check(table, called, dc, *faces, roll=None):
    return rolls(table.gm(actions.check, "Hero", called, dc, roll, faces=faces), "")


@pytest.mark.parametrize(
    ("called", "bonus"),
    [
        *(("cha save", 7), ("Charisma saving throw", 7), ("cha", 2), ("wis save", -1)),
        *(("will", -1), ("athletics", 6), ("swim", 6), ("persuasion", 2), ("insight", -1)),
    ],
)
def test_check_knows_six_saves_and_the_skills(called, bonus):
    hero = {"saves": "cha +7", "charisma": 14, "wisdom": 8, "skills": "athletics +6", "level": 9}
    assert check(duel(hero), called, None, 10)[0].roll.total == 10 + bonus


def test_no_face_decides_a_save():
    table = duel({"saves": "dex +9"})
    assert check(table, "dex save", 10, 1)[0].verdict is Verdict.SUCCESS
    assert check(table, "str save", 21, 20)[0].verdict is Verdict.FAILURE
    assert check(table, "stealth", 10, 3, 10, roll=Sway.ADVANTAGE)[0].verdict is Verdict.SUCCESS


def test_the_stunned_fail_strength_and_dexterity_saves_alone():
    table = duel()
    table.afflict("Hero", "stunned")
    assert check(table, "dex save", 1) == check(table, "str save", 1) == []
    assert check(table, "con save", 1, 1)[0].verdict is Verdict.SUCCESS


# Damage and conditions


@pytest.mark.parametrize(
    ("field", "value", "amount", "taken"),
    [
        ("resistances", "radiant", "7 radiant", 3),
        ("resistances", "radiant", "7 fire", 7),
        ("resistances", "thunder", "7 sonic", 3),
        ("resistances", "slashing", "7 slashing", 3),
        ("resistances", "slashing", "7 piercing", 7),
        ("vulnerabilities", "fire", "7 fire", 14),
        ("damage vulnerabilities", "bludgeoning", "7 bludgeoning", 14),
        ("damage immunities", "poison", "7 poison", 0),
    ],
)
def test_damage_goes_by_halves_and_doubles(field, value, amount, taken):
    table = duel(fields={field: value})
    table.damage("Orc", amount)
    assert table["Orc"].hp == 40 - taken


@pytest.mark.parametrize(("weapon", "taken"), [("sword", 0), ("+1 sword", 7), ("silver sword", 7)])
def test_magic_or_silver_passes_a_defense_against_nonmagical_attacks(weapon, taken):
    fields = {"damage immunities": "slashing unless magic or silver"}
    table = duel({"weapons": f"{weapon} +0 (1d8)"}, fields)
    table.attack("Hero", "Orc", 10, 7)
    assert table["Orc"].hp == 40 - taken


def test_resistance_counts_once():
    table = duel(fields={"resistances": "nonmagical"})
    table.afflict("Orc", "petrified")
    table.damage("Orc", "9 slashing")
    assert table["Orc"].hp == 36


def test_a_condition_immunity_is_not_a_damage_immunity():
    table = duel(fields={"condition immunities": "poisoned"})
    table.afflict("Orc", "poisoned")
    table.damage("Orc", "5 poison")
    assert (table["Orc"].conditions, table["Orc"].hp) == ([], 35)


def test_exhaustion_adds_up_level_by_level():
    table, seen = duel(), []
    for _ in range(5):
        table.afflict("Hero", "exhaustion")
        hero = table["Hero"]
        effect = hero.effect_of(hero.conditions[0])
        seen.append((len(effect.disadvantage), effect.slows, hero.hp_shown, effect.blocks))
    assert seen == [
        (1, False, (40, 40), ()),
        (1, True, (40, 40), ()),
        (3, True, (40, 40), ()),
        (3, True, (20, 20), ()),
        (3, False, (20, 20), ("move",)),
    ]
    table.afflict("Hero", "exhaustion")
    assert table["Hero"].dead


# Dying


@pytest.mark.parametrize(
    ("who", "amount", "state"),
    [
        ("Orc", "39", Status.SOUND),
        ("Orc", "40", Status.DEAD),
        ("Hero", "40", Status.DYING),
        ("Hero", "79", Status.DYING),
        ("Hero", "40 plus 39 fire", Status.DYING),
        ("Hero", "80", Status.DEAD),
    ],
)
def test_monsters_die_at_0_and_heroes_of_massive_damage(who, amount, state):
    table = duel()
    table.damage(who, amount)
    assert (table[who].state, table[who].hp) == (state, int(state is Status.SOUND))
    assert table[who].saves_failed == 3 * (state is Status.DEAD)


@pytest.mark.parametrize(("face", "saves"), [(1, (0, 2)), (2, (0, 1)), (9, (0, 1)), (10, (1, 0))])
def test_a_death_save_needs_10(face, saves):
    table = fallen()
    table.next(face)
    assert tally(table) == saves


@pytest.mark.parametrize(
    ("faces", "state", "hp"),
    [
        ((10, 9, 10, 9), Status.DYING, 0),
        ((10, 9, 10, 9, 10), Status.STABLE, 0),
        ((10, 9, 1), Status.DEAD, 0),
        ((1, 20), Status.SOUND, 1),
    ],
)
def test_three_of_a_kind_or_a_20_end_them(faces, state, hp):
    table = fallen()
    for face in faces:
        table.next(face)
    assert (table["Hero"].state, table["Hero"].hp) == (state, hp)


def test_damage_at_0_is_a_failure_and_a_critical_hit_two():
    table = fallen()
    table.attack("Orc", "Hero", 10, 10, 1, 1)
    assert tally(table) == (0, 2)
    table.damage("Hero", "1")
    assert table["Hero"].dead


@pytest.mark.parametrize(("face", "state"), [(9, Status.DYING), (10, Status.STABLE)])
def test_medicine_stabilises_on_10(face, state):
    table = fallen()
    table.gm(character.aid, "Hero", "Orc", faces=(face,))
    assert table["Hero"].state is state


def test_healing_counts_from_0_and_clears_the_saves():
    table = fallen().enlist("Priest", spells="cure wounds", wisdom=16)
    table.damage("Hero", "30")
    table.cast("Priest", "cure wounds", "Hero", 4)
    assert table["Hero"].hp == 7
    table.damage("Hero", "7")
    assert tally(table) == (0, 0)


# Rests


def resting(hp):
    table = Skirmish("5e")
    sheet = Sheet(level=5, con=14, hit_die="d10", hp=40)
    table.do(character.add_character, "Hero", sheet, NewcomerOptions(side="party"), None)
    table.gm(general.edit, "Hero", "hp", f"={hp}")
    return table


@pytest.mark.parametrize(("hp", "faces", "now"), [(37, (), 37), (36, (1,), 39), (1, (1,) * 5, 16)])
def test_a_short_rest_spends_hit_dice_while_they_are_worth_it(hp, faces, now):
    table = resting(hp)
    table.gm(character.rest, "Hero", short=True, faces=faces)
    assert (table["Hero"].hp, table["Hero"].hit_dice_spent) == (now, len(faces))


def test_a_long_rest_gives_every_hit_point_half_the_dice_and_a_level_of_exhaustion():
    table = resting(1)
    table.gm(character.rest, "Hero", short=True, faces=(1,) * 5)
    table.afflict("Hero", "exhaustion", points=4)
    table.gm(character.rest, "Hero")
    hero = table["Hero"]
    assert (hero.hp, hero.hit_dice_spent, hero.conditions[0].points) == (40, 3, 3)


# Spells


def test_every_ready_spell_makes_sense_and_others_are_not_offered():
    caster = create(1, "Mage", Sheet(level=9), "5e")
    for name in ready_under("5e"):
        require_sense(magic.as_cast_by(caster, Spell(effect=name)))
    with pytest.raises(Refusal):
        casters("cure light wounds")


@pytest.mark.parametrize(
    ("level", "amount"), [(4, "1d10"), (5, "2d10"), (10, "2d10"), (11, "3d10"), (17, "4d10")]
)
def test_a_cantrip_grows_with_its_caster(level, amount):
    caster = create(1, "Mage", Sheet(level=level), "5e")
    assert magic.as_cast_by(caster, Spell(effect="fire bolt")).amount == amount


@pytest.mark.parametrize(("faces", "hp"), [((9,), 40), ((10, 6), 34)])
def test_a_spell_attack_meets_the_whole_ac(faces, hp):
    table = casters("fire bolt", ac=15)
    table.cast("Hero", "fire bolt", "Orc", *faces)
    assert table["Orc"].hp == hp


@pytest.mark.parametrize(("save", "hp"), [(12, 34), (13, 40)])
def test_a_spells_dc_is_8_and_proficiency_and_ability(save, hp):
    table = casters("sacred flame")
    table.cast("Hero", "sacred flame", "Orc", 6, save)
    assert table["Orc"].hp == hp


def test_magic_resistance_gives_advantage_against_a_spell():
    table = casters("sacred flame", fields={"magic resistance": "yes"})
    table.cast("Hero", "sacred flame", "Orc", 6, 2, 13)
    assert table["Orc"].hp == 40


def test_a_higher_slot_does_more_whether_it_is_asked_for_or_all_that_is_left():
    table = casters("magic missile, slots 1/1/1")
    table.cast("Hero", "magic missile", "Orc", *[1] * 5, level=3)
    table.cast("Hero", "magic missile", "Orc", *[1] * 3)
    table.cast("Hero", "magic missile", "Orc", *[1] * 4)
    assert table["Orc"].hp == 40 - 2 * (5 + 3 + 4)
    assert [each.left for each in table["Hero"].spells] == [0] * 4


@pytest.mark.parametrize(
    "field", [("damage immunities", "fire"), ("condition immunities", "paralyzed")]
)
def test_no_button_offers_a_spell_at_one_who_is_known_to_be_immune(field):
    assert len(casters("fire bolt, hold person").labels("Hero", Cast)) == 2
    assert len(casters("fire bolt, hold person", fields=[field]).labels("Hero", Cast)) == 1


def test_a_spell_that_takes_a_bonus_action_leaves_the_action():
    table = casters("healing word")
    table.damage("Hero", "10")
    table.cast("Hero", "healing word", "Hero", 2)
    assert (table["Hero"].hp, table["Hero"].spent.action) == (35, "")


def test_a_guiding_bolt_gives_advantage_to_one_attack():
    table = casters("guiding bolt")
    table.cast("Hero", "guiding bolt", "Orc", 10, 1, 1, 1, 1)
    assert rolls(table.attack("Hero", "Orc", 2, 9), "Attack")[0].roll.natural == 9
    assert table["Orc"].conditions == []


def test_temporary_hit_points_never_add_up():
    hero, ref = create(1, "Hero", Sheet(), "5e"), entered()
    for name, amount in (("aid", 5), ("false life", 7), ("heroism", 6)):
        afflict(hero, Condition(name=name, temp_hp=amount), ref)
    assert hero.temp_hp == 7


def test_one_who_is_out_of_breath_drops_to_0_and_then_fails_each_round():
    hero, seen = create(1, "Hero", Sheet(con=14), "5e"), []
    hero.side, death = "party", hero.rule_set.death
    for _ in range(4):
        death.drown(hero, Adrift(), entered(), out_cold=hero.down)
        seen.append((hero.hp, hero.saves_failed, hero.dead))
    assert death.breath(hero) == 32
    assert seen == [(0, 0, False), (0, 1, False), (0, 2, False), (0, 3, True)]


def test_bless_adds_a_d4():
    table = casters("bless")
    table.cast("Hero", "bless", "Hero")
    table.attack("Hero", "Orc", 6, 4, 5)
    assert table["Orc"].hp == 35


@pytest.mark.parametrize(
    ("amount", "save", "kept"), [("21", 9, False), ("21", 10, True), ("22", 10, False)]
)
def test_damage_tries_concentration(amount, save, kept):
    table = casters("hold person")
    table.cast("Hero", "hold person", "Orc", 12)
    table.damage("Hero", amount, save)
    assert table["Orc"].has("paralyzed") is table["Hero"].has("concentrating") is kept


def test_a_second_spell_or_being_incapacitated_ends_the_first():
    table = casters("hold person, blur")
    table.cast("Hero", "hold person", "Orc", 12)
    table.cast("Hero", "blur", "Hero")
    assert (table["Orc"].has("paralyzed"), table["Hero"].has("blur")) == (False, True)
    table.afflict("Hero", "incapacitated")
    assert [each.name for each in table["Hero"].conditions] == ["incapacitated"]


def test_a_held_creature_saves_again_with_wisdom():
    table = casters("hold person", saves="wis +3")
    table.cast("Hero", "hold person", "Orc", 9)
    assert "still" in outcomes(table.next(9))
    table.next(10)
    assert table["Orc"].conditions == table["Hero"].conditions == []


@pytest.mark.parametrize(("face", "spent"), [(4, 1), (5, 0)])
def test_a_breath_comes_back_on_its_recharge(face, spent):
    table = duel()
    table["Hero"].spells = [Spell(name="breath", use=Use.BREATH, amount="2 fire", recharge=5)]
    table.cast("Hero", "breath", "Orc")
    table.next()
    table.next(face)
    assert table["Hero"].spells[0].ready_in == spent


# Levels, ships and changing rules


@pytest.mark.parametrize(("level", "hp", "bonus"), [(4, 36, 2), (5, 44, 3), (17, 140, 6)])
def test_a_level_gives_hit_points_and_proficiency(level, hp, bonus):
    sheet = Sheet(hit_die="d10", con=14, saves="con +4", skills="stealth +4, arcana +2")
    hero = create(1, "Hero", sheet, "5e")
    levels.set_level(hero, level)
    assert (hero.max_hp, hero.bab, hero.weapons[0].bonuses) == (hp, bonus, [bonus])
    assert (hero.saves, hero.skills) == (
        {"con": bonus + 2},
        {"stealth": 2 * bonus, "arcana": bonus},
    )


@pytest.mark.parametrize("level", [3, 8, 12, 20])
def test_a_proficient_sailor_is_as_good_as_one_with_full_ranks(level):
    bonus = create(1, "Hero", Sheet(level=level), "5e").bab
    hero = create(1, "Hero", Sheet(level=level, skills=f"water vehicles +{bonus}"), "5e")
    assert skill_bonus(hero, "sailing") == level + 3
    assert skill_bonus(hero, "swim") == (level - bonus) // 2


@pytest.mark.parametrize(("face", "verdict"), [(9, Verdict.MISS), (10, Verdict.HIT)])
def test_a_level_15_hero_hits_a_level_15_ship_on_10(face, verdict):
    table = Skirmish("5e").enlist("Hero", level=15, weapons="bow +10 (1)")
    table.gm(add_ship, "Hulk", Build(ship_class="frigate", pool=True, ranks=15), NewcomerOptions())
    (attack,) = rolls(table.attack("Hero", "Hulk", face), "Attack")
    assert (attack.goal.number, attack.verdict) == (40, verdict)


def test_a_ready_hero_has_5e_figures_at_the_partys_level():
    table = Skirmish("5e").enlist("Hero", level=11)
    table.do(joining.join_as_hero, "Pike", None, None)
    pike = table["Pike"]
    assert str(pike.weapons[0]) == "3 boarding axe +7 (1d8+3)"
    assert (pike.max_hp, pike.skills["athletics"], pike.saves) == (92, 7, {"str": 7, "dex": 6})


def test_changing_rules_keeps_what_was_written_and_says_so():
    table = pair("pathfinder", {"level": 12, "will": 9, "ac": 19})
    table.afflict("Hero", "shaken")
    table.damage("Orc", "60")
    assert "Carried over: Hero and Orc" in heard(table.gm(gm.set_rules, "5e"))
    hero = table["Hero"]
    assert (hero.bab, hero.saves, hero.ac, hero.hp) == (4, {"wis": 5}, 19, 40)
    assert hero.has("frightened")
    assert table["Orc"].dead
    table.gm(gm.set_rules, "pathfinder")
    assert (table["Hero"].bab, table["Hero"].will, table["Orc"].dead) == (9, 9, True)


def test_a_guests_high_total_is_not_taken_for_expertise():
    top = Skirmish("5e").enlist("Gus", guest=True, level=4, skills="athletics +5")
    top.gm(character.level_up, "Gus", 5, None, None)
    assert top["Gus"].skills == {"athletics": 6}


def test_a_guest_is_told_of_each_save_that_a_level_changes_and_of_the_level_once():
    top = Skirmish("5e").enlist("Gus", guest=True, level=4, reflex=2)
    for result in (
        top.gm(character.level_up, "Gus", 5, None, None),
        top.gm(general.edit, "Gus", "level", "9"),
    ):
        changed = [each.label for each in result.ref.events if isinstance(each, Change)]
        assert sorted(changed) == ["Dex save", "Level"]
