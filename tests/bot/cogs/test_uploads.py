"""Portfolios and saved pages, and a party that plays from its sheets by taps alone."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import discord
import pytest

from bot.cogs.uploads import LARGEST_UNPACKED, text_in
from bot.demo.acting import controls
from bot.demo.simulator import newest_first
from rules.characters.stat_block import read_stat_block
from rules.encounter.turns import order
from tests.stat_blocks import sample

PARTY = {"Ann": "corvin_oake", "Bo": "nettle", "Cy": "yselde_marr", "Di": "mother_tarn"}
WIZARD = sample("yselde_marr")
PAGE = """<!DOCTYPE html><html><head><title>Export</title><style>b {color: red}</style></head>
<body><h1>Wren &amp; Co</h1><!-- hp 1 -->
<p>Chaotic Good Small Gnome Bard 2; Sorcerer 3;<br><b>Init</b> 2; <b>Senses</b> Perception: +4</p>
<h2>Defense</h2><b>AC</b> 15, touch 13,
   flat-footed 13<br><b>hp</b> 31<br><b>Fort</b> 2, <b>Ref</b> 6, <b>Will</b> 6
<h2>Offense</h2><div><b>Speed</b> 20 ft.</div><div><b>Melee</b> Dagger +2 (1d3-1 19-20),</div>
<b>Sorcerer Spells Known</b> (CL 3rd)<br>1st (6/day)&mdash;<i>sleep</i><sup>APG</sup> (DC 14)
<h2>Statistics</h2><p>Str 8, Dex 14, Con 12, Int 10, Wis 10, Cha 17<br>Base Atk + +2; CMB +0; CMD 12
</p><script>let hp = 2</script></body></html>"""


def portfolio(**sheets):
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as file:
        file.writestr("index.xml", "<document/>")
        for name, content in sheets.items():
            file.writestr(f"statblocks_text/{name.removeprefix('_')}.txt", content)
    return packed.getvalue()


async def attach(chat, name, content, who="GM", **options):
    return await chat.slash(who, "character import", file=(name, content), **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "windows-1252"])
def test_a_portfolio_reads_as_its_text_does(encoding):
    text = text_in("party.por", portfolio(_1_Yselde=WIZARD.encode(encoding)))
    assert read_stat_block(text) == read_stat_block(WIZARD)


async def test_a_portfolio_of_several_gives_the_first_and_names_the_rest(chat):
    party = portfolio(_10_N=sample("nettle"), _2_Y=WIZARD, _3_T=sample("mother_tarn"))
    heard = await attach(chat, "Party.POR", party, "Ann")
    assert "2 (Mother Tarn) or 3 (Nettle)" in heard
    await attach(chat, "Party.por", party, "Bo", creature="tarn")
    owners = [chat[name].owner for name in ("Yselde Marr", "Mother Tarn")]
    assert owners == [chat.server.person(each).id for each in ("Ann", "Bo")]


@pytest.mark.parametrize("name", ["wren.html", "wren.txt"])
def test_a_saved_page_is_read_as_a_browser_shows_it(name):
    wren = read_stat_block(text_in(name, PAGE.encode()))[0].character
    assert (wren.name, wren.size, wren.level, wren.bab) == ("Wren & Co", "small", 5, 2)
    assert (wren.hp, wren.ac, wren.flat_footed_ac, wren.will) == (31, 15, 13, 6)
    assert [(each.name, each.uses, each.dc) for each in wren.spells] == [("sleep", 6, 14)]


async def test_other_files_are_refused_by_name_and_change_nothing(chat):
    await chat.gm("/ship add name:Hulk class:corvette")
    before = chat.stored
    for name, content, cause in (
        ("hero.json", b'\xef\xbb\xbf{\n  "build": {"name": "Wren"}}', "That is JSON"),
        ("hero.json", b'{"notes": "' + b"x" * 900_000 + b'"}', "That is JSON"),
        ("hero.txt", b'[{"hp": 3}]', "That is JSON"),
        ("hero.xml", b'<?xml version="1.0"?><document><hp/></document>', "That is XML"),
        ("hero.txt", b"<character><name>Wren</name></character>", "That is XML"),
        ("hero.por", b"not a zip", "not a portfolio"),
        ("hero.por", portfolio(_1=WIZARD)[:-30], "not a portfolio"),
        ("hero.por", portfolio(), "no Hero Lab stat blocks"),
        ("hero.por", portfolio(_1=" " * (LARGEST_UNPACKED + 1)), "over 200 KB"),
        ("hero.html", b"<a " * 100_000, "no hp or AC"),
        ("hero.html", b"<p>" * 200_000, "the most is 500 KB"),
    ):
        assert cause in (await attach(chat, name, content)).refusal
    assert chat.stored == before


async def tap(chat, who, wanted):
    """Taps the newest button or menu entry that passes a test."""
    person = chat.server.person(who)
    for message in newest_first(chat.channel, person):
        for control in controls(message):
            if isinstance(control, discord.Button) and wanted(control):
                return chat.heard(await person.click(message, custom_id=control.custom_id))
    raise AssertionError("no such button")


async def test_four_sheets_come_in_with_a_command_each_and_win_a_fight_by_taps(chat):
    await chat.run("""
        /ship add name:Gull class:corvette side:party
        /gm settings rules:pathfinder
    """)
    for who, sheet in PARTY.items():
        heard = await attach(chat, "sheet.txt", sample(sheet).encode(), who, aboard="Gull")
        assert not heard.refusal
    reavers = "name:Reaver count:4 level:5 hp:40 side:reavers weapons:axe +9 (1d12+6)"
    await chat.run(f"/character add {reavers} aboard:Gull\n/encounter start")
    players = {chat.server.person(who).id: who for who in PARTY}
    told = ""
    for _ in range(80):
        game = chat.game
        who = players.get(order.members(game, order.current(game))[0].owner, "GM")
        told += (await tap(chat, who, lambda e: e.style is discord.ButtonStyle.success)).text
        if "Victory" in told:
            break
    assert "Victory: party" in told
    for caster in ("Yselde Marr", "Mother Tarn"):
        assert f"{caster} casts" in told
        assert any(each.used for each in chat[caster].spells)
    assert "channel positive energy" in told


async def test_a_spell_that_the_bot_does_not_know_is_spent_by_a_tap(chat):
    await chat.gm("/character add name:Orc side:orcs")
    await attach(chat, "sheet.txt", WIZARD.encode(), "Cy")
    await chat.gm("/encounter start dice:1 20")
    heard = await chat.say("Cy", "click Cast dimension door")
    assert "Yselde Marr casts dimension door" in heard.public
    assert "The GM rules on what it does.\nCaster level 7." in heard.public
    assert "Dimension door: 0 of 1 left today." in heard.public
