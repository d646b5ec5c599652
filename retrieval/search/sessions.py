"""A search from its query through its rounds. All its state is one row, so any process can continue it."""

import zlib
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from django.utils import timezone
from django.utils.translation import gettext as _

from museum.audience import Audience
from museum.text import fold
from retrieval.arrays import pack
from retrieval.index.audience_view import Filters, View
from retrieval.index.live import current_index
from retrieval.models import Search
from retrieval.models.searches import new_half_token, new_token
from retrieval.ranking.best.cues.framings import LOCAL_FEATURES
from retrieval.ranking.best.cues.photograph import VERIFICATION, merged_verifications
from retrieval.ranking.contract import Match, ProfileFit, Question, Reading, Round
from retrieval.registry import DESCRIPTORS, METHODS
from retrieval.search.counting import facets_of_search
from retrieval.search.errors import Busy, Conflict, QueryError
from retrieval.search.facets import Facet, Wanted
from retrieval.search.highlights import highlights_for
from retrieval.search.insights import Insight, in_words
from retrieval.search.keywords.explaining import Explanation, explain
from retrieval.search.lanes import RANKING, UPLOADS
from retrieval.search.query import Evidence, Query, Upload, describe
from retrieval.search.quota import charged, is_spent
from retrieval.search.ranker import candidates_for, rank
from retrieval.search.readings import labelled
from retrieval.search.regions import keyed, located, uncropped
from retrieval.search.store import Shown, find, insert, query_columns, stored_query, token_for, update
from retrieval.search.stored_evidence import stored_evidence

MOST_ROUNDS = 500
MOST_MARKS = 1000
# A client that does not say what was seen is taken to have shown this many new results.
ASSUMED_SEEN = 20
REMEMBERED_SEEN = 2000
# How often a round is ranked again because the search was changed meanwhile.
RACES = 20


@dataclass(frozen=True)
class Window:
    """Which results are wanted."""

    limit: int = 20
    offset: int = 0
    facets: Wanted | None = None
    version: int | None = None  # of the search, as the caller last saw it; None for whichever is latest


@dataclass(frozen=True)
class Answer:
    """What the visitor says in one round, as exhibit ids and insight keys."""

    relevant: Sequence[int] = ()
    irrelevant: Sequence[int] = ()
    cleared: Sequence[int] = ()
    seen: Sequence[int] | None = None
    dismissed: Sequence[str] = ()
    words: int | None = None  # a digest of the text that these results were for; None if it is unknown


@dataclass(frozen=True)
class Page:
    query: Query
    shown: Shown
    more: bool
    insights: list[Insight]
    facets: list[Facet]
    picture: bytes | None = None
    verification: np.ndarray | None = None
    lost_channels: bool = False
    quota_spent: bool = False
    search: Search | None = None  # None for a preview and for a frozen page
    share: str | None = None
    explanation: Explanation = field(default_factory=Explanation)
    highlights: Sequence[int] = ()
    readings: Sequence[Reading] = ()
    profile: ProfileFit | None = None
    unindexed: bool = False  # as in `Ranked`

    @property
    def ids(self) -> list[int]:
        return self.shown.ids

    def of(self, search: Search) -> "Page":
        return replace(self, search=search, share=search.share)


Step = Callable[[Search], tuple[dict[str, Any], Page]]  # gives new columns, and their page


def digest(text: str) -> int:
    return zlib.crc32(fold(text).encode())


def ask(query: Query, evidence: Evidence, answers: Sequence[Answer] = (), seed: int = 0) -> Question:
    """Where an exhibit was marked more than once, the latest word on it stands."""
    rounds, settled, earlier = [], set[int](), 0
    for answer in reversed(answers):
        relevant, irrelevant = (
            [pk for pk in ids if pk not in settled] for ids in (answer.relevant, answer.irrelevant)
        )
        settled.update(answer.relevant, answer.irrelevant, answer.cleared)
        if answer.seen or relevant or irrelevant:
            rounds.append(Round(answer.seen or (), relevant, irrelevant))
            earlier += bool(earlier or answer.words not in (None, digest(query.text)))
    return Question(
        evidence=evidence.merged(),
        as_indexed=evidence.as_indexed,
        example=None if query.region else query.exhibit,
        region=query.region,
        subject=query.subject,
        rounds=rounds[::-1],
        earlier_rounds=earlier,
        dismissed=frozenset(key for answer in answers for key in answer.dismissed),
        weights=query.weights,
        local_feedback=query.method == "best" if query.local_feedback is None else query.local_feedback,
        seed=seed,
    )


def page_of(
    query: Query,
    evidence: Evidence,
    audience: Audience,
    window: Window,
    rounds: Sequence[dict[str, Any]] = (),
    id: str | None = None,
) -> Page:
    query = located(query, audience)
    # Only a search with nothing to go on differs between visitors; any other is repeatable.
    seed = zlib.crc32(id.encode()) if id and not (evidence.arrays or query.text or query.exhibit) else 0
    question = ask(query, evidence, [Answer(**each) for each in rounds], seed)
    end = window.offset + window.limit
    # A photograph is verified in its first ranking, which takes ten times as long as a round.
    with (UPLOADS if evidence.picture and query.upload else RANKING).entered():
        view = View(current_index().with_withheld if audience.staff else current_index(), audience)
        candidates = candidates_for(question, view, end)
        ranked = rank(METHODS[query.method], question, view, query.text, query.filters, candidates)
        highlights = highlights_for(audience) if query.is_blank and not rounds else []
        ranked = ranked.led_by(highlights)
        ids = ranked.ids[window.offset : end].tolist()
        shown = Shown(
            len(rounds),
            ids,
            ranked.scores[window.offset : end].round(5).tolist(),
            question.relevant,
            question.irrelevant,
            ranked.verdict,
            ranked.insights,
            ranked.matched,
            matches=[Match(int(pk), uncropped(box, query.crop)) for pk, box in ranked.matches],
            finds=keyed(ranked.finds, ids, audience),
        )
        counts = facets_of_search(view, query, question, ranked, window.facets) if window.facets else []
        insights = in_words(ranked.insights, view)
        return Page(
            query,
            shown,
            len(ranked.ids) > end,
            insights,
            counts,
            evidence.picture,
            ranked.verification,
            evidence.lost_channels,
            explanation=explain(query.text, view, shown.ids, shown.matched),
            highlights=highlights,
            readings=labelled(ranked.readings, view),
            profile=ranked.profile,
            unindexed=ranked.unindexed,
        )


def evidence_columns(evidence: Evidence) -> dict[str, Any]:
    return {"evidence": pack(evidence.arrays), "versions": evidence.versions}


def condensed(page: Page, evidence: Evidence, audience: Audience) -> Evidence:
    """With the first page's verification of a photograph, in place of the local features that it read."""
    kept = {
        key: array
        for key, array in evidence.arrays.items()
        if key.removeprefix("image/") not in LOCAL_FEATURES
    }
    if len(kept) == len(evidence.arrays):
        return evidence
    verifications = [page.verification]
    # Filters and marks may be taken off, and then hide the exhibit no longer.
    if page.query.filters != Filters() or page.shown.round:
        unfiltered = replace(page.query, filters=Filters())
        verifications.append(page_of(unfiltered, evidence, audience, Window()).verification)
    return replace(evidence, arrays=kept | {f"image/{VERIFICATION}": merged_verifications(verifications)})


def start(
    query: Query,
    audience: Audience,
    window: Window,
    upload: Upload | None = None,
    preview: bool = False,
    share: bool = True,
    answers: Sequence[Answer] = (),
) -> Page:
    """Raises MediaError, QueryError, Busy or QuotaSpent. A preview is quick, and is not stored.

    With `share`, each of the search's pages has a token. The `answers` are its first rounds.
    """
    if upload and upload.image is not None:
        query = replace(query, upload="image", crop=upload.crop)
    elif upload:
        query = replace(query, upload="mesh")
    query = located(query, audience)
    # The page that a widget opens on is nobody's search yet.
    opening, rounds = preview and query == Query() and not answers, with_rounds([], answers, query.text)
    with charged(audience, 0 if opening else 1):
        evidence = describe(query, upload, audience=audience, quick=preview)
        if preview:
            page = page_of(query, evidence, audience, window, rounds)
            return replace(page, quota_spent=opening and is_spent(audience))
        id = new_token()
        page = page_of(query, evidence, audience, window, rounds, id)
        columns = query_columns(query) | evidence_columns(condensed(page, evidence, audience))
        search = Search(id, audience=audience.key, rounds=rounds, **columns)
        search.pages, search.share_prefix = [page.shown.record()], new_half_token() if share else ""
        return page.of(insert(search))


def check_version(search: Search, window: Window) -> None:
    if window.version not in (None, search.changes):
        raise Conflict


def resume(search: Search, audience: Audience, window: Window) -> Page:
    """The results as they stand. Changes nothing."""
    check_version(search, window)
    query = stored_query(search)
    page = page_of(
        query, stored_evidence(search, query, audience), audience, window, search.rounds, search.id
    )
    return replace(page, search=search, share=token_for(search, page.shown))


def change(search: Search, window: Window, step: Step) -> Page:
    """The step's columns and page are stored together, so a refusal changes nothing."""
    for _attempt in range(RACES):
        check_version(search, window)
        columns, page = step(search)
        if changed := update(search, columns, page.shown):
            return page.of(changed)
        search = find(search.id)
    raise Busy


def change_rounds(
    search: Search, rounds_of: Callable[[Search], list[dict[str, Any]]], audience: Audience, window: Window
) -> Page:
    def step(search: Search) -> tuple[dict[str, Any], Page]:
        rounds, query = rounds_of(search), stored_query(search)
        evidence = stored_evidence(search, query, audience)
        renewed = evidence_columns(evidence) if evidence.versions != search.versions else {}
        return {"rounds": rounds} | renewed, page_of(query, evidence, audience, window, rounds, search.id)

    return change(search, window, step)


def presumed_seen(search: Search, answer: Answer) -> list[int]:
    earlier = {pk for each in search.rounds for pk in each["seen"]}
    fresh = [pk for pk in search.pages[-1]["ids"] if pk not in earlier]
    marked = {*answer.relevant, *answer.irrelevant}
    return fresh[:ASSUMED_SEEN] + [pk for pk in fresh[ASSUMED_SEEN:] if pk in marked]


def with_rounds(rounds: list[dict[str, Any]], answers: Sequence[Answer], text: str) -> list[dict[str, Any]]:
    """An answer is to the results of `text`, unless it says otherwise."""
    for answer in answers:
        answer = replace(answer, words=digest(text) if answer.words is None else answer.words)
        room = REMEMBERED_SEEN - sum(len(each["seen"]) for each in rounds)
        rounds = [*rounds, vars(replace(answer, seen=(answer.seen or ())[: max(room, ASSUMED_SEEN)]))]
    marks = sum(
        len(listed) for each in rounds for name, listed in each.items() if name not in ("seen", "words")
    )
    if len(rounds) > MOST_ROUNDS or marks > MOST_MARKS:
        limits = {"rounds": MOST_ROUNDS, "marks": MOST_MARKS}
        raise QueryError(
            _("A search holds at most %(rounds)d rounds and %(marks)d marks. Start a new one.") % limits
        )
    return rounds


def feedback(search: Search, answer: Answer, audience: Audience, window: Window) -> Page:
    """Add a round."""

    def rounds_of(latest: Search) -> list[dict[str, Any]]:
        seen = presumed_seen(latest, answer) if answer.seen is None else answer.seen
        return with_rounds(latest.rounds, [replace(answer, seen=seen)], latest.query["text"])

    return change_rounds(search, rounds_of, audience, window)


def undo(search: Search, audience: Audience, window: Window, back_to: int | None = None) -> Page:
    """Drop the last round, or all those after round `back_to`."""
    kept = -1 if back_to is None else back_to
    return change_rounds(search, lambda latest: latest.rounds[:kept], audience, window)


def revision(search: Search, changes: dict[str, Any], audience: Audience, window: Window) -> Step:
    """Describes the new words or sketch once, however often the step is then taken."""
    redrawn: dict[str, Any] = {name: changes[name] for name in ("text", "sketch") if name in changes}
    left_out: dict[str, Any] = dict.fromkeys(redrawn)  # or their old forms might be described again

    described = describe(Query(method=search.query["method"], **redrawn), audience=audience)

    def step(search: Search) -> tuple[dict[str, Any], Page]:
        query = replace(stored_query(search), **changes)
        rest = stored_evidence(search, replace(query, **left_out), audience)
        evidence = described | rest.without([each for each in DESCRIPTORS if each.reads in redrawn])
        page = page_of(query, evidence, audience, window, search.rounds, search.id)
        return query_columns(query) | evidence_columns(evidence), page

    return step


def revise(search: Search, changes: dict[str, Any], audience: Audience, window: Window) -> Page:
    """Change the text, sketch, subject, filters or weights, keeping the marks and the upload."""
    check_version(search, window)
    with charged(audience):
        return change(search, window, revision(search, changes, audience, window))


def fork(
    search: Search,
    changes: dict[str, Any],
    answers: Sequence[Answer] | None,
    audience: Audience,
    window: Window,
) -> Page:
    """A new search with this one's upload and example, these changes, and these rounds if any are given."""
    query, forked = stored_query(search), copy(search)
    changes = {name: value for name, value in changes.items() if value != getattr(query, name)}
    forked.id, forked.created, forked.changes = new_token(), timezone.now(), 0
    forked.rounds = (
        search.rounds if answers is None else with_rounds([], answers, changes.get("text", query.text))
    )
    with charged(audience, 1 if changes else 0):
        columns, page = revision(forked, changes, audience, window)(forked)
        vars(forked).update(columns)
        forked.pages, forked.share_prefix = [page.shown.record()], search.share_prefix and new_half_token()
        return page.of(insert(forked))


def look_alikes(query: Query, audience: Audience, matched: int, limit: int) -> list[int]:
    """The ids of what follows the records that match the query's words. Raises Busy."""
    evidence = describe(query, audience=audience)
    return audience.confirm(page_of(query, evidence, audience, Window(limit, matched)).ids)


def similar(exhibit: int, audience: Audience, limit: int) -> list[int]:
    """The ids of the exhibits most like this one."""
    return audience.confirm(page_of(Query(exhibit=exhibit), Evidence(), audience, Window(limit)).ids)
