"""Change what is masked, or add what is hidden, and a player can read nothing new."""

import re
from contextlib import suppress
from copy import deepcopy
from functools import cache
from itertools import islice
from operator import ne
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.views.order import card_panel, order_panel, turn_panel
from bot.views.reference import commands
from rules import document
from rules.characters.character import Character
from rules.characters.limbs import limb_called, severed
from rules.commands.fields import fields_of
from rules.commands.table import Caller
from rules.core.combatant import PARTY
from rules.ships import seas
from rules.ships.ship import Orders, Ship
from rules.sight.audience import Audience
from rules.sight.choices import Choices
from rules.sight.decks import see_deck
from rules.sight.overview import see, see_overview, see_turn
from rules.sight.plans import see_boarding, see_chart, see_names, see_road
from tests.crowded import MASKED, PLAYER, crowded, places
from tests.random_table import LONG
from tests.records import crowded_channel, pinned, without_a_worker
from tests.rules.sight.test_plans_in_random_play import SCENES, play

# Numbers that are not secrets: who is who, and what anyone can see. Any other is taken to be one.
IDS = {"id", "group", "aboard", "serves", "driver", "team", "target", "worker"}
IDS |= {"held", "away_on", "ship"}
OVERT = {"length", "beam", "tears", "rounds", "turn", "distance", "holes", "size", "feet"}
OVERT |= {"away"}  # a crew can tell how many of its own hands the boarders tie up
OVERT |= {"fires_lit"}  # each was told as it caught
# Wain has no crew, and whether anyone mans a vehicle is plain to see.
MANNING = {("crew", "Wain"), ("crew needed", "Wain")}


def figures(fighter):
    for path, value in places(fighter):
        overt = {*path} & (IDS | OVERT) or (path == ("speed",) and hasattr(fighter, "distance"))
        if type(value) in (int, float) and not overt:
            yield path


def words(fighter):
    """What may be told of it: the states of it and its parts, and whether it is under way."""
    parts = [getattr(fighter, "device", None), getattr(fighter, "propulsion", None)]
    guns = [getattr(each, "in_action", True) for each in fighter.weapons]
    manned = hasattr(fighter, "crew_needed") and fighter.crew * 2 > fighter.crew_needed > 0
    crewless = getattr(fighter, "crew_needed", 0) == 0
    swims = bool(getattr(fighter, "swim", 0))
    hands = isinstance(fighter, Ship) and (fighter.crew.aboard > 0, fighter.crew.away > 0)
    states = [fighter.state, *(each.state for each in parts if each)]
    states += [e.name for e in severed(fighter)] if isinstance(fighter, Character) else []
    states += [bool(limb_called(fighter, e.limb)) for e in getattr(fighter, "grips", ())]
    answered = fighter.spent.answered
    states.append(answered is not None and (answered >= 0, answered > -seas.BADLY))
    return states, guns, manned or crewless, swims, hands


def put(holder, path, value):
    key, *rest = path
    if isinstance(holder, msgspec.Struct):
        setattr(holder, key, put(getattr(holder, key), rest, value) if rest else value)
        return holder
    changed = dict(holder) if isinstance(holder, dict) else list(holder)
    changed[key] = put(holder[key], rest, value) if rest else value
    return type(holder)(changed)


def shown(game, audience=Audience.CHANNEL):
    """Every card and deck plan, autocomplete, the tracker, and every turn's ping."""
    choices = Choices(game, Caller(PLAYER, gm=False))
    current = game.encounter.current
    for name, each in game.names(gm=False).items():
        deck = see_deck(game, each, audience) if isinstance(each, Ship) else None
        yield card_panel(see(game, each, audience), deck), choices.parts(name)
        yield choices.weapons(name), choices.checks(name), choices.troubles(name, "broken")
    yield choices.names(groups=True), order_panel(see_overview(game, audience))
    yield [each(game, audience) for each in (see_chart, see_boarding, see_road, see_names)]
    for entry in game.encounter.entries:
        game.encounter.current = entry.id
        turn = see_turn(game, audience)
        yield turn_panel(turn), turn.panel, turn.owners
    game.encounter.current = current


def change_figures(fighter, random):
    """Changes each of its secret numbers, as far as leaves the words about it the same."""
    said, stored = words(fighter), dict(places(fighter))
    for path in list(figures(fighter)):
        put(fighter, path, max(1, stored[path] + random.randint(-3, 5)))
        if words(fighter) != said:
            put(fighter, path, stored[path])


@cache
def as_it_stands():
    """The crowded fight, and what the channel and the GM are shown of it."""
    game = crowded().game
    return document.dump(game), [*shown(game)], [*shown(game, Audience.GM)]


@pytest.mark.parametrize("name", MASKED)
@settings(max_examples=12)
@given(seed=st.integers())
def test_no_stored_figure_of_anything_masked_shows(name, seed):
    saved, public, whole = as_it_stands()
    game = document.load(saved)
    change_figures(game.names(gm=True)[name], Random(seed))
    assert [*shown(game)] == public
    assert any(map(ne, shown(game, Audience.GM), whole))


@pytest.mark.parametrize("seed", range(len(SCENES) * LONG))
def test_no_secret_moves_a_card_a_hint_or_the_green_button_at_any_point_of_play(seed):
    random = Random(seed)
    for game in islice(play(seed), 5 + seed % 7, None, 14):
        one, twin = deepcopy(game), deepcopy(game)
        for each in [each for each in twin.combatants.values() if each.side != PARTY]:
            each.note = "A secret"
            if isinstance(each, Ship):
                each.cargo, each.purse = "Rum", 77
            if each.is_secret and isinstance(each, Ship):
                each.helm.orders = random.choice(list(Orders))
            if each.is_secret:
                change_figures(each, random)
        if game.encounter.entries:
            for ours, theirs in zip(shown(one), shown(twin), strict=True):
                assert ours == theirs


LOOKS = [
    "/status",
    "/encounter log",
    *(f"/status name:{name}" for name in (*MASKED, "Wolf", "Mira", "Dray", "Gig", "Drover")),
    *(f"/status name:{name}" for name in ("Spy", "Orc", "Ghost", "T", "nobody")),
    "/attack target:Spy",
    "/attack target:Tusk attacker:Wolf part:nothing",
    "/attack target:Wolf attacker:Orc*",
    "/attack target:Wain attacker:Wolf part:Spy",
    "/heal target:Spy amount:1",
    "/edit name:Orc 1 field:hp value:100000000",
    "/edit name:S* field:hp value:1",
    "/move name:Mira to:Ghost",
    "/helm pursue target:Ghost",
    "/crew assign ship:Tusk bail:500",
    "/check name:Orc 1 check:nothing",
    "/library save name:Tusk",
    "/remove name:Spy",
    "/odds target:Tusk attacker:Wolf",
    "/odds target:Orc 1 attacker:Mira",
    "/odds target:Spy attacker:Mira",
    "/forecast ship:Tusk",
    "/gm view name:Spy",
]
BYSTANDERS = """
GM: /character add name:Spy aboard:Wolf side:spies visibility:hidden
GM: /character add name:Orc count:3 aboard:Tusk visibility:hidden
GM: /character add name:Stowaway aboard:Wain visibility:hidden
GM: /ship add name:Ghost class:longship side:ghosts visibility:hidden
GM: /ship add name:Tusk class:rowboat visibility:hidden
GM: /vehicle add name:Trap kind:carriage visibility:hidden
GM: /fire start ship:Ghost part:C2
GM: /damage target:Spy amount:9
GM: /condition add name:Spy condition:prone
GM: /undo
GM: /redo
GM: /status name:Ghost
GM: /remove name:Stowaway
"""


async def readable(chat):
    """Everything that Player can get without changing the game."""
    seen = {"tracker": pinned(chat).text}
    for line in ("/status name:Mira", "/status name:Wolf", "/status name:Wolf", "/status"):
        await chat.say("Player", line)  # whose explanations are given only once
    for line in LOOKS:
        heard = await chat.say("Player", line)
        seen[line] = heard.text, heard.files
    for name, command in commands(chat.server.bot.tree).items():
        options = {each.display_name: each for each in command.parameters}
        for option in (key for key, each in options.items() if each.autocomplete):
            about = {
                key: "Tusk"
                for key in ("target", "ship", "name")
                if key in options and key != option
            }
            seen[name, option] = await chat.suggest("Player", name[1:], option, **about)
    return seen


def public_messages(chat):
    return len(chat.channel.history(viewer=chat.server.person("Passer-by")))


@pytest.fixture
async def fight(chat):
    without_a_worker(chat)
    await crowded_channel(chat)
    return chat


async def test_hidden_bystanders_leave_no_trace(fight):
    before, posted = await readable(fight), public_messages(fight)
    await fight.run(BYSTANDERS)
    assert public_messages(fight) == posted
    assert await readable(fight) == before
    assert "Ghost" in await fight.gm("/gm view")
    assert b"Spy" in (await fight.gm("/encounter log")).files["quarterdeck-log.md"]


async def test_editing_any_masked_figure_within_its_word_leaves_no_trace(fight):
    before, posted = await readable(fight), public_messages(fight)
    top, edited = crowded(), 0
    table = top.do(lambda table: None)
    for name in ("Tusk", "Hulk", "Orc 1", "Drover", "Wain", "Barge"):
        for called, field in fields_of(top[name]).items():
            with suppress(ValueError):  # it is not a number
                value = int(re.split("[/ ]", field.read(table, top[name]))[0]) + 1
                if not field.overt and (called, name) not in MANNING:
                    heard = await fight.gm(f"/edit name:{name} field:{called} value:{value}")
                    edited += not heard.refusal
    assert edited > 60
    assert public_messages(fight) == posted
    assert await readable(fight) == before


async def test_the_gm_gets_the_arithmetic_behind_a_masked_reply(fight):
    heard = await fight.gm("/attack target:Orc 2 attacker:Orc 1 dice:19 1 6 6")
    hp = f"HP {fight['Orc 2'].hp}/{fight['Orc 2'].max_hp}"
    assert not heard.private
    assert hp in await heard.details()
    assert hp not in await heard.details("Ann")
    assert "hits Orc 2" in heard.public
    assert not any(secret in heard.public for secret in ("HP", "d20", "1d6"))


async def test_undoing_tells_the_channel_only_of_what_it_heard(fight):
    await fight.run("GM: /encounter wind toward:bow\n" + BYSTANDERS.splitlines()[1])
    heard = await fight.gm("/undo steps:2")
    assert "Spy added" in heard.private
    assert heard.public == "Undone: The wind blows toward the bow"


async def test_the_hidden_join_the_order_when_revealed_and_leave_it_when_hidden(fight):
    await fight.gm("/character add name:Spy visibility:hidden")
    assert "Spy appears" in (await fight.gm("/edit name:Spy field:visibility value:masked")).public
    assert "Spy" in pinned(fight)
    assert not (await fight.gm("/edit name:Spy field:visibility value:hidden")).public
    assert "Spy" not in pinned(fight)


async def test_a_hidden_name_blocks_nobody(fight):
    await fight.gm("/character add name:Spy visibility:hidden")
    assert "Spy added" in await fight.say("Player", "/character add name:Spy")
    assert {"Spy", "Spy (hidden)"} <= set(await fight.suggest("GM", "status", "name", "spy"))


async def test_names_hidden_by_the_setting_block_only_hidden_names(chat):
    await chat.run("GM: /ship add name:Wolf class:corvette\nGM: /gm settings visibility:hidden")
    await chat.run("GM: /character add name:Spy\nAnn: /character add name:Mira")
    assert (await chat.gm("/character add name:Spy")).refusal
    assert not (await chat.gm("/character add name:Mira")).refusal


async def test_someone_hidden_does_not_shift_a_newcomers_square(chat):
    await chat.run(
        """
        GM: /ship add name:Wolf class:corvette count:2
        GM: /character add name:Spy aboard:Wolf 1 visibility:hidden
        Ann: /character add name:Mira aboard:Wolf 1
        Ann: /character add name:Pike aboard:Wolf 2
        """
    )
    assert chat["Mira"].square == chat["Pike"].square


async def test_a_masked_drivers_skill_does_not_show_in_a_ships_chase(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette
        /character add name:Drover skills:driving +12
        /vehicle add name:Galley kind:galley driver:Drover
        /encounter start
        /encounter range ship:Galley other:Wolf band:close
    """)
    heard = await chat.gm("/helm evade ship:Wolf")
    assert "+ 12" in await heard.details()
    assert "+ 12" not in heard.public


async def test_no_cord_leads_to_anything_hidden(chat):
    await chat.run("""
        /ship add name:Wolf class:corvette count:2
        /attack attacker:Wolf 2 target:Wolf 1 weapon:harpoon dice:20
        /edit name:Wolf 2 field:visibility value:hidden
    """)
    assert not chat.game.cords
    assert (
        "reveal" in (await chat.gm("/attack attacker:Wolf 2 target:Wolf 1 weapon:harpoon")).refusal
    )


@pytest.mark.parametrize(
    "line",
    [
        "/helm auto ship:Raider orders:capture target:Wolf",
        "/move name:Sea Serpent to:Ambusher swim:dive",
        "/condition add name:Sea Serpent condition:bleed points:3",
    ],
)
async def test_a_command_whose_options_hold_a_secret_is_answered_privately(chat, line):
    await chat.run("""
        /ship add name:Wolf class:corvette owner:@Ann
        /ship add name:Raider class:frigate side:foes visibility:masked
        /ship add name:Ambusher class:corvette side:foes visibility:hidden
        /library load entry:Sea Serpent
        /encounter start dice:6 6 6 1 1 1
    """)
    heard = await chat.gm(line)
    assert heard.messages[0].flags.ephemeral
    assert not heard.refusal
    log = await chat.say("Ann", "/encounter log")
    assert not re.search("capture|Ambusher|bleed 3", heard.public + log.text)


async def test_a_hidden_creatures_save_takes_none_of_a_players_dice(chat):
    *_, empty, lurking = await chat.run("""
        /ship add name:Ghost class:frigate side:foes
        /gm settings player-dice:true
        /character add name:Lurker hp:90 aboard:Ghost visibility:hidden
        /move name:Lurker square:G2
        Ann: /character add name:Mage level:5
        Ann: /cast effect:fireball target:Ghost part:B2 radius:5 dice:1 1 1 1 1 9 9 9
        Ann: /cast effect:fireball target:Ghost part:F2 radius:5 dice:1 1 1 1 1 9 9 9
    """)
    assert chat["Lurker"].hp < 90
    assert all("left over: 9 9." in each for each in (empty, lurking))
