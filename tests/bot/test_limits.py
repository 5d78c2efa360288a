"""The largest things that people can ask for still fit, and anything larger is refused."""

import re

import pytest

from bot.sending import embed
from bot.views.fitting import fit, width
from bot.views.message import Line, Message, Panel, Worth
from tests.records import pinned

ARMADA = """
/ship add name:{name} class:dreadnought count:12
/edit name:{name} 1 field:owner value:@Ann
/encounter start range:medium
"""
ABLAZE = "A2, C2, E2, G2, I2, K2, C8, E8, G8, I8, K8, mainsail"


def assert_fits(message):
    """The simulator refuses what is too long, but counts an emoji as one and Discord as two."""
    assert message.embeds
    texts = [(e.title or "", e.description or "", e.footer.text or "") for e in message.embeds]
    assert all(width(title) <= 256 and width(body) <= 4_096 for title, body, _ in texts)
    assert sum(width("".join(each)) for each in texts) <= 6_000


@pytest.mark.parametrize("name", ["Titan", "*_" * 17 + "🔥"])
async def test_twelve_burning_dreadnoughts_keep_their_water_and_whose_turn_it_is(chat, name):
    await chat.run(ARMADA.format(name=name))
    for ship in chat.game.ships:
        await chat.slash("GM", "fire start", ship=ship.name, part=ABLAZE)
        await chat.slash("GM", "ship breach", ship=ship.name, severity="major")
    for _ in range(12):
        heard = await chat.gm("/next")
    details = await heard.details()
    assert_fits(details.messages[0])
    assert details.files["details.md"].decode().count("Water 0 → 1") == 12
    assert_fits(heard.messages[0])
    assert heard.text.count("Water 0 → 1") == 12 or "more lines that do not fit" in heard
    for told in (await chat.gm("/status"), pinned(chat)):
        assert_fits(told.messages[0])
        assert "Round 2" in told
        assert "▶" in told
        rows = re.findall(r" (\d+(?:, \d+)*)(?: · |\n└ )Water 1/1000", told.text)
        assert sorted(map(int, ", ".join(rows).split(", "))) == list(range(1, 13))
    waited = await chat.gm("/encounter wait minutes:120")
    assert_fits(waited.messages[0])
    assert "wait again for the rest" in waited


async def test_a_huge_roll_keeps_its_total(chat):
    heard = await chat.gm("/roll 999d1000")
    title, line = heard.text.splitlines()
    total = int(title.removeprefix("999d1000: "))
    assert 450_000 < total < 550_000
    assert line.endswith(f"…) = {total}")


async def test_a_full_channel_shows_whose_turn_it_is_and_takes_no_more(chat):
    await chat.run("/ship add name:The Very Long Named Merchantman class:corvette count:50\n" * 4)
    heard = await chat.gm("/encounter start")
    await chat.run("/encounter initiative name:The Very Long Named Merchantman* value:5")
    await chat.run("/next\n/encounter join name:Storm initiative:99")
    for told in (heard, await chat.gm("/status")):
        assert_fits(told.messages[0])
        assert "▶" in told
    assert "200 combatants" in (await chat.gm("/character add name:Stowaway")).refusal


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        (f"/ship add name:{'x' * 41} class:corvette", "40 characters"),
        ("/roll 1001d6", "1,000 dice"),
        ("/roll 1d1001", "1,000 sides"),
        (f"/roll {'1+' * 100}1", "200 characters"),
        (f"/roll 1d6 dice:{'1 ' * 201}", "200 dice"),
        ("/encounter wait days:366", "365 days"),
        ("/ship add name:Ark class:dreadnought weapons:9999 cannons", "40 weapons"),
        ("/undo steps:2", "only 1 move"),
    ],
)
async def test_past_a_limit_it_is_refused_by_name(chat, line, limit):
    await chat.run("/ship add name:Wolf class:corvette")
    before = chat.stored
    assert limit in (await chat.gm(line)).refusal
    assert chat.stored == before


async def test_a_file_that_is_too_big_is_refused_without_being_fetched(chat, monkeypatch):
    monkeypatch.delattr("discord.Attachment.read")
    heard = await chat.slash("Ann", "character import", file=("ogre.txt", b"x" * 101_000))
    assert "the most is 100 KB" in heard.refusal


async def test_the_last_fifty_moves_can_be_undone_and_no_more(chat):
    await chat.run("/ship add name:Wolf class:corvette\n" + "/encounter wait\n" * 55)
    assert "50 moves" in await chat.gm("/undo steps:50")
    assert "nothing to undo" in (await chat.gm("/undo")).refusal


def test_arithmetic_is_dropped_before_outcomes_and_the_vital_never():
    lines = [Line(f"{worth.name} {'x' * 90}", worth) for _ in range(25) for worth in Worth]
    (panel,) = fit(Message([Panel("Title", lines)])).panels
    kept = [line.text.split()[0] for line in panel.lines]
    assert (kept.count("VITAL"), kept.count("DETAIL")) == (25, 0)
    assert 0 < kept.count("OUTCOME") < 25


@pytest.mark.parametrize(("lengths", "most"), [([4_096], 4_096), ([3_001, 2_999], 6_000)])
@pytest.mark.parametrize("over", [0, 1])
def test_a_message_is_whole_up_to_discords_limit_and_cut_past_it(lengths, most, over):
    hundred = Line("🔥" * 49 + "x")  # with its line end
    panels = [Panel("", [hundred] * (n // 100) + [Line("x" * (n % 100))]) for n in lengths]
    panels[0].lines[-1].text += "x" * over
    fitted = fit(Message(panels)).panels
    assert (fitted != panels) == over
    assert sum(width(embed(each).description) for each in fitted) <= most


async def test_a_fleet_on_standing_orders_plays_forty_ships_a_move(chat):
    await chat.run("""
        /ship add name:Red class:corvette count:22
        /ship add name:Blue class:corvette count:22
        /helm auto ship:* always:true
    """)
    assert "/next plays the rest" in await chat.gm("/encounter start")
    assert chat.game.encounter.turns == 41
    await chat.gm("/next")
    assert chat.game.encounter.round == 2


async def test_a_fleets_shots_count_toward_the_attacks_of_one_command(chat):
    await chat.run("/ship add name:Titan class:dreadnought count:27")
    assert "400 attacks" in (await chat.gm("/attack target:Titan 1 attacker:Titan*")).refusal
