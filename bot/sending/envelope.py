"""A message in the form that Discord takes."""

import asyncio
import io
import logging
from typing import Any

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.sending.rows import Rows
from bot.views.fitting import CONTENT, clip, fit, width
from bot.views.message import Message, Panel, Worth
from bot.views.picture import Picture, draw

log = logging.getLogger(__name__)

NO_FILES = "-# Grant me Attach Files to see this message's pictures and files."


class Sealed(Struct):
    """A message that is ready to send: trimmed to fit, and with its pictures drawn."""

    message: Message
    pictures: dict[int, Picture] = {}  # by panel

    def contents(self) -> dict[str, Any]:
        """The arguments that send it, made afresh for each try, since sending uses up a file."""
        message = self.message
        names = {at: each.filename.replace(".", f"-{at}.") for at, each in self.pictures.items()}
        files = [
            discord.File(io.BytesIO(each.data), names[at], description=each.alt)
            for at, each in self.pictures.items()
        ]
        if message.file is not None:
            files.append(discord.File(io.BytesIO(message.file[1]), message.file[0]))
        images = {
            at: {"url": f"attachment://{names[at]}", "description": each.alt}
            for at, each in self.pictures.items()
        }
        pinged = [discord.Object(user) for user in message.pings]
        contents = {
            "content": clip(message.content, CONTENT) or None,
            "embeds": [embed(panel, images.get(at)) for at, panel in enumerate(message.panels)],
            "files": files,
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged),
        }
        return contents | ({"view": Rows(message.controls)} if message.controls else {})

    def as_edit(self) -> dict[str, Any]:
        """The arguments that make it replace all that a message holds."""
        contents = self.contents()
        contents["attachments"] = contents.pop("files")
        return {"view": None} | contents

    def within(self, granted: discord.Permissions) -> "Sealed":
        """As much of it as the bot may post by itself. A reply needs neither permission."""
        message, pictures = self.message, self.pictures
        if not granted.embed_links:
            message, pictures = replace(message, content=_as_text(message), panels=[]), {}
        if not granted.attach_files and (pictures or message.file):
            content = f"{message.content}\n{NO_FILES}".strip()
            message, pictures = replace(message, content=content, file=None), {}
        return Sealed(message, pictures)


async def seal(message: Message) -> Sealed:
    """Fits a message and draws its pictures. It goes without them if they cannot be drawn."""
    message, pictures = fit(message), {}
    if plans := {at: panel.picture for at, panel in enumerate(message.panels) if panel.picture}:
        try:
            pictures = await asyncio.to_thread(
                lambda: {at: draw(plan, message.names) for at, plan in plans.items()}
            )
        except Exception:
            log.exception("A picture could not be drawn")
    return Sealed(message, pictures)


def embed(panel: Panel, image: dict[str, str] | None = None) -> discord.Embed:
    # Not through `set_image`, which takes no alt text; an attachment's does not carry over.
    parts = {
        "type": "rich",
        "color": int(panel.colour),
        "title": panel.title,
        "description": "\n".join([line.text for line in panel.lines]).strip(),
        "footer": panel.footer and {"text": panel.footer},
        "image": image,
    }
    return discord.Embed.from_dict({key: value for key, value in parts.items() if value})


def _as_text(message: Message) -> str:
    """The panels as plain lines. If they are too long, the least worthy go."""
    for least in Worth:
        lines = [message.content]
        for panel in message.panels:
            lines.append(panel.title and f"**{panel.title}**")
            lines += [line.text for line in panel.lines if line.worth >= least]
        text = "\n".join(filter(None, lines))
        if width(text) <= CONTENT:
            break
    return text
