"""The simulator does not validate what is synced, so Discord's limits are checked here."""

import re

import pytest

SLASH = 1  # any other type of command is a context menu


@pytest.fixture
def synced(chat):
    requests = chat.server.env.http_requests
    (sync,) = [each for each in requests if each.method == "PUT" and "commands" in each.path]
    menus = [each for each in sync.json if each["type"] != SLASH]
    assert len(menus) <= 5
    assert all(len(each["name"]) <= 32 for each in menus)
    return [each for each in sync.json if each["type"] == SLASH]


def every_node(node):
    yield node
    for option in node.get("options", []):
        yield from every_node(option)


def characters(node):
    choices = sum(len(c["name"]) + len(str(c["value"])) for c in node.get("choices", []))
    return len(node["name"]) + len(node["description"]) + choices


async def test_there_are_at_most_100_commands_of_8000_characters_each(synced):
    assert 15 < len(synced) <= 100
    for command in synced:
        assert sum(map(characters, every_node(command))) <= 8_000, command["name"]


async def test_names_descriptions_options_and_choices_fit(synced):
    for node in (node for command in synced for node in every_node(command)):
        options = node.get("options", [])
        assert re.fullmatch(r"[a-z0-9-]{1,32}", node["name"])
        assert 3 < len(node["description"]) <= 100, node
        assert not node["description"].endswith(("…", "...")), "discord.py had to cut it short"
        assert len(options) <= 25
        assert len({option["name"] for option in options}) == len(options)
        assert len(node.get("choices", [])) <= 25
        assert not (node.get("choices") and node.get("autocomplete"))
        assert node.get("max_length", 1) <= 6_000


async def test_required_options_come_first(synced):
    for node in (node for command in synced for node in every_node(command)):
        required = [bool(option.get("required")) for option in node.get("options", [])]
        assert required == sorted(required, reverse=True), node["name"]


async def test_the_bot_asks_for_no_privileged_intent(chat):
    assert [name for name, on in chat.server.bot.intents if on] == ["guilds"]
