"""A stat block's way from a file or the paste box into the game."""

import pytest

from tests.stat_blocks import sample

TYRANT = sample("reef_tyrant")


@pytest.fixture
async def table(chat):
    await chat.gm("/ship add name:Hulk class:corvette")
    return chat


async def paste(chat, who, boxes, **options):
    person = chat.server.person(who)
    box = await person.slash(chat.channel, "character import", **options)
    return chat.heard(await person.submit_modal(box, boxes))


async def attach(chat, content, **options):
    return await chat.slash("GM", "character import", file=("block.txt", content), **options)


async def test_a_file_saved_on_windows_is_read_and_stays_the_gms_secret(table):
    heard = await attach(table, TYRANT.replace("\n", "\r\n").encode("utf-8-sig"))
    assert all(each in heard.private for each in ("HP 184/184", "DR 16", "Not read:"))
    assert "184" not in heard.public
    attack = await table.gm("/attack attacker:Reef target:Hulk dice:1 1 1 1 1 1 1")
    assert "0 hits of 7" in attack.public


async def test_the_box_takes_a_block_in_two_halves_and_keeps_the_options(table):
    first, second = TYRANT.split("OFFENSE")
    heard = await paste(table, "GM", {"text": first, "more": second}, count=2, aboard="hulk")
    assert "184" not in heard.public
    tyrant = table["Reef Tyrant 2"]
    assert (tyrant.hp, tyrant.cmd, tyrant.aboard) == (184, 40, table["Hulk"].id)


async def test_a_players_import_is_their_own_and_a_second_is_numbered(table):
    for _ in range(2):
        heard = await paste(table, "Mira", {"text": TYRANT})
    assert "HP 184/184" in heard.public
    assert table["Reef Tyrant 2"].owner == table.server.person("Mira").id


async def test_the_second_creature_of_a_table_can_be_asked_for(table):
    text = sample("wreckers").encode()
    assert "Also in the text" in await attach(table, text, name="First")
    await attach(table, text, name="Second", creature="2")
    assert table["Second"].max_hp != table["First"].max_hp


async def test_what_cannot_be_read_is_refused_with_its_cause(table):
    before = table.stored
    for content, cause in (
        (TYRANT.encode("utf-16"), "not UTF-8"),
        (b"x" * 200_000, "200 KB"),
        (TYRANT.replace("hp 184", "").encode(), "hp"),
    ):
        assert cause in (await attach(table, content)).refusal
    no_ac = "\n".join(line for line in TYRANT.splitlines() if not line.startswith("AC"))
    assert "AC" in (await paste(table, "GM", {"text": no_ac})).refusal
    assert table.stored == before


async def test_a_box_opened_before_a_restart_says_so(chat):
    person = chat.server.person("Mira")
    box = await person.slash(chat.channel, "character import")
    await chat.server.restart()
    assert "paste once more" in chat.heard(await person.submit_modal(box, {"text": TYRANT})).refusal
