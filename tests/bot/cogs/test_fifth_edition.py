"""The fifth edition, as a table meets it."""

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
