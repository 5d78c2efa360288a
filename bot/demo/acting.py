"""Does a script's step as the person who wrote it, and gathers what the bot says back."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import discord
import simcord

from bot.demo.script import Room, Speaker, Step, read_file
from bot.demo.simulator import Server, before_the_tap, newest_first, posted_since
from bot.tracker import is_tracker
from rules.core.names import candidates, fold, pick
from rules.refusal import Refusal, quoted


async def act(
    server: Server, step: Step, channel: simcord.ChannelHandle | None = None
) -> list[discord.Message]:
    if step.restart:
        await server.restart()
    if step.go_to:
        server.channel = _found(server, step.go_to) or await _opened(server, step.go_to)
    if not step.is_for_the_bot:
        return []
    channel, person = channel or server.channel, server.person(step.who)
    if step.answers is not None:
        result = await _fill(server, person, step.answers, step.folder)
    elif step.click:
        result = await click(person, channel, step.click)
    else:
        options = {name: _resolved(server, name, value) for name, value in step.options.items()}
        result = await person.slash(channel, step.command, **options)
    server.forms.pop(person.id, None)
    if result.modal is not None:
        server.forms[person.id] = result
    return replies(result)


async def _fill(
    server: Server, person: simcord.MemberActor, answers: dict[str, str], folder: Path
) -> simcord.InteractionResult:
    """Submits the form that they have just opened. What is not answered stays as it opened."""
    if (shown := server.forms.get(person.id)) is None or shown.modal is None:
        raise Refusal(f"{person.name} has no form open: click its button first.")
    inputs = {e["component"]["custom_id"]: e["component"] for e in shown.modal["components"]}
    values: dict[str, object] = {
        key: [was] if "options" in asked else was
        for key, asked in inputs.items()
        if (was := opens_with(asked))
    }
    for name, typed in answers.items():
        asked = pick(name, inputs, "field in that form")
        values[asked["custom_id"]] = _answer(server, asked, typed, folder)
    try:
        return await person.submit_modal(shown, values)
    except simcord.SetupError as error:
        raise Refusal(f"Discord would not send that form ({error}).") from None


def opens_with(asked: dict[str, Any]) -> str:
    """The text or the choice that a form's input has before it is touched."""
    chosen = (each["value"] for each in asked.get("options", ()) if each.get("default"))
    return str(asked.get("value") or next(chosen, ""))


def _answer(server: Server, asked: dict[str, Any], typed: str, folder: Path) -> object:
    match discord.ComponentType(asked["type"]):
        case discord.ComponentType.select:
            options = {each["label"]: each["value"] for each in asked["options"]}
            several = typed.split(",") if asked.get("max_values", 1) > 1 else [typed]
            return [pick(each.strip(), options, "choice") for each in several]
        case discord.ComponentType.channel_select:
            return [_resolved(server, "", Room(typed.lstrip("#")))]
        case discord.ComponentType.file_upload:
            return read_file(folder, typed)
    return typed


def replies(result: simcord.InteractionResult) -> list[discord.Message]:
    """All that answers an interaction, in order, with what went as a plain channel message.

    Of a message that a tap has edited, it gives only what is new.
    """
    if result.modal is not None:
        return []
    answers = [each.message for each in (result.response, *result.followups) if each is not None]
    if (before := before_the_tap(result)) and answers and answers[0].id == int(before["id"]):
        answers[:1] = _news_in(answers[0], before)
    posts = [each for each in posted_since(result) if not is_tracker(each)]
    return sorted(answers + posts, key=lambda message: message.id)


def _news_in(message: discord.Message, before: dict[str, Any]) -> list[discord.Message]:
    """Cuts an edited message down to what it did not say before. Losing buttons is no news."""
    said = [(each.get("title"), each.get("description")) for each in before["embeds"]]
    while said and message.embeds:
        if said.pop(0) != (message.embeds[0].title, message.embeds[0].description):
            break
        message.embeds.pop(0)
    if message.content == before["content"]:
        message.content, message.mentions = "", []
    files = {int(each["id"]) for each in before["attachments"]}
    message.attachments = [each for each in message.attachments if each.id not in files]
    routes = {e["custom_id"] for row in before.get("components", ()) for e in row["components"]}
    new_controls = any(each.custom_id not in routes for each in controls(message))
    return [message] if message.content or message.embeds or new_controls else []


def controls(message: discord.Message) -> Iterator[Any]:
    for row in message.components:
        yield from getattr(row, "children", ())


async def click(
    person: simcord.MemberActor, channel: simcord.ChannelHandle, label: str
) -> simcord.InteractionResult:
    """Taps the newest button, or option of a select, that they can see by that name."""
    for message in newest_first(channel, person):
        for control in controls(message):
            if isinstance(control, discord.Button):
                if candidates(label, [control.label or ""]):
                    return await person.click(message, custom_id=control.custom_id)
                continue
            values = {option.label: option.value for option in control.options}
            if found := candidates(label, values):
                return await person.select(message, [values[found[0]]], custom_id=control.custom_id)
    raise Refusal(f"{person.name} sees no button or choice called {quoted(label)}.")


def _found(server: Server, place: Room) -> simcord.ChannelHandle | None:
    channels = list(server.guild.channels.values())
    every = (*channels, *(thread for each in channels for thread in each.threads))
    return next((each for each in every if fold(each.name or "") == fold(place.name)), None)


async def _opened(server: Server, place: Room) -> simcord.ChannelHandle:
    if place.thread:
        here = server.bot.get_channel(server.channel.id)
        parent = here.parent if isinstance(here, discord.Thread) else here
        assert isinstance(parent, discord.TextChannel)
        await parent.create_thread(name=place.name, type=discord.ChannelType.public_thread)
    else:
        server.guild.create_text_channel(place.name)
    await server.settle()
    opened = _found(server, place)
    assert opened is not None
    return opened


def _resolved(server: Server, name: str, value: object) -> object:
    """Turns a script's value into an option's: `@Captain` into a person or a mention."""
    if isinstance(value, Speaker):
        return server.person(value.name)
    if isinstance(value, Room):
        if (channel := _found(server, value)) is None:
            raise Refusal(f"There is no channel or thread called {quoted(value.name)}.")
        return channel
    if name == "value" and isinstance(value, str) and re.fullmatch(r"@\w+", value):
        return server.person(value[1:]).mention
    return value
