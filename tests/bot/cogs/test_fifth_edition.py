"""The fifth edition, as a table meets it."""

import re

import pytest

from rules.ai import captain
from rules.characters.figures import Ability
from rules.commands.combat.guests import attack_hints
from rules.moves.combat.attack import MakeAttack
from rules.moves.ships.boarders import SendBoarders
from rules.ships.ship import Orders
from tests.records import without_a_worker

DUEL = """
GM: /gm settings rules:5e
GM: /character add name:Vex level:5 hp:30 side:party visibility:open spells:bless, slots 2
GM: /character add name:Ogre hp:59 ac:11 side:ogres visibility:open
GM: /encounter start dice:20 1
"""


async def test_a_roll_says_where_its_extra_dice_came_from(chat):
    await chat.run(DUEL + "GM: /cast effect:bless caster:Vex target:Vex")
    told = await chat.gm("/check check:dex save name:Vex dc:12 roll:advantage dice:3 9 3")
    assert "= 12 (advantage; d4: bless)" in told
    assert "success" in told


async def test_a_card_has_5e_figures_and_none_of_the_others(chat):
    await chat.run(DUEL + "GM: /damage target:Vex amount:30\nGM: /damage target:Vex amount:1")
    card = await chat.gm("/status name:Vex")
    for shown in ("HP 0/30", "death saves 0 made, 1 failed", "Saves: Str +0", "Proficiency +3"):
        assert shown in card
    for absent in ("Fort", "CMB", "touch", "flat-footed"):
        assert absent not in card


async def test_changing_the_edition_names_who_is_carried_over(chat):
    await chat.run(DUEL)
    assert "Carried over: Vex and Ogre" in await chat.gm("/gm settings rules:pathfinder")
    assert "Carried over" not in await chat.gm("/gm settings rules:serpents")


A_PATHFINDER_PARTY = """
GM: /gm settings rules:pathfinder
GM: /character add name:Mira level:12 bab:12 owner:@Ann
GM: /library save name:Mira
"""
A_DECK = """
GM: /gm settings rules:5e
GM: /ship add name:Gull class:frigate side:party
GM: /character add name:Ogre hp:59 ac:11 side:ogres aboard:Gull weapons:club +6 (2d8+4)
Cy: /character add name:Cleo guest:true aboard:Gull
GM: /encounter start
GM: /check check:initiative name:Cleo dice:50
"""


@pytest.mark.parametrize(
    "line", ["/library load entry:Mira", "/encounter continue from:sea-battle"]
)
async def test_another_editions_creature_comes_in_only_by_a_switch(chat, line):
    await chat.run(A_PATHFINDER_PARTY)
    there = chat.elsewhere("next")
    await there.gm("/gm settings rules:5e")
    assert "is for the pathfinder rules" in await there.gm(line)
    assert not there.game.combatants
    await there.gm("click Switch to pathfinder")
    assert (there.game.settings.rules, there["Mira"].bab) == ("pathfinder", 12)


async def test_a_guest_loads_under_any_edition(chat):
    await chat.run("""
        /character add name:Cleo guest:true ref:5 owner:@Cy
        /library save name:Cleo
        /remove name:Cleo
        /gm settings rules:5e
        /library load entry:Cleo
    """)
    assert chat["Cleo"].saves[Ability.DEXTERITY] == 5


async def test_nobody_stays_flat_footed_after_a_change_to_5e(chat):
    await chat.run(DUEL.replace("rules:5e", "rules:pathfinder").replace("bless, slots 2", "bless"))
    assert chat["Ogre"].has("flat-footed")
    await chat.gm("/gm settings rules:5e")
    assert not chat["Ogre"].conditions


async def test_odds_take_advantage(chat):
    without_a_worker(chat)
    await chat.run(DUEL + "GM: /edit name:Vex field:weapons value:axe +0 (1d8)")
    for roll, chance in (("advantage", 75), ("disadvantage", 25)):
        told = await chat.gm(f"/odds attacker:Vex target:Ogre roll:{roll}")
        assert int(re.search(r"(\d+)%", told.text)[1]) == pytest.approx(chance, abs=5)


async def test_edit_has_no_touch_ac(chat):
    await chat.run(DUEL)
    assert "no field" in (await chat.gm("/edit name:Vex field:touch ac value:12")).refusal


async def test_a_spell_attack_on_a_guest_names_no_touch_ac(chat):
    await chat.run(A_DECK + "GM: /edit name:Ogre field:spells value:fire bolt")
    assert "12 to hit." in await chat.gm("/cast effect:fire bolt caster:Ogre target:Cleo dice:10 3")


@pytest.mark.parametrize(("totals", "asked"), [("15 for 6", True), ("crit for 12", False)])
async def test_a_guest_is_asked_for_the_dice_of_a_critical_that_they_did_not_roll(
    chat, totals, asked
):
    await chat.run(A_DECK + "GM: /condition add name:Ogre condition:paralyzed")
    for _ in range(3):
        if "Cleo's turn" in await chat.gm("/status"):
            break
        await chat.gm("/next")
    await chat.say("Cy", "click Attack")
    assert ("extra dice" in await chat.say("Cy", f"fill totals:{totals}")) is asked


async def test_one_who_has_surrendered_is_not_offered_for_another_blow(chat):
    await chat.run(DUEL + "GM: /attack attacker:Vex target:Ogre dice:2")
    assert MakeAttack.again(chat.game, chat["Vex"])
    await chat.gm("/condition add name:Ogre condition:surrendered")
    assert MakeAttack.again(chat.game, chat["Vex"]) is None


@pytest.mark.parametrize(("defenders", "sent"), [(1, True), (6, False)])
async def test_the_partys_hands_are_not_advised_to_board_with_no_chance(chat, defenders, sent):
    await chat.run(f"""
        /gm settings rules:5e
        /ship add name:Gull class:frigate ranks:5 owner:@Ann
        /ship add name:Shark class:longship ranks:5
        /character add name:Raider level:5 count:{defenders} aboard:Shark
        /encounter start range:close
        /encounter range ship:Gull other:Shark band:boarding
    """)
    game = chat.game
    game.get(chat["Gull"].id).helm.orders = Orders.CAPTURE
    advised = captain.choices(game, game.get(chat["Gull"].id))
    assert any(isinstance(each.move, SendBoarders) for each in advised) is sent


async def test_a_guest_is_told_of_advantage_before_they_roll(chat):
    await chat.run(A_DECK)
    for name, condition, hints in (
        ("Cleo", "deafened", []),
        ("Ogre", "prone", ["Roll with advantage"]),
        ("Cleo", "poisoned", []),
    ):
        await chat.gm(f"/condition add name:{name} condition:{condition}")
        assert list(attack_hints(chat.game, chat["Cleo"]).values()) == hints


async def test_a_fire_is_told_without_pathfinders_words(chat):
    chat.server.bot.random.seed(1)
    await chat.run("""
        /gm settings rules:5e
        /ship add name:Gull class:corvette side:party
        /character add name:Cleo guest:true aboard:Gull owner:@Cy
        /encounter start
    """)
    await chat.gm(f"/fire start ship:Gull part:{chat['Cleo'].square}")
    told = ""
    for _ in range(4):
        told += (await (await chat.gm("/next")).in_full()).text
    assert "Dex save DC 15 avoids it" in told
    assert "Reflex" not in told


async def test_rowers_roll_a_con_save(chat):
    await chat.run("""
        /gm settings rules:5e
        /ship add name:Gull class:longship side:party
        /ship add name:Shark class:longship
        /encounter start
    """)
    told = [(await chat.gm("/helm row ship:Gull")).text for _ in range(3)]
    assert "Con save" in "".join(told)
