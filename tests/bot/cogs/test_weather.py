"""Weather, ships' conditions and checks, and the spells that use them, as they are typed."""

import pytest

SCENE = """
GM: /ship add name:Wolf class:corvette owner:@Mira
GM: /gm settings player-dice:true
Mira: /character add name:Mira level:3 aboard:Wolf
"""
FIGHT = """
GM: /ship add name:Tusk class:frigate side:orcs
GM: /encounter start range:close dice:6 6 6 10 1 1 1
"""


@pytest.fixture
async def sea(chat):
    await chat.run(SCENE)
    return chat


async def test_a_storm_is_started_won_and_undone(sea):
    begun = await sea.gm("/encounter weather kind:storm shelter:2 rounds:3 dice:6 6 6 1 1")
    assert "Make 2 way to shelter in 3 rounds" in begun
    assert "Way 0/2 to shelter · lee shore in 3 rounds" in await sea.gm("/status")
    assert "ready for the lull" in await sea.say("Mira", "/helm weather answer:run dice:20")
    assert "Victory: party" in await sea.gm("/encounter wait rounds:1")
    await sea.gm("/undo")
    assert "Victory" not in await sea.gm("/status")


async def test_a_storm_that_nobody_answers_is_lost(sea):
    await sea.run("GM: /encounter weather kind:gale shelter:20 rounds:3")
    *_, lost = await sea.run("GM: /encounter wait\n" * 3)
    assert "Victory: the storm" in lost
    assert "Wolf was wrecked ashore." in lost


async def test_a_wait_cannot_lose_a_storm_that_the_captain_has_had_no_turn_in(sea):
    await sea.run("GM: /encounter weather kind:storm shelter:20 rounds:3")
    for span in ("rounds:2", "minutes:5", "hours:1"):
        assert "Wolf is still racing" in (await sea.gm(f"/encounter wait {span}")).refusal
    await sea.run("GM: /encounter weather kind:breeze\nGM: /encounter wait minutes:5")
    assert sea["Wolf"].in_the_fight


@pytest.mark.parametrize(
    ("who", "line", "cause"),
    [
        ("GM", "/encounter weather kind:fog rounds:3", "for a gale or a storm"),
        ("GM", "/encounter weather kind:storm rounds:3", "one side with no enemy"),
        ("GM", "/encounter waters kind:open depth:3", "no depth"),
        ("Mira", "/helm weather answer:reef", "no weather to answer"),
        ("Mira", "/helm shoals", "open waters"),
        ("Mira", "/helm deck work:throw a line", "Nobody is overboard"),
        ("Mira", "/helm deck work:batten down", "No sea is coming"),
        ("Mira", "/condition add name:Wolf condition:sheltered", "Only the GM"),
        ("Mira", "/condition add name:Tusk condition:fouled", "not yours"),
        ("Mira", "/condition add name:Mira condition:quick agility:2", "Agility is for a ship"),
    ],
)
async def test_a_refusal_names_its_cause_and_changes_nothing(sea, who, line, cause):
    await sea.run(FIGHT)
    before = sea.stored
    assert cause in (await sea.say(who, line)).refusal
    assert sea.stored == before


async def test_the_order_shows_the_waters_the_answer_and_who_is_astern(sea):
    await sea.run(
        FIGHT + "GM: /encounter waters kind:reef\nGM: /encounter weather kind:gale dice:2"
    )
    assert "Gale · a squall is coming" in await sea.gm("/status")
    await sea.run("Mira: /helm weather answer:reef dice:1\nMira: /move to:overboard")
    shown = await sea.gm("/status")
    assert "Wolf is badly caught by the squall · Reef at 6 ft" in shown
    assert "10 ft astern" in shown
    assert "Draught 8 ft" in await sea.gm("/status name:Tusk")


async def test_a_storm_ends_with_its_encounter(chat):
    await chat.run("GM: /encounter sample kind:storm\nGM: /encounter end\nGM: click End it")
    assert (chat.game.weather, chat.game.coming, chat["Petrel"].weather) == (None, None, None)


async def test_wind_and_weather_leave_each_other_alone(sea):
    await sea.run("GM: /encounter wind toward:bow\nGM: /encounter weather kind:fog")
    assert (sea.game.wind, sea.game.weather) == ("bow", "fog")
    await sea.run("GM: /encounter weather kind:none")
    assert (sea.game.wind, sea.game.weather, sea["Wolf"].weather) == ("bow", None, None)


async def test_a_ships_condition_counts_is_shown_and_ends_on_time(sea):
    await sea.run(FIGHT + "GM: /condition add name:Wolf condition:Fouled rounds:2 attack:3")
    card = await sea.gm("/status name:Wolf")
    assert "fouled" in card
    assert "Agility +0" in card
    assert "+ 3 (fouled)" in await sea.say(
        "Mira", "/attack target:Tusk attacker:Wolf weapon:green fire 1 dice:1"
    )
    await sea.run("GM: /encounter wait rounds:1")
    assert sea["Wolf"].has("fouled")
    assert "no longer fouled" in await sea.gm("/encounter wait rounds:2")


@pytest.mark.parametrize(
    ("check", "dice", "verdict"),
    [("sailing", "11", "success"), ("sailing", "10", "failure"), ("agility", "4 4 3", "success")],
)
async def test_a_ship_checks_against_a_dc(sea, check, dice, verdict):
    heard = await sea.say("Mira", f"/check check:{check} name:Wolf dc:15 dice:{dice}")
    assert f"Wolf's {check.title()}: {verdict}" in heard


async def test_fog_cloud_hides_a_ship_until_a_gust_clears_it(sea):
    await sea.run(FIGHT + "Mira: /cast effect:fog cloud target:Wolf")
    assert [(c.name, c.rounds) for c in sea["Wolf"].conditions] == [("fogbound", 3)]
    assert "Miss chance (20%)" in await sea.gm(
        "/attack target:Wolf attacker:Tusk weapon:ballista 1"
    )
    await sea.run("Mira: /cast effect:gust of wind target:Wolf, Tusk")
    assert [c.name for ship in sea.game.ships for c in ship.conditions] == [
        "fair wind",
        "taken aback",
    ]


async def test_a_strong_wind_scatters_a_fog_cloud_in_a_round(sea):
    await sea.run("GM: /encounter weather kind:strong\nMira: /cast effect:fog cloud target:Wolf")
    assert sea["Wolf"].conditions[0].rounds == 1


@pytest.mark.parametrize(("face", "fouled"), [(12, True), (13, False)])
async def test_a_crew_saves_against_a_spell_at_its_ship(sea, face, fouled):
    await sea.run(FIGHT + f"Mira: /cast target:Tusk condition:fouled save:reflex dice:{face}")
    assert sea["Tusk"].has("fouled") is fouled
