"""Time passing and fights ending harm nobody unasked, and leave nobody stuck."""

import pytest

from tests.records import bring_in, click, without_a_worker


@pytest.fixture
async def duel(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette owner:@Ann
        /ship add name:Tusk class:corvette
        Ann: /character add name:Mira aboard:Wolf skills:sailing +10
        /encounter start range:far dice:6 6 6 1 1 1 20
        /helm pattern ship:Wolf, Tusk order:continue
    """)
    return chat


@pytest.mark.parametrize(
    "peril", ["/edit name:Mira field:hp value:=-1", "/fire start ship:Wolf part:E2"]
)
async def test_a_wait_stops_while_a_players_character_is_dying_or_burning(duel, peril):
    await duel.run(peril)
    heard = await duel.gm("/encounter wait minutes:10 dice:" + ("99" if "edit" in peril else "1 1"))
    assert "Mira is dying or burning, so the wait stops" in heard
    assert duel.game.encounter.round == 2


async def test_a_wait_that_could_kill_in_its_first_round_is_refused(duel):
    await duel.run("/edit name:Mira field:hp value:=-9")
    assert "Mira could die" in (await duel.gm("/encounter wait minutes:1")).refusal
    assert "1 round passes" in await duel.gm("/encounter wait")


async def test_clearing_spares_a_ship_that_players_are_aboard(duel):
    await duel.run(
        "/encounter range ship:Wolf other:Tusk band:boarding\n/move Mira to:Tusk dice:20"
    )
    assert "Tusk stays, with Mira aboard" in await duel.gm("/encounter end clear:true")
    await duel.gm("click End it")
    assert duel["Mira"].aboard == duel["Tusk"].id


async def test_an_escaping_ship_says_whom_it_carries_off(duel):
    await duel.run(
        "/encounter range ship:Wolf other:Tusk band:boarding\n/move Mira to:Tusk dice:20"
    )
    assert "carries off Mira" in await duel.gm("/encounter range ship:Tusk other:Wolf band:beyond")


async def test_an_old_split_cannot_be_applied(duel, few_trials):
    without_a_worker(duel)
    await duel.gm("/fire start ship:Wolf part:B1")
    forecast = await duel.say("Ann", "/forecast ship:Wolf")
    await duel.run("/ship breach ship:Wolf severity:moderate\nAnn: /crew assign bail:5")
    assert "has changed" in (await click(duel, "Ann", forecast, "Apply this split")).refusal
    assert duel["Wolf"].crew.bailing == 5


async def test_an_import_at_the_same_turn_brings_new_buttons(duel):
    await bring_in(duel, duel.stored)
    assert "Mira's turn" in await duel.say("Ann", "click End turn")


async def test_status_brings_back_the_turns_buttons(duel):
    heard = await duel.say("Bob", "/status")
    assert "Mira's turn" in await click(duel, "Ann", heard, "End turn")
    assert not heard.messages[0].mentions


async def test_after_a_tack_pursue_works_twice(duel):
    await duel.run("/helm tack ship:Wolf dice:20\nAnn: click Pursue\nAnn: click Pursue")
    assert "already moved" in (await duel.say("Ann", "/helm pursue")).refusal


async def test_help_lasts_until_the_ship_has_had_a_turn_with_it(duel):
    await duel.run(
        "/next\n/helm sail dice:10\n/encounter initiative name:Mira value:40\n/next\n/next"
    )
    assert "Mira's turn" in await duel.gm("/status")
    await duel.gm("/next")
    assert "Agility +6" in await duel.gm("/status name:Wolf")
    await duel.gm("/next")
    assert "Agility +4" in await duel.gm("/status name:Wolf")


@pytest.mark.parametrize(
    "lines",
    [
        "/fire start ship:Wolf part:B1\n/crew assign ship:Wolf fire:10\n/fire out ship:Wolf",
        "/edit name:Wolf field:water value:1\n/crew assign ship:Wolf bail:10\n/encounter wait",
    ],
)
async def test_hands_go_back_to_the_guns_when_the_work_is_done(duel, lines):
    await duel.run(lines)
    assert (duel["Wolf"].crew.at_guns, duel["Wolf"].crew.sailing) == (4, 6)
