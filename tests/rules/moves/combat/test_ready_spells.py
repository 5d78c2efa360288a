"""The ready spells against the book's figures, and the slots that pay for them."""

import pytest
from msgspec.structs import replace

from rules import integrity
from rules.characters.character import Grip
from rules.characters.figures import CreatureType
from rules.characters.magic import what_it_does
from rules.characters.spells import READY, Spell, Use, in_full, require_sense
from rules.characters.stat_block import read_stat_block
from rules.commands import general, weather
from rules.commands.combat import casting
from rules.commands.creatures import character
from rules.commands.turns import encounter
from rules.core.combatant import Visibility
from rules.encounter.creatures import aboard, swimming
from rules.moves.combat.spells import Cast, CastForTheGm
from rules.refusal import Refusal
from rules.ships.weather import Weather
from tests.skirmish import Skirmish, heard, pair, rolls
from tests.stat_blocks import sample


def cleric(table):
    table["Hero"].spells = read_stat_block(sample("mother_tarn"))[0].character.spells
    return table


def known(name, level, uses):
    return Spell(name=name, effect=name, level=level, uses=uses, slots="sorcerer")


def lasting(creature):
    return {each.name: each.rounds for each in creature.conditions}


@pytest.mark.parametrize("level", [0, 1, 20])
def test_every_ready_spell_makes_sense(level):
    for name in READY:
        require_sense(in_full(Spell(name=name, effect=name), level, 0))


@pytest.mark.parametrize(
    ("name", "level", "figures"),
    [
        ("burning hands", 6, "5d4 fire, cone"),
        ("scorching ray", 6, "4d6 fire, ray"),
        ("scorching ray", 7, "2 rays"),
        ("scorching ray", 20, "3 rays"),
        ("searing light", 7, "3d8"),
        ("spiritual weapon", 6, "1d8+2 force"),
        ("cure moderate wounds", 11, "heals 2d8+10"),
        ("inflict critical wounds", 9, "4d8+9 negative"),
        ("shield of faith", 5, "+2 defense"),
        ("shield of faith", 6, "+3 defense"),
        ("shield of faith", 18, "+5 defense"),
        ("barkskin", 5, "+2 defense"),
        ("barkskin", 12, "+5 defense"),
        ("divine favor", 5, "+1 attack"),
        ("divine favor", 6, "+2 attack"),
    ],
)
def test_a_spell_grows_with_its_caster_level(name, level, figures):
    assert figures in what_it_does(in_full(Spell(effect=name, caster_level=level), 1, 0))


@pytest.mark.parametrize(("face", "hp"), [(7, 40), (8, 37)])
def test_a_ray_rolls_against_touch_ac_with_dex(face, hp):
    table = pair(hero={"bab": 0, "dex": 14, "strength": 3}, ac=19, armor=9)
    table.cast("Hero", "ray of frost", "Orc", face, *[3] * (hp < 40))
    assert table["Orc"].hp == hp


def test_a_touch_rolls_with_strength_and_can_be_critical():
    table = pair(hero={"bab": 0, "strength": 14})
    table.cast("Hero", "shocking grasp", "Orc", 20, 8, 4, 5)
    assert table["Orc"].hp == 31


@pytest.mark.parametrize(("face", "hp"), [(7, 40), (8, 32)])
def test_spell_resistance_is_tried_once_for_all_the_rays(face, hp):
    table = pair(hero={"level": 7})
    table["Orc"].spell_resistance = 15
    result = table.cast("Hero", "scorching ray", "Orc", 15, 1, 1, 1, 1, face, 15, 1, 1, 1, 1)
    assert (table["Orc"].hp, len(rolls(result, "Caster level"))) == (hp, 1)


def test_a_conjured_spell_passes_spell_resistance_and_its_acid_lingers():
    table = pair(hero={"level": 3})
    table["Orc"].spell_resistance = 40
    table.cast("Hero", "acid arrow", "Orc", 15, 1, 1)
    table.next(2, 2)
    table.next_round()
    table.next_round()
    assert (table["Orc"].hp, table["Orc"].conditions) == (34, [])


def test_the_undead_are_not_held_and_a_cure_must_touch_them_to_harm():
    table = pair(hero={"level": 3, "spells": "hold person, cure light wounds"})
    table["Orc"].creature_type = CreatureType.UNDEAD
    assert table.labels("Hero", Cast) == ["Cure light wounds at Orc"]
    assert not rolls(table.cast("Hero", "hold person", "Orc"), "Will")
    table.cast("Hero", "cure light wounds", "Orc", 2)
    table.cast("Hero", "cure light wounds", "Orc", 15, 7, 20)
    assert (table["Orc"].hp, table["Orc"].conditions) == (35, [])
    table.cast("Hero", "inflict light wounds", "Orc", 1)
    assert table["Orc"].hp == 39


def test_a_masked_foes_immunity_counts_on_the_panel_only_once_it_has_been_seen():
    table = pair(hero={"spells": "hold person, command"})
    table["Orc"].creature_type, table["Orc"].visibility = CreatureType.UNDEAD, Visibility.MASKED
    assert len(table.labels("Hero", Cast)) == 2
    table.cast("Hero", "hold person", "Orc")
    table.next_round()
    assert table.labels("Hero", Cast) == []


@pytest.mark.parametrize(
    ("level", "faces", "rounds"),
    [
        (2, [1, 2, 4], {"unconscious": 3, "blinded": 7, "stunned": 8}),
        (3, [4], {"blinded": 4, "stunned": 5}),
        (5, [], {"stunned": 1}),
    ],
)
def test_color_spray_goes_by_hit_dice(level, faces, rounds):
    table = pair(level=level)
    table.cast("Hero", "color spray", "Orc", 2, *faces)
    assert lasting(table["Orc"]) == rounds


def test_sleep_takes_four_hit_dice_the_weakest_first():
    table = pair(level=3).enlist("Imp", "orcs", level=1).enlist("Gob", "orcs", level=2)
    table.cast("Hero", "sleep", "Orc, Imp, Gob", 2, 2)
    assert [each.name for each in table.game.characters if each.has("asleep")] == ["Imp", "Gob"]


@pytest.mark.parametrize(
    ("spell", "faces", "hp", "conditions"),
    [
        ("sound burst", [6, 20], 34, {}),
        ("sound burst", [6, 2], 34, {"stunned": 1}),
        ("flaming sphere", [2, 2, 2, 20], 40, {}),
        ("cause fear", [20], 40, {"shaken": 1}),
        ("cause fear", [2, 3], 40, {"frightened": 3}),
    ],
)
def test_what_a_save_is_worth(spell, faces, hp, conditions):
    table = pair()
    table.cast("Hero", spell, "Orc", *faces)
    assert (table["Orc"].hp, lasting(table["Orc"])) == (hp, conditions)


def test_shield_stops_a_magic_missile():
    table = pair()
    table.gm(casting.cast, None, "Orc", "shield", Spell())
    table.cast("Hero", "magic missile", "Orc", 4)
    assert table["Orc"].hp == 40


def test_prayer_helps_one_side_and_hinders_the_other():
    table = pair()
    table.cast("Hero", "prayer", None)
    assert [table[e].conditions[0].modifiers["attack"] for e in ("Hero", "Orc")] == [1, -1]


def test_a_spiritual_weapon_strikes_once_a_round_for_a_move_and_no_more_uses():
    table = pair(hero={"level": 3, "spells": "spiritual weapon 1"})
    table.cast("Hero", "spiritual weapon", "Orc", 15, 4)
    assert table.labels("Hero", Cast) == []
    table.next_round()
    assert table.labels("Hero", Cast) == ["Spiritual weapon again at Orc"]
    table.cast("Hero", "spiritual weapon", "Orc", 15, 4)
    assert (table["Orc"].hp, table["Hero"].spent.action) == (30, "")
    table.next_round()
    table.next_round()
    assert table.labels("Hero", Cast) == []


def test_a_channel_heals_the_living_but_for_the_foes_left_out_and_shares_its_uses():
    table = cleric(pair()).enlist("Gob", "orcs").enlist("Imp", "orcs").enlist("Bone", "orcs")
    table["Bone"].creature_type = CreatureType.UNDEAD
    table.damage("*", "20")
    table.cast("Hero", "channel positive energy", None, 2, 2, 2)
    assert [each.hp for each in table.game.characters] == [26, 20, 20, 26, 20]
    table.cast("Hero", "channel positive energy to harm", None, 2, 2, 2, 2)
    assert [each.hp for each in table.game.characters] == [26, 20, 20, 26, 14]
    assert [each.left for each in table["Hero"].spells[:2]] == [3, 3]


def test_a_cleric_gives_up_a_prepared_spell_for_a_cure():
    table = cleric(pair())
    table.damage("Hero", "20")
    assert "Cure moderate wounds on Hero (for silence)" in table.labels("Hero", Cast)
    table.cast("Hero", "cure moderate wounds", "Hero", 1, 1)
    spent = [each.name for each in table["Hero"].spells if each.used]
    assert (table["Hero"].hp, spent) == (28, ["silence"])


def test_spells_known_share_slots_and_then_take_a_higher_one():
    table = pair()
    table["Hero"].spells = [known("blur", 2, 1), known("shield", 1, 1), known("doom", 1, 1)]
    table.cast("Hero", "shield", None)
    table.next_round()
    assert "Doom at Orc (level 2 slot)" in table.labels("Hero", Cast)
    table.cast("Hero", "doom", "Orc", 20)
    with pytest.raises(Refusal, match="no blur left"):
        table.cast("Hero", "blur", "Hero")
    table.gm(casting.save_spell, "Hero", "doom", Spell(), 3)
    assert [each.left for each in table["Hero"].spells] == [0, 2, 2]
    integrity.verify(table.game)
    table.do(encounter.end, confirmed=True)
    table.gm(character.rest, "Hero")
    assert [each.left for each in table["Hero"].spells] == [1, 3, 3]


def test_an_unknown_spell_is_announced_until_it_is_given_figures():
    table = cleric(pair())
    assert table.labels("Hero", CastForTheGm)[0] == "Cast silence (1 left)"
    assert "casts silence at Orc" in heard(table.cast("Hero", "silence", "Orc"))
    table.gm(casting.save_spell, "Hero", "sanctuary", Spell(condition="dazed"), None)
    table.cast("Hero", "sanctuary", "Orc", 14)
    assert table["Orc"].has("dazed")


def test_a_spell_that_a_rule_set_lacks_is_announced():
    assert in_full(Spell(effect="eldritch blast"), 1, 0, "pathfinder").use is Use.ANNOUNCED


@pytest.mark.parametrize("target", ["Orc", "Mate"])
def test_an_area_catches_the_held_and_their_holder(target):
    table = pair(hero={"spells": "fireball"}).enlist("Mate")
    table.afflict("Mate, Orc", "grappled")
    table["Orc"].grips = [Grip(held=table["Mate"].id)]
    assert table.labels("Hero", Cast) == []
    table.cast("Hero", "fireball", target, 1, 1, amount="10")
    assert (table["Orc"].hp, table["Mate"].hp) == (30, 30)


def test_a_button_moves_an_area_off_its_target_to_miss_a_friend():
    table = Skirmish().add("Dawn", 1)
    table.enlist("Hero", aboard="Dawn", spells="glitterdust").enlist("Orc", "orcs", aboard="Dawn")
    table["Hero"].square, table["Orc"].square = "E2", "F2"
    (move,) = Cast.options(table.game, table["Hero"])
    assert move.caught(table.game) == [table["Orc"]]


@pytest.mark.parametrize(("face", "blessed"), [(5, False), (6, True)])
def test_an_entangled_caster_concentrates_with_the_printed_bonus_but_channels_freely(face, blessed):
    table = cleric(pair())
    table.afflict("Hero", "entangled")
    table.cast("Hero", "bless", None, face)
    assert table["Hero"].has("bless") == blessed
    assert not rolls(table.cast("Hero", "channel positive energy", None, 1, 1, 1), "Concentration")


def test_only_the_first_ray_carries_a_sneak_attack():
    table = pair(hero={"level": 7, "spells": "sneak attack 1d6"})
    table.afflict("Orc", "flat-footed")
    table.cast("Hero", "scorching ray", "Orc", 15, 1, 1, 1, 1, 6, 15, 1, 1, 1, 1)
    assert table["Orc"].hp == 26


@pytest.mark.parametrize(("spell", "swims"), [("water walk", False), ("water breathing", True)])
def test_the_spells_that_keep_a_swimmer_alive(spell, swims):
    table = Skirmish().add("Dawn", 1).enlist("Hero", aboard="Dawn", spells=spell)
    table.enlist("Mate", aboard="Dawn", con=1)
    assert table.labels("Hero", Cast) == []
    table.do(weather.set_weather, Weather.STRONG)
    table.do(lambda at: aboard.go_overboard(at.game.names(gm=True)["Mate"], at.ref))
    table.afflict("Mate", "paralyzed")
    assert table.labels("Hero", Cast) == [f"{spell.capitalize()} on Mate"]
    table.cast("Hero", spell, "Mate")
    for _ in range(8):
        table.do(lambda at: swimming.end_round(at.game, at.ref))
    assert (table["Mate"].has("under water"), table["Mate"].down) == (swims, False)


def test_glitterdust_is_shaken_off_as_a_turn_ends_and_costs_none():
    table = pair(hero={"level": 5})
    table.cast("Hero", "glitterdust", "Orc", 2)
    table.next()
    assert (table["Orc"].has("blinded"), table["Orc"].spent.action) == (True, "")
    table.do(general.next_turn, faces=[14])
    assert not table["Orc"].has("blinded")


def test_a_newer_sheet_replaces_the_lists_and_keeps_what_was_spent_or_saved_by_hand():
    table = pair(hero={"spells": "rage 1"})
    table["Hero"].spells += [known("shield", 1, 3), known("doom", 1, 3)]
    table.cast("Hero", "shield", None)
    newer = replace(table["Hero"], spells=[known("sleep", 1, 4), known("shield", 1, 4)])
    table.gm(character.import_over, "Hero", newer)
    left = {each.name: each.left for each in table["Hero"].spells}
    assert left == {"sleep": 3, "shield": 3, "rage": 1}
