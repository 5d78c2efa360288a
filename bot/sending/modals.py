"""A form as the modal that Discord takes, and the answers that it sends back."""

from typing import Any

import discord

from bot.sending.rows import MOST_OPTIONS, menu_options
from bot.views.fitting import clip
from bot.views.forms import Answers, Form, FormInput, PickChannel, PickOne, PickSome, TextBox
from bot.views.message import dotted

TITLE, HINT, ONE_LINE = 45, 100, 200
PLAYED_IN = [
    discord.ChannelType.text,
    discord.ChannelType.voice,
    discord.ChannelType.public_thread,
    discord.ChannelType.private_thread,
]


def modal_of(form: Form, custom_id: str) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=clip(form.title, TITLE), custom_id=custom_id)
    for each in form.inputs:
        count = len(each.options) if isinstance(each, PickOne) else 1
        cut = count > MOST_OPTIONS and f"Only the first {MOST_OPTIONS} fit here"
        label, hint = clip(each.label, TITLE), clip(dotted(each.hint, cut), HINT) or None
        if count:
            modal.add_item(discord.ui.Label(text=label, description=hint, component=_item(each)))
    modal.stop()  # its answers are routed by its custom id, so discord.py need not keep it
    return modal


def _item(asked: FormInput) -> discord.ui.Item[discord.ui.Modal]:
    key, required = asked.key, asked.required
    match asked:
        case TextBox():
            lines = asked.longest > ONE_LINE
            return discord.ui.TextInput(
                custom_id=key,
                required=required,
                style=discord.TextStyle.paragraph if lines else discord.TextStyle.short,
                default=asked.text or None,
                placeholder=clip(asked.example, HINT) or None,
                max_length=asked.longest,
            )
        case PickOne():
            options = [
                discord.SelectOption(**each, default=each["value"] == asked.chosen)
                for each in menu_options(asked.options)
            ]
            most = len(options) if isinstance(asked, PickSome) else 1
            return discord.ui.Select(
                custom_id=key,
                required=required,
                min_values=int(required),
                max_values=most,
                options=options,
            )
        case PickChannel():
            return discord.ui.ChannelSelect(
                custom_id=key, required=required, channel_types=PLAYED_IN
            )
    return discord.ui.FileUpload(custom_id=key, required=required, min_values=int(required))


def typed_in(interaction: discord.Interaction) -> Answers:
    """What was typed in the boxes of a submitted form. Any other interaction has none."""
    data: dict[str, Any] = dict(interaction.data or {})
    given = (each.get("component", {}) for each in data.get("components", ()))
    return {each["custom_id"]: each["value"] for each in given if each.get("value")}


def answers_in(interaction: discord.Interaction) -> tuple[Answers, dict[str, discord.Attachment]]:
    """What was typed or chosen in a submitted form, and its files, by their keys."""
    data: dict[str, Any] = dict(interaction.data or {})
    attached = data.get("resolved", {}).get("attachments", {})
    answers, files = {}, {}
    for given in (each["component"] for each in data["components"]):
        key, value = (
            given["custom_id"],
            given.get("value") or "\n".join(given.get("values", [])),
        )
        if value and given["type"] == discord.ComponentType.file_upload.value:
            files[key] = discord.Attachment(data=attached[value], state=interaction._state)
        else:
            answers[key] = value
    return answers, files
