"""What visitors and staff wait for, on a running site."""

import time

from django.conf import settings
from django.contrib.auth import get_user_model
from django.test import Client
from django.urls import reverse

from museum.models import Exhibit
from retrieval.evaluation.report import Table
from retrieval.evaluation.speed import inputs
from retrieval.evaluation.speed.running import Site, ask, each_timed, milliseconds, record, wait_until

ROUNDS = 4


def time_rounds(site: Site, table: Table, target: float) -> None:
    by_socket, by_rest = [], []
    with site.socket() as socket:
        for example in inputs.examples(40):
            reply = ask(socket, type="search", exhibit=example.accession)
            for _ in range(ROUNDS):
                message, start = inputs.marks(reply), time.perf_counter()
                reply = ask(socket, type="feedback", id=reply["id"], **message)
                by_socket.append((time.perf_counter() - start) * 1000)
            by_rest.append(
                milliseconds(
                    site.http.post, f"/api/v1/searches/{reply['id']}/feedback", json=inputs.marks(reply)
                )
            )
    record(table, "Feedback round, socket", by_socket[ROUNDS:], target)
    record(table, "Feedback round, REST", by_rest[1:])


def time_queries(site: Site, table: Table) -> None:
    with site.socket() as socket:
        strokes = each_timed(
            lambda each: ask(socket, type="search", sketch=each, preview=True), inputs.sketches(31)
        )
        refined = each_timed(lambda each: ask(socket, type="search", sketch=each), inputs.sketches(11))
        texts = [f"{each.title[:60]} {number}" for number, each in enumerate(inputs.examples(41))]
        words = each_timed(lambda each: ask(socket, type="search", text=each), texts)
    record(table, "Stroke to first results", strokes, 300)
    record(table, "Sketch, refined", refined)
    record(table, "Text", words, 150 if Exhibit.objects.count() > 100_000 else 60)
    boxed = each_timed(
        lambda each: site.search(exhibit=each.accession, crop=[0.4, 0.4, 0.2, 0.2]), inputs.examples(31)
    )
    record(table, "Region", boxed, 300)
    typed = [text[:length] for text in texts for length in (2, 4, 7)]
    record(
        table,
        "Suggestions",
        each_timed(lambda each: site.http.get("/api/v1/suggestions", params={"text": each}), typed),
        15,
    )
    record(
        table,
        "Phone photograph",
        each_timed(lambda each: site.upload("image", each), inputs.photographs(21, 1280)),
        600,
    )
    pots = [inputs.lumpy_pot(100_000, seed) for seed in range(7)]
    record(
        table,
        "Mesh, first results",
        each_timed(lambda each: site.upload("mesh", each, preview=True), pots),
        500,
    )
    record(table, "Mesh, final results", each_timed(lambda each: site.upload("mesh", each), pots), 2000)


def time_pages(site: Site, table: Table, target: float | None) -> None:
    examples = inputs.examples(31)
    facets = site.search(facets=True)["facets"]
    terms = [term["id"] for facet in facets for term in facet["terms"][:4]]
    browsing = [
        {},
        *({"term": term} for term in terms),
        *({"text": each.title[:30]} for each in examples[:10]),
    ]
    record(
        table,
        "Browse with facets",
        each_timed(lambda each: site.http.get("/browse/", params=each), browsing),
        target,
    )
    record(
        table,
        "Exhibit page",
        each_timed(lambda each: site.http.get(each.get_absolute_url()), examples),
        target,
    )
    browser = Client()
    browser.force_login(
        get_user_model().objects.get_or_create(username="benchmark", is_staff=True, is_superuser=True)[0]
    )
    cookie = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={browser.session.session_key}"}
    listing = reverse("admin:museum_exhibit_changelist")
    lists = [*({"p": page} for page in range(1, 21)), *({"q": each.title[:30]} for each in examples[:10])]
    record(
        table,
        "Admin list",
        each_timed(lambda each: site.http.get(listing, params=each, headers=cookie), lists),
        target,
    )


def time_publishing(site: Site, table: Table) -> None:
    def is_listed(accession: str) -> bool:
        reply = site.http.get("/api/v1/exhibits", params={"text": accession, "limit": "1"}).json()
        return any(each["accession"] == accession for each in reply["results"])

    def toggle(exhibit: Exhibit) -> None:
        shown = exhibit.status == Exhibit.Status.DRAFT
        exhibit.status = Exhibit.Status.PUBLISHED if shown else Exhibit.Status.DRAFT
        exhibit.save()
        wait_until(lambda: shown == is_listed(exhibit.accession), 0.01)

    twice = [each for each in dict.fromkeys(inputs.examples(6)) for _ in range(2)]
    record(table, "Publishing or withdrawing", each_timed(toggle, twice), 1000)
