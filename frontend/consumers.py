"""The search socket: the API's operations, in order, without a request for each."""

import asyncio
import json
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import parse_qsl

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import DatabaseError, connection
from django.http.request import split_domain_port, validate_host
from django.utils import translation
from django.utils.functional import SimpleLazyObject
from rest_framework.exceptions import ParseError

from frontend.api import operations
from frontend.api.errors import Refusal, refusal
from frontend.api.parsing import read_json
from frontend.audience import signed_in
from museum.backends.database import release_connection
from retrieval.search.errors import Busy, QueryError

logger = logging.getLogger(__name__)

MOST_WAITING = 20
MOST_WAITING_CHARACTERS = 4 * 2**20
IDLE_SECONDS = 60
IDLE, TRY_AGAIN_LATER = 4408, 1013  # close codes
OPERATIONS: dict[str, Callable[..., Any]] = {
    "feedback": operations.feedback,
    "undo": operations.undo,
    "revise": operations.revise,
    "resume": operations.resume,
    "fork": operations.fork,
    "share": operations.share,
}


class Threads:
    """Channels would run every socket's work on one thread. These wait in a queue of bounded length."""

    def __init__(self, count: int, capacity: int) -> None:
        self.executor, self.room = ThreadPoolExecutor(count, "socket"), capacity

    async def run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        if not self.room:
            raise Busy
        self.room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.executor, function, *arguments)
        finally:
            self.room += 1


# A new query may wait for a network, which must not hold up a round; nor a class's strokes, words.
# Rounds have more threads than RANKING lets work, as some will be waiting for the database.
STROKES, QUERIES, ROUNDS = Threads(2, 120), Threads(4, 400), Threads(6, 600)


def parse(text: str | None) -> dict[str, Any]:
    if text is None:
        raise QueryError("Send JSON as text. Files go over HTTP.")
    message = read_json(text)
    if not isinstance(message, dict):
        raise QueryError("The message must be a JSON object.")
    return message


class SearchConsumer(AsyncWebsocketConsumer):
    answering: asyncio.Task[None] | None = None
    watching: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        self.headers = {
            name.decode("latin1"): value.decode("latin1") for name, value in self.scope["headers"]
        }
        self.options = dict(parse_qsl(self.scope["query_string"].decode("latin1")))
        self.waiting: deque[dict[str, Any]] = deque()
        self.last_active = time.monotonic()
        try:
            await ROUNDS.run(self.in_context, self.check_handshake)
        except Exception as error:
            if (refused := refusal(error)) is None:
                raise
            if not refused.wait:
                return await self.close()
            # Closing during the handshake would say "forbidden", and a browser could read no other status.
            await self.accept()
            await self.refuse({}, error)
            return await self.close(TRY_AGAIN_LATER)
        await self.accept()
        self.watching = asyncio.create_task(self.close_when_idle())
        return None

    async def disconnect(self, code: int) -> None:
        self.waiting.clear()
        for task in filter(None, (self.answering, self.watching)):
            task.cancel()

    async def close_when_idle(self) -> None:
        while (left := self.last_active + IDLE_SECONDS - time.monotonic()) > 0:
            await asyncio.sleep(left)
            if self.answering and not self.answering.done():
                self.last_active = time.monotonic()
        await self.close(IDLE)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.watching is None or self.watching.done():  # sent before the caller heard of the closing
            return None
        self.last_active = time.monotonic()
        try:
            message = parse(text_data)
        except (QueryError, ParseError) as error:
            return await self.refuse({}, error)
        if message.get("type") == "search":
            for stale in [each for each in self.waiting if each.get("preview")]:
                self.waiting.remove(stale)
                await self.reply(stale, "superseded")
        message["size"] = len(text_data or "")
        queued = [each["size"] for each in (*self.waiting, message)]
        if len(queued) > MOST_WAITING or sum(queued) > MOST_WAITING_CHARACTERS:
            return await self.refuse(message, Busy())
        self.waiting.append(message)
        if self.answering is None or self.answering.done():
            self.answering = asyncio.create_task(self.answer_in_order())
        return None

    async def answer_in_order(self) -> None:
        while self.waiting:
            message = self.waiting.popleft()
            asks = message.get("type") in ("search", "revise", "fork")
            threads = ROUNDS if not asks else STROKES if message.get("sketch") else QUERIES
            try:
                results = await threads.run(self.in_context, self.perform, message)
            except Exception as error:
                await self.refuse(message, error)
            else:
                await self.reply(message, "results", **results)

    async def reply(self, message: dict[str, Any], kind: str, **fields: Any) -> None:
        ref = message.get("ref")
        await self.send(
            json.dumps({"type": kind, "ref": ref if isinstance(ref, int | str) else None, **fields})
        )

    async def refuse(self, message: dict[str, Any], error: Exception) -> None:
        with translation.override(self.language):
            refused = refusal(error)
        if refused is None:
            logger.error("A socket message failed", exc_info=error)
        await self.reply(message, "error", error=(refused or Refusal(503, "Something went wrong.")).body)

    @property
    def language(self) -> str:
        try:
            return translation.get_supported_language_variant(self.options.get("lang", "").lower())
        except LookupError:
            return settings.LANGUAGE_CODE

    def in_context(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Each thread keeps its database connection until that fails, unless there is a pool."""
        try:
            with translation.override(self.language):
                return function(*arguments)
        except DatabaseError:
            connection.close()
            raise
        finally:
            release_connection()

    def user(self) -> Any:
        """Looked up afresh for each message, so that logging out also ends a staff search."""
        return signed_in(self.headers.get("cookie", ""))

    @property
    def caller(self) -> operations.Caller:
        address, headers = (self.scope.get("client") or [""])[0], self.headers
        user = SimpleLazyObject(self.user)
        return operations.Caller(
            self.options.get("scope", ""), user, address, headers.get("origin"), headers.get("host", "")
        )

    def check_handshake(self) -> None:
        if not validate_host(split_domain_port(self.caller.host)[0], settings.ALLOWED_HOSTS):
            raise PermissionDenied
        self.caller.admit()

    def perform(self, message: dict[str, Any]) -> Any:
        kind = message.get("type")
        if kind == "search":
            return operations.start(self.caller, message)
        if not isinstance(kind, str) or kind not in OPERATIONS:
            raise QueryError(f"The message's type must be search, {', '.join(OPERATIONS)}.")
        return OPERATIONS[kind](self.caller, message, message.get("id"))
