"""/encounter sample, as a new table meets it."""

import pytest
from discord import ButtonStyle

from bot.demo.acting import controls
from rules.commands.samples.sample import SAMPLES
from rules.encounter.scenes.current import outcome


async def test_claiming_leads_straight_to_a_move_and_any_hero_commands_until_the_captain_is(chat):
    assert "is now this channel's GM" in await chat.gm("/encounter sample")
    assert "End turn" in (await chat.say("Ann", "click Play Pike")).buttons
    assert "Petrel" in (await chat.say("Ann", "click Ram")).public
    await chat.say("Bo", "click Play Mira")
    assert "only its owner" in (await chat.say("Ann", "click End turn")).refusal
    assert (await chat.say("Bo", "click End turn")).pinged == ["Bo"]


async def test_a_character_is_claimed_once(chat):
    await chat.run("GM: /encounter sample\nAnn: click Play Mira")
    assert "someone else" in (await chat.say("Bo", "click Play Mira")).refusal
    assert "already yours" in (await chat.say("Ann", "click Play Mira")).refusal


async def test_it_makes_room_for_a_players_name_and_overwrites_nothing(chat):
    await chat.say("Ann", "/character add name:Mira")
    assert "Play Mira 2" in (await chat.gm("/encounter sample")).buttons
    await chat.gm("/ship add name:Wolf class:corvette")
    assert "no ships or encounter" in (await chat.gm("/encounter sample")).refusal


async def test_one_player_ends_it_with_no_gm_and_plays_again_as_the_same_hero(chat):
    await chat.run("GM: /encounter sample\nAnn: click Play Tamsin")
    for _ in range(100):
        if "Play again" in (await chat.say("Ann", "click Auto")).buttons:
            break
    assert "Only the GM" in (await chat.say("Bo", "click Play again")).refusal
    assert "End turn" in (await chat.say("Ann", "click Play again")).buttons
    assert (outcome(chat.game), chat.game.encounter.round) == (None, 1)
    assert (chat["Tamsin"].owner, chat["Mira"].owner) == (chat.server.person("Ann").id, None)


@pytest.mark.parametrize(
    ("kind", "ending"),
    [
        ("battle", "/encounter leave name:Reef Shark, Moray"),
        ("monster", "/encounter leave name:Wrackmaw"),
        ("storm", "/edit name:Petrel field:water value:100"),
        ("chase", "click Auto"),
    ],
)
async def test_a_result_has_its_picture_and_leads_to_another_sample(chat, kind, ending):
    await chat.run(f"/encounter sample kind:{kind}\nAnn: click Play Mira")
    for _ in range(60):
        if "Play again" in (result := await chat.gm(ending)).buttons:
            break
    assert result.messages[0].embeds[-1].image.url
    others = [each for each in SAMPLES if each != kind]
    assert [e for e in result.buttons if e.startswith("Try")] == [f"Try the {e}" for e in others]
    await chat.say("Ann", f"click Try the {others[0]}")
    assert chat.game.encounter.sample.kind == others[0]
    assert chat["Mira"].owner == chat.server.person("Ann").id


async def test_the_welcome_has_one_green_button(chat):
    (welcome,) = (await chat.gm("/encounter sample")).messages
    green = [e.label for e in controls(welcome) if getattr(e, "style", None) is ButtonStyle.success]
    assert green == ["Play Mira"]
