import pytest
from msgspec.structs import replace

from rules import integrity
from rules.ai import caster
from rules.characters.conditions import hindrance, speed_of
from rules.characters.spells import MOST_SPELLS, Purpose, Spell, Use
from rules.commands import general
from rules.commands.combat import casting
from rules.commands.creatures import character
from rules.commands.turns import encounter
from rules.core.blows import Energy
from rules.core.combatant import Visibility
from rules.core.sizes import Size
from rules.moves.combat.attack import AttackWithExtra
from rules.moves.combat.spells import Cast
from rules.moves.creatures.extras import Switch
from rules.moves.legal import legal
from rules.refusal import Refusal
from tests.skirmish import PLAYER, Skirmish, pair, rolls


def afloat(spells, *, pool=False, level=5):
    table = Skirmish().add("Dawn", 1, pool=pool).add("Foe", 0, side="orcs", pool=pool)
    table.enlist("Hero", aboard="Dawn", spells=spells, level=level)
    return table.enlist("Orc", "orcs", aboard="Foe")


@pytest.mark.parametrize(("face", "held"), [(14, True), (15, False)])
def test_a_condition_lands_on_a_failed_save(face, held):
    table = pair()
    table.cast("Hero", None, "Orc", face, condition="stun", rounds=2, dc=15)
    assert [(c.name, c.rounds) for c in table["Orc"].conditions] == [("stunned", 2)] * held


@pytest.mark.parametrize(("face", "hp", "shaken"), [(13, 31, True), (14, 36, False)])
def test_one_save_halves_the_damage_and_stops_the_condition(face, hp, shaken):
    table = pair()
    table.cast("Hero", None, "Orc", face, amount="9", save="fortitude", condition="shaken")
    assert (table["Orc"].hp, table["Orc"].has("shaken")) == (hp, shaken)


def test_a_spells_condition_ends_as_its_casters_turn_comes_round():
    table = pair()
    table.cast("Hero", None, "Orc", condition="shaken", rounds=1)
    table.next()
    assert table["Orc"].has("shaken")
    table.next()
    assert not table["Orc"].conditions


@pytest.mark.parametrize(("level", "missiles"), [(1, 1), (2, 1), (3, 2), (9, 5), (20, 5)])
def test_magic_missile_grows_and_passes_armor(level, missiles):
    table = pair("serpents", hero={"level": level}, armor=9, con=30)
    table.cast("Hero", "magic missile", "Orc", *[1] * missiles)
    assert table["Orc"].hp == 40 - 2 * missiles


def test_force_strikes_a_hull_whole_but_a_magic_missile_cannot():
    table = afloat("", pool=True)
    table.cast("Hero", None, "Foe", amount="20", energy=Energy.FORCE)
    assert table["Foe"].hull.damage == 20 - table["Foe"].hull.dr
    with pytest.raises(Refusal, match="only on creatures"):
        table.cast("Hero", "magic missile", "Foe")


@pytest.mark.parametrize(("level", "healed"), [(1, 4), (5, 8), (6, 8)])
def test_cure_wounds(level, healed):
    table = pair(hero={"level": level})
    table.damage("Hero", "20")
    table.cast("Hero", "cure wounds", None, 3)
    assert table["Hero"].hp == 20 + healed


def test_any_spell_can_heal_the_dying_but_not_the_dead():
    table = pair()
    table.damage("Orc", "45")
    table.cast("Hero", None, "Orc", amount="2", heals=True)
    assert (table["Orc"].hp, table["Orc"].state) == (-3, "Stable")
    table.damage("Orc", "45")
    with pytest.raises(Refusal, match="dead"):
        table.cast("Hero", None, "Orc", amount="2", heals=True)


def test_bless_is_for_the_casters_side_and_turns_a_miss_into_a_hit():
    table = afloat("bless").enlist("Mate", aboard="Dawn").enlist("Spy", "orcs", aboard="Dawn")
    table.cast("Hero", "bless", "Dawn")
    assert [each.name for each in table.game.characters if each.has("bless")] == ["Hero", "Mate"]
    table.attack("Mate", "Spy", 9, 1)
    assert table["Spy"].hp == 39


@pytest.mark.parametrize(("face", "held"), [(13, True), (14, False)])
def test_whoever_is_held_saves_again_each_turn_at_the_cost_of_it(face, held):
    table = pair(hero={"level": 3})
    table.cast("Hero", "hold person", "Orc", 13)
    table.next(face)
    assert (table["Orc"].has("paralyzed"), table["Orc"].spent.move) == (held, not held)


def test_hold_person_does_not_hold_a_giant():
    table = pair(hero={"spells": "hold person"}, size=Size.LARGE)
    assert table.labels("Hero", Cast) == []
    table.cast("Hero", "hold person", "Orc")
    assert not table["Orc"].conditions


@pytest.mark.parametrize(("level", "severity"), [(7, "minor"), (8, "moderate")])
def test_warp_wood_springs_a_new_leak_each_time(level, severity):
    table = afloat("", level=level)
    table.cast("Hero", "warp wood", "Foe")
    table.cast("Hero", "warp wood", "Foe")
    assert list(table["Foe"].hull.breaches.values()) == [severity] * 2


def test_warp_wood_damages_a_pool_hull():
    table = afloat("", pool=True, level=3)
    table.cast("Hero", "warp wood", "Foe", 6, 6, 6)
    assert table["Foe"].hull.damage == 18 - table["Foe"].hull.dr


def test_make_whole_closes_the_leak_first_and_needs_something_to_mend():
    table = afloat("make whole", level=1)
    assert table.labels("Hero", Cast) == []
    table.damage("Dawn", "14 fire", 1, part="C2")
    table.cast("Hero", "warp wood", "Dawn")
    table.cast("Hero", "make whole", None, 1)
    assert (table["Dawn"].hull.breaches, table["Dawn"].hull.damage) == ({}, {"C2": 2})


def test_uses_run_out_and_come_back_with_a_nights_rest():
    table = pair(hero={"spells": "magic missile 2/day"})
    table.cast("Hero", "magic", "Orc", 1)
    table.cast("Hero", "magic missile", "Orc", 3, amount="1d6")
    with pytest.raises(Refusal, match="no magic missile left"):
        table.cast("Hero", "magic missile", "Orc")
    table.do(encounter.end, confirmed=True)
    table.gm(character.rest, "Hero")
    assert table["Hero"].spells == [Spell(name="magic missile", effect="magic missile", uses=2)]


def test_each_saved_spell_is_offered_where_it_would_do_some_good():
    table = afloat("bless, cure wounds 2, magic missile, fireball, warp wood, quench")
    table.enlist("Pike", aboard="Dawn", fields={"hp": "9"})
    moves = legal(table.game, table["Hero"], Cast)
    assert [(each.label, each.purpose) for each in moves] == [
        ("Bless", Purpose.HELPS),
        ("Cure wounds on Pike (2 left)", Purpose.HEALS),
        ("Magic missile at Orc", Purpose.HARMS),
        ("Fireball at Orc", Purpose.HARMS),
        ("Warp wood at Foe", Purpose.HARMS),
        ("Fireball at Foe", Purpose.HARMS),
    ]
    table.enlist("Boarder", aboard="Foe")
    table["Boarder"].square = table["Orc"].square
    assert not any("Fireball" in label for label in table.labels("Hero", Cast))
    table.cast("Hero", "bless", None)
    assert table.labels("Hero", Cast) == []


def test_a_breath_weapon_spares_its_owner_and_comes_back_in_1d4_rounds():
    table = afloat("", pool=True).enlist("Drake", "orcs", aboard="Dawn")
    breath = Spell(use=Use.BREATH, amount="4 cold", radius=15, dc=12)
    table.gm(casting.save_spell, "Drake", "frost", breath, None)
    table.gm(casting.cast, "Hero", "Drake", "frost", Spell(), faces=[10, 2])
    assert (table["Hero"].hp, table["Drake"].hp) == (36, 40)
    table.next_round()
    assert table.labels("Drake", Cast) == []
    table.next_round()
    assert "Frost at Hero" in table.labels("Drake", Cast)


def test_rage_lends_strength_and_hit_points_and_leaves_fatigue():
    table = pair(hero={"level": 3, "spells": "rage 2"})
    assert table.labels("Hero", Switch) == ["Rage (2 left)"]
    table.cast("Hero", "rage", None)
    assert (table["Hero"].temp_hp, table["Hero"].spent.action) == (6, "")
    table.attack("Hero", "Orc", 8, 1)
    assert (table["Orc"].hp, table.labels("Hero", Switch)) == (37, ["End rage"])
    table.cast("Hero", "rage", None)
    hero = table["Hero"]
    assert (hero.temp_hp, hero.has("fatigued"), hero.spells[0].left) == (0, True, 1)
    with pytest.raises(Refusal, match="too fatigued"):
        table.cast("Hero", "rage", None)


@pytest.mark.parametrize(("bab", "steps"), [(3, 1), (4, 2), (5, 2)])
def test_power_attack_trades_aim_for_damage_in_melee(bab, steps):
    weapons = "sword +0 (1d8); bow +0 (1d8)"
    table = pair(hero={"bab": bab, "spells": "power attack", "weapons": weapons})
    table.cast("Hero", "power attack", None)
    table.attack("Hero", "Orc", 9 + steps)
    table.attack("Hero", "Orc", 10 + steps, 1)
    table.attack("Hero", "Orc", 10, 1, weapon="bow")
    assert table["Orc"].hp == 40 - (1 + 2 * steps) - 1


def test_a_sneak_attack_is_offered_against_the_unready_or_the_beset_and_is_not_multiplied():
    table = pair(hero={"level": 3, "spells": "sneak attack"}).enlist("Mate")
    assert table.labels("Hero", AttackWithExtra) == []
    table.attack("Mate", "Orc", 2)
    assert table.labels("Hero", AttackWithExtra) == ["Sneak attack Orc: sword"]
    result = table.attack("Hero", "Orc", 20, 10, 1, 1, 6, 6, extra="sneak")
    assert (len(rolls(result, "Confirm")), table["Orc"].hp) == (1, 40 - 14)


def test_a_saved_spell_is_changed_by_name_and_dropped():
    table = pair()
    save = casting.save_spell
    table.do(save, "Hero", "Hurry", Spell(attack=1, defense=1, rounds=5), 2, by=PLAYER)
    table.do(save, "Hero", "hurry", Spell(rounds=6), None, by=PLAYER)
    table.cast("Hero", "hurry", "Hero")
    (hurry,) = table["Hero"].conditions
    assert (hurry.name, hurry.rounds, hurry.modifiers) == ("Hurry", 6, {"attack": 1, "defense": 1})
    table.do(save, "Hero", "hurry", Spell(amount="none"), None, by=PLAYER)
    assert table["Hero"].spells == []


@pytest.mark.parametrize(
    ("spell", "cause"),
    [
        (Spell(), "give an amount"),
        (Spell(amount="lots"), "cannot use"),
        (Spell(amount="1d6 fire", heals=True), "plain amount"),
        (Spell(amount="1d6", rounds=3), "name one"),
        (Spell(effect="wish"), "no ready spell"),
    ],
)
def test_a_spell_that_makes_no_sense_is_not_saved_or_imported(spell, cause):
    table = pair()
    with pytest.raises(Refusal, match=cause):
        table.do(casting.save_spell, "Hero", "zap", spell, None)
    table["Hero"].spells.append(replace(spell, name="zap"))
    with pytest.raises(Refusal, match="unusable spell"):
        integrity.verify(table.game)


def test_a_sheet_holds_only_so_many_spells():
    table = pair()
    table["Hero"].spells = [Spell(name=f"zap {n}", amount="1") for n in range(MOST_SPELLS)]
    with pytest.raises(Refusal, match="100 spells"):
        table.do(general.edit, "Hero", "spells", "bless")


def test_magic_missiles_are_shared_out_among_their_targets():
    table = pair(hero={"level": 5}).enlist("Gob", "orcs")
    table.cast("Hero", "magic missile", "Orc, Gob", 1, 1, 1)
    assert (table["Orc"].hp, table["Gob"].hp) == (36, 38)


@pytest.mark.parametrize("spell", ["magic missile", "scorching ray"])
def test_one_missile_or_ray_has_one_target(spell):
    with pytest.raises(Refusal, match="cannot be shared among so many"):
        pair().enlist("Gob", "orcs").cast("Hero", spell, "Orc, Gob")


def test_hideous_laughter_gives_one_more_save_and_needs_a_wit():
    table = pair(hero={"level": 5}).enlist("Dog", "orcs", fields={"int": "=2"})
    table.cast("Hero", "hideous laughter", "Orc, Dog", 1)
    assert not table["Dog"].conditions
    assert len(rolls(table.next(1), "Will")) == 1
    assert not [each for _ in range(3) for each in rolls(table.next(), "Will")]
    assert table["Orc"].has("laughing")


def test_slow_halves_speed_and_leaves_one_action():
    table = pair()
    table.cast("Hero", "slow", "Orc", 1)
    assert speed_of(table["Orc"]) == 15
    assert hindrance(table["Orc"], "make a full attack")


@pytest.mark.parametrize(("size", "prone"), [(Size.SMALL, True), (Size.MEDIUM, False)])
def test_a_gust_knocks_down_only_the_small(size, prone):
    table = pair(size=size)
    table.cast("Hero", "gust of wind", "Orc", *[1] * prone)
    assert table["Orc"].has("prone") == prone


def test_make_whole_repairs_a_construct():
    table = pair(fields={"type": "construct", "hp": "=10"})
    table.cast("Hero", "make whole", "Orc", 6)
    assert table["Orc"].hp == 16


def test_green_tries_no_sleep_on_a_masked_giant():
    table = pair(hero={"level": 20, "spells": "sleep"}, size=Size.HUGE)
    table["Orc"].visibility = Visibility.MASKED
    assert not list(caster.in_a_fight(table.game, table["Hero"]))
    table["Orc"].size = Size.MEDIUM
    assert list(caster.in_a_fight(table.game, table["Hero"]))
