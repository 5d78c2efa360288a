"""What a newcomer sees of a sample."""

from io import BytesIO

import pytest
from PIL import Image

from rules.commands.samples.sample import ENCOUNTERS

DUEL = """
/ship add name:Kite class:frigate side:navy
/ship add name:Tusk class:frigate side:raiders
/encounter start range:medium dice:6 6 6 1 1 1
"""


@pytest.mark.parametrize("kind", ENCOUNTERS)
async def test_the_first_screen_has_the_scene_and_who_the_heroes_are(chat, kind):
    heard = await chat.gm(f"/encounter sample kind:{kind}")
    for told in ("Mira leads", "Pike fights", "Tamsin mends", "green button"):
        assert told in heard
    assert [name.split("-")[0] for name in heard.files] == ["chase" if kind == "chase" else "chart"]
    assert len(heard.public.splitlines()) <= 12


async def test_a_panel_in_mid_turn_gives_ranges_only_if_they_have_changed(chat):
    await chat.run(DUEL)
    heard = await chat.gm("click Fire at Tusk")
    assert "Still to use" in heard
    assert "Ranges from" not in heard
    assert "Initiative" not in heard
    await chat.gm("/helm tack dice:20")
    assert "Close: Tusk" in await chat.gm("click Pursue")


@pytest.mark.parametrize("kind", ["monster", "storm"])
async def test_nobody_is_offered_a_surrender_to_a_monster_or_the_sea(chat, kind):
    await chat.gm(f"/encounter sample kind:{kind}")
    heard = await chat.say("Ann", "click Play Mira")
    menus = (each for row in heard.messages[-1].components for each in row.children)
    labels = [option.label for each in menus for option in getattr(each, "options", ())]
    assert labels
    assert "Strike the colours" not in labels


async def test_a_ship_alone_in_a_storm_is_not_drawn_among_range_bands(chat):
    heard = await chat.gm("/encounter sample kind:storm")
    (picture,) = heard.files.values()
    width, height = Image.open(BytesIO(picture)).size
    assert height < width * 0.8
    assert "Ranges from" not in heard.messages[0].attachments[0].description


async def test_a_claim_is_told_in_a_sentence(chat):
    await chat.gm("/encounter sample")
    heard = await chat.say("Ann", "click Play Pike")
    assert "@Ann plays Pike." in heard
    assert "Owner" not in heard


async def test_the_gm_keeps_a_masked_ships_moves_until_its_turn_is_over(chat):
    await chat.run(DUEL.replace("navy", "navy visibility:masked") + "click Choose a move")
    heard = await chat.gm("click Fire at Tusk")
    assert "Pursue Tusk" in heard.private
    assert "Pursue Tusk" not in heard.public
    assert "Pursue" not in (await chat.gm("click End turn")).private


async def test_one_who_is_aboard_the_enemy_when_their_ship_strikes_can_end_the_fight(chat):
    await chat.run("""
/ship add name:Kite class:frigate side:party owner:@Ann
/ship add name:Tusk class:frigate side:raiders
Ann: /character add name:Mira aboard:Tusk
/encounter start range:close dice:6 6 6 1 1 1 15
""")
    assert "Victory" not in await chat.say("Ann", "/helm strike")
    assert "Yield" in (await chat.gm("/status")).buttons
    await chat.say("Ann", "click Yield")
    assert "Victory: raiders" in await chat.say("Ann", "click Surrender")
    await chat.gm("/undo")
    heard = await chat.say("Ann", "/condition add name:Mira condition:Surrendered")
    assert "Mira yields" in heard
    assert "Victory: raiders" in heard
