"""A fight's result, and what follows it."""

FIGHT = """
GM: /ship add name:Wolf class:corvette owner:@Ann
GM: /ship add name:Tusk class:corvette side:raiders
GM: /character add name:Orc aboard:Tusk
GM: /encounter start range:close dice:6 6 6 1 1 1 1
"""


async def test_a_struck_ship_gives_a_victory_that_the_tracker_shows_and_undo_takes_back(chat):
    await chat.run(FIGHT + "GM: /ship breach ship:Wolf severity:major")
    heard = await chat.gm("/helm strike ship:Tusk")
    for told in ("Victory: party", "Tusk struck its colours.", "Wolf is still leaking."):
        assert told in heard.public
    assert heard.buttons == [
        "Save Wolf (captain)",
        "Take Tusk (captain)",
        "End encounter (GM)",
        "Play on",
    ]
    assert chat["Orc"].has("surrendered")
    assert "Victory: party" in await chat.gm("/status")
    await chat.gm("/undo")
    assert "Victory" not in await chat.gm("/status")


async def test_the_winner_is_saved_with_one_button_and_the_loser_saves_itself(chat):
    breaches = "GM: /ship breach ship:Wolf severity:major\nGM: /ship breach Tusk severity:major\n"
    await chat.run(FIGHT + breaches * 2 + "GM: /helm strike ship:Tusk")
    await chat.run("Ann: click Save Wolf\nGM: click End encounter\nGM: /encounter wait minutes:60")
    assert [(ship.foundering, ship.troubles) for ship in chat.game.ships] == [(False, [])] * 2


async def test_an_owned_ship_is_left_to_its_owner_in_a_wait(chat):
    await chat.run(
        FIGHT + "GM: /ship breach ship:Wolf severity:major\nGM: /encounter wait minutes:9"
    )
    assert chat["Wolf"].foundering


async def test_people_in_the_sea_or_on_a_lost_ship_keep_no_fight_open(chat):
    await chat.run(FIGHT + "GM: /character add name:Imp aboard:Tusk\nGM: /encounter join Imp")
    await chat.run("GM: /move name:Imp to:overboard")
    assert "Victory: party" in await chat.gm("/edit name:Tusk field:water value:50")


async def test_boarders_on_the_winners_deck_keep_it_open(chat):
    await chat.run(FIGHT + "GM: /encounter range Wolf other:Tusk band:boarding")
    await chat.run("GM: /move name:Orc to:Wolf dice:20")
    assert "Victory" not in await chat.gm("/edit name:Tusk field:water value:50")
    assert "Victory: party" in await chat.gm("/damage target:Orc amount:99")


async def test_a_side_that_gets_away_has_escaped(chat):
    await chat.run(FIGHT + "GM: /encounter range Tusk other:Wolf band:far")
    assert "Escaped: raiders" in await chat.gm("/helm evade ship:Tusk dice:6 6 6 1 1 1")


async def test_when_both_are_lost_there_is_no_victor(chat):
    await chat.run(FIGHT)
    assert "No victor" in await chat.gm("/edit name:Wolf, Tusk field:water value:50")


async def test_the_result_is_given_once_and_play_can_go_on(chat):
    await chat.run(FIGHT + "GM: /helm strike ship:Tusk")
    assert "End turn" in (await chat.say("Ann", "click Play on")).buttons
    assert "End encounter" not in (await chat.say("Ann", "/next")).buttons
