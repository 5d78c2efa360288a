"""Ordinary input gets the right result, or a refusal."""

import pytest

from tests.records import without_a_worker


@pytest.fixture
async def pair(chat):
    await chat.run("""
        /ship add name:Boat class:rowboat
        /gm settings visibility:open
        /character add name:Mira hp:40
        /character add name:Golem hp:200 con:0 armor:10
    """)
    return chat


@pytest.mark.parametrize("damage", ["1d8+3 + 1d6 fire", "1d8+3 plus 1d6 fire"])
@pytest.mark.parametrize(
    "lines",
    [
        "/character weapon axe name:Mira damage:{}\n/attack Golem attacker:Mira dice:15 2 4 2",
        "/damage target:Golem amount:{} dice:4 2",
        "/attack target:Golem attacker:Mira extra-damage:{} dice:15 2 1 4 2",
    ],
)
async def test_armor_stops_the_blade_and_the_fire_passes_however_it_is_typed(pair, lines, damage):
    await pair.run(lines.format(damage))
    assert pair["Golem"].hp == 198


async def test_a_spell_ignores_armor(pair):
    await pair.run("/cast target:Golem amount:1d8+3 plus 1d6 fire dice:4 2")
    assert pair["Golem"].hp == 200 - 7 - 2


async def test_a_resistance_comes_off_each_attack_once(pair):
    await pair.run("""
        /edit name:Golem field:resistances value:fire 5
        /edit name:Mira field:weapons value:sword +5 (1d8 plus 1d6 fire)
        /attack target:Golem attacker:Mira extra-damage:1d6 fire dice:15 2 1 4 4
    """)
    assert pair["Golem"].hp == 197


async def test_a_dex_penalty_stays_when_flat_footed(pair):
    await pair.run("/character add name:Oaf dex:6\n/condition add name:Oaf condition:flat-footed")
    assert "− 2 (flat-footed) = 8" in await pair.gm("/attack attacker:Mira target:Oaf dice:2 10")


@pytest.mark.parametrize("aimed", ["Wain part:driver", "Mira", "Wain part:horse", "Wain"])
async def test_a_burst_on_any_part_of_a_rig_burns_all_of_it_once(pair, aimed):
    await pair.run("/vehicle add name:Wain kind:carriage driver:Mira")
    await pair.run(f"/cast target:{aimed} effect:fireball amount:8 save:none")
    assert (pair["Mira"].hp, pair["Wain"].damage, pair["Wain horse 2"].hp) == (32, 3, 11)


@pytest.mark.parametrize("names", ["Orc, Warrior 1, Orc, Warrior 2", "orc, warrior*"])
async def test_a_name_with_a_comma_is_one_name_in_a_list(pair, names):
    await pair.run("/character add name:Orc hp:30\n/character add name:Orc, Warrior count:2 hp:30")
    await pair.run(f"/damage target:{names} amount:5")
    assert [pair[n].hp for n in ("Orc", "Orc, Warrior 1", "Orc, Warrior 2")] == [30, 25, 25]


async def test_one_dead_member_does_not_stop_a_command_for_its_group(pair):
    await pair.run("""
        /character add name:Rat count:3 hp:4
        /damage target:Rat* amount:2
        /damage target:Rat 2 amount:30
        /heal target:Rat* amount:1
        /character rest name:Rat*
        /move name:Rat* to:Boat
        /check name:Rat* check:reflex
        /attack attacker:Rat* target:Golem
        /fire start ship:Boat part:A1
        /fire fight character:Rat*
    """)
    assert [pair[f"Rat {n}"].hp for n in (1, 2, 3)] == [4, -14, 4]


@pytest.mark.parametrize("typed", ["claws and bite", "2 claws and bite", "2 Claws, Bite"])
async def test_a_second_routine_can_be_chosen_and_the_card_shows_it(pair, typed):
    both = "trident +4 (1d8) and bite +2 (1d4) or 2 claws +4 (1d4) and bite +2 (1d4)"
    added = await pair.gm(f"/character add name:Devil weapons:{both}")
    assert both.replace(" or ", " · or ") in added
    heard = await pair.gm(f"/attack attacker:Devil target:Golem weapon:{typed}")
    assert (heard.text.count("Devil's claw"), heard.text.count("Devil's bite")) == (2, 1)


@pytest.fixture
async def far_apart(chat):
    await chat.run("""
        /ship add name:Gull class:corvette owner:@Ann
        /ship add name:Raider class:longship
        /character add name:Orc aboard:Raider
        Ann: /character add name:Mira aboard:Gull
        /move name:Mira to:ashore
        /encounter start range:far dice:6 6 6 1 1 1 20 1
    """)
    return chat


async def test_someone_aboard_nothing_is_as_far_off_as_their_side(far_apart):
    assert "far range" in (await far_apart.say("Ann", "/attack attacker:Mira target:Orc")).refusal


async def test_a_player_cannot_step_ashore_in_mid_sea(far_apart):
    await far_apart.gm("/move name:Mira to:Gull")
    assert "at sea" in (await far_apart.say("Ann", "/move to:ashore")).refusal


async def test_a_ship_with_no_hands_does_not_sail(far_apart):
    await far_apart.gm("/edit name:Gull field:crew value:0")
    assert "no hands" in (await far_apart.say("Ann", "/helm pursue")).refusal


async def test_a_character_fights_one_fire_a_round(far_apart):
    await far_apart.run(
        "/move name:Mira to:Gull\n/fire start ship:Gull part:B1, J3\nAnn: /fire fight"
    )
    assert "this round" in (await far_apart.say("Ann", "/fire fight part:J3")).refusal


@pytest.mark.parametrize(
    "remedy",
    [
        "/fire fight character:Mira dice:20",
        "/fire fight character:Golem part:Mira dice:20",
        "/cast target:Mira effect:create water",
        "/move name:Mira to:overboard",
    ],
)
async def test_alchemists_fire_shows_on_a_creature_and_can_be_put_out(pair, remedy):
    await pair.run("/cast target:Mira effect:alchemist's fire dice:3")
    assert "alight" in await pair.gm("/status name:Mira")
    await pair.run(f"{remedy}\n/encounter wait")
    assert pair["Mira"].hp == 37


async def test_a_nights_rest_ends_nausea(pair):
    await pair.run("/condition add name:Mira condition:nauseated\n/character rest name:Mira")
    assert not pair["Mira"].conditions


async def test_a_change_to_nothing_on_a_masked_creature_still_gets_a_reply(chat):
    await chat.run("/ship add name:Boat class:rowboat\n/character add name:Orc")
    assert (await chat.gm("/character weapon name:Orc weapon:cutlass damage:1d6")).private


async def test_the_most_damage_that_can_be_typed_can_be_stored(pair):
    await pair.run("""
        /damage target:Mira amount:1000d1000x100 source:green-fire
        /ship add name:Wolf class:corvette
        /damage target:Wolf part:C2 amount:1000d1000x100 source:heavy-siege
    """)
    assert pair["Mira"].gear.damage == 1_000_000


async def test_the_odds_of_a_fireball_are_those_of_its_caster(pair):
    without_a_worker(pair)
    await pair.run("Ann: /character add name:Sage level:10")
    for who, line in (("Ann", ""), ("GM", " attacker:Sage")):
        heard = await pair.say(who, f"/odds target:Golem effect:fireball{line}")
        average = float(heard.text.split(" damage on average")[0].split()[-1])
        assert 25 < average < 31  # 35, halved on a save of 14 or more


async def test_the_odds_against_a_horse_leave_it_in_the_game(pair, few_trials):
    without_a_worker(pair)
    await pair.run("/vehicle add name:Gig kind:cart")
    assert "against Gig horse" in await pair.gm("/odds attacker:Mira target:Gig horse")


async def test_one_who_fell_below_climbs_back_on_deck(chat):
    await chat.run(
        "GM: /ship add name:Wolf class:corvette\nAnn: /character add name:Jo aboard:Wolf"
    )
    await chat.run(f"GM: /damage target:Wolf amount:500 part:{chat['Jo'].square}")
    assert not chat["Jo"].square
    assert "Jo climbs back on deck" in await chat.say("Ann", "/move to:Wolf")
