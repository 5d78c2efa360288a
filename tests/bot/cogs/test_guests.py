import pytest

from rules.moves.legal import legal_moves
from tests.records import without_a_worker

SCENE = """
GM: /ship add name:Gannet class:corvette owner:@Brann
GM: /gm settings rules:pathfinder
Brann: /character add name:Brann guest:true aboard:Gannet
Mira: /character add name:Mira aboard:Gannet
GM: /character add name:Orc hp:20 ac:13 weapons:axe +7 (1d8+3) side:orcs
GM: /encounter start dice:1 1 1 20 10 9
"""


@pytest.fixture
async def table(chat):
    await chat.run(SCENE)
    return chat


async def test_a_guests_card_and_line_have_no_figures(table):
    for heard in (await table.gm("/gm view name:Brann"), await table.gm("/status name:Brann")):
        assert "Guest" in heard
        assert not any(word in heard for word in ("HP", "AC ", "Defense", "Unharmed"))
    assert (
        "leave out hp"
        in (await table.say("Ann", "/character add name:Ann guest:true hp:9")).refusal
    )


async def test_an_attack_on_a_guest_gives_its_totals_and_keeps_the_dice_secret(table):
    before = table["Brann"]
    heard = await table.gm("/attack attacker:Orc target:Brann dice:11 5")
    assert "18 to hit" in heard.public
    assert "8 damage" in heard.public
    assert not any(secret in heard.public for secret in ("d20", "1d8", "hits", "+ 7"))
    assert table["Brann"] == before


async def test_a_guests_save_is_left_to_their_player(table):
    heard = await table.gm("/cast target:Brann amount:9 fire dc:16 condition:prone")
    assert "Reflex DC 16 for half, or prone" in heard.public
    assert not table["Brann"].conditions


async def test_a_guests_player_enters_totals_though_faces_are_barred(table):
    assert "Sailing 25" in await table.say("Brann", "/helm sail dice:25")
    assert "misses" in await table.say("Brann", "/attack target:Orc dice:12")
    assert "hits" in await table.say("Brann", "/attack target:Orc dice:13")
    assert table["Orc"].hp == 20
    for who, line in (
        ("Brann", "/roll expression:d20 dice:20"),
        ("Mira", "/check check:will dice:20"),
    ):
        assert "Only the GM can enter dice" in (await table.say(who, line)).refusal


async def test_a_guests_own_initiative_stands(table):
    await table.say("Brann", "/check check:initiative dice:23")
    assert "23 ▶ Brann" in await table.gm("/status")


async def test_only_a_guests_player_deals_damage_and_in_public(table):
    heard = await table.say("Brann", "/damage target:Orc amount:7")
    assert "Brann deals damage to Orc" in heard.public
    assert "13/20" not in heard
    assert table["Orc"].hp == 13
    assert "Only the GM" in (await table.say("Mira", "/damage target:Orc amount:7")).refusal


async def test_a_guest_goes_down_when_their_player_says_and_healing_brings_them_round(table):
    await table.say("Brann", "/condition add name:Brann condition:dying")
    await table.gm("/encounter wait rounds:1")
    assert table["Brann"].dying
    assert "6 hit points" in await table.say("Mira", "/heal target:Brann amount:6")
    assert not table["Brann"].down


async def test_a_guests_moves_are_the_ships_work_and_delay(table):
    game = table.game
    moves = legal_moves(game, game.names(gm=True)["Brann"])
    assert {type(each).__name__ for each in moves} - {"Fire"} == {"HelpSail", "Delay", "TakePost"}


async def test_there_are_no_odds_for_a_guest(table):
    without_a_worker(table)
    assert "guest" in (await table.gm("/odds attacker:Orc target:Brann")).refusal


async def test_a_guests_new_level_shows_nothing_of_the_sheet_kept_elsewhere(table):
    heard = await table.say("Brann", "/character level")
    assert "Level 1 → 2" in heard
    assert not any(word in heard for word in ("HP", "BAB", "Defense"))
