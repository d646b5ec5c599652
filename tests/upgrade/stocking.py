"""Run by a release's own code: fills its site as staff and visitors would, and prints what they keep."""

import json
import sys
from pathlib import Path

from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from museum.models import Exhibit, Partner, Term, Token
from retrieval.tasks import run_pending
from tests.frontend.staff.helpers import resubmit
from tests.making import BLUE, CIRCLE, picture

SHEET = """\
accession,title,description,maker,material,date,images,models,licence
盘 1/2,Dish,"Two
lines",Ann,"Bronze, mithril",ca. 1550–70,dish.png,dish.off,CC0
007,Cup,Plain,Bo,Argent,1850,cup.png,cup.off,
9,Bar,,,Gold,,bar.png,bar.off,
"""
TETRAHEDRON = "OFF\n4 4 0\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n"


def load(name, text, *options):
    Path(name).write_text(text, "utf-8")
    call_command("import_collection", name, *options, stdout=sys.stderr)


def edit(client, number, **fields):
    page = f"/admin/museum/exhibit/{Exhibit.objects.get(accession=number).pk}/change/"
    assert resubmit(client, page, **fields).status_code == 302


def stock():
    for name, content in {"dish": picture(), "cup": picture(colour=BLUE), "bar": picture("bar")}.items():
        Path(f"{name}.png").write_bytes(content)
    Path("cup.off").write_text(TETRAHEDRON)
    Path("bar.off").write_text(TETRAHEDRON.replace("0 1 0", "0 4 0"))
    Path("dish.off").write_text(TETRAHEDRON.replace("1 0 0", "5 0 0"))
    load("sheet.csv", SHEET, "--publish")
    load("places.csv", "accession,place\n盘 1/2,Delft\n")

    chief = User.objects.create_superuser("chief", password="correct horse")
    client = Client(headers={"Host": "localhost"})
    client.force_login(chief)
    applied = list(Term.objects.filter(name__in=["Argent", "Jade"]).values_list("pk", flat=True))
    edit(client, "007", description="Chipped", applied_terms=applied)
    # One model is turned, one turned and turned back, and one left at the default.
    for number, up in (("007", "+z"), ("盘 1/2", "-x"), ("盘 1/2", "+y")):
        edit(client, number, **{"assets-2-0-up": up})
    edit(client, "9", status="draft")
    edit(client, "盘 1/2", accession="盘 1/2a")
    mapped = {"term": Term.objects.get(name="Argent").pk, "do": "map", "target": "Silver"}
    client.post("/admin/vocabularies/decide/", mapped)
    partner = Partner.objects.create(name="Guild", origins="https://guild.example")
    partner.scope.add(Term.objects.get(name="Silver"))
    run_pending()

    with Path("dish.png").open("rb") as photograph:
        searches = [
            client.post("/api/v1/searches", {"sketch": CIRCLE}, "application/json").json(),
            client.post("/api/v1/searches", {"image": photograph}).json(),
        ]
    by_model = {"exhibit": "007", "method": "panorama", "local_feedback": True}
    searches.append(client.post("/api/v1/searches", by_model, "application/json").json())
    with Path("cup.off").open("rb") as mesh:
        uploaded_model = client.post("/api/v1/searches", {"mesh": mesh}).json()
    token = Token(name="Sync", user=chief).issue()
    records = {
        route: client.get(f"/api/v1/staff/{route}", headers={"Authorization": f"Bearer {token}"}).json()
        for route in ("exhibits", "terms")
    }
    public = client.get("/api/v1/exhibits").json()["results"]
    kept = {
        "token": token,
        "partner": partner.key,
        "searches": searches,
        "uploaded_model": uploaded_model,
        "records": records,
        "public": public,
    }
    print(json.dumps(kept))
