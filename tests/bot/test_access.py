"""Every command and button, as an outsider, a player aboard, the owner and the GM."""

import re

import pytest

from bot.views.reference import commands
from tests.records import (
    checkpoint,
    click,
    everything_stored,
    keep_old_panels,
    with_role,
    without_a_worker,
)
from tests.stat_blocks import sample

PEOPLE = ("Outsider", "Player", "Owner", "GM")
ANYONE, ABOARD, OWN, GM = PEOPLE, PEOPLE[1:], PEOPLE[2:], PEOPLE[3:]
DENIED = re.compile(r"[Oo]nly (the GM|its owner)|is not yours|must hand over")

SCENE = """
GM: /ship add name:Wolf class:corvette weapons:ballista, harpoon owner:@Owner
GM: /ship add name:Tusk class:corvette side:orcs
Owner: /character add name:Mira level:5 aboard:Wolf skills:sailing +8 weapons:bow +20 (1d6)
Player: /character add name:Pike aboard:Wolf
Owner: /character add name:Dan
GM: /character add name:Orc hp:500 side:orcs visibility:open aboard:Tusk
GM: /move name:Orc to:ashore
GM: /vehicle add name:Giant kind:steam giant driver:Dan owner:@Owner
GM: /edit name:Giant field:speed value:30
GM: /encounter start range:close dice:6 6 6 1 1 1 4 3 2 1
GM: /ship breach ship:Wolf severity:minor part:port C
GM: /fire start ship:Wolf part:C2
"""
FAR_APART = "GM: /encounter range ship:Wolf other:all band:long"
PEACE = "GM: /encounter end\nGM: click End it"
SHELVED = "".join(
    f"{who}: /character add name:{who} 2\n{who}: /library save name:{who} 2 entry:Spare\n"
    for who in PEOPLE
)
AT_SEA = f"{PEACE}\nGM: /voyage start ports:Ash to Brill 100 ship:Wolf"
MIRAS_TURN = "GM: /encounter initiative name:Mira value:50\nGM: /next\n"
LAST_WEEK = "[channel last-week]\n/ship add Gull class:rowboat side:party\n[channel sea-battle]"
FILES = {
    "/character import": sample("drowned_bosun"),
    "/vehicle import": sample("salt_barge"),
    "/gm import": '{"version": 1, "game": {}}',
}

# Who may, the command, and whatever must happen first.
COMMANDS = [
    (ANYONE, "/start"),
    (ANYONE, "/help"),
    (ANYONE, "/roll 1d20"),
    (GM, "/roll 1d20 dice:7"),
    (ANYONE, "/status"),
    (ANYONE, "/odds target:Tusk attacker:Wolf weapon:ballista"),
    (ANYONE, "/forecast ship:Wolf rounds:1"),
    (OWN, "/next"),
    (ABOARD, "/attack target:Tusk attacker:Wolf"),
    (OWN, "/attack target:Orc attacker:Mira"),
    (GM, "/attack target:Wolf attacker:Tusk"),
    (OWN, "/cast target:Orc effect:fireball caster:Mira"),
    (OWN, "/grapple target:Orc attacker:Dan"),
    (GM, "/damage target:Mira amount:1"),
    (ANYONE, "/heal target:Mira amount:1", "GM: /damage target:Mira amount:5"),
    (GM, "/heal target:Wolf amount:all"),
    (OWN, "/check name:Mira check:reflex"),
    (OWN, "/move name:Mira square:H2"),
    (ABOARD, "/condition add name:Mira condition:prone"),
    (GM, "/condition add name:Orc condition:prone"),
    (OWN, "/condition add name:Mira condition:dying"),
    (ABOARD, "/condition remove name:Mira condition:flat-footed"),
    (OWN, "/edit name:Mira field:hp value:3"),
    (GM, "/edit name:Mira field:owner value:me"),
    (GM, "/edit name:Mira field:side value:orcs"),
    (GM, "/edit name:Mira field:visibility value:masked"),
    (GM, "/edit name:Wolf field:crew value:3"),
    (OWN, "/remove name:Mira"),
    (GM, "/remove name:Wolf"),
    (GM, "/undo"),
    (GM, "/redo", "GM: /undo"),
    (GM, "/encounter start", PEACE),
    (GM, "/encounter end"),
    (GM, "/encounter join name:Storm initiative:5"),
    (GM, "/encounter leave name:Mira"),
    (GM, "/encounter initiative name:Mira value:9"),
    (GM, "/encounter wait rounds:1"),
    (GM, "/encounter wind toward:bow"),
    (GM, "/encounter weather kind:gale"),
    (GM, "/encounter waters kind:reef"),
    (OWN, "/helm weather answer:reef ship:Wolf", "GM: /encounter weather kind:gale"),
    (OWN, "/helm deck work:batten down character:Mira", "GM: /encounter weather kind:gale"),
    (OWN, "/helm shoals ship:Wolf", "GM: /condition add name:Wolf condition:aground"),
    (GM, "/encounter range ship:Wolf other:all band:long"),
    (GM, "/encounter sample", f"{PEACE}\nGM: /remove name:Wolf, Tusk"),
    (ANYONE, "/encounter log"),
    (GM, "/ship add name:Gull class:rowboat"),
    (GM, "/ship arm ship:Wolf weapon:ballista"),
    (GM, "/ship disarm ship:Wolf weapon:ballista"),
    (GM, "/ship refit ship:Wolf ranks:4", PEACE),
    (OWN, "/ship capture ship:Tusk", f"GM: /helm strike ship:Tusk\n{PEACE}"),
    (OWN, "/ship cargo ship:Wolf cargo:Rum"),
    (GM, "/ship cargo ship:Wolf purse:+5"),
    (OWN, "/crew transfer from:Wolf to:Gull hands:1", "/ship add Gull class:rowboat side:party"),
    (OWN, "/character level name:Mira"),
    (GM, "/encounter continue from:last-week", LAST_WEEK),
    (GM, "/ship breach ship:Wolf severity:minor"),
    (OWN, "/ship role ship:Wolf character:Mira role:captain"),
    (OWN, "/ship sails ship:Wolf state:furled"),
    (OWN, "/crew assign ship:Wolf bail:1"),
    (ABOARD, "/crew assign ship:Wolf bail:1", "GM: /ship role Pike role:engineer ship:Wolf"),
    (OWN, "/crew repair ship:Wolf part:port C"),
    (OWN, "/crew rig ship:Wolf part:mainsail", "GM: /damage Wolf amount:9 part:mainsail"),
    (OWN, "/crew cancel ship:Wolf", "GM: /crew repair ship:Wolf part:port C"),
    (OWN, "/crew work job:bail character:Mira", "GM: /edit name:Wolf field:water value:5"),
    (GM, "/fire start ship:Wolf part:H2"),
    (GM, "/fire out ship:Wolf"),
    (OWN, "/fire fight character:Mira"),
    (OWN, "/helm pursue ship:Wolf target:Tusk", FAR_APART),
    (OWN, "/helm evade ship:Wolf target:Tusk"),
    (ABOARD, "/helm evade ship:Wolf target:Tusk", "GM: /ship role Pike role:captain ship:Wolf"),
    (OWN, "/helm hold ship:Wolf target:Tusk"),
    (OWN, "/helm ram ship:Wolf target:Tusk"),
    (OWN, "/helm board ship:Wolf target:Tusk"),
    (OWN, "/helm tack ship:Wolf"),
    (OWN, "/helm row ship:Wolf"),
    (
        OWN,
        "/helm break-free ship:Wolf",
        "GM: /encounter range ship:Wolf other:Tusk band:boarding",
        "GM: /attack target:Tusk attacker:Wolf weapon:harpoon bonus:50 dice:15",
    ),
    (OWN, "/helm right ship:Wolf", "GM: /condition add name:Wolf condition:heeled over"),
    (OWN, "/helm strike ship:Wolf"),
    (OWN, "/helm stand-by ship:Wolf drill:weave"),
    (OWN, "/helm demand ship:Wolf target:Tusk", "GM: /edit name:Tusk field:crew value:2"),
    (OWN, "/helm command ship:Wolf"),
    (OWN, "/helm auto ship:Wolf"),
    (GM, "/helm auto ship:Tusk always:true"),
    (OWN, "/helm pattern ship:Wolf order:change"),
    (OWN, "/helm sail ship:Wolf character:Mira"),
    (ANYONE, "/character add name:New"),
    (GM, "/character add name:New owner:@Stranger"),
    (GM, "/character add name:New visibility:hidden"),
    (ANYONE, "/character import"),
    (OWN, "/character weapon name:Mira weapon:axe damage:1d8"),
    (OWN, "/character spell name:Mira spell:bless"),
    (OWN, "/character aid name:Mira target:Pike", "GM: /edit name:Pike field:hp value:=-3"),
    (OWN, "/character rest name:Mira", f"{PEACE}\nGM: /damage target:Mira amount:5"),
    (OWN, "/character save-gear name:Mira", "GM: /damage Mira amount:9 source:green-fire"),
    (GM, "/vehicle add name:Dray kind:cart"),
    (GM, "/vehicle import"),
    (OWN, "/vehicle drive vehicle:Giant action:accelerate"),
    (OWN, "/vehicle driver vehicle:Giant character:Mira", f"{PEACE}\nGM: /move Mira to:Giant"),
    (OWN, "/vehicle help character:Mira", f"{PEACE}\nGM: /move Mira to:Giant"),
    (ANYONE, "/vehicle road"),
    (GM, "/vehicle road hazards:bend 100"),
    (OWN, "/vehicle overrun vehicle:Giant target:Orc"),
    (OWN, "/vehicle bull-rush vehicle:Giant target:Orc"),
    (OWN, "/vehicle ram vehicle:Giant target:Orc", "GM: /edit Orc field:size value:colossal"),
    (OWN, "/vehicle crash vehicle:Giant"),
    (OWN, "/vehicle repair vehicle:Giant", f"{PEACE}\nGM: /damage target:Giant amount:30"),
    (OWN, "/library save name:Wolf"),
    (GM, "/voyage start", PEACE),
    (ABOARD, "/voyage sail to:Brill", AT_SEA),
    (ANYONE, "/voyage log", AT_SEA),
    (GM, "/voyage next", AT_SEA),
    (GM, "/voyage end", AT_SEA),
    (ANYONE, "/library load entry:Spare", SHELVED),
    (GM, "/library load entry:Smuggler"),
    (ANYONE, "/library design name:Xebec"),
    (ANYONE, "/library engine name:Swivel"),
    (ANYONE, "/library list"),
    (ANYONE, "/library delete entry:Spare", SHELVED),
    (GM, "/gm add user:@Stranger"),
    (GM, "/gm remove user:@GM"),
    (GM, "/gm settings"),
    (GM, "/gm settings player-dice:true"),
    (GM, "/gm view"),
    (GM, "/gm note text:Cursed name:Mira"),
    (GM, "/gm note"),
    (GM, "/gm nudge"),
    (GM, "/gm nudge auto:true"),
    (GM, "/gm export"),
    (GM, "/gm import"),
    (GM, "/gm forget"),
]

# Who may, the label, and what brings it up. A button's message is the last reply.
WOLFS_TURN = "GM: /next\nGM: /undo"
ORCS_TURN = "GM: /encounter initiative name:Orc value:50\nGM: /next"
WON = "GM: /remove name:Mira, Pike, Dan, Orc\nGM: /helm strike ship:Tusk"
BUTTONS = [
    (OWN, "Pursue", f"{FAR_APART}\n{WOLFS_TURN}"),
    (OWN, "Evade", WOLFS_TURN),
    (ABOARD, "Fire", WOLFS_TURN),
    (OWN, "Ram", WOLFS_TURN),
    (OWN, "Auto", WOLFS_TURN),
    (OWN, "End turn", WOLFS_TURN),
    (GM, "Undo", WOLFS_TURN),
    (OWN, "Attack again", f"GM: /attack target:Orc attacker:Mira\n{MIRAS_TURN}"),
    (OWN, "Fight fire", MIRAS_TURN),
    (GM, "Play GM's turns", ORCS_TURN),
    (GM, "Choose a move", f"GM: /edit Orc field:visibility value:masked\n{ORCS_TURN}"),
    (
        GM,
        "Gull is the party's",
        "GM: /ship add Gull class:cruiser\nOwner: /character add New aboard:Gull",
    ),
    (GM, "End encounter", WON),
    (ANYONE, "Play on", WON),
    (OWN, "Save Wolf", WON),
    (OWN, "Take Tusk", WON),
    (ABOARD, "Sail to Brill", AT_SEA),
    (GM, "Join the order", "Player: /character add name:Late"),
    (ANYONE, "Play Tamsin", f"{PEACE}\nGM: /remove name:Wolf, Tusk\nGM: /encounter sample"),
]


def name_of(chat, line):
    names = commands(chat.server.bot.tree)
    return next(name for name in names if f"{line} ".startswith(f"{name} "))


async def faults_of(chat, allowed, deed):
    """Those who may are not refused; the rest are, privately, and nothing at all is saved."""
    restore, before, faults = checkpoint(chat), everything_stored(chat), []
    for who in PEOPLE:
        heard = await deed(who)
        if who in allowed:
            if heard.refusal and not heard.files:
                faults.append(f"{who} was refused: {heard}")
            restore()
        elif not DENIED.search(heard.refusal) or everything_stored(chat) != before:
            faults.append(f"{who} was not denied: {heard}")
            restore()
    return faults


@pytest.fixture
async def scene(chat, few_trials):
    chat.server.bot.tracker.mark = lambda *_, **__: None  # it writes to the database too
    without_a_worker(chat)
    keep_old_panels(chat)
    await chat.run(SCENE)
    return chat


async def test_the_tables_hold_every_command(chat):
    tried = {name_of(chat, line) for _, line, *_ in COMMANDS}
    assert tried == set(commands(chat.server.bot.tree))


async def test_every_command_is_for_those_whom_the_table_names(scene):
    restore, faults = checkpoint(scene), []
    for allowed, line, *first in COMMANDS:

        async def deed(who, line=line):
            if line in FILES:
                return await scene.slash(who, line[1:], file=("a.txt", FILES[line].encode()))
            return await scene.say(who, line)

        for lines in first:
            await scene.run(lines)
        faults += [f"{line}: {fault}" for fault in await faults_of(scene, allowed, deed)]
        restore()
    assert not faults, "\n".join(faults)


async def test_every_button_is_for_those_whom_the_table_names(scene):
    restore, faults = checkpoint(scene), []
    for allowed, label, first in BUTTONS:
        *_, offer = await scene.run(first)

        async def deed(who, offer=offer, label=label):
            return await click(scene, who, offer, label)

        faults += [f"{label}: {fault}" for fault in await faults_of(scene, allowed, deed)]
        restore()
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("question", "answer"),
    [("/encounter end", "End it"), ("/undo steps:8", "Undo 8 moves"), ("/gm forget", "Erase it")],
)
async def test_a_gm_dismissed_since_the_question_cannot_answer_it(scene, question, answer):
    asked = await scene.gm(question)
    await scene.run("GM: /gm add user:@Owner\nOwner: /gm remove user:@GM")
    assert not asked.public
    assert "Only the GM" in (await click(scene, "GM", asked, answer)).refusal


async def test_the_whole_fights_forecast_is_the_gms(scene):
    assert "Only the GM" in (await scene.say("Owner", "/forecast")).refusal


async def test_manage_server_appoints_in_public_and_sees_no_secrets(scene):
    await with_role(scene, "Admin", manage_guild=True)
    for line in ("/gm view", "/gm export", "/gm forget", "/undo", "/gm settings player-dice:true"):
        assert "Only the GM" in (await scene.say("Admin", line)).refusal
    assert "@Admin made @Admin a GM" in (await scene.say("Admin", "/gm add user:@Admin")).public
    assert "no longer a GM" in (await scene.say("Admin", "/gm remove user:@GM")).public
    assert "Only the GM" in (await scene.gm("/gm view")).refusal


async def test_a_player_cannot_enlist_on_the_gms_side(chat):
    await chat.gm("/ship add name:Tusk class:corvette side:orcs")
    heard = await chat.say("Eve", "/character add name:Mole side:orcs aboard:Tusk")
    assert "Only the GM" in heard.refusal
