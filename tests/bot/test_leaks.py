"""Ways in which something hidden or masked once showed. None may leave a trace."""

import pytest

from bot.demo.acting import controls
from rules.moves.combat.aiming import Mark
from rules.moves.combat.attack import MakeAttack
from tests.records import without_a_worker


@pytest.fixture
async def wolf(chat):
    await chat.run("/ship add name:Wolf class:corvette owner:@Ann")
    return chat


async def test_a_hidden_worker_is_not_named_and_holds_up_nobodys_repair(wolf):
    heard = await wolf.run("""
        /character add name:Spy aboard:Wolf visibility:hidden
        /ship breach ship:Wolf severity:minor part:port C
        /crew repair part:port C character:Spy
    """)
    assert not heard[-1].public
    assert "patching" not in await wolf.say("Ann", "/encounter log")
    assert not await wolf.suggest("Ann", "crew cancel", "part")
    assert "no such job" in (await wolf.say("Ann", "/crew cancel")).refusal
    assert "starts patching" in await wolf.say("Ann", "/crew repair part:port C")


async def test_a_hidden_ships_crew_is_hidden_until_the_ship_is_seen(wolf):
    heard = await wolf.run("""
        /ship add name:Dutchman class:longship visibility:hidden
        /character add name:Skeleton count:2 aboard:Dutchman
        /character add name:Stowaway aboard:Dutchman visibility:hidden
    """)
    assert not any(each.public for each in heard)
    shown = await wolf.gm("/edit name:Dutchman field:visibility value:open")
    assert "Dutchman, Skeleton 1 and Skeleton 2 appear" in shown.public
    assert (wolf["Skeleton 1"].visibility, wolf["Stowaway"].visibility) == ("masked", "hidden")
    await wolf.gm("/edit name:Dutchman field:visibility value:hidden")
    assert "Skeleton" not in await wolf.say("Ann", "/status")


async def test_a_hidden_ships_name_is_not_shown_as_a_side(wolf):
    await wolf.run("""
        /ship add name:Dutchman class:longship visibility:hidden
        /character add name:Helmsman aboard:Dutchman
        /edit name:Helmsman field:visibility value:masked
    """)
    assert "Dutchman" not in await wolf.say("Ann", "/status name:Helmsman")
    await wolf.gm("/edit name:Dutchman field:visibility value:open")
    assert wolf["Helmsman"].sides_with(wolf["Dutchman"])


@pytest.mark.parametrize("visibility", ["hidden", "masked"])
async def test_the_library_keeps_a_thing_as_secret_as_it_was(wolf, visibility):
    *_, loaded = await wolf.run(f"""
        /ship add name:Dutchman class:longship visibility:{visibility}
        /library save name:Dutchman
        /library load entry:Dutchman name:Ambusher
    """)
    assert wolf["Ambusher"].visibility == visibility
    assert "Water" not in loaded.public


async def test_a_hidden_drivers_place_looks_empty(wolf):
    await wolf.run("""
        /character add name:Ghost visibility:hidden
        /vehicle add name:Wain kind:carriage driver:Ghost
        /gm settings player-dice:true
        Ann: /character add name:Mira aboard:Wain
    """)
    assert "no driver" in (await wolf.say("Ann", "/grapple target:Wain")).refusal
    assert "takes the driver's place" in await wolf.say("Ann", "/vehicle driver dice:20")
    assert "Ghost no longer driving" in (await wolf.gm("/status")).private


async def test_a_vehicle_with_a_hidden_driver_is_struck_as_one_with_none(wolf):
    await wolf.run("""
        /vehicle add name:Wain kind:carriage speed:20
        /character add name:Orc visibility:open
    """)
    attack = "/attack attacker:Orc target:Wain dice:1"
    empty = await wolf.gm(attack)
    await wolf.run("""
        /character add name:Ghost skills:driving +9 visibility:hidden aboard:Wain
        /vehicle driver character:Ghost vehicle:Wain dice:20
    """)
    assert "against AC" in empty.public
    assert (await wolf.gm(attack)).public == empty.public


async def test_the_hands_who_fall_do_not_count_a_masked_crew(wolf):
    await wolf.run("/ship add name:Tusk class:frigate visibility:masked")
    heard = await wolf.gm("/cast target:Tusk amount:20 radius:500")
    assert "4 hands fall" in await heard.details()
    assert "· hands fall" in heard.public
    assert "; hands fall" in await heard.details("Ann")


@pytest.mark.parametrize(
    "line",
    ["/attack attacker:Ogre target:Wolf bonus:7", "/cast caster:Ogre target:Wolf amount:9d6"],
)
async def test_options_that_are_a_masked_creatures_figures_get_a_private_reply(wolf, line):
    await wolf.gm("/character add name:Ogre")
    heard = await wolf.gm(line)
    assert heard.messages[0].flags.ephemeral
    assert "Ogre" in heard.public


async def test_a_wait_and_the_buttons_do_not_count_the_hidden(chat):
    told = []
    for lurkers in (1, 9):
        table = chat.elsewhere(f"table-{lurkers}")
        *_, added, _, _, waited = await table.run(f"""
            /encounter start
            /character add name:Lurker count:{lurkers} visibility:hidden
            /character add name:Orc count:30 hp:5000
            /damage target:Orc 1 amount:4000
            /edit name:Orc 1 field:fast healing value:1
            /encounter wait minutes:120
        """)
        told.append((waited.public, [each.custom_id for each in controls(added.messages[0])]))
    assert "of the 120 minutes asked" in told[0][0]
    assert told[0] == told[1]


async def test_suggestions_do_not_tell_a_masked_ships_kind_of_hull(wolf):
    await wolf.run("""
        /ship add name:Tusk class:frigate visibility:masked
        /ship add name:Hulk class:frigate hull:pool visibility:masked
    """)
    asked = ("edit", "field", "name"), ("attack", "part", "target"), ("crew repair", "part", "ship")
    for command, option, key in asked:
        tusk, hulk = [
            await wolf.suggest("Ann", command, option, **{key: n}) for n in ("Tusk", "Hulk")
        ]
        assert tusk == hulk
    assert "water" in await wolf.suggest("GM", "edit", "field", name="Tusk")


async def test_a_hidden_captain_leaves_the_command_check_as_it_was(wolf):
    before = await wolf.gm("/helm command dice:10")
    await wolf.run("""
        /character add name:Spy aboard:Wolf skills:sailing +9 visibility:hidden
        /ship role character:Spy role:captain
    """)
    assert (await wolf.gm("/helm command dice:10")).public == before.public


async def test_the_gm_is_told_once_what_a_players_move_did_to_the_hidden(wolf):
    without_a_worker(wolf)
    *_, cast = await wolf.run("""
        /character add name:Spy hp:1 aboard:Wolf visibility:hidden
        Ann: /character add name:Mira
        Ann: /cast target:Wolf amount:40 radius:50
    """)
    assert "Spy" not in cast
    assert "Spy: Dead" in (await wolf.gm("/encounter wind toward:bow")).private
    assert not (await wolf.gm("/encounter wind toward:stern")).private


@pytest.mark.parametrize(("visibility", "told"), [("open", True), ("masked", False)])
async def test_the_chance_to_hit_a_vehicle_does_not_tell_a_masked_drivers_skill(
    wolf, visibility, told
):
    await wolf.run(f"""
        /character add name:Drover skills:driving +5 visibility:{visibility}
        /vehicle add name:Wain kind:carriage driver:Drover
        Ann: /character add name:Mira
    """)
    game = wolf.game
    mira, wain = (game.names(gm=False)[each] for each in ("Mira", "Wain"))
    assert (MakeAttack.against(mira, Mark(wain))[0].chance(game) is not None) is told


async def test_a_prize_that_the_enemy_takes_shows_no_hold_or_purse(wolf):
    *_, taken = await wolf.run("""
        /ship add name:Tusk class:frigate side:orcs
        /ship add name:Trader class:longship side:merchants
        /ship cargo ship:Tusk purse:700
        /ship cargo ship:Trader cargo:silk purse:77
        /edit name:Trader field:crew value:0
        /ship capture ship:Trader by:Tusk
    """)
    assert "takes Trader" in taken.public
    for secret in ("silk", "777"):
        assert secret not in taken.public + (await wolf.say("Ann", "/encounter log")).text
        assert secret in await taken.in_full()
