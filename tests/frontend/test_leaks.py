"""An outsider asks every route and socket message about hidden exhibits, texts and files.

The answers must name none of them, and must not change when they are deleted. Nor may an answer lead to more
of a capped file than the cap, or to a sensitive exhibit's picture.
"""

import io
import json
import re
import zipfile
from dataclasses import dataclass
from datetime import date

import pytest
import trimesh
from asgiref.sync import async_to_sync
from django.core.files.base import ContentFile
from django.urls import get_resolver
from PIL import Image

from frontend import asgi, consumers
from frontend.feeds import oai
from frontend.files import CONTENT_TYPES
from frontend.pages.sets.outputs import OUTPUTS, XLSX
from museum.access import ShownFile
from museum.editing import add_file
from museum.makers.mentions import mention
from museum.models import (
    Asset,
    Exhibit,
    FormerNumber,
    Item,
    Maker,
    Member,
    Partner,
    SitePage,
    SiteProfile,
    Text,
    TextField,
    record_changes,
)
from museum.records import exhibits
from retrieval.models import Search
from retrieval.ranking.best.cues import fusion
from tests.frontend.api.cues import Finding
from tests.frontend.test_socket import ask, socket
from tests.making import BLUE, CIRCLE, RED, exhibit, exhibit_set, picture, term

CANARY = "canary"
BOX = [0.25, 0.25, 0.5, 0.5]
STAFF_ONLY = ("admin/", "api/v1/staff/")
FILE_ADDRESS = re.compile(r"/(?:files|iiif/images)/(\d+)[\w/.,!-]*")
# Times, tokens and nonces, which differ from one answer to the next.
RANDOM = re.compile(
    r'(?<=<responseDate>)[^<]+|(?<=nonce=")[^"]+|(?<="id": ")[\w-]{22}|(?<="share": ")[\w-]{22}'
)


@dataclass
class Target:
    """A hidden exhibit, and a search that was made while it could still be seen."""

    accession: str
    pk: int
    asset: Asset
    term: int
    search: Search
    visible: Exhibit
    partner: str
    maker: int

    @property
    def queries(self):
        return [
            {"preview": True},
            {"sketch": CIRCLE},
            {"sketch": CIRCLE, "method": "classic"},
            {"text": "hushed"},
            {"text": "muffled"},
            {"text": self.accession},
            {"exhibit": self.accession},
            {"exhibit": self.visible.accession},
            {"exhibit": self.visible.accession, "crop": BOX},
            {"exhibit": self.accession, "crop": BOX},
            {"exhibit": self.accession, "crop": BOX, "view": 1},
            {"exhibit": self.accession, "crop": BOX, "picture": ShownFile(self.asset).key},
            {"text": "disc", "filters": {"terms": [self.term]}},
            {"text": "disc", "filters": {"year_from": 1900}},
            {"sketch": CIRCLE, "facet_text": "a"},
        ]

    @property
    def listings(self):
        terms = f"terms={self.term}&term={self.term}"
        more = [
            "year_from=1900",
            "facets=1&sort=-date&view=list",
            "facets=1&on_view=1",
            "facet_text=a",
            "changed_since=2020-01-01",
        ]
        return ["", "text=hushed", "text=muffled", f"text={self.accession}", terms, *more]

    @property
    def items(self):
        detail = Item(self.pk, ShownFile(self.asset).key, BOX)
        return f"{self.pk},{detail.key},{self.visible.pk}"

    @property
    def revisions(self):
        return [{"text": "hushed"}, {"filters": {"terms": [self.term]}}]

    @property
    def marks(self):
        shown = {"relevant": [self.visible.accession], "seen": [self.accession]}
        return [shown, *({name: [self.accession]} for name in ("relevant", "irrelevant", "cleared"))]

    def comparisons(self, page):
        hidden, shown = self.pk, self.visible.pk
        lists = (f"{hidden}/{shown}", f"{shown}/{hidden}", f"{shown}/{hidden}/{shown}")
        return [f"/compare/{each}/{page}" for each in lists]

    @property
    def screens(self):
        return [{}, {"results": [self.accession, self.visible.accession], "relevant": [self.accession]}]


def get(*paths):
    return [("GET", path, None) for path in paths]


def send(method, path, bodies):
    return [(method, path, body) for body in bodies]


# What a kiosk or a partner's widget asks, within its scope.
SCOPED = {
    "": lambda it: get("/", "/?exhibition=shown", "/?exhibition=unready", f"/?items={it.items}"),
    "kiosk/": lambda it: get("/kiosk/"),
    "embed/<path:key>/": lambda it: get(f"/embed/{it.partner}/"),
    "browse/": lambda it: get(*(f"/browse/?{query}" for query in it.listings)),
    "browse/<slug:slug>/": lambda it: get("/browse/maker/?facet_text=a", f"/browse/material/?term={it.term}"),
    "exhibits/<int:pk>/": lambda it: get(
        f"/exhibits/{it.pk}/", f"/exhibits/{it.visible.pk}/?view={it.asset.pk}"
    ),
    "exhibits/<int:pk>/label/": lambda it: get(f"/exhibits/{it.pk}/label/"),
    "makers/<int:pk>/": lambda it: get(f"/makers/{it.maker}/", f"/makers/{it.maker + 1}/"),
    "compare/<ids:pks>/": lambda it: get(f"/compare/{it.pk}/", *it.comparisons("")),
    "compare/<ids:pks>/add/": lambda it: get(
        f"/compare/{it.visible.pk}/add/", f"/compare/{it.visible.pk}/add/?text=disc", *it.comparisons("add/")
    ),
    "exhibitions/": lambda it: get("/exhibitions/"),
    "exhibitions/<slug:slug>/": lambda it: get("/exhibitions/shown/", "/exhibitions/unready/"),
    "exhibitions/<slug:slug>/<slug:form>/": lambda it: get(
        *(f"/exhibitions/{slug}/{form}/" for slug in ("shown", "unready") for form in OUTPUTS)
    ),
    "iiif/exhibitions/<slug:slug>/collection.json": lambda it: get(
        *(f"/iiif/exhibitions/{slug}/collection.json" for slug in ("shown", "unready"))
    ),
    "list/": lambda it: get("/list/", f"/list/?items={it.items}"),
    "list/<slug:form>/": lambda it: get(*(f"/list/{form}/?items={it.items}" for form in OUTPUTS)),
    "compare/<ids:pks>/plate/": lambda it: get(f"/compare/{it.pk}/plate/", *it.comparisons("plate/")),
    "shared/<slug:token>/": lambda it: get(f"/shared/{it.search.share}/"),
    "shared/<slug:token>/qr.svg": lambda it: get(f"/shared/{it.search.share}/qr.svg"),
    "iiif/exhibits/<int:pk>/manifest.json": lambda it: get(f"/iiif/exhibits/{it.pk}/manifest.json"),
    "api/v1/searches": lambda it: send("POST", "/api/v1/searches", it.queries),
    "api/v1/searches/<slug:id>": lambda it: [
        *get(f"/api/v1/searches/{it.search.id}?facets=true"),
        *send("PATCH", f"/api/v1/searches/{it.search.id}", it.revisions),
    ],
    "api/v1/searches/<slug:id>/feedback": lambda it: send(
        "POST", f"/api/v1/searches/{it.search.id}/feedback", it.marks
    ),
    "api/v1/searches/<slug:id>/undo": lambda it: send("POST", f"/api/v1/searches/{it.search.id}/undo", [{}]),
    "api/v1/searches/<slug:id>/fork": lambda it: send(
        "POST", f"/api/v1/searches/{it.search.id}/fork", [{}, {"rounds": it.marks}]
    ),
    "api/v1/searches/<slug:id>/share": lambda it: send(
        "POST", f"/api/v1/searches/{it.search.id}/share", it.screens
    ),
    "api/v1/availability": lambda it: send(
        "POST", "/api/v1/availability", [{"accessions": [it.accession, {"id": it.pk}]}]
    ),
    "api/v1/shared/<slug:token>": lambda it: get(f"/api/v1/shared/{it.search.share}?facets=true"),
    "api/v1/exhibits": lambda it: get(*(f"/api/v1/exhibits?{query}" for query in it.listings)),
    **{
        route: lambda it, route=route: get(
            *(
                f"/{route.partition('<')[0]}{number}"
                for number in (it.accession, f"formerly-{it.accession}", "v0", "v1")
            )
        )
        for route in (
            "api/v1/exhibits/<path:accession>",
            "accession/<path:number>",
            "linked-art/object/<path:number>",
        )
    },
    "api/v1/suggestions": lambda it: get(
        *(f"/api/v1/suggestions?text={text}" for text in ("hus", "muf", "can"))
    ),
}
# These serve all that is public, whatever the scope.
UNSCOPED = {
    "files/<int:pk>/<slug:fingerprint>/<str:name>": lambda it: get(
        *map(it.asset.rendition_url, CONTENT_TYPES),
        f"/files/{it.visible.assets.get().pk}/{it.asset.rendered}/small.webp",
        f"/files/{it.asset.file.name}",
    ),
    "files/<int:pk>/download": lambda it: get(f"/files/{it.asset.pk}/download"),
    "iiif/images/<int:pk>": lambda it: get(f"/iiif/images/{it.asset.pk}"),
    "iiif/images/<int:pk>/info.json": lambda it: get(f"/iiif/images/{it.asset.pk}/info.json"),
    "iiif/images/<int:pk>/<region>/<size>/<rotation>/<file>": lambda it: get(
        *(f"/iiif/images/{it.asset.pk}/{region}/max/0/default.jpg" for region in ("full", "999,0,1,1", "x"))
    ),
    "oai": lambda it: get(
        *(f"/oai?verb={verb}" for verb in ("Identify", "ListSets")),
        f"/oai?verb=ListIdentifiers&metadataPrefix=lido&set=material:{it.term}",
        f"/oai?verb=ListMetadataFormats&identifier={oai.identifier(it.accession)}",
        *(f"/oai?verb=ListRecords&metadataPrefix={prefix}" for prefix in oai.FORMATS),
    ),
    "oai/": lambda it: get(
        f"/oai/?verb=GetRecord&metadataPrefix=lido&identifier={oai.identifier(it.accession)}"
    ),
    "linked-art/person/<int:pk>": lambda it: get(f"/linked-art/person/{it.maker}"),
    "linked-art/concept/<int:pk>": lambda it: get(f"/linked-art/concept/{it.term}"),
    "sitemap.xml": lambda it: get("/sitemap.xml"),
    "sitemap-<slug:section>.xml": lambda it: get(
        "/sitemap-exhibits.xml", "/sitemap-pages.xml", "/sitemap-makers.xml"
    ),
    "pages/<slug:slug>/": lambda it: get("/pages/unwritten/"),
    "api/v1/status": lambda it: get("/api/v1/status"),
    **{
        route: lambda it, route=route: get(f"/{route}")
        for route in (
            "widget.js",
            "logo.png",
            "robots.txt",
            "health/live",
            "health/ready",
            "api/v1/openapi.json",
        )
    },
}
MESSAGES = {
    "search": lambda it: it.queries,
    "feedback": lambda it: it.marks,
    "revise": lambda it: it.revisions,
    "undo": lambda it: [{}],
    "fork": lambda it: [{"rounds": it.marks}],
    "resume": lambda it: [{}],
    "share": lambda it: it.screens,
}


@pytest.fixture(autouse=True)
def finding(monkeypatch):
    """Without the networks, a region would find nothing."""
    monkeypatch.setattr(fusion, "CUES", [*fusion.CUES, Finding()])


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern)
        yield from routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def test_every_public_route_and_message_has_a_check():
    assert {route for route in routes() if not route.startswith(STAFF_ONLY)} == {*SCOPED, *UNSCOPED}
    assert {"search", *consumers.OPERATIONS} == set(MESSAGES)
    assert [str(route.pattern) for route in asgi.sockets] == ["ws/search/", ""]


@pytest.mark.parametrize("signed_in", [False, True])
def test_no_staff_route_answers_an_outsider(client, outsider, signed_in):
    hidden = exhibit("1", title=CANARY, status="draft", image=picture(), terms=[term(CANARY)])
    harmless = ("admin/login/", "admin/logout/", "admin/password_change/", "admin/jsi18n/")
    for route in (route for route in routes() if route.startswith(STAFF_ONLY)):
        path = re.sub(r"\(.*\)|<[^>]*>", str(hidden.pk), route).replace("^", "").replace("$", "")
        if signed_in and "_auth_user_id" not in client.session:
            client.force_login(outsider)
        for response in (client.get(f"/{path}?q={CANARY[:3]}"), client.post(f"/{path}")):
            assert response.status_code in {302, 401, 403, 404, 405} or route.startswith(harmless), route
            assert CANARY not in response.content.decode() + response.get("Location", ""), route


@pytest.fixture(params=["public", "kiosk", "partner", "partner's set"])
def museum(request, transactional_db, client, indexed):
    """Returns the scope, and a Target for each way of being hidden from it."""
    shown = term("Shown")
    partner = Partner.objects.create(name="Partner", origins="https://partner.example")
    partner.scope.add(shown)
    SiteProfile.current().kiosk_scope.add(shown)
    scope = partner.key if "partner" in request.param else request.param.replace("public", "")
    visible = [
        exhibit(
            f"v{number}",
            title="Disc",
            image=picture(shape, colour),
            terms=[shown],
            year_earliest=1500,
            year_latest=1500,
        )
        for number, (shape, colour) in enumerate([("disc", RED), ("disc", BLUE), ("bar", RED), ("bar", BLUE)])
    ]
    ways = {
        "draft": {"status": "draft"},
        "embargoed": {"embargo_until": date(9000, 1, 1)},
        **({"sensitive": {"sensitive": True, "warning": CANARY}} if scope == "kiosk" else {}),
        "withdrawn": {},
        **({"elsewhere": {}} if scope else {}),
    }
    facts = {"title": f"Hushed {CANARY} disc", "maker": CANARY, "year_earliest": 1990, "year_latest": 1990}
    facts |= {"place": CANARY, "gallery_location": CANARY, "part_of": "v0"}
    rare = term(f"Muffled {CANARY}")
    hidden = [
        exhibit(way, image=picture(size=41 + number), terms=[shown, rare], **facts, **state)
        for number, (way, state) in enumerate(ways.items())
    ]
    exhibit_set("Highlights", *hidden, visible[2], opens_search=True)
    exhibit_set(CANARY, *visible, slug="unready", caption=CANARY, introduction=CANARY)
    exhibition = exhibit_set(
        "Shown", *hidden, *visible, slug="shown", published=True, note=CANARY, notes=CANARY
    )
    exhibition.members.filter(exhibit_id__in=[each.pk for each in hidden]).update(caption=CANARY)
    if request.param == "partner's set":
        partner.scope.clear()
        partner.exhibit_set = exhibit_set(f"{CANARY} 2", *hidden, *visible)
        partner.save()
    for each in hidden:
        FormerNumber.objects.create(accession=f"formerly-{each.accession}", exhibit_id=each.pk)
    SitePage.objects.create(slug="unwritten", title=CANARY, text=CANARY, menu="header")
    TextField.objects.create(slug="notes", name=CANARY)
    secrets = {"part_of": "draft", "text:notes": f"Hushed {CANARY}", "text:notes@fr": f"Muffled {CANARY}"}
    exhibits.write([(each.pk, {"makers": [mention("Ann Lee")]}) for each in visible[:2]])
    exhibits.write([(visible[1].pk, secrets), (visible[0].pk, secrets | {"part_of": ""})])
    indexed()
    withdrawn, *elsewhere = hidden[list(ways).index("withdrawn") :]
    once_visible = [each.accession for each in (withdrawn, *elsewhere)]
    search = client.post(
        f"/api/v1/searches?scope={scope}", {"exhibit": "withdrawn"}, "application/json"
    ).json()
    marks = {"relevant": [*once_visible, "v0"], "irrelevant": ["v3"]}
    assert client.post(f"/api/v1/searches/{search['id']}/feedback", marks, "application/json").json()["picks"]
    withdrawn.status = "draft"
    withdrawn.save()
    for each in elsewhere:
        each.terms.remove(shown)
        Member.objects.filter(exhibit_set=partner.exhibit_set, exhibit_id=each.pk).delete()
    rest = rare.pk, Search.objects.get(), visible[0], partner.key, Maker.objects.get(name=CANARY).pk
    return scope, [Target(each.accession, each.pk, each.assets.get(), *rest) for each in hidden]


@async_to_sync
async def over_socket(scope, target, messages):
    connection = socket(f"?scope={scope}")
    assert (await connection.connect(30))[0]
    replies = []
    for message in messages:
        await target.search.asave()
        replies.append(await ask(connection, id=target.search.id, facets=True, **message))
    await connection.disconnect()
    return replies


def text_of(response):
    if response["Content-Type"] == XLSX:
        book = zipfile.ZipFile(io.BytesIO(response.content))
        parts = (name for name in book.namelist() if name != "docProps/core.xml")  # which has the time
        return "".join(book.read(name).decode(errors="replace") for name in parts)
    is_json = "json" in response["Content-Type"]
    return json.dumps(response.json()) if is_json else response.content.decode(errors="replace")


def answers(client, scope, targets):
    """By request, each asked once and of the search as it stood."""
    found = {}
    for it in targets:
        checks = SCOPED if scope else SCOPED | UNSCOPED
        for method, path, body in (each for check in checks.values() for each in check(it)):
            if (key := f"{method} {path} {body}") not in found:
                it.search.save()
                address = f"{path}{'&' if '?' in path else '?'}scope={scope}" if scope else path
                content = "" if body is None else json.dumps(body | {"facets": True})
                response = client.generic(method, address, content, "application/json")
                headers = [response.get(name) for name in ("Cache-Control", "Vary", "Location", "ETag")]
                found[key] = f"{response.status_code} {headers} {text_of(response)}"
        messages = [{"type": kind, **body} for kind, check in MESSAGES.items() for body in check(it)]
        fresh = [message for message in messages if str(message) not in found]
        found |= zip(map(str, fresh), map(json.dumps, over_socket(scope, it, fresh)), strict=True)
    return {key: RANDOM.sub("", text) for key, text in found.items()}


def test_nothing_hidden_shows_or_changes_any_answer(client, museum):
    scope, targets = museum
    before = answers(client, scope, targets)
    assert '"accession": "v1"' in before["GET /api/v1/exhibits? None"]
    assert [key for key, text in before.items() if CANARY in text.lower()] == []
    Exhibit.objects.filter(pk__in=[each.pk for each in targets]).delete()
    Text.objects.all().delete()
    record_changes(Exhibit.objects.values_list("pk", flat=True))
    after = answers(client, scope, targets)
    for key, text in before.items():
        assert text == after[key], key


def test_no_answer_gives_more_of_a_file_than_its_access_allows(transactional_db, client, indexed):
    shown, cap = term("Shown"), 400
    SiteProfile.objects.update_or_create(pk=1, defaults={"capped_side": cap})
    visible = exhibit("v0", title="Disc", image=picture(), terms=[shown])
    sensitive = exhibit("sensitive", title="Hushed disc", image=picture(size=41), sensitive=True)
    owner = exhibit("restricted", title="Muffled disc", terms=[shown])
    exhibits.write(
        [(each.pk, {"makers": [mention("Ann Lee")], "part_of": "v0"}) for each in (sensitive, owner)]
    )
    Image.open(io.BytesIO(picture(size=42))).resize((700, 700)).save(large := io.BytesIO(), "PNG")
    secret = dict.fromkeys(["alt_text", "credit"], CANARY) | {"rights": f"CC0 {CANARY}", "access": "withheld"}
    withheld = add_file(owner, ContentFile(picture("bar", BLUE), f"{CANARY}.png"), **secret)
    capped = add_file(owner, ContentFile(large.getvalue(), "a.png"), rights="© The artist")
    box = ContentFile(trimesh.creation.box().export(file_type="stl"), "b.stl")
    model = add_file(owner, box, rights="In copyright")
    indexed()
    details = [Item(owner.pk, ShownFile(each).key, BOX) for each in (withheld, capped)]
    exhibit_set("Shown", sensitive, *details, slug="shown", published=True)
    record_changes([owner.pk])  # so that a new snapshot is due both before the deletion and after it
    client.post("/api/v1/searches", {"text": "disc"}, "application/json")
    rest = shown.pk, Search.objects.get(), visible, Partner.objects.create().key, Maker.objects.get().pk
    targets = [Target(owner.accession, owner.pk, each, *rest) for each in Asset.objects.filter(exhibit=owner)]
    walked = [targets[0], Target(sensitive.accession, sensitive.pk, visible.assets.get(), *rest)]
    before = answers(client, "", walked)
    assert [key for key, text in before.items() if CANARY in text.lower()] == []
    given = {match[0]: int(match[1]) for text in before.values() for match in FILE_ADDRESS.finditer(text)}
    assert set(given.values()) == {visible.assets.get().pk, capped.pk, model.pk}

    handed_out = [address for address, pk in given.items() if pk in (capped.pk, model.pk)]
    assert [address for address in handed_out if re.search(r"medium|large|glb|download", address)] == []
    guessed = [path for it in targets[1:] for check in UNSCOPED.values() for _, path, _ in check(it)]
    sides = set()
    for address in {*handed_out, *filter(FILE_ADDRESS.match, guessed)}:
        response = client.get(address, follow=True)
        assert not response["Content-Type"].startswith("model/"), address
        if response["Content-Type"].startswith("image/"):
            sides.add(max(Image.open(io.BytesIO(response.content)).size))
    assert max(sides) == cap

    Asset.objects.filter(pk=withheld.pk).delete()
    after = answers(client, "", walked[:1])
    for key, text in after.items():
        assert text == before[key], key


def test_drafts_do_not_shape_the_public_index(client, indexed):
    def scores():
        indexed()
        photograph = ContentFile(picture(size=30), "query.png")
        reply = client.post("/api/v1/searches", {"image": photograph, "text": "disc"}).json()
        return {result["accession"]: result["score"] for result in reply["results"]}

    for size in range(20, 50, 6):
        exhibit(str(size), title="Disc", image=picture(size=size))
    alone = scores()
    for size in range(20, 50, 6):
        exhibit(f"draft-{size}", title="Disc", status="draft", image=picture("bar", BLUE, size))
    assert len(alone) == 5
    assert scores() == pytest.approx(alone, abs=1e-3)


def test_a_staff_search_cannot_be_shared_with_the_public(client, viewer):
    exhibit("draft", title=CANARY, status="draft")
    client.force_login(viewer)
    response = client.post("/api/v1/searches?scope=staff", {"text": "draft"}, "application/json")
    assert (CANARY in response.text, response["Cache-Control"]) == (True, "no-store")
    found = response.json()
    pages = [
        f"/shared/{found['share']}/",
        "/browse/?scope=staff",
        f"{found['results'][0]['url']}?scope=staff",
    ]
    for path in pages:
        assert "private" in client.get(path)["Cache-Control"], path
    client.logout()
    for path in (*pages, f"/api/v1/searches/{found['id']}", f"/api/v1/shared/{found['share']}"):
        response = client.get(path)
        assert (response.status_code, CANARY in response.text) == (403, False), path
