"""/helm auto: what a sensible captain does, and says."""

import pytest

from rules.ships.crew import Stations

DUEL = """
/ship add name:Wolf class:corvette owner:@Ann
/ship add name:Tusk class:corvette weapons:{weapons}
/encounter start range:{band} dice:1 1 1 6 6 6
"""


async def duel(chat, band, weapons="2 green fire", then=""):
    await chat.run(DUEL.format(band=band, weapons=weapons) + then)


async def test_it_closes_tacks_for_a_second_move_and_fires_as_one_undo(chat):
    await duel(chat, "long", then="/edit name:Wolf field:crew value:20")  # too many to ram
    before = chat.stored
    heard = await chat.gm("/helm auto dice:6 6 6 1 1 1 20")
    assert "Tusk comes within close range of Wolf and" in heard
    assert "It means to shoot from close range." in heard
    assert "End turn" in heard.buttons
    details = await heard.details()
    assert "It makes for close range from Wolf, to use its weapons." in details
    assert "Tusk closes on Wolf: close range" in details
    assert "Tusk fires 2 shots at Wolf" in details
    await chat.gm("/undo")
    assert chat.stored == before


async def test_catapults_open_the_range_that_they_need(chat):
    await duel(
        chat, "close", "heavy catapult", "/helm auto ship:Tusk orders:keep away always:false"
    )
    heard = await chat.gm("/helm auto dice:6 6 6 1 1 1")
    assert "Tusk draws off to medium range from Wolf" in heard
    assert "Tusk's heavy catapult" not in await heard.details()  # it has shown its stern
    await chat.run("GM: /encounter wait rounds:1")
    assert "Tusk's heavy catapult" in await (await chat.gm("/helm auto ship:Tusk")).details()


async def test_it_mans_the_guns_the_sails_and_the_fire_before_the_breach(chat):
    await duel(
        chat, "close", then="/ship breach ship:Tusk severity:major\n/fire start ship:Tusk part:A2"
    )
    await chat.gm("/helm auto")
    assert chat["Tusk"].crew.split == Stations(bail=0, fire=2, guns=2, plug=0)


MOST_FALLEN = "/damage target:Tusk amount:5 part:crew\n" * 7


async def test_beaten_far_off_it_runs(chat):
    await duel(chat, "far", then=MOST_FALLEN)
    heard = await chat.gm("/helm auto dice:6 6 6 1 1 1")
    assert "It is beaten: most of the crew has fallen" in heard
    assert "Escaped: Tusk" in heard


async def test_beaten_close_to_it_strikes(chat):
    await duel(chat, "close", then=MOST_FALLEN)
    assert "Victory: party" in await chat.gm("/helm auto")
    assert chat["Tusk"].state == "Surrendered"


async def test_a_players_ship_fights_on_when_it_is_only_beaten(chat):
    await duel(chat, "close", then=MOST_FALLEN + "/edit name:Tusk field:owner value:me")
    assert "strikes" not in await chat.gm("/helm auto")


@pytest.mark.parametrize(
    ("orders", "told"),
    [("flee", "It runs from Wolf"), ("capture", "mast"), ("keep away", "makes for medium range")],
)
async def test_it_follows_its_orders(chat, orders, told):
    await duel(chat, "close")
    assert told in await (await chat.gm(f"/helm auto orders:{orders}")).details()


async def test_it_goes_for_the_target_that_it_is_given_and_not_the_nearest(chat):
    await duel(
        chat, "close", then="/ship add name:Gull class:longship\n/encounter join Gull initiative:1"
    )
    await chat.run("/encounter range ship:Gull other:all band:far")
    assert "range of Gull" in await chat.gm("/helm auto ship:Tusk target:Gull")


async def test_a_second_auto_overrides_no_limit(chat):
    await duel(chat, "close", then="/helm auto")
    heard = await chat.gm("/helm auto")
    assert "Attack" not in await heard.in_full()
    assert "Overridden" not in heard


async def test_it_plays_the_same_whatever_an_enemy_hides(chat):
    told = []
    for at, secrets in enumerate(
        ("", "/edit name:Wolf field:water value:5\n/edit name:Wolf field:crew value:40")
    ):
        table = chat.elsewhere(f"table-{at}")
        lurker = "/ship add name:Lurker class:frigate visibility:hidden" * bool(secrets)
        await duel(
            table, "close", then=f"/edit Wolf field:visibility value:masked\n{secrets}\n{lurker}"
        )
        chat.server.bot.random.seed(1)
        told.append((await (await table.gm("/helm auto dice:2 2")).in_full("Ann")).text)
    assert told[0] == told[1]


async def test_a_standing_order_plays_and_ends_the_turn_whenever_it_comes(chat):
    await duel(chat, "close")
    assert "- Tusk " in await chat.gm("/helm auto always:true")
    heard = await chat.say("Ann", "/next")
    assert "Tusk plays its turn" in await heard.details("Ann")
    assert "Round 2 · Wolf's turn" in heard
    assert "Only the GM" in (await chat.say("Ann", "/helm auto ship:Wolf always:true")).refusal
    assert "player's" in (await chat.gm("/helm auto ship:Wolf always:true")).refusal


async def test_two_ships_on_standing_orders_play_one_round_for_each_command(chat):
    await chat.run("/ship add name:Tusk class:cruiser count:2")
    await chat.run("/edit name:Tusk 1 field:side value:reds")
    await chat.run("/helm auto ship:Tusk* always:true\n/encounter start")
    for next_round in (3, 4):
        heard = await chat.gm("/next")
        assert (await heard.details()).text.count("plays its turn") == 2
        assert "/next plays another round" in heard
        assert chat.game.encounter.round == next_round


async def test_a_ship_that_ends_one_round_and_opens_the_next_plays_both_turns(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette owner:@Ann
        /ship add name:Tusk class:corvette weapons:green fire
        /encounter start range:close dice:2 2 2 1 1 1
        /helm auto ship:Tusk always:true
        /helm pattern ship:Wolf order:continue
    """)
    heard = await chat.gm("/next dice:1 6 6 6")
    assert heard.text.count("- Tusk ") == 2
    assert "Round 2 · Wolf's turn" in heard


async def test_in_a_squadrons_attack_a_ship_out_of_range_holds_its_fire(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette
        /ship add name:Tusk class:corvette count:2
        /encounter start
    """)
    assert "None of them" in (await chat.gm("/attack target:Wolf attacker:Tusk*")).refusal
    await chat.run("/encounter range ship:Wolf other:Tusk 2 band:close")
    heard = await chat.gm("/attack target:Wolf attacker:Tusk*")
    assert "Tusk 2 fires 2 shots" in await heard.details()
    assert "Tusk 1 holds its fire" in heard
