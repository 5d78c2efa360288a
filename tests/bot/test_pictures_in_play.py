"""When each picture is posted, and what it shows of a real game."""

import json
from io import BytesIO

import pytest
from PIL import Image

from bot.views.picture import draw
from rules import document
from rules.encounter.tagging import tags_of
from rules.sight.audience import Audience
from rules.sight.decks import see_deck
from rules.sight.plans import see_boarding, see_chart, see_names, see_road

CHANNEL = Audience.CHANNEL


@pytest.fixture
async def duel(chat):
    await chat.run("""
        /ship add name:Tusk class:longship side:orcs
        /ship add name:Wolf class:corvette owner:@Ann
        /helm pattern ship:Wolf, Tusk order:continue
        /encounter start range:medium dice:1 1 1 6 6 6
    """)
    return chat


def alts(heard):
    files = (file for message in heard.messages for file in message.attachments)
    return {file.filename.partition("-")[0]: file.description for file in files}


def tags(chat):
    game = chat.game
    return {game.combatants[number].name: tag for number, tag in tags_of(game).items()}


async def test_the_chart_opens_each_round_and_status_with_ranges_from_the_players_ship(duel):
    assert not alts(await duel.gm("/next"))
    for heard in (await duel.gm("/next"), await duel.say("Ann", "/status")):
        alt = alts(heard)["chart"]
        assert "Round 2. Ranges from Wolf (W): Water 0/50" in alt
        assert "Tusk (T): medium range" in alt
        assert "T Tusk · W Wolf" in heard
    assert [each.side for each in see_chart(duel.game, CHANNEL).vessels] == [1, 0]


async def test_a_deck_is_posted_when_its_story_changes_and_at_most_once_a_round(duel):
    async def posted(line):
        return "deck" in alts(await duel.gm(line))

    assert await posted("/ship breach ship:Wolf severity:minor part:port C")
    assert not await posted("/fire start ship:Wolf part:C2")
    await duel.run("/fire out ship:Wolf\n/next\n/next")
    assert not await posted("/ship breach ship:Wolf severity:minor part:port D")
    assert await posted("/edit name:Wolf field:water value:30")


async def test_a_boarding_shows_both_decks_and_no_figure_of_a_masked_crew(duel):
    await duel.run("/edit name:Tusk field:visibility value:masked")
    alongside = await duel.gm("/encounter range ship:Wolf other:Tusk band:boarding")
    assert "Wolf alongside Tusk" in alongside.public
    assert "10 hands aboard" in alts(alongside)["boarding"]
    await duel.run("/next")
    assert "2 planks" in alts(await duel.gm("/next"))["boarding"]
    theirs = see_boarding(duel.game, CHANNEL).theirs
    assert (theirs.crew, theirs.deck.gauge) == (None, None)


async def test_a_chase_gets_a_road(chat):
    await chat.gm("/encounter sample kind:chase")
    assert "100 ft further back" in alts(await chat.gm("/status"))["chase"]
    assert see_road(chat.game, CHANNEL).marks[-1][0] == "safety"


async def test_the_replay_holds_no_round_that_was_undone_and_says_who_did_most(duel):
    await duel.run("""
        /attack attacker:Tusk target:Wolf weapon:ballista part:C2 dice:15 3 3 3 1
        /next
        /next
        /next
        /next
        /undo steps:2
    """)
    heard = await duel.gm("/helm strike ship:Tusk")
    assert "Most damage: Tusk (4" in heard
    assert "from Round 1 to Round 2" in alts(heard)["replay"]
    (gif,) = (data for name, data in heard.files.items() if name.endswith(".gif"))
    assert Image.open(BytesIO(gif)).n_frames == 3  # rounds 1 and 2, and the end


async def test_a_tag_lasts_the_fight_and_can_be_typed(duel):
    await duel.run("/character add name:Sailor count:4 aboard:Wolf\n/character add name:Mira")
    await duel.run("/remove name:Sailor 1\n/edit name:Mira field:name value:Zed")
    await duel.run("/character add name:Mo")
    assert [tags(duel)[name] for name in ("Sailor 4", "Zed", "Mo")] == ["S4", "M", "MO"]
    assert "Zed" in await duel.gm("/status name:M")
    assert "Sailor 4" in await duel.gm("/damage target:s4 amount:1")


async def test_a_tag_like_a_square_is_a_name_in_a_target_and_a_square_in_a_part(duel):
    await duel.run("/character add name:Cook count:2 aboard:Wolf visibility:open")
    await duel.run("/damage target:C2 amount:1\n/damage target:W part:C2 amount:9")
    assert duel["Cook 2"].max_hp - duel["Cook 2"].hp == 1
    assert duel["Wolf"].hull.damage == {"C2": 4}


async def test_the_hidden_take_no_tag_or_side_and_are_in_no_picture(duel):
    await duel.run("""
        /character add name:Mole aboard:Wolf side:spies visibility:hidden
        /character add name:Mira aboard:Wolf side:rebels
    """)
    game = duel.game
    deck = see_deck(game, duel["Wolf"], CHANNEL)
    assert [(each.tag, each.side) for each in deck.tokens] == [("M", 2)]
    assert "Mole" not in draw(deck, see_names(game, CHANNEL)).alt
    assert "no combatant" in (await duel.say("Ann", f"/status name:{tags(duel)['Mole']}")).refusal


async def test_a_game_stored_without_tags_is_given_them(duel):
    stored = json.loads(duel.stored)
    del stored["game"]["encounter"]["tags"]
    assert sorted(tags_of(document.load(json.dumps(stored))).values()) == ["T", "W"]


async def test_ranges_are_read_from_a_players_ship_that_is_still_in_the_fight(duel):
    await duel.run("/ship add name:Gull class:corvette side:party\n/encounter join Gull")
    assert see_chart(duel.game, CHANNEL).seen_from == "W"
    await duel.run("/helm strike ship:Wolf")
    chart = see_chart(duel.game, CHANNEL)
    assert (chart.seen_from, [each.tag for each in chart.vessels]) == ("G", ["T", "W", "G"])
