"""Creatures in a fight, and aboard ship."""

import pytest

from rules.characters.maneuvers import cmb, cmd_now

DUEL = """
GM: /gm settings player-dice:true
Mira: /character add name:Mira hp:40 con:20 bab:6 defense:0
GM: /character add name:Orc count:2 hp:12
"""
SHIPS = """
GM: /ship add name:Sea Wolf class:corvette owner:@Captain
GM: /ship add name:Red Tusk class:longship side:orcs
GM: /gm settings player-dice:true
Mira: /character add name:Mira hp:40 con:20 aboard:Sea Wolf
GM: /character add name:Orc count:2 hp:12 aboard:Red Tusk
"""
START = "GM: /encounter start range:close dice:6 6 6 5 5 5 9 5\n"
ALONGSIDE = START + "GM: /encounter range ship:Sea Wolf other:Red Tusk band:boarding\n"


@pytest.fixture
async def duel(chat):
    await chat.run("GM: /encounter start\nGM: /encounter end\nGM: click End it" + DUEL)
    return chat


@pytest.fixture
async def ships(chat):
    await chat.run(SHIPS)
    return chat


async def test_a_name_makes_a_playable_character_whose_card_explains_defense(chat):
    card = await chat.say("Mira", "/character add name:Mira")
    assert "HP 16/16" in card.public
    assert "There is no AC here" in card.public
    await chat.say("Pike", "/character add name:Pike")
    assert "cutlass hits Pike" in await chat.say("Mira", "/attack target:Pike bonus:100")


async def test_the_gms_creatures_are_masked(duel):
    hit = await duel.say("Mira", "/attack target:Orc 1 mode:single dice:10 5 3")
    assert "Hurt" in hit.public
    assert "/12" not in hit.text + (await duel.say("Mira", "/status name:Orc 1")).text


async def test_a_one_round_effect_on_the_first_combatant_ends_as_its_next_turn_starts(duel):
    await duel.run("""
        GM: /encounter start dice:15 5
        Mira: /condition add name:Mira condition:shaken rounds:1
        GM: /next""")
    assert duel["Mira"].has("shaken")
    assert "no longer shaken" in await duel.gm("/next")
    assert not duel["Mira"].has("shaken")


async def test_an_effect_from_late_in_a_round_outlasts_the_top_of_the_next(duel):
    await duel.run("""
        GM: /encounter start dice:15 5
        GM: /next
        GM: /condition add name:Mira condition:dazed rounds:1""")
    assert "Mira is dazed, and the turn passes" in await duel.gm("/next")
    assert not duel["Mira"].has("dazed")


async def test_wounds_and_conditions_carry_over_to_the_next_encounter(duel):
    await duel.run("""
        GM: /encounter start dice:15 5
        GM: /damage target:Mira amount:20
        GM: /condition add name:Mira condition:fatigued
        GM: /encounter end clear:true
        GM: click End it""")
    assert "− 2 (wounds)" in await duel.gm("/encounter start dice:10")
    assert (duel["Mira"].hp, duel["Mira"].has("fatigued")) == (20, True)


async def test_a_negative_roll_never_heals(duel):
    await duel.run("""
        GM: /edit name:Mira field:hp value:30
        GM: /damage target:Mira amount:1d4-9
        GM: /cast target:Mira amount:1d4-9""")
    assert duel["Mira"].hp == 30


async def test_repeat_defenses_restart_with_each_command_then_with_each_turn(duel):
    volley = "GM: /attack attacker:Orc* target:Mira dice:1 9 1 9\n"
    await duel.run(volley)
    assert duel["Mira"].defenses_made == 0
    await duel.run("GM: /encounter start dice:5 15\n" + volley * 2)
    assert duel["Mira"].defenses_made == 4
    await duel.gm("/next")
    assert duel["Mira"].defenses_made == 0


async def test_one_with_no_turn_restarts_its_defenses_with_the_round(duel):
    await duel.run("""
        GM: /encounter start sides:Orc
        GM: /attack target:Mira dice:1 9 1 9
        GM: /next""")
    assert duel["Mira"].defenses_made == 0


async def test_a_charge_costs_defense_until_the_next_turn(duel):
    await duel.gm("/encounter start dice:15 5")
    charge = await duel.say("Mira", "/attack target:Orc 1 mode:charge dice:1 9 1 9")
    assert "+ 2 (charge)" in charge
    await duel.gm("/next")
    answer = await duel.gm("/attack target:Mira dice:1 9 1 9")
    assert "− 2 (charging)" in await answer.details()
    await duel.gm("/next")
    assert not duel["Mira"].has("charging")


async def test_attacks_stop_once_the_target_is_down(duel):
    heard = await duel.say("Mira", "/attack target:Orc 1 extra-damage:20 dice:10 5 3 17")
    assert "left over: 17" in heard


async def test_a_lone_attacker_shares_its_attacks_among_those_named(duel):
    await duel.say("Mira", "/attack target:Orc* mode:full dice:10 5 1 10 5 2 10 5 3")
    assert (duel["Orc 1"].hp, duel["Orc 2"].hp) == (8, 10)


async def test_a_new_weapon_is_taken_up_and_a_change_keeps_the_rest(duel):
    await duel.run("""
        Mira: /character weapon weapon:greataxe damage:1d12 bonus:9 critical:x3
        Mira: /character weapon weapon:Greataxe damage:2d6 fire""")
    assert str(duel["Mira"].weapons[0]) == "greataxe +9 (2d6 fire/x3)"
    assert "greataxe misses" in await duel.say("Mira", "/attack target:Orc 1 dice:1 9 1 9")
    await duel.say("Mira", "/character weapon weapon:greataxe damage:none")
    assert [each.name for each in duel["Mira"].weapons] == ["cutlass"]


async def test_first_aid_and_magic_end_nausea_and_plain_healing_does_not(duel):
    cripple = "GM: /heal target:Orc 1 amount:all\nGM: /damage target:Orc 1 amount:7 dice:2\n"
    for cure, cured in (
        ("/heal target:Orc 1 amount:1", False),
        ("/heal target:Orc 1 amount:1 magic:true", True),
        ("/character aid target:Orc 1 dice:14", False),
        ("/character aid target:Orc 1 dice:15", True),
    ):
        await duel.run(f"{cripple}Mira: {cure}")
        assert duel["Orc 1"].has("nauseated") is not cured


async def test_first_aid_stabilises_and_rest_heals_by_level(duel):
    await duel.run("""
        GM: /damage target:Orc 1 amount:15
        Mira: /character aid target:Orc 1 dice:15
        GM: /character rest name:Orc 1 nights:4""")
    assert duel["Orc 1"].hp == 1


async def test_a_grapple_goes_from_grab_to_pin_to_freedom(duel):
    assert "fails to grab" in await duel.say("Mira", "/grapple target:Orc 1 dice:3")
    await duel.run("Mira: /grapple target:Orc 1 dice:4\n" * 2)
    assert duel["Orc 1"].has("pinned")
    # Grappled and pinning, Mira has lost Dex from her CMD.
    needed = cmd_now(duel["Mira"]) - cmb(duel["Orc 1"])
    assert needed < 16
    escape = "/grapple target:Mira attacker:Orc 1 dice:{}".format
    assert "fails to break" in await duel.gm(escape(needed - 1))
    await duel.gm(escape(needed))
    assert duel["Mira"].conditions == duel["Orc 1"].conditions == []


async def test_conditions_carry_modifiers_and_say_when_they_do_nothing(duel):
    await duel.run("""
        Mira: /condition add name:Mira condition:Luck saves:1
        Mira: /condition add name:Mira condition:sick""")
    assert "+ 1 (Luck) − 2 (sickened)" in await duel.say("Mira", "/check check:Will save")
    assert "only a label" in await duel.gm("/condition add name:Orc 1 condition:luck")
    await duel.gm("/condition remove name:Mira, Orc 1 condition:luck")
    assert [each.name for each in duel["Mira"].conditions + duel["Orc 1"].conditions] == [
        "sickened"
    ]


async def test_a_groups_check_is_one_paragraph(duel):
    heard = await duel.gm("/check name:Orc* check:ref dc:15 dice:15 14")
    assert heard.public.splitlines()[:-1] == [
        "Reflex for Orc 1 and Orc 2: 1 of 2 succeed",
        "Orc 1: success",
        "Orc 2: failure",
    ]


async def test_nobody_reaches_across_open_water(ships):
    await ships.run(START + "GM: /next\nGM: /next\nGM: /damage target:Orc 2 amount:13")
    for line in ("/attack target:Orc 1", "/grapple target:Orc 1", "/character aid target:Orc 2"):
        assert "at close range" in (await ships.say("Mira", line)).refusal
    assert "at close range" in (await ships.say("Mira", "/move to:Red Tusk")).refusal
    await ships.say("Mira", "/move to:overboard")
    assert "not at boarding range" in (await ships.say("Mira", "/move to:Red Tusk")).refusal


async def test_a_group_leaps_and_whoever_falls_in_sits_out_its_attack(ships):
    await ships.run(ALONGSIDE)
    assert "planks" in (await ships.gm("/move name:Orc* to:Sea Wolf careful:true")).refusal
    await ships.gm("/move name:Orc* to:Sea Wolf dice:15 14")
    assert (ships["Orc 1"].aboard, ships["Orc 2"].aboard) == (ships["Sea Wolf"].id, None)
    assert "Orc 2" not in await ships.gm("/attack attacker:Orc* target:Mira dice:1 9")
    square = ships["Orc 1"].square
    await ships.gm("/move name:Orc* to:Sea Wolf")
    assert (ships["Orc 1"].square, ships["Orc 2"].conditions[1:]) == (square, [])


async def test_planks_need_no_check_from_the_next_round(ships):
    await ships.run(ALONGSIDE + "GM: /encounter wait rounds:1")
    assert "d20" not in await ships.say("Mira", "/move to:Red Tusk careful:true square:c2")
    assert (ships["Mira"].aboard, ships["Mira"].square) == (ships["Red Tusk"].id, "C2")


async def test_a_ram_fells_the_unbraced_and_leaves_no_gap(ships):
    await ships.run(f"""{START}
        Mira: /condition add name:Mira condition:braced
        Captain: /helm ram target:Red Tusk dice:6 6 6 1 1 1 {"1 " * 14} 15 14""")
    assert [ships[n].has("prone") for n in ("Mira", "Orc 1", "Orc 2")] == [False, False, True]
    assert "d20" not in await ships.say("Mira", "/move to:Red Tusk")


@pytest.mark.parametrize(("face", "square"), [(12, "C2"), (13, "")])
async def test_an_unsound_square_may_give_way_underfoot(ships, face, square):
    await ships.run(f"""
        GM: /damage target:Sea Wolf amount:17 part:B2 source:heavy-siege dice:14
        Mira: /move square:C2 dice:{face}""")
    assert ships["Mira"].square == square
    assert "is a hole" in (await ships.say("Mira", "/move square:B2")).refusal


@pytest.mark.parametrize(("faces", "hp"), [("15", 40), ("14 6", 34)])
async def test_fire_underfoot(ships, faces, hp):
    await ships.run(f"""
        Mira: /move square:B2
        GM: /fire start ship:Sea Wolf part:B2
        GM: /encounter wait rounds:1 dice:1 2 {faces}""")
    assert ships["Mira"].hp == hp


async def test_characters_fight_fires_repair_sail_and_command(ships):
    await ships.run(f"""
        GM: /edit name:Mira field:skills value:sailing +8, craft +4, leadership +5
        GM: /fire start ship:Sea Wolf part:B2
        Mira: /fire fight dice:15
        GM: /ship breach ship:Sea Wolf severity:minor part:port E
        Mira: /crew repair part:port E character:Mira
        GM: /encounter wait minutes:10 dice:8
        GM: /ship role ship:Sea Wolf character:Mira role:captain
        {START}""")
    assert (ships["Sea Wolf"].hull.burning, ships["Sea Wolf"].hull.breaches) == ([], {})
    assert "Agility +4 → +5" in await ships.say("Mira", "/helm sail character:Mira dice:10")
    assert "comes alongside" in await ships.say("Mira", "/helm board target:Red Tusk dice:7")


async def test_an_untrained_gunner_is_4_worse(ships):
    shot = "/attack target:Red Tusk weapon:green gunner:Mira dice:1"
    assert "− 4 (untrained)" in await ships.say("Mira", shot)
    await ships.say("Mira", "/edit name:Mira field:skills value:gunnery")
    assert "untrained" not in await ships.say("Mira", shot)


@pytest.mark.parametrize("start", ["", START])
async def test_green_fire_takes_the_gear_that_is_not_saved(ships, start):
    await ships.run(f"""{start}
        GM: /move name:Orc 1 square:B1
        GM: /move name:Orc 2 square:C2
        GM: /damage target:Red Tusk amount:21 part:B2 source:green-fire dice:14 13
        GM: /character save-gear name:Orc 1""")
    heard = await ships.run("GM: /next\n" * 4 if start else "GM: /encounter wait rounds:1")
    lost = "Orc 2: green fire deals 10 to wood and metal gear"
    assert any(lost in each for each in heard) == (not start)  # in a fight, its turn saves it
    assert ships["Orc 1"].gear is ships["Orc 2"].gear is None


@pytest.mark.parametrize(
    ("action", "face", "cords", "state"),
    [
        ("break free", 7, 1, ""),
        ("break free", 8, 0, ""),
        ("drag under", 12, 1, ""),
        ("drag under", 13, 1, "Foundering"),
    ],
)
async def test_a_harpooned_monster_pulls_against_the_ship(ships, action, face, cords, state):
    await ships.run(f"""
        GM: /character add name:Kraken size:huge str:30 hp:200 con:30
        Captain: /attack target:Kraken weapon:harpoon dice:19 2 4
        GM: /grapple target:Sea Wolf attacker:Kraken action:{action} dice:{face} 10""")
    assert (len(ships.game.cords), ships["Sea Wolf"].state) == (cords, state)


async def test_a_hand_falls_to_a_hit_of_5(ships):
    for damage, hands in ((4, 8), (5, 7)):
        await ships.say("Mira", f"/attack target:Red Tusk part:crew dice:10 {damage}")
        assert ships["Red Tusk"].crew.hands == hands


async def test_a_creature_has_10_more_against_a_pool_hull(duel):
    await duel.gm("/ship add name:Hulk class:corvette hull:pool")
    assert "misses" in await duel.gm("/attack attacker:Orc 1 target:Hulk dice:6")
    await duel.gm("/attack attacker:Orc 1 target:Hulk dice:7 6")
    assert duel["Hulk"].hull.hp == 199


async def test_removing_a_grappler_frees_its_victim(chat):
    await chat.run("""
        /encounter start
        /character add name:Mira
        /character add name:Squid
        /grapple target:Mira attacker:Squid dice:20
        /remove name:Squid
    """)
    assert not chat["Mira"].has("grappled")


async def test_a_turn_that_is_waited_out_ends_flat_footedness(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette
        /character add name:Mira
        /encounter start dice:6 6 6 1
    """)
    assert chat["Mira"].has("flat-footed")
    await chat.run("/encounter wait dice:6 6 6")
    assert not chat["Mira"].has("flat-footed")


async def test_the_gms_creatures_side_with_a_ship_that_has_no_side(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette owner:@Mira
        /ship add name:Raider class:longship
        /character add name:Orc aboard:Raider weapons:bow +4 (1d6) visibility:open
        /edit name:Raider field:name value:Reaver
        /encounter start range:close sides:party, Reaver dice:1 1 1 6 6 6 10
    """)
    assert "+ 7 (lead)" in await chat.gm("/attack attacker:Orc target:Wolf")


async def test_green_fire_at_a_creature_lists_every_die_that_it_uses(chat):
    await chat.run("/encounter start\n/character add name:Grub visibility:open")
    heard = await chat.gm("/damage target:Grub amount:2d6 source:green-fire dice:3 4 15")
    assert heard.text.index("2d6 (3 4)") < heard.text.index("Reflex d20 (15)")


async def test_an_area_can_be_centred_on_a_hole(chat):
    await chat.run("/ship add name:Wolf class:corvette\n/damage target:Wolf amount:99 part:E2")
    heard = await chat.gm("/cast target:Wolf effect:fireball part:E2")
    assert "squares" in await heard.details()
