"""An imported kraken, with no editing, as a table meets it."""

import pytest

from bot.views import manual
from tests.records import without_a_worker

KRAKEN = """
GM: /ship add name:Gannet class:frigate weapons:4 ballistae owner:@Mira
GM: /gm settings rules:{rules} player-dice:true
Mira: /character add name:Mira level:8 hp:90 str:18 aboard:Gannet
Pike: /character add name:Pike level:8 hp:90 str:18 aboard:Gannet
GM: /character import file:creatures/kraken.txt name:Kraken
GM: /encounter start range:{range} dice:3 3 3 2 1 20
"""
SEIZED = KRAKEN.format(rules="pathfinder", range="boarding") + "GM: /grapple target:Gannet dice:9 9"


@pytest.mark.parametrize("rules", ["serpents", "pathfinder"])
async def test_on_auto_it_closes_seizes_and_capsizes_a_ship_that_does_nothing(chat, rules):
    await chat.run(KRAKEN.format(rules=rules, range="medium") + "GM: /gm settings auto:true")
    told = ""
    for _ in range(45):
        told += (await chat.gm("/next")).public
        if chat["Gannet"].foundering:
            break
    for deed in ("closes on Gannet", "seizes Gannet", "crushes Gannet", "capsizes Gannet"):
        assert deed in told
    assert "Victory: Kraken" in told


async def test_a_masked_monsters_limbs_are_named_and_offered_but_have_no_figures(chat):
    await chat.run(SEIZED)
    assert await chat.suggest("Pike", "attack", "part", target="Kraken") == [
        "limb",
        *(f"tentacle {n}" for n in (1, 2, 3, 4)),
    ]
    cut = await chat.say("Pike", "/attack target:Kraken part:Tentacle 2 dice:15 2")
    card = await chat.say("Pike", "/status name:Kraken")
    assert "Holding Gannet: tentacle 1, tentacle 2" in card
    assert "/10" not in cut.public + card.text
    assert "AC 15" not in cut.public
    assert "tentacle 2 HP 4/10" in await chat.gm("/status name:Kraken")


async def test_a_spell_a_guest_and_the_hands_can_each_sever_a_limb(chat):
    await chat.run(SEIZED + "\nBrann: /character add name:Brann guest:true aboard:Gannet")
    for who, line in (
        ("Pike", "/cast target:Kraken part:limb amount:10 force"),
        ("Brann", "/damage target:Kraken part:limb amount:10"),
        ("Mira", "/attack attacker:Gannet target:Kraken part:limb dice:19 8 19 8"),
    ):
        assert "severed" in (heard := await chat.say(who, line))
    assert "no longer held fast" in heard
    await chat.gm("/undo")
    assert chat["Gannet"].has("held fast")


async def test_a_limb_has_odds(chat, few_trials):
    without_a_worker(chat)
    await chat.run(SEIZED)
    odds = await chat.gm("/odds attacker:Pike target:Kraken part:limb")
    assert "severs a limb" in odds


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/move name:Kraken swim:away", "must let go first"),
        ("/move name:Kraken swim:surface", "not under water"),
        ("/move name:Pike swim:dive", "no place in the range table"),
        ("/grapple attacker:Kraken target:Gannet action:seize", "already has hold"),
        ("/grapple attacker:Kraken target:Pike action:capsize", "Only a ship"),
        ("/grapple attacker:Mira target:Pike action:pull free", "Nobody else has hold"),
        ("/attack attacker:Pike target:Kraken part:wing", "limb of Kraken's"),
        ("/attack attacker:Kraken target:Pike", "severed, or holding on"),
        ("/helm right ship:Gannet", "not heeled over"),
    ],
)
async def test_what_cannot_be_done_is_refused_with_its_cause(chat, line, cause):
    await chat.run(SEIZED)
    assert cause in (await chat.gm(line)).refusal


@pytest.mark.parametrize("word", ["kraken", "tentacle", "capsize", "sever", "dive", "seize ship"])
async def test_help_finds_the_monsters_page(chat, word):
    assert "Sea monsters" in manual.page(chat.server.bot.tree, word).panels[0].title


async def test_a_guest_is_held_until_cut_free_or_their_player_says_otherwise(chat):
    scene = KRAKEN.format(rules="serpents", range="boarding")
    await chat.run(scene + "Brann: /character add name:Brann guest:true aboard:Gannet")
    for who, line in (
        ("Brann", "/condition remove name:Brann condition:grappled"),
        ("Brann", "/damage target:Kraken part:Brann amount:10"),
    ):
        assert "38 against them" in (await chat.gm("/grapple target:Brann dice:10")).public
        assert chat["Kraken"].grips
        await chat.say(who, line)
        assert (chat["Kraken"].grips, chat["Brann"].has("grappled")) == ([], False)


async def test_only_the_gm_can_deal_damage_to_it_under_water(chat):
    await chat.run(SEIZED + "\n/move name:Kraken swim:dive\nBo: /character add name:Bo guest:true")
    assert "under water" in (await chat.say("Bo", "/damage target:Kraken amount:9")).refusal
    await chat.run("/damage target:Kraken amount:9")
    assert chat["Kraken"].hp == chat["Kraken"].max_hp - 9
