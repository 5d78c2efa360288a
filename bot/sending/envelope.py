"""A message in the form that Discord takes."""

import asyncio
import io
import logging
from dataclasses import dataclass, field, replace
from typing import Any

import discord

from bot.views import routes
from bot.views.fitting import CONTENT, clip, fit, width
from bot.views.message import Control, Message, Option, Panel, Worth
from bot.views.picture import Picture, draw

log = logging.getLogger(__name__)

LABEL, OPTION, MOST_OPTIONS = 80, 100, 25
ROWS, ROW = 5, 5
NO_FILES = "-# Grant me Attach Files to see this message's pictures and files."


@dataclass
class Sealed:
    message: Message
    pictures: dict[int, Picture] = field(default_factory=dict)  # by panel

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
        return contents | ({"view": view_of(message.controls)} if message.controls else {})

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
    text = "\n".join(line.text for line in panel.lines).strip()
    made = discord.Embed(
        title=panel.title or None, description=text or None, colour=panel.colour.value
    )
    if panel.footer:
        made.set_footer(text=panel.footer)
    # `set_image` takes no alt text, and an attachment's does not carry over to its embed.
    return discord.Embed.from_dict({**made.to_dict(), "image": image}) if image else made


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


def _laid_out(controls: list[Control]) -> list[tuple[int, Control]]:
    """Gives each control its row.

    Buttons first, those with no row of their own last; then a row to each select that fits.
    """
    rows: list[list[Control]] = []
    for button in sorted(
        (e for e in controls if not e.options), key=lambda e: (e.row is None, e.row)
    ):
        if not rows or len(rows[-1]) == ROW or button.row not in (None, rows[-1][0].row):
            rows.append([])
        rows[-1].append(button)
    rows += [[each] for each in controls if each.options]
    return [(number, each) for number, row in enumerate(rows[:ROWS]) for each in row]


def view_of(controls: list[Control]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, control in _laid_out(controls):
        route = routes.PREFIX + control.route
        if control.options:
            options = select_options(control.options)
            view.add_item(
                discord.ui.Select(
                    custom_id=route, placeholder=control.label, options=options, row=row
                )
            )
        else:
            label, style = clip(control.label, LABEL), discord.ButtonStyle[control.style]
            view.add_item(discord.ui.Button(label=label, custom_id=route, style=style, row=row))
    # A click is routed by its custom id alone, so discord.py need not keep the view in memory.
    view.stop()
    return view


def select_options(options: list[Option], chosen: str = "") -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clip(each.label, OPTION),
            value=each.value,
            description=clip(each.description, OPTION) or None,
            default=each.value == chosen,
        )
        for each in options[:MOST_OPTIONS]
    ]
