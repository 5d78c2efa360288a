"""Turns by sides: own panels, counted actions, Done, nudges and recaps."""

from random import Random

import pytest

from bot.play import recap
from bot.views.by_post import recap_panel
from rules import integrity
from rules.commands import general
from rules.commands.campaign import gm
from rules.commands.table import Caller
from rules.commands.turns import buttons, by_post
from rules.encounter.turns import passing, sides
from rules.refusal import Refusal
from rules.sight.audience import Audience
from rules.sight.turn import see_panel
from tests.crowded import PLAYER, at_close_quarters
from tests.records import pinned
from tests.table import GM

SCENE = """
/ship add name:Wolf class:corvette owner:@Ann
Ann: /character add name:Mira hp:90
Bo: /character add name:Pike hp:90
/character add name:Orc hp:500 side:orcs
"""
START = "/encounter start dice:6 6 6 3 2 10"


def pinged(heard):
    return {user.name for message in heard.messages for user in message.mentions}


@pytest.fixture
async def post(chat):
    *_, started = await chat.run(f"{SCENE}/gm settings turns:sides\n{START}")
    assert pinged(started) == {"Ann", "Bo"}
    return chat


async def test_the_last_in_the_order_may_go_first_and_acts_once(post):
    assert "Out of turn" not in await post.say("Bo", "/attack target:Orc")
    assert "has attacked" in (await post.say("Bo", "/attack target:Orc")).refusal
    assert not pinged(await post.say("Bo", "click Done"))
    assert "Awaited: @Ann (Wolf, Mira)\nDone: Pike" in pinned(post).text
    assert "Nothing of yours" in (await post.say("Bo", "/next")).refusal
    last = await post.say("Ann", "/next")
    assert "orcs' turn" in last
    assert not pinged(last)
    assert "not awaited" in (await post.say("Ann", "/attack Orc attacker:Mira")).refusal
    assert "Out of turn" in await post.gm("/attack target:Orc attacker:Mira")


async def test_each_has_their_own_panel_and_it_outlasts_a_restart(post):
    anns, bos = await post.say("Ann", "click My moves"), await post.say("Bo", "click My moves")
    assert "Wolf's turn" in anns.private
    assert "Pike's turn" in bos.private
    assert anns.public == bos.public == ""
    assert "Nothing of yours" in (await post.say("Eve", "click My moves")).refusal
    await post.server.restart()
    assert "Pike" in (await post.say("Bo", "click Attack")).public
    assert post["Pike"].spent.action
    assert "Mira's turn" in (await post.say("Ann", "click Mira's moves")).private


async def test_a_ping_recaps_what_each_missed_and_nothing_hidden(post):
    await post.run("""
        Bo: /next
        Ann: /attack target:Orc attacker:Mira
        Ann: /next
        /character add name:Spy visibility:hidden
        /damage target:Spy amount:3
        /attack target:Pike
    """)
    told = (await post.gm("click Done")).public
    for_bo, for_ann = told.split("From here for @Bo")[1].split("From here for @Ann")
    assert "Mira's cutlass" in for_bo
    assert "Orc's cutlass" in for_ann
    assert "Spy" not in told


async def test_the_gm_nudges_or_plays_only_those_awaited(post):
    await post.say("Ann", "click Done")
    before = post.stored
    assert "Only the GM" in (await post.say("Ann", "click Nudge")).refusal
    assert pinged(await post.gm("click Nudge")) == {"Bo"}
    assert post.stored == before
    played = await post.gm("click Play them on auto")
    assert "Pike" in played
    assert "orcs' turn" in played
    assert "No player is awaited" in (await post.gm("/gm nudge")).refusal


async def test_sides_keep_their_order_whatever_initiative_does(post):
    await post.run("/encounter initiative name:Orc value:99\n/next")
    assert "Round 2 · party's turn" in await post.gm("/next")


async def test_the_setting_takes_hold_in_the_middle_of_a_turn(chat):
    await chat.run(f"{SCENE}{START}\n/gm settings turns:sides")
    assert len(sides.awaited(chat.game)) == 3


async def test_in_order_a_recap_is_only_for_someone_who_has_been_away(chat, monkeypatch):
    await chat.run(f"{SCENE}{START}\nAnn: /next\n/attack target:Mira")
    assert "Since you last acted" not in await chat.gm("/next")
    await chat.gm("/undo")
    monkeypatch.setattr(recap, "AWAY_MINUTES", -1)
    assert "Orc's cutlass" in await chat.gm("/next")


@pytest.mark.parametrize("seed", range(3))
def test_random_taps_by_sides_keep_the_game_sound_and_the_rounds_coming(seed):
    top, random = at_close_quarters(), Random(seed)
    top.do(gm.change_settings, gm.Changes(by_sides=True))
    for _ in range(40):
        by = random.choice([GM, Caller(PLAYER, gm=False)])
        keys = [each.key for each in see_panel(top.game, Audience.GM).likely]
        key = random.choice([*keys, *buttons.Button])
        try:
            if random.random() < 0.2:
                top.do(random.choice([general.next_turn, by_post.play_for_them]), by=by)
            else:
                top.do(buttons.press, passing.turn_id(top.game), key, by=by)
        except Refusal:
            continue
        integrity.verify(top.game)
        assert len({sides.side_of(top.game, each) for each in sides.awaited(top.game)}) == 1
    assert top.game.encounter.round > 1


async def test_someone_with_many_turns_chooses_among_them_from_a_menu(post):
    await post.run("""
        /ship add name:Gig class:corvette count:3 owner:@Ann
        /encounter join name:Gig* initiative:1
        Ann: click My moves
    """)
    assert "Gig 3's turn" in (await post.say("Ann", "choose Gig 3")).private


async def test_a_readied_action_ends_one_turn_and_can_be_taken_in_the_other_sides(post):
    assert "Awaited: @Ann (Wolf)" in await post.say("Ann", "/next ready:if it charges")
    await post.gm("/next")
    assert "readied action" in await post.say("Ann", "/attack target:Orc attacker:Mira")


async def test_an_action_readied_by_a_tap_is_kept_while_the_rest_of_the_side_act(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette owner:@Ann
        Bo: /character add name:Pike aboard:Wolf
        /character add name:Orc aboard:Wolf side:orcs
        /gm settings turns:sides
        /encounter start dice:6 6 6 10 1
        /condition add name:Pike condition:prone
        Bo: click My moves
        Bo: click Ready an action
    """)
    assert "readied action" not in await chat.say("Ann", "/helm row")
    await chat.run("Bo: /next\nAnn: /next")
    assert "readied action" in await chat.say("Bo", "/attack target:Orc")


def test_a_recap_has_one_bullet_to_a_line():
    panel = recap_panel([(1, "Round 2\n- Orc waits.")], {7: 0})
    assert [each.text for each in panel.lines] == ["- Round 2", "- Orc waits."]


async def test_once_the_fight_is_won_the_tracker_awaits_nobody(post):
    assert "Victory" in await post.gm("/damage target:Orc amount:600")
    assert "Victory" in pinned(post).text
    assert "Awaited" not in pinned(post).text
    assert "Awaited: @Ann" in await post.say("Bo", "/next")  # for those who play on
