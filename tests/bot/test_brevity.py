"""A reply gives outcomes in a few lines, and Details has the rolls."""

import pytest

from bot.views.tracker_lines import LONGEST_LINE
from tests.records import pinned

FLEETS = """
/ship add name:Hawk class:corvette count:4 side:navy
/ship add name:Raider class:longship count:6 side:orcs
/encounter start range:medium
"""
DECK = """
/ship add name:Hawk class:corvette owner:@Ann
Ann: /character add name:Mira level:20 hp:300 aboard:Hawk
/character add name:Sailor count:12 hp:9 weapons:cutlass +3 (1d6+1) aboard:Hawk side:orcs
"""


def lines(heard):
    """Buttons are not lines."""
    return [line for line in heard.public.splitlines() if not line.startswith("[")]


@pytest.mark.parametrize("seed", range(3))
async def test_a_round_of_four_ships_against_six_is_thirty_lines_at_most(chat, seed):
    chat.server.bot.random.seed(seed)
    await chat.run(FLEETS + "/gm settings auto:true")
    for _ in range(4):
        heard = await chat.gm("/next")
        assert len(heard.messages) == 1
        assert len(lines(heard)) <= 30
        assert not any(noise in heard for noise in ("d20", "3d6", "plays its turn", "tacking"))


async def test_a_reply_tells_a_round_in_the_order_that_it_happened(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette owner:@Ann
        /edit name:Wolf field:crew value:20
        /ship add name:Tusk class:corvette weapons:green fire
        /encounter start range:close dice:2 2 2 1 1 1
        /helm auto ship:Tusk always:true
        /helm pattern ship:Wolf order:continue
        /ship breach ship:Wolf severity:minor
    """)
    heard = await chat.gm("/next dice:1 6 6 6")
    turn, between, next_turn, panel = heard.messages[0].embeds
    assert turn.description == "- **Tusk** misses Wolf."
    assert (between.title, between.description) == ("End of round 1", "**Wolf**: Water 0 → 0.1")
    assert (next_turn.title, panel.title) == ("Round 2", "Round 2 · Wolf's turn")
    assert "New order: Tusk, Wolf" in heard


async def test_twelve_sailors_attack_in_six_lines_and_the_totals_are_true(chat):
    await chat.run(DECK + "/character add name:Hand count:6 hp:90 aboard:Hawk visibility:open")
    spread = await chat.gm("/attack attacker:Sailor* target:Hand* dice:20")
    assert len(lines(spread)) <= 6
    heard = await chat.gm("/attack attacker:Sailor* target:Mira bonus:30")
    mira = chat["Mira"]
    assert lines(heard)[1].startswith("Mira: ")
    assert f"{300 - mira.hp} damage" in lines(heard)[1]
    assert f"HP {mira.hp}/300" in lines(heard)[1]


async def test_details_are_private_and_show_only_what_each_may_know(chat):
    await chat.run(DECK)
    heard = await chat.gm("/attack attacker:Sailor* target:Mira")
    assert not heard.private
    gms, anns = await heard.details(), await heard.details("Ann")
    assert not gms.public + anns.public
    assert (gms.text.count("Attack d20"), anns.text.count("Attack d20")) == (12, 0)
    assert anns.text.count("Sailor 12's cutlass") == 1
    assert "Sailor 12's cutlass" in (await chat.gm("/encounter log")).text


async def test_details_outlive_a_restart_but_never_tell_of_another_move(chat):
    await chat.run(DECK)
    heard = await chat.gm("/attack attacker:Sailor* target:Mira")
    await chat.gm("/undo")
    assert "was undone" in (await heard.details()).refusal
    await chat.gm("/redo")
    assert "Sailor 1's cutlass" in await heard.details()
    await chat.run("/undo\n/attack attacker:Sailor 1, Sailor 2 target:Mira")
    assert "was undone" in (await heard.details()).refusal


async def test_one_typed_attack_keeps_its_arithmetic(chat):
    await chat.run(DECK)
    heard = await chat.gm("/attack attacker:Mira target:Hawk part:C2 dice:10")
    assert "Attack d20 (10)" in heard.public
    assert "Details" not in heard.buttons


async def test_a_hidden_victim_leaves_no_trace_in_the_summary_or_its_details(chat):
    told = []
    for at, spy in enumerate(("", "/character add name:Spy aboard:Hawk visibility:hidden")):
        table = chat.elsewhere(f"table-{at}")
        await table.run("/ship add name:Hawk class:corvette hull:pool\n" + spy)
        heard = await table.gm("/cast target:Hawk amount:3 radius:50")
        told.append((heard.public, "Spy" in heard.private))
    assert told[0][0] == told[1][0]
    assert [gm for _, gm in told] == [False, True]


async def test_a_guests_player_is_told_each_attack_of_a_group(chat):
    await chat.run(DECK + "Ann: /character add name:Brann guest:true aboard:Hawk")
    heard = await chat.gm("/attack attacker:Sailor 1, Sailor 2 target:Brann dice:10 1 15 6")
    for figure in ("13 to hit", "2 damage", "18 to hit", "7 damage"):
        assert figure in heard.public


async def test_the_tracker_folds_a_squadron_and_puts_the_lost_at_the_foot(chat):
    await chat.run(FLEETS + "/helm strike ship:Hawk 1\n/ship breach ship:Raider 3 severity:major")
    await chat.run(
        "/fire start ship:Raider 3 part:C2\n/condition add name:Raider 3 condition:fouled"
    )
    shown = pinned(chat).text.splitlines()
    foot = shown.index("Out of the fight")
    assert shown[foot + 1].startswith("Hawk 1 · Surrendered")
    assert sum("Water 0/50" in line for line in shown[:foot]) <= 5
    assert max(map(len, shown)) <= LONGEST_LINE + 2


async def test_an_explanation_is_given_to_each_person_once(chat):
    *_, first, second = await chat.run("""
        /ship add name:Hawk class:corvette
        Ann: /character add name:Mira
        Ann: /character add name:Pike
    """)
    looks = [await chat.say(who, "/status name:Mira") for who in ("Ann", "Bo", "Bo")]
    had = ["There is no AC here" in each for each in (first, second, *looks)]
    assert had == [True, False, False, True, False]
