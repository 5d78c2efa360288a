"""What players can and cannot tell of a masked ship: an enemy's, or the one that they sail in."""

import pytest


@pytest.fixture
async def alongside(chat):
    await chat.run("""
GM: /ship add name:Wolf class:frigate owner:@Ann
GM: /ship add name:Raider class:longship side:foes visibility:masked
Ann: /character add name:Mira aboard:Wolf
GM: /encounter start range:boarding dice:6 6 6 1 1 1 10
""")
    return chat


async def test_a_masked_ships_party_can_be_counted_but_not_those_it_leaves_behind(alongside):
    sent = await alongside.gm("/crew assign ship:Raider board:7")
    assert sent.public == "Raider sends 7 hands to board Wolf"
    status = await alongside.say("Ann", "/status")
    assert "boarded by 7 from Raider" in status
    described = status.messages[0].attachments[0].description
    assert "Boarders: 7 hands from R" in described
    assert "1 hand aboard" not in described
    fought = await alongside.gm("/encounter wait dice:1 20")
    assert "6 boarders fall" in fought.public
    assert "Defenders" not in fought.public


async def test_a_masked_defenders_level_does_not_show_in_the_bonus_for_numbers(alongside):
    await alongside.run("""
GM: /edit name:Raider field:visibility value:open
GM: /character add name:Skarn level:9 aboard:Raider
Ann: /crew assign board:14
""")
    assert "numbers" in (await alongside.gm("/encounter wait dice:1 1")).public
    await alongside.run(
        "GM: /undo\nGM: /encounter join name:Skarn\nGM: /crew work job:melee character:Skarn dice:1"
    )
    assert "numbers" not in (await alongside.gm("/encounter wait dice:1 1")).public


async def test_the_owner_of_a_masked_ship_is_told_how_to_play_it(alongside):
    await alongside.run("GM: /edit name:Wolf field:visibility value:masked")
    assert "type your order, or press Auto" in await alongside.say("Ann", "/status")
    assert "type your order" in await alongside.say("Ann", "click Choose a move")
    assert "Wolf fires" in await alongside.say("Ann", "/attack attacker:Wolf target:Raider")


async def test_a_shot_with_a_masked_ships_gun_does_not_show_its_crews_bonus(alongside):
    shot = "/attack target:Raider gunner:Mira weapon:ballista 1 dice:20 1"
    assert "d20 (20)" in (await alongside.gm(shot)).public
    await alongside.run("GM: /undo\nGM: /edit name:Wolf field:visibility value:masked")
    heard = await alongside.gm(shot)
    assert "Mira's ballista 1 hits" in heard.public
    assert "d20" not in heard.public


async def test_a_tacks_dc_is_not_shown_if_any_of_the_group_is_masked(chat):
    await chat.run("""
GM: /ship add name:Wolf class:frigate owner:@Ann
GM: /ship add name:Raider class:longship side:foes visibility:masked
GM: /ship add name:Tusk class:longship side:foes
GM: /edit name:Tusk field:leadership value:9
GM: /encounter start range:medium dice:6 6 6 1 1 1 2 2 2
""")
    assert "DC" not in await chat.say("Ann", "/helm tack")


@pytest.mark.parametrize("skill", [0, 20])
async def test_who_rolls_does_not_tell_whether_a_masked_captain_outsails_the_crew(chat, skill):
    await chat.run(f"""
GM: /ship add name:Tusk class:longship side:foes
GM: /character add name:Skarn aboard:Tusk skills:sailing +{skill}
GM: /ship role ship:Tusk character:Skarn role:captain
GM: /encounter weather kind:gale
""")
    heard = await chat.gm("/helm weather ship:Tusk answer:reef dice:10")
    assert "Sailing" in heard.public
    assert "d20" not in heard.public
