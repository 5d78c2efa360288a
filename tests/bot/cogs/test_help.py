"""/help, and autocomplete."""

import pytest

from bot.views import manual, rulebook
from bot.views.fitting import fit
from bot.views.reference import commands
from bot.views.search import VOCABULARY
from tests.records import crowded_channel

PAGES = [path for path in rulebook.FOLDER.glob("*.md") if path.name != "README.md"]


def fits_whole(message):
    return fit(message).panels == message.panels


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("", "Set up a game: /start"),
        ("topic:gm", "First steps for a GM"),
        ("topic:Player", "First steps for a player"),
        ("topic:commands", "/library save, load, design, engine, list, delete"),
        ("topic:/Ship  Add", "/ship add name class [hull]"),
        ("topic:/library", "/library delete"),
        ("topic:undo", "/undo [steps]"),
        ("topic:bailing", "bucket"),
        ("topic:catapult", "Siege engines"),
        ("topic:AC", "Rule sets: Armor class"),
        ("topic:import", "/gm import"),
        ("topic:masked", "/gm view"),
        ("topic:/bailing", "bucket"),
        ("topic:how do I end my turn?", "/next"),
        ("topic:xyzzy", "no command or rule about “xyzzy”: try another word, /help commands"),
        ("topic:how do I", "no command or rule"),
    ],
)
async def test_help_answers_privately(chat, topic, expected):
    heard = await chat.say("Ann", f"/help {topic}")
    assert expected in heard.private
    assert not heard.public


# A newer page may come to answer better, so each only has to be opened or named under See also.
EVERYDAY = {
    "shoot": "/attack",
    "reload": "Siege engines",
    "end turn": "/next",
    "hide": "Secrets",
    "death": "Hit points",
    "add ship": "/ship add",
    "put out fire": "Fighting fire",
    "whose turn is it": "/status",
    "getting started": "First steps",
    "make a character": "/character add",
    "my ship is sinking": "Crippled and sinking",
    "run away": "/helm evade",
    "oops": "/undo",
    "backup": "/gm export",
    "ARMOUR": "Armor and DR",
    "hp": "Hit points",
}


async def test_everyday_words_find_their_page_and_autocomplete_offers_it_first(chat):
    tree = chat.server.bot.tree
    for typed, expected in EVERYDAY.items():
        panels = manual.page(tree, typed).panels
        assert expected in panels[0].title + panels[-1].footer, typed
        offered = await chat.suggest("Ann", "help", "topic", typed)
        assert manual.page(tree, offered[0]).panels[0].title == panels[0].title, typed


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("shoot", "/attack"),
        ("end turn", "/next"),
        ("add ship", "/ship add"),
        ("death", "Characters: Hit points"),
        ("odds", "Foresight: Odds"),
        ("/odds", "/odds"),
        ("\ufeff SHIP–add ", "/ship add"),
    ],
)
async def test_the_plainest_words_open_their_page_at_once(chat, typed, title):
    assert manual.page(chat.server.bot.tree, typed).panels[0].title == title


async def test_see_also_names_a_few_other_pages(chat):
    tree = chat.server.bot.tree
    footer = manual.page(tree, "/attack").panels[-1].footer
    also = footer.removeprefix("See also: ").split(" · ")
    assert len(also) == manual.MOST_SEE_ALSO
    assert set(also) <= set(manual.suggest(tree, "")) - {"/attack"}


async def test_every_topic_that_autocompletes_opens_its_own_page_whole(chat):
    tree = chat.server.bot.tree
    for topic in manual.suggest(tree, ""):
        page = manual.page(tree, topic)
        assert fits_whole(page), topic
        assert topic.casefold() in page.panels[0].title.casefold()


def test_every_section_of_the_rulebook_can_be_looked_up():
    lines = (line for path in PAGES for line in path.read_text("utf-8").splitlines())
    headings = [line for line in lines if line.startswith(("# ", "## "))]
    assert len(rulebook.sections()) == len(headings) > 0


def test_a_page_is_reworded_for_discord(tmp_path, monkeypatch):
    (tmp_path / "a.md").write_text(
        "# Sea\n\nWet.\n\n## Tides\n\nThey [rise](x.md)\nand fall.\n\n- One\n  more\n- Two\n\n"
        "| Tide | Feet | Hours |\n|---|---|---|\n| High | 6 | 2 |\n| | 1 | |\n"
    )
    monkeypatch.setattr(rulebook, "FOLDER", tmp_path)
    assert "\n".join(rulebook.sections.__wrapped__()["Tides"].lines).strip().splitlines() == [
        "They rise and fall.",
        "",
        "- One more",
        "- Two",
        "",
        "- **High** · Feet: 6 · Hours: 2",
        "- Feet: 1",
    ]


@pytest.mark.parametrize(
    ("who", "command", "option", "typed", "filled", "expected"),
    [
        ("Player", "status", "name", "WÓL", {}, ["Wolf"]),
        ("Player", "helm pursue", "ship", "", {}, ["Wolf"]),
        ("Outsider", "helm pursue", "ship", "", {}, []),
        ("GM", "remove", "name", "orc", {}, ["Orc*", "Orc 1", "Orc 2"]),
        ("GM", "remove", "name", "Mira, tu", {}, ["Mira, Tusk"]),
        ("Player", "attack", "part", "mains", {"target": "tusk"}, ["mainsail"]),
        ("Player", "attack", "part", "", {"target": "nobody"}, []),
        ("Player", "attack", "weapon", "b", {"attacker": "Mira"}, ["bow"]),
        ("Player", "attack", "weapon", "", {"attacker": "Orc 1"}, []),
        ("GM", "edit", "field", "wat", {"name": "Wolf"}, ["water"]),
        ("GM", "edit", "value", "m", {"name": "Wolf", "field": "visibility"}, ["masked"]),
        ("Player", "help", "topic", "/gm ex", {}, ["/gm export"]),
    ],
)
async def test_autocomplete(chat, who, command, option, typed, filled, expected):
    await crowded_channel(chat)
    assert await chat.suggest(who, command, option, typed, **filled) == expected


async def test_autocomplete_keeps_within_discords_limits_in_a_crowded_channel(chat):
    await chat.gm("/ship add name:Leviathan class:dreadnought count:30")
    counts = []
    for name, command in commands(chat.server.bot.tree).items():
        for option in (each for each in command.parameters if each.autocomplete):
            offered = await chat.suggest("GM", name[1:], option.display_name)
            assert all(0 < len(each) <= 100 for each in offered)
            counts.append(len(offered))
    assert max(counts) == 25


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("enemy", "Ready foes"),
        ("npc", "/character add"),
        ("fix ship", "Repairs at sea"),
        ("upgrade ship", "/ship refit"),
        ("hire crew", "In port"),
        ("repair", "Repairs at sea"),
        ("change gm", "/gm add"),
        ("critical hit", "Critical hits"),
        ("xp", "Gaining a level"),
        ("difficulty", "Ready foes"),
        ("How do I fix my ship?", "Repairs at sea"),
    ],
)
async def test_a_new_gms_words_open_the_right_page(chat, typed, page):
    assert manual.pages_for(chat.server.bot.tree, typed)[0] == page


async def test_help_opens_on_a_dozen_tasks_and_each_names_a_page(chat):
    topics = set(manual.suggest(chat.server.bot.tree, ""))
    assert len(manual.COMMON_TASKS) == 12
    assert {topic for _, topic in manual.COMMON_TASKS.values()} | {*VOCABULARY.questions} <= topics
    await chat.say("Ann", "/help")
    assert "Ready foes" in (await chat.say("Ann", "click Add enemies")).private
