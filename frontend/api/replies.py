"""What the search API and the socket answer. The types are also the OpenAPI schema."""

import base64
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, TypedDict, cast

from frontend.api.requests import Name
from frontend.cards import Card, ListedCard, cards
from frontend.cards.finds import NOWHERE, Find, Place, places
from museum.audience import Audience
from retrieval.pottery.overlay import Overlay
from retrieval.pottery.profile import Measures
from retrieval.ranking.contract import Box
from retrieval.search import facets, regions
from retrieval.search.keywords.explaining import Reading
from retrieval.search.keywords.suggesting import Suggestion
from retrieval.search.sessions import Page
from retrieval.worker.progress import notices


class Result(ListedCard, Place):
    score: float
    highlight: bool
    profile: Overlay | None


class Profile(TypedDict):
    kind: str
    measures: Measures | None


class Identified(Card):
    box: Box | None  # None for a 3D model


class SketchReading(TypedDict):
    key: str
    label: str
    probability: float


class Asked(TypedDict):
    text: str
    sketch: dict[str, Any] | None
    exhibit: Card | None
    crop: Box | None
    view: int | None
    find: Find | None
    subject: str
    upload: str | None
    filters: dict[str, Any]
    weights: dict[str, float]


class Picks(TypedDict):
    relevant: list[Card]
    irrelevant: list[Card]


class Insight(TypedDict):
    key: str
    label: str


class TermCount(TypedDict):
    id: int
    label: str
    count: int


class ValueCount(TypedDict):
    value: str | bool
    label: str
    count: int


class Facet(TypedDict):
    slug: str
    name: str
    filter: str
    total: int
    among: int
    terms: list[TermCount]
    values: list[ValueCount]


class Span(TypedDict):
    first: int
    last: int
    count: int


class Timeline(TypedDict):
    spans: list[Span]
    undated: int


class ById(TypedDict):
    id: int


class Reply(TypedDict):
    id: str | None
    version: int | None
    share: str | None
    round: int
    method: str
    query: Asked
    reading: Reading | None
    results: list[Result]
    more: bool
    picks: Picks
    insights: list[Insight]
    verdict: str
    matches: list[Identified]
    readings: list[SketchReading]
    profile: Profile | None
    notices: list[str]
    unavailable: list[str | ById]
    facets: list[Facet]
    preview: str | None


class Unavailable(TypedDict):
    unavailable: list[str | ById]


class Exhibits(TypedDict):
    count: int
    next: str | None
    reading: Reading | None
    results: list[ListedCard]
    facets: list[Facet]
    timeline: Timeline | None


class Suggestions(TypedDict):
    suggestions: list[Suggestion]


class Progress(TypedDict):
    exhibits: int
    pending: int
    failed: int


def as_named(names: Sequence[Name]) -> list[str | ById]:
    return [name if isinstance(name, str) else ById(id=name) for name in names]


def described(facet: facets.Facet) -> Facet:
    """A vocabulary's values are its `terms`."""
    fields: Any = asdict(facet) | {"terms": []}
    if facet.filter == "terms":
        fields |= {"terms": [{"id": each.pop("value"), **each} for each in fields["values"]], "values": []}
    return cast(Facet, fields)


def reply(page: Page, audience: Audience, unavailable: Sequence[Name] = ()) -> Reply:
    query, shown = page.query, page.shown
    example = [query.exhibit] if query.exhibit else []
    named = [*shown.ids, *shown.relevant, *shown.irrelevant, *example, *(pk for pk, _ in shown.matches)]
    visible = {card["id"]: card for card in cards(named, audience)}
    boxed = [regions.Find(query.region.exhibit, query.picture, query.region.box)] if query.region else []
    placed = places([*boxed, *shown.finds], visible, audience)
    asked = placed.get(query.exhibit or 0, NOWHERE)
    matches: list[Identified] = [
        {**visible[pk], "box": None if query.upload == "mesh" else box}
        for pk, box in shown.matches
        if pk in visible
    ]
    return {
        "id": page.search.id if page.search else None,
        "version": page.search.changes if page.search else None,
        "share": page.share,
        "round": shown.round,
        "method": query.method,
        "query": {
            "text": query.text,
            "sketch": dict(query.sketch) if query.sketch else None,
            "exhibit": visible.get(query.exhibit or 0),
            "crop": query.crop,
            "view": asked["view"],
            "find": asked["find"],
            "subject": query.subject,
            "upload": query.upload,
            "filters": vars(query.filters),
            "weights": dict(query.weights),
        },
        "reading": page.explanation.reading,
        "results": [
            {
                **visible[pk],
                **placed.get(pk, NOWHERE),
                "score": score,
                "match": page.explanation.matches.get(pk),
                "highlight": pk in page.highlights,
                "profile": page.profile.overlay(pk) if page.profile else None,
            }
            for pk, score in zip(shown.ids, shown.scores, strict=True)
            if pk in visible
        ],
        "more": page.more,
        "picks": {
            "relevant": [visible[pk] for pk in shown.relevant if pk in visible],
            "irrelevant": [visible[pk] for pk in shown.irrelevant if pk in visible],
        },
        "insights": [{"key": each.key, "label": each.label} for each in page.insights],
        "verdict": "similar" if shown.verdict == "match" and not matches else shown.verdict,
        "matches": matches,
        "readings": [
            {"key": key, "label": label, "probability": round(float(probability), 3)}
            for key, label, probability in page.readings
        ],
        "profile": {"kind": page.profile.kind, "measures": page.profile.measures} if page.profile else None,
        "notices": [
            *(["quota"] if page.quota_spent else []),
            *(["outdated"] if page.lost_channels else []),
            *(["unindexed"] if page.unindexed else []),
            *notices(),
        ],
        "unavailable": as_named(unavailable),
        "facets": list(map(described, page.facets)),
        "preview": f"data:image/webp;base64,{base64.b64encode(page.picture).decode()}"
        if page.picture
        else None,
    }
