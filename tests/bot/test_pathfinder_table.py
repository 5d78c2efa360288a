"""What a Pathfinder table reads in its replies."""

import pytest

WIZARD = """Wren CR 4
N Medium humanoid (elf)
AC 12, touch 12, flat-footed 10 (+2 Dex)
hp 30 (5d6+10)
Fort +2, Ref +3, Will +4
Melee dagger +2 (1d4)
Wizard Spells Prepared (CL 5th; concentration +9)
3rd—fireball (2, DC 17), rage
1st—mage armor
Str 10, Dex 14, Con 12, Int 18, Wis 10, Cha 10
Base Atk +2; CMB +2; CMD 14
Feats Power Attack
"""


@pytest.fixture
async def table(chat):
    await chat.gm("/character add name:Orc count:2 hp:99 level:1 side:orcs")
    await chat.gm("/gm settings rules:pathfinder")
    await chat.slash("Ann", "character import", file=("wren.txt", WIZARD.encode()))
    return chat


async def test_a_fireball_names_each_masked_foe_with_the_roll(table):
    heard = await table.gm("/cast caster:Wren effect:fireball target:Orc* dice:2 2 2 2 2 1 20")
    assert "Orc 1: 10 damage rolled\n" in heard.public
    assert "Orc 2: 10 damage rolled, saved" in heard.public


async def test_a_fireballs_roll_is_not_added_up_over_a_masked_ships_parts(table):
    await table.gm("/ship add name:Tusk class:cruiser side:orcs visibility:masked")
    heard = await table.gm("/cast caster:Wren effect:fireball target:Tusk dice:4 4 4 4 4")
    assert "sail torn" in heard.public
    assert "damage rolled" not in heard.public


async def test_a_masked_casters_roll_is_not_told(table):
    await table.gm("/character add name:Hag level:5 side:hags")
    heard = await table.gm("/cast caster:Hag effect:fireball target:Orc* dice:6 6 6 6 5 1 1")
    assert "29" not in heard.public


async def test_a_short_reply_has_the_concentration_check(table):
    await table.gm("/condition add name:Wren condition:entangled")
    heard = await table.gm("/cast caster:Wren effect:fireball target:Orc* dice:15")
    assert "Concentration d20 (15)† + 9 = 24 against DC 18: success" in heard.public


async def test_a_blessing_says_what_it_gives_and_the_tracker_only_names_it(table):
    heard = await table.say("Ann", "/cast effect:mage armor target:Wren")
    assert "+4 defense, 5 hours" in heard
    assert "AC 16, touch 12, flat-footed 14" in await table.say("Ann", "/status name:Wren")
    assert "mage armor (5 hours)" in await table.say("Ann", "/status")


async def test_the_spell_called_rage_is_the_gms_and_power_attack_comes_in(table):
    assert "The GM rules on what it does" in await table.say("Ann", "/cast effect:rage")
    assert "power attack (switched on" in await table.say("Ann", "/status name:Wren")


@pytest.mark.parametrize(("more", "dice"), [("", "6d6"), (" hit-die:d10", "5d6")])
async def test_a_new_level_in_the_same_class_raises_an_imported_caster_level(table, more, dice):
    await table.say("Ann", "/character level" + more)
    heard = await table.say("Ann", "/cast effect:fireball target:Orc*")
    assert f"damage {dice}" in await heard.in_full()


async def test_a_masked_casters_uses_wait_behind_details(table):
    await table.gm("/character add name:Hag level:9 side:orcs spells:magic missile 2")
    await table.gm("/encounter start dice:1 10 20")
    heard = await table.gm("click Play GM's turns")
    assert "casts magic missile" in heard.public
    assert not heard.private
    assert "1 of 2 left today" in await heard.in_full()


async def test_green_fire_costs_the_worst_action_owed_and_none_in_the_next_fight(table):
    await table.gm("/encounter start")
    for face in (1, 20):
        await table.gm(f"/damage target:Wren amount:10 source:green-fire dice:{face}")
    assert (table["Wren"].gear.action, table["Wren"].gear.damage) == ("standard", 10)
    await table.gm("/encounter end")
    await table.gm("click End it")
    assert table["Wren"].gear is None


async def test_a_ram_names_whoever_falls(table):
    await table.gm("/ship add name:Wolf class:corvette side:party")
    await table.gm("/ship add name:Tusk class:corvette side:orcs")
    await table.gm("/move name:Wren to:Wolf")
    await table.gm("/edit name:Wren field:skills value:acrobatics -30")
    await table.gm("/encounter start range:close")
    heard = await table.gm("/helm ram ship:Wolf target:Tusk dice:6 6 6 1 1 1")
    assert "They lie touching" in heard.public
    assert [line for line in heard.public.splitlines() if "Wren" in line and "prone" in line]
