import pytest


@pytest.fixture
async def deck(chat):
    await chat.run("""
        GM: /ship add name:Red Tusk class:longship
        GM: /character add name:Orc count:6 hp:60 con:30 ref:0 armor:5 aboard:Red Tusk
        GM: /gm settings player-dice:true
        Pike: /character add name:Pike level:6 hp:20""")
    return chat


def orcs(chat):
    return [chat[f"Orc {number}"].hp for number in range(1, 7)]


async def test_a_fireball_on_six_orcs_is_one_command_one_damage_roll_and_one_undo(deck):
    before = deck.stored
    dice = "3 4 3 4 3 4  14 13 20 1 14 13  9 1"
    heard = await deck.say("Pike", f"/cast target:Red Tusk effect:fireball dice:{dice}")
    assert orcs(deck) == [50, 39, 50, 39, 50, 39]
    assert (await heard.details("Pike")).text.count("6d6") == 1
    assert "left over" not in heard
    ship = deck["Red Tusk"]
    assert ship.hull.damage["H2"] == 21 // 2 - 5
    assert "C2" not in ship.hull.damage
    assert ship.hull.burning == ["mainsail"]
    assert ship.crew.hands == 8 - 8 * 27 // 43 // 4
    await deck.gm("/undo")
    assert deck.stored == before


async def test_the_radius_is_measured_from_the_square(deck):
    await deck.run("""
        GM: /move name:Orc 1 square:B2
        GM: /move name:Orc 2 square:D2
        GM: /move name:Orc 3 square:E2
        GM: /cast target:Orc 1 amount:4 cold radius:10""")
    assert orcs(deck) == [56, 56, 60, 60, 60, 60]
    assert deck["Red Tusk"].crew.hands == 8


async def test_a_lightning_bolt_runs_the_length_of_a_row(deck):
    await deck.run("""
        GM: /move name:Orc* square:C3
        GM: /move name:Orc 1 square:B1
        GM: /move name:Orc 2 square:O1
        GM: /cast target:Orc 1 effect:lightning bolt amount:8 save:none""")
    assert orcs(deck) == [52, 52, 60, 60, 60, 60]


async def test_evasion_resistance_and_immunity(deck):
    await deck.run("""
        GM: /edit name:Orc 1 field:evasion value:yes
        GM: /edit name:Orc 2 field:resistances value:fire 3
        GM: /edit name:Orc 3 field:resistances value:fire immune
        GM: /cast target:Orc 1, Orc 2, Orc 3 amount:10 fire dc:12 dice:12 12 2""")
    assert orcs(deck)[:3] == [60, 58, 60]


async def test_a_casters_wounds_come_off_the_damage_roll(deck):
    await deck.run("""
        GM: /edit name:Pike field:hp value:10
        Pike: /cast target:Orc 1 amount:2d6 acid dice:3 4
        Pike: /cast target:Orc 2 amount:1d6 acid dice:1""")
    assert orcs(deck)[:2] == [55, 59]


async def test_alchemists_fire_burns_a_creature_twice(deck):
    await deck.run("""
        Pike: /cast target:Orc 1 effect:alchemist dice:2
        GM: /encounter wait rounds:1 dice:3
        GM: /encounter wait rounds:1""")
    assert orcs(deck)[0] == 55


async def test_create_water_puts_out_one_section_and_quench_an_area(deck):
    await deck.run("""
        GM: /fire start ship:Red Tusk part:B2, C2, F2, N2
        Pike: /cast target:Red Tusk effect:create water part:C2""")
    assert deck["Red Tusk"].hull.burning == ["B2", "F2", "N2"]
    await deck.say("Pike", "/cast target:Red Tusk effect:quench")
    assert deck["Red Tusk"].hull.burning == ["N2"]


async def test_every_part_of_either_hull_can_be_the_centre(deck):
    await deck.gm("/ship add name:Hulk class:longship hull:pool")
    for ship, parts in (
        ("Red Tusk", ("bow", "port C", "mainmast", "mainsail", "ballista 1", "crew", "deck")),
        ("Hulk", ("hull", "masts", "ballista 1", "crew")),
    ):
        for part in parts:
            before = deck[ship].hull
            await deck.run(f"GM: /cast target:{ship} effect:fireball amount:14 part:{part}")
            assert deck[ship].hull != before, part


async def test_a_spell_that_makes_no_sense_changes_nothing(deck):
    before = deck.stored
    for options, cause in (
        ("target:Orc 1", "Choose an effect"),
        ("target:Orc 1 effect:wish", "no effect called"),
        ("target:Orc 1 amount:2d6 jam", "no kind of energy"),
        ("target:Orc 1 amount:2d6 part:C2", "has no parts"),
        ("target:Orc 1 effect:alchemist amount:9d6", "takes no amount"),
        ("target:Red Tusk effect:quench", "Nothing is burning"),
        ("target:Red Tusk effect:fireball part:Z9", "Z9"),
    ):
        assert cause in (await deck.say("Pike", f"/cast {options}")).refusal
    assert deck.stored == before
