import discord
import pytest

from bot.demo.acting import controls
from rules.characters.rule_sets import RULE_SETS
from tests.records import without_a_worker
from tests.table import legal_moves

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


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_under_any_rules_a_guest_meets_ac_and_armor_is_not_dr(chat, rules):
    await chat.run(f"""
        GM: /gm settings rules:{rules}
        GM: /character add name:Knight ac:18 hp:52 weapons:greatsword +5 (2d6+3) visibility:open
        Ann: /character add name:Brann guest:true
    """)
    assert "17 against AC 18: miss" in await chat.say("Ann", "/attack target:Knight dice:17")
    assert "18 against AC 18: hit" in await chat.say("Ann", "/attack target:Knight dice:18")
    await chat.say("Ann", "/damage target:Knight amount:8 slashing")
    await chat.say("Ann", "/damage target:Knight amount:3 radiant")
    assert "plain damage" in await chat.say("Ann", "/damage target:Knight amount:1 holy")
    assert "plain damage" in await chat.say("Ann", "/cast target:Knight amount:2 holy")
    assert chat["Knight"].hp == 38
    for check in ("athletics", "dex save", "thieves' tools"):
        assert ": 17" in await chat.say("Ann", f"/check check:{check} dice:17")
    await chat.gm("/heal target:Knight amount:all")
    heard = await chat.gm("/attack attacker:Knight target:Brann dice:20 3 3 3 3")
    assert "a critical hit" in heard.public
    assert ("15 damage" if rules == "5e" else "18 damage") in heard.public


DECK = """
GM: /gm settings rules:pathfinder
GM: /ship add name:Gannet class:corvette side:party
Brann: /character add name:Brann guest:true aboard:Gannet
Mira: /character add name:Mira hp:20 aboard:Gannet
GM: /character add name:Orc count:2 hp:20 ac:13 side:orcs aboard:Gannet
GM: /character add name:Qqspy side:orcs aboard:Gannet visibility:hidden
GM: /damage target:Mira amount:10
"""


@pytest.fixture
async def deck(chat):
    await chat.run(DECK + "GM: /encounter start dice:1 1 1 20 15 9")
    return chat


async def fill(chat, button, answers):
    await chat.say("Brann", f"click {button}")
    return await chat.say("Brann", f"fill {answers}")


def green(heard):
    every = (each for message in heard.messages for each in controls(message))
    return [e.label for e in every if getattr(e, "style", None) is discord.ButtonStyle.success]


async def test_a_guests_turn_is_one_form_which_leaks_nothing(deck):
    assert green(await deck.say("Brann", "/status")) == ["Attack"]
    await deck.say("Brann", "click Attack")
    assert "Qq" not in deck.form("Brann")
    heard = await deck.say("Brann", "fill totals:12 for 9 slashing, 13 for 7, crit for 5")
    assert (deck["Orc 1"].hp, deck["Orc 2"].hp) == (8, 20)
    assert "Mira's turn" in heard
    told = await heard.in_full("Brann")
    assert not any(e in told for e in ("AC 13", "8/20", "Qq"))


async def test_attacks_go_to_whom_they_name_and_on_from_the_fallen(deck):
    await fill(deck, "Attack", "totals:20 for 3 at orc 2, 20 for 25, 20 for 4")
    assert (deck["Orc 1"].hp, deck["Orc 2"].hp) == (-5, 13)


async def test_a_guest_can_keep_the_turn_for_a_second_form(deck):
    await fill(deck, "Attack", "totals:20 for 3 then:keep")
    heard = await fill(deck, "Cast", "spell:healing word totals:heals 6 targets:Mira")
    assert (deck["Orc 1"].hp, deck["Mira"].hp) == (17, 16)
    assert "Mira's turn" in heard


@pytest.mark.parametrize(
    ("totals", "left"),
    [
        ("DC 99 dex, 9 fire", (11, 11)),
        ("DC 1 dex, 9 fire, half", (16, 16)),
        ("13 for 6 force, 12 for 4", (14, 20)),
    ],
)
async def test_a_guests_spell_falls_on_each_target(deck, totals, left):
    deck.server.bot.random.random = lambda: 0.5  # no save is a natural 1 or 20
    await fill(deck, "Cast", f"spell:Zap totals:{totals} targets:Orc 1, Orc 2")
    assert (deck["Orc 1"].hp, deck["Orc 2"].hp) == left


async def test_a_spell_with_no_figures_is_the_gms_to_rule_on(deck):
    assert "The GM rules" in await fill(deck, "Cast", "spell:Misty Step")


async def test_a_bad_answer_changes_nothing_and_leaves_the_panel_live(deck):
    before = deck.stored
    assert "17 for 9" in (await fill(deck, "Attack", "totals:I hit him")).refusal
    assert "choose a target" in (await fill(deck, "Cast", "totals:9 fire")).refusal
    assert "only its owner" in (await deck.say("Mira", "click Attack")).refusal
    assert deck.stored == before
    assert "hits" in await fill(deck, "Attack", "totals:20 for 1")


@pytest.mark.parametrize("meanwhile", ["click End turn", "/undo", "/remove name:Orc 1"])
async def test_a_form_that_the_game_has_overtaken_changes_nothing(deck, meanwhile):
    await deck.say("Brann", "click Attack")
    await deck.gm(meanwhile)
    before = deck.stored
    assert (await deck.say("Brann", "fill totals:20 for 9")).refusal
    assert deck.stored == before


async def test_a_form_counts_once_though_it_was_opened_twice(deck):
    await deck.gm("click Attack")
    await fill(deck, "Attack", "totals:20 for 9 then:keep")
    assert "Another move came first" in (await deck.gm("fill totals:20 for 9")).refusal
    assert deck["Orc 1"].hp == 11


async def test_a_form_outlives_a_restart_and_is_undone_whole(deck):
    before = deck.stored
    await deck.say("Brann", "click Attack")
    await deck.server.restart()
    await deck.say("Brann", "fill totals:20 for 9, 20 for 2")
    assert deck["Orc 1"].hp == 9
    await deck.gm("/undo")
    assert deck.stored == before


async def test_by_post_a_guest_has_the_forms_for_one_action(chat):
    await chat.run(DECK + "GM: /gm settings turns:sides\nGM: /encounter start dice:6 6 6 20 19 1")
    assert green(await chat.say("Brann", "click My moves")) == ["Attack"]
    heard = await fill(chat, "Attack", "totals:20 for 9 then:keep")
    assert "Brann hits Orc 1" in heard.public
    assert "Attack" not in heard.buttons


@pytest.mark.parametrize(("total", "weight"), [(5, 1), (25, 4)])
async def test_a_guest_fights_for_a_deck_with_their_own_totals(chat, total, weight):
    await chat.run("""
        GM: /ship add name:Hulk class:frigate side:orcs
        Brann: /character add name:Brann guest:true level:3 aboard:Hulk
        GM: /encounter start dice:1 1 1 20
    """)
    hands = chat["Hulk"].crew.hands
    assert green(await chat.say("Brann", "/status")) == ["Attack"]
    heard = await fill(chat, "Attack", f"totals:{total} for 10 then:keep")
    assert "fights for Hulk's deck" in heard
    assert chat["Brann"].spent.melee == weight
    assert chat["Hulk"].crew.hands == hands - 2 * (weight > 1)
