"""/start: a table is set up by taps and forms."""

import pytest

from rules.characters.rule_sets import RULE_SETS
from rules.commands.samples.sample import SAMPLES
from rules.core.bands import Band
from rules.encounter.ships import ranges
from rules.ships.figures import FIGURES
from rules.ships.weather import Weather
from tests import stat_blocks
from tests.records import click, everything_stored, keep_old_panels

BOSUN = stat_blocks.__path__[0] + "/drowned_bosun.txt"
AFLOAT = "/start\nclick Pathfinder\nclick Our own fight\nfill\n"


@pytest.fixture
async def afloat(chat):
    """A table with its rules and its ship, the Sea Wolf."""
    await chat.run(AFLOAT)
    return chat


async def taps(chat, who, *lines):
    """Plays taps and forms, and counts the taps: two for a menu's choice or a file, and Submit."""
    count = 0
    for line in lines:
        assert not (await chat.say(who, line)).refusal, line
        count += 1 + 2 * line.count(":")
    return count


async def test_a_gm_reaches_round_1_of_their_own_fight_by_one_command_and_ten_taps(chat):
    assert "is now this channel's GM" in (await chat.gm("/start")).public
    ship = "click Our own fight", "fill class:corvette"
    foe = "click Add foes", "fill foe:Pirate"
    assert await taps(chat, "GM", "click Pathfinder", *ship, *foe, "click Begin") <= 10
    game = chat.game
    assert (game.encounter.round, game.settings.rules) == (1, "pathfinder")
    assert [each.side for each in ranges.placed(game)] == ["party", "pirates"]
    assert (chat["Sea Wolf"].ship_class, chat["Sea Wolf"].level) == ("corvette", 3)


async def test_each_of_four_players_joins_with_a_file_in_four_taps_and_can_take_a_post(afloat):
    posts = {"Ann": "captain", "Bo": "master", "Cy": "gunner", "Di": "bosun"}
    for who, post in posts.items():
        assert await taps(afloat, who, "click Join", f"fill file:{BOSUN}") <= 4
        await afloat.say(who, f"click {post}")
    ship = afloat["Sea Wolf"].id
    assert [(e.owner, e.aboard, e.role, e.side) for e in afloat.game.characters] == [
        (afloat.server.person(who).id, ship, post, "party") for who, post in posts.items()
    ]


async def test_every_rule_set_sample_and_class_is_offered(chat):
    assert [each.lower() for each in (await chat.gm("/start")).buttons] == list(RULE_SETS)
    offered = (await chat.gm("click Serpents")).buttons
    assert offered == ["Our own fight", "Bring the party", *(f"Sample {e}" for e in SAMPLES)]
    assert list(FIGURES.good_for) == list(FIGURES.classes)


async def test_forms_make_what_typing_makes_and_undo_a_step_at_a_time(afloat):
    typed = afloat.elsewhere("typed")
    await typed.run(
        """/gm settings rules:pathfinder
        /ship add name:Sea Wolf class:frigate ranks:3 side:party
        /library load entry:Smuggler difficulty:hard"""
    )
    before = afloat.stored
    await afloat.gm("click Add foes")
    await afloat.gm("fill foe:Smuggler difficulty:hard")
    assert afloat.stored == typed.stored
    await afloat.gm("click Undo")
    assert afloat.stored == before


async def test_a_form_and_its_button_outlive_a_restart(afloat):
    await afloat.server.restart()
    await afloat.say("Ann", "click Join")
    await afloat.server.restart()
    assert "Aboard Sea Wolf" in (await afloat.say("Ann", "fill hero:Pike")).public


async def test_weather_and_range_hold_when_the_fight_begins_and_an_ambush_stays_secret(afloat):
    await afloat.gm("click Add foes")
    heard = await afloat.gm("fill foe:Wreckers difficulty:hard")
    lurkers = {e.name: e.starts_at for e in afloat.game.ships if e.hidden}
    assert lurkers
    await afloat.gm("click Weather and range")
    scene = await afloat.gm("fill weather:fog range:far waters:reef")
    assert not [name for name in lurkers if name in heard.public + scene.public]
    assert lurkers == {e.name: e.starts_at for e in afloat.game.ships if e.hidden}
    await afloat.gm("click Begin")
    game = afloat.game
    assert (game.weather, game.waters.hazard) == (Weather.FOG, "reef")
    assert ranges.band(game, *ranges.placed(game)) is Band.FAR


async def test_the_board_offers_to_bring_the_ship_to_the_heroes_level(afloat):
    await afloat.run(f"/start\nAnn: click Join\nAnn: fill file:{BOSUN}")
    assert (await afloat.gm("/start")).buttons[0] == "Make Sea Wolf level 7"
    assert (await afloat.gm("click Make Sea Wolf")).buttons[0] == "Add foes"
    await afloat.run("/start\nBo: click Join\nBo: fill hero:Mira")
    assert (afloat["Sea Wolf"].level, afloat["Mira"].level) == (7, 7)


async def test_a_player_joins_from_their_shelf_by_a_paste_by_figures_or_as_a_guest(afloat):
    await afloat.elsewhere("old").run("Ann: /character add name:Ola\nAnn: /library save name:Ola")
    await afloat.run(
        """/start
        Ann: click Join
        Ann: fill hero:Ola
        Bo: click Make a character
        Bo: fill name:Bram figures:"Lvl 4; HP: 30 armour=2, dex 14." skills:sailing +6
        Cy: click Make a character
        Cy: fill name:Cleo sheet:guest"""
    )
    await afloat.say("Di", "click Join")
    di = afloat.server.person("Di")
    await di.submit_modal(afloat.server.forms[di.id], {"text": stat_blocks.sample("drowned_bosun")})
    assert [e.aboard for e in afloat.game.characters] == [afloat["Sea Wolf"].id] * 4
    bram = afloat["Bram"]
    assert (bram.level, bram.hp, bram.armor, afloat["Cleo"].guest) == (4, 30, 2, True)


@pytest.mark.parametrize(
    ("button", "answers", "cause"),
    [
        ("Join", "", "give a file, a paste or a hero"),
        ("Join", f"hero:Mira file:{BOSUN}", "You gave a file and a hero"),
        ("Join", "text:hello", "stat block"),
        ("Make a character", "name:X figures:level 0", "whole number from 1"),
        ("Make a character", "name:X figures:luck 3", "no figure called “luck”"),
        ("Make a character", "name:X figures:hp 3, hp 4", "twice"),
        ("Make a character", "name:X figures:strong", "cannot read “strong”"),
    ],
)
async def test_a_bad_form_gets_a_sentence_and_changes_nothing(afloat, button, answers, cause):
    before = everything_stored(afloat)
    await afloat.say("Ann", f"click {button}")
    assert cause in (await afloat.say("Ann", f"fill {answers}")).refusal
    assert everything_stored(afloat) == before


async def test_a_refusal_leaves_the_board_and_a_dismissed_gm_cannot_use_it(afloat):
    await afloat.gm("click Add foes")
    assert "nothing in that form" in (await afloat.gm("fill")).refusal
    await afloat.gm("click Add foes")
    await afloat.run("Ann: /roll 1d6")
    open_form = afloat.server.forms[afloat.server.person("GM").id]
    await afloat.run("/gm add user:@Ann\nAnn: /gm remove user:@GM")
    late = await afloat.server.person("GM").submit_modal(open_form, {"foe": ["Pirate"]})
    assert "Only the GM" in afloat.heard(late).refusal
    for label in ("Add foes", "Begin", "Weather", "Invite", "Undo"):
        assert "Only the GM" in (await afloat.gm(f"click {label}")).refusal


async def test_players_who_came_first_board_the_ship_that_replaces_a_sample(chat):
    await chat.run("/start\nclick Serpents\nclick Sample storm\nAnn: /character add name:Ola")
    await chat.run("/start\nclick Our own fight\nfill name:Gull")
    assert [each.name for each in chat.game.combatants.values()] == ["Ola", "Gull"]
    assert (chat["Ola"].aboard, chat.game.encounter) == (chat["Gull"].id, None)
    assert "Take a post for Ola" in (await chat.say("Ann", "/start")).private


async def test_the_party_comes_from_another_channel(afloat):
    await afloat.run("/start\nAnn: click Join\nAnn: fill hero:Pike")
    tonight = afloat.elsewhere("tonight")
    *_, heard = await tonight.run("/start\nclick Serpents\nclick Bring\nfill from:#sea-battle")
    assert tonight["Pike"].aboard == tonight["Sea Wolf"].id
    assert "There they played by the pathfinder rules" in heard
    assert "Add foes" in heard.buttons


async def test_the_board_ends_a_fight_and_removes_a_foe_with_its_crew(afloat):
    await afloat.gm("click Add foes")
    await afloat.gm("fill foe:Pirate")
    await afloat.run("click Begin\n/start\nclick End encounter\nclick End it\n/start")
    await afloat.gm("click Bad Penny")
    assert list(afloat.game.names(gm=True)) == ["Sea Wolf"]


async def test_a_posted_stat_block_is_imported_from_its_context_menu(afloat):
    ann, text = afloat.server.person("Ann"), stat_blocks.sample("drowned_bosun")

    async def imported(who, *said, **attached):
        posted = await ann.send(afloat.channel, *said, **attached)
        person = afloat.server.person(who)
        return afloat.heard(await person.context_menu(afloat.channel, "Import stat block", posted))

    assert "Take a post" in await imported("Ann", text)
    await imported("GM", attachments=[("bosun.txt", text.encode())])
    hers, his = afloat.game.characters
    assert (hers.owner, hers.aboard) == (ann.id, afloat["Sea Wolf"].id)
    assert (his.owner, his.aboard, his.visibility) == (None, None, "masked")
    assert (await imported("Ann", "hello")).refusal


async def test_a_typed_import_comes_aboard_only_when_the_party_has_one_ship(afloat):
    assert "Take a post" in await afloat.say("Ann", f"/character import file:{BOSUN}")
    await afloat.gm("/ship add name:Gull class:rowboat side:party")
    await afloat.say("Bo", f"/character import file:{BOSUN}")
    await afloat.run("/start\nCy: click Join\nCy: fill hero:Mira ship:Gull")
    ships = [afloat["Sea Wolf"].id, None, afloat["Gull"].id]
    assert [each.aboard for each in afloat.game.characters] == ships


async def test_the_first_creature_brings_the_question_of_the_game_once(chat):
    await chat.gm("/ship add name:Wolf class:corvette")
    hidden = await chat.gm("/character add name:Spy visibility:hidden")
    assert "Which game" in hidden.private
    assert not hidden.public
    first = await chat.say("Ann", "/character add name:Knight ac:18")
    assert "Pathfinder (GM)" in first.buttons
    assert "Which game" not in await chat.say("Bo", "/character add name:Page")
    assert chat.game.settings.rules == "serpents"
    assert "Only the GM" in (await chat.say("Ann", "click Pathfinder")).refusal
    await chat.gm("click Pathfinder")
    assert "AC 18" in await chat.gm("/status name:Knight")
    assert "/gm settings changes" in (await click(chat, "GM", hidden, "Serpents")).refusal


async def test_saving_the_ship_works_once_and_its_button_goes(chat):
    *_, result = await chat.run(
        """/ship add name:Wolf class:corvette owner:@Ann
        /ship add name:Tusk class:corvette
        /encounter start
        /ship breach ship:Wolf severity:minor
        /helm strike ship:Tusk"""
    )
    assert (await chat.say("Ann", "click Save Wolf")).public
    (message,) = [e for e in chat.channel.history() if e.id == result.messages[0].id]
    labels = [each.label for row in message.components for each in row.children]
    assert "Save Wolf (captain)" not in labels
    assert "End encounter (GM)" in labels


async def test_a_second_tap_on_save_is_refused(chat):
    keep_old_panels(chat)
    await chat.run(
        """/ship add name:Wolf class:corvette owner:@Ann
        /ship add name:Tusk class:corvette
        /encounter start
        /ship breach ship:Wolf severity:minor
        /helm strike ship:Tusk
        Ann: click Save Wolf"""
    )
    assert "that order already" in (await chat.say("Ann", "click Save Wolf")).refusal


async def test_a_word_is_explained_once_to_whoever_the_turn_is_for(chat):
    first, second, *_, start = await chat.run(
        """/ship add name:Wolf class:corvette owner:@Ann
        /ship add name:Tusk class:corvette
        /encounter start dice:6 6 6 1 1 1"""
    )
    assert ("Agility: " in first, "Turret: " in first, "Agility: " in second) == (True, True, False)
    assert "Lead: " in start
    assert "Lead: " not in await chat.say("Ann", "/status")
    assert "Lead: " in await chat.say("Bo", "/status")


async def test_a_ship_with_a_history_is_not_offered_a_free_refit(afloat):
    await afloat.run(f"/start\nAnn: /character import file:{BOSUN}\n/ship cargo purse:100")
    assert "Make Sea Wolf" not in await afloat.gm("/start")


async def test_changing_only_the_weather_leaves_each_foe_its_own_range(afloat):
    await afloat.run("/library load entry:Sea Serpent\n/ship add name:Tusk class:corvette")
    assert "Opens at close and long range" in await afloat.gm("/start")
    await afloat.gm("click Weather")
    await afloat.gm("fill weather:fog")
    assert (afloat["Sea Serpent"].starts_at, afloat["Tusk"].starts_at) == (Band.CLOSE, None)
    await afloat.run("/start\nclick Begin\n/start")
    assert "End turn" in (await afloat.gm("click Show the turn")).buttons


async def test_a_character_on_auto_is_they(chat):
    await chat.run(
        """/character add name:Mira side:party visibility:open
        /character add name:Orc side:orcs visibility:open
        /encounter start dice:20 1
        /condition add name:Mira condition:prone"""
    )
    told = await (await chat.gm("click Auto")).in_full()
    assert "Mira plays their turn" in told


@pytest.mark.parametrize("times", [1, 60])
async def test_a_refused_form_gives_back_what_was_typed(chat, times):
    typed = " ".join(["Nothing here is any kind of stat block"] * times)
    await chat.run(
        "GM: /start\nGM: click Serpents\nGM: click Our own\nGM: fill\nGM: click Add foes"
    )
    heard = await chat.gm(f"fill text:{typed}")
    assert not heard.public
    assert typed in (heard.refusal if times == 1 else heard.files["what-you-typed.txt"].decode())
