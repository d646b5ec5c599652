"""The things that a caller can do with a search, whether over HTTP or the socket."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.serializers import Serializer

from frontend.api import requests, throttling
from frontend.api.replies import Reply, Unavailable, as_named, reply
from frontend.api.requests import Name
from frontend.audience import audience_of, check_origin
from museum.audience import Audience
from museum.backends.prepared import Prepared
from retrieval.models import Search
from retrieval.search import sessions, shares, store
from retrieval.search.errors import Expired, QueryError
from retrieval.search.query import Query, Upload
from retrieval.search.sessions import Answer, Window

NO_EXHIBIT = 0
NAMED = Prepared(
    lambda keys, audience, lookup: audience.exhibits().filter(**{lookup: keys}).values_list("accession", "pk")
)


@dataclass(frozen=True)
class Caller:
    scope: str
    user: Any
    address: str
    origin: str | None
    host: str

    def admit(self, scope: str | None = None) -> Audience:
        """Asked on every request, so that revoking a partner also stops the searches under way."""
        throttling.spend(throttling.REQUESTS, self.address)
        audience = audience_of(self.scope if scope is None else scope, self.user)
        check_origin(audience, self.origin, self.host)
        return audience

    def open(self, token: Any, find: Callable[[str], Search] = store.find) -> tuple[Search, Audience]:
        """A search keeps the scope that it began in, and is not found from within another."""
        with suppress(Expired):
            if isinstance(token, str) and token.isascii() and token.isprintable():
                search = find(token)
                if self.scope in {"", search.audience}:
                    return search, self.admit(search.audience)
        self.admit()
        raise Expired


@cache
def reader(form: type[Serializer]) -> Serializer:
    """Kept, because making a serializer copies all its fields. Validating leaves nothing in it."""
    return form()


def read(form: type[Serializer], data: Any) -> tuple[dict[str, Any], Window]:
    fields = dict(reader(form).run_validation(data))
    wanted = fields.keys() & {"limit", "offset", "version"}
    return fields, Window(
        facets=requests.facets_wanted(fields), **{name: fields.pop(name) for name in wanted}
    )


def exhibit_ids(audience: Audience, *named: Iterable[Name]) -> tuple[dict[Name, int], list[Name]]:
    """Ids by name, and the names that have none, whether the exhibit is hidden or unknown."""
    names = list(dict.fromkeys(chain(*named)))
    rows = [
        row
        for kind, lookup in ((str, "accession__in"), (int, "pk__in"))
        if (keys := [name for name in names if isinstance(name, kind)])
        for row in NAMED.rows(keys, audience, lookup, varies=audience.varies)
    ]
    found: dict[Name, int] = {name: row[1] for row in rows for name in row}
    return found, [name for name in names if name not in found]


def as_ids(audience: Audience, lists: dict[str, list[Name]]) -> tuple[dict[str, Any], list[Name]]:
    """What was withdrawn since it was shown is left out and reported, and holds nothing up."""
    ids, missing = exhibit_ids(audience, *lists.values())
    found = {
        kind: list(dict.fromkeys(ids[name] for name in names if name in ids)) for kind, names in lists.items()
    }
    if set(found.get("relevant", ())) & set(found.get("irrelevant", ())):
        raise QueryError(_("An exhibit cannot be marked both relevant and irrelevant."))
    return found, missing


def as_answers(audience: Audience, rounds: Iterable[dict[str, Any]]) -> tuple[list[Answer], list[Name]]:
    answers, missing = [], list[Name]()
    for fields in rounds:
        dismissed = fields.pop("dismissed", ())
        words = sessions.digest(fields.pop("text")) if "text" in fields else None
        marks, gone = as_ids(audience, fields)
        answers.append(Answer(**marks, dismissed=dismissed, words=words))
        missing += gone
    return answers, list(dict.fromkeys(missing))


def start(caller: Caller, data: Any) -> Reply:
    audience = caller.admit()
    fields, window = read(requests.NewSearch, data)
    files = {name: fields.pop(name) for name in ("image", "mesh") if name in fields}
    crop = fields.pop("crop", None)
    upload = Upload(**files, crop=crop) if files else None
    if upload:
        throttling.spend(throttling.UPLOADS, caller.address)
    if (example := fields.get("exhibit")) is not None:
        fields["crop"] = crop
        fields["exhibit"] = exhibit_ids(audience, [example])[0].get(example)
        if fields["exhibit"] is None and isinstance(example, int):
            raise QueryError(_("Something that you chose is no longer on show."))
        if fields["exhibit"] is None:
            raise QueryError(
                _("No exhibit has the accession number “%(accession)s”.") % {"accession": example}
            )
    preview, share = fields.pop("preview"), fields.pop("share")
    answers, missing = as_answers(audience, fields.pop("rounds", ()))
    page = sessions.start(Query(**fields), audience, window, upload, preview, share, answers)
    return reply(page, audience, missing)


def fork(caller: Caller, data: Any, id: str) -> Reply:
    search, audience = caller.open(id)
    changes, window = read(requests.Fork, data)
    answers, missing = as_answers(audience, changes.pop("rounds")) if "rounds" in changes else (None, [])
    return reply(sessions.fork(search, changes, answers, audience, window), audience, missing)


def feedback(caller: Caller, data: Any, id: str) -> Reply:
    search, audience = caller.open(id)
    fields, window = read(requests.Feedback, data)
    (answer,), missing = as_answers(audience, [fields])
    return reply(sessions.feedback(search, answer, audience, window), audience, missing)


def undo(caller: Caller, data: Any, id: str) -> Reply:
    search, audience = caller.open(id)
    fields, window = read(requests.Undo, data)
    return reply(sessions.undo(search, audience, window, fields.get("round")), audience)


def revise(caller: Caller, data: Any, id: str) -> Reply:
    search, audience = caller.open(id)
    changes, window = read(requests.Revision, data)
    return reply(sessions.revise(search, changes, audience, window), audience)


def resume(caller: Caller, data: Any, id: str) -> Reply:
    search, audience = caller.open(id)
    return reply(sessions.resume(search, audience, read(requests.Resumption, data)[1]), audience)


def share(caller: Caller, data: Any, id: str) -> Reply:
    search, audience = caller.open(id)
    fields, window = read(requests.Screen, data)
    sessions.check_version(search, window)
    verdict = fields.pop("verdict", None)
    lists, missing = as_ids(audience, fields)
    results = lists.pop("results", None)
    if results is not None and fields["results"] and fields["results"][0] in missing:
        results.insert(0, NO_EXHIBIT)  # or the next would be taken for the match
    frozen = shares.freeze(search, Answer(**lists, dismissed=()), results, verdict, audience)
    return reply(shares.read(frozen, audience, window), audience, missing)


def shared(caller: Caller, data: Any, token: str) -> Reply:
    frozen, audience = caller.open(token, shares.find)
    return reply(shares.read(frozen, audience, read(requests.Resumption, data)[1]), audience)


def availability(caller: Caller, data: Any) -> Unavailable:
    audience = caller.admit()
    names = reader(requests.Availability).run_validation(data)["accessions"]
    return {"unavailable": as_named(exhibit_ids(audience, names)[1])}
