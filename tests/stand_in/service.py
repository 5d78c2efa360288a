"""The stand-in's HTTP API and gateway, which keep those of Discord's rules that the tests need."""

import json
import time
from dataclasses import dataclass, field
from itertools import count

import discord
from aiohttp import web

from bot.install import PERMISSIONS
from tests.stand_in import payloads
from tests.stand_in.payloads import APPLICATION, EPHEMERAL, PRIVATE_THREAD, SERVER, VOICE

TOKEN = "not.a.real-token"
DEFER_EDIT, EDIT = 6, 7
HELLO, IDENTIFY, HEARTBEAT, HEARTBEAT_ACK = 10, 2, 1, 11


class Refused(Exception):
    """An HTTP status, and Discord's own code."""


@dataclass
class Sent:
    """A message, and which way it came: "response", "follow-up" or "channel"."""

    id: int
    channel: int
    way: str
    body: dict
    pinned: bool = False
    deleted: bool = False
    edits: int = 0

    def edit(self, changes):
        """No edit makes a message private or public."""
        if changes is not None:
            self.body |= {key: value for key, value in changes.items() if key != "flags"}
            self.edits += 1

    @property
    def private(self):
        return bool(self.body.get("flags", 0) & EPHEMERAL)

    @property
    def text(self):
        embeds = self.body.get("embeds") or []
        parts = [each.get(key) for each in embeds for key in ("title", "description")]
        return "\n".join(filter(None, [self.body.get("content"), *parts]))

    @property
    def buttons(self):
        rows = self.body.get("components") or []
        every = (each for row in rows for each in row["components"] if "label" in each)
        return {each["label"]: each["custom_id"] for each in every}

    @property
    def pings(self):
        return {int(each) for each in self.body["allowed_mentions"].get("users", [])}

    @property
    def files(self):
        return [each["filename"] for each in self.body.get("attachments") or []]


@dataclass
class Asked:
    """An interaction that awaits its answer."""

    channel: int
    at: float
    answered: bool = False
    original: Sent | None = None
    tapped: Sent | None = None


@dataclass
class Service:
    has_bot: bool = True
    in_private_thread: bool = False
    granted: discord.Permissions = field(
        default_factory=lambda: PERMISSIONS | discord.Permissions(connect=True)
    )
    default_scopes: tuple = ("applications.commands", "bot")
    forces_private: bool = False  # as slow mode does
    hangs_up: bool = False
    close_code: int | None = None
    sync_faults: list = field(default_factory=list)  # statuses for the next syncs
    commands: dict = field(default_factory=lambda: {None: [], SERVER: [], SERVER + 1: []})
    messages: list = field(default_factory=list)
    refused: list = field(default_factory=list)
    limited: list = field(default_factory=list)  # the requests that count against the 50 a second
    syncs: int = 0
    logins: int = 0

    def __post_init__(self):
        self.ids, self.asked, self.socket = count(10_000), {}, None

    async def start(self):
        app = web.Application(middlewares=[self._answer])
        hook, messages = "/webhooks/{app}/{token}", "/channels/{channel}/messages"
        app.add_routes(
            [
                web.get("/", self._gateway),
                web.get("/users/@me", self._me),
                web.get("/oauth2/applications/@me", self._application),
                web.put("/applications/{app}/commands", self._sync),
                web.put("/applications/{app}/guilds/{server}/commands", self._sync),
                web.post("/interactions/{id}/{token}/callback", self._respond),
                web.post(hook, self._follow_up),
                web.patch(hook + "/messages/{message}", self._edit_reply),
                web.delete(messages + "/{message}", self._delete),
                web.post(messages, self._post),
                web.patch(messages + "/{message}", self._edit),
                web.put(messages + "/pins/{message}", self._pin),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self):
        await self._runner.cleanup()

    async def emit(self, event, data):
        await self.socket.send_json({"op": 0, "t": event, "s": next(self.ids), "d": data})

    async def _gateway(self, request):
        socket = self.socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            if (op := frame.json()["op"]) == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif op == IDENTIFY:
                self.logins += 1
                await (socket.close(code=self.close_code) if self.close_code else self._ready())
        return socket

    async def _ready(self):
        ready = {
            "user": payloads.user(APPLICATION),
            "guilds": [{"id": str(SERVER), "unavailable": True}] if self.has_bot else [],
            "session_id": "session",
            "resume_gateway_url": f"ws://{self.address}/",
            "shard": [0, 1],
        }
        await self.emit("READY", ready)
        if self.has_bot:
            await self.emit("GUILD_CREATE", payloads.server(self.granted) | {"unavailable": False})

    @web.middleware
    async def _answer(self, request, handler):
        if self.hangs_up:
            request.transport.close()
        if request.path.startswith("/channels"):
            self.limited.append(request.method)
        try:
            status, result = 200, await handler(request)
        except Refused as refusal:
            status, code = refusal.args
            self.refused.append((request.method, status, code))
            result = {"code": code, "message": "Refused"}
        if isinstance(result, web.StreamResponse):
            return result
        # discord.py wants this exact content type, with no charset.
        headers = {"Content-Type": "application/json"}
        return web.Response(body=json.dumps(result).encode(), status=status, headers=headers)

    async def _me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            raise Refused(401, 0)
        return payloads.user(APPLICATION)

    async def _application(self, _):
        return payloads.application(self.default_scopes)

    async def _sync(self, request):
        self.syncs += 1
        server = int(request.match_info.get("server", 0)) or None
        if self.sync_faults and (status := self.sync_faults.pop(0)):
            raise Refused(status, 0)
        if server not in self.commands:
            raise Refused(403, 50001)
        self.commands[server] = [each["name"] for each in await request.json()]
        return []

    async def _respond(self, request):
        asked, body = self.asked[request.match_info["token"]], await _body(request)
        if asked.answered:
            raise Refused(400, 40060)
        if time.monotonic() - asked.at > 3:
            raise Refused(404, 10062)
        asked.answered, data = True, body.get("data") or {}
        if body["type"] in (DEFER_EDIT, EDIT):
            asked.original = asked.tapped
            asked.tapped.edit(data if body["type"] == EDIT else None)
        else:
            asked.original = self._keep(asked.channel, "response", data)
        about = {
            "id": request.match_info["id"],
            "response_message_id": str(asked.original.id),
            "response_message_ephemeral": asked.original.private,
        }
        return {"interaction": about}

    async def _follow_up(self, request):
        return _shown(self._keep(self._live(request).channel, "follow-up", await _body(request)))

    async def _edit_reply(self, request):
        asked, named = self._live(request), request.match_info["message"]
        message = asked.original if named == "@original" else self._find(request)
        message.edit(await _body(request))
        return _shown(message)

    async def _delete(self, request):
        self._named(request).deleted = True

    async def _post(self, request):
        channel, body = self._enter(request), await _body(request)
        lacks_files = body.get("attachments") and not self.granted.attach_files
        if lacks_files or (body.get("embeds") and not self.granted.embed_links):
            raise Refused(403, 50013)
        if len(body.get("content") or "") > 2_000:
            raise Refused(400, 50035)
        return _shown(self._keep(channel, "channel", body))

    async def _edit(self, request):
        message = self._named(request)
        message.edit(await _body(request))
        return _shown(message)

    async def _pin(self, request):
        message = self._named(request)
        if message.channel == VOICE:
            raise Refused(400, 50019)
        if not self.granted.pin_messages:
            raise Refused(403, 50013)
        message.pinned = True

    def _live(self, request):
        if not (asked := self.asked[request.match_info["token"]]).answered:
            raise Refused(404, 10015)
        return asked

    def _enter(self, request):
        channel, granted = int(request.match_info["channel"]), self.granted
        admitted = {PRIVATE_THREAD: self.in_private_thread, VOICE: granted.connect}
        if not (self.has_bot and granted.view_channel and admitted.get(channel, True)):
            raise Refused(403, 50001)
        thread = channel == PRIVATE_THREAD
        if not (granted.send_messages_in_threads if thread else granted.send_messages):
            raise Refused(403, 50013)
        return channel

    def _named(self, request):
        self._enter(request)
        return self._find(request)

    def _find(self, request):
        return next(m for m in self.messages if m.id == int(request.match_info["message"]))

    def _keep(self, channel, way, body):
        if self.forces_private and way != "channel":
            body["flags"] = EPHEMERAL
        self.messages.append(Sent(next(self.ids), channel, way, body))
        return self.messages[-1]


async def _body(request):
    if request.content_type == "application/json":
        return await request.json()
    return json.loads((await request.post())["payload_json"])


def _shown(sent):
    return payloads.message(sent.id, sent.channel, sent.body)
