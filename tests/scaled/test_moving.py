import io
import shutil
import sqlite3
from contextlib import closing

import pytest
from django.core import serializers
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command

from museum.backends.storage import stored_names
from museum.models import Annotation, Asset, Exhibit, ExhibitSet, Item, Member, SitePage, Term
from retrieval.index.live import current_index
from retrieval.index.snapshots import snapshot_folder
from retrieval.maintenance.backup import copy_site_to
from retrieval.models import Description, Job, Search, Snapshot
from retrieval.worker.progress import status
from tests.making import CIRCLE, exhibit, exhibit_set, picture, term

pytestmark = pytest.mark.django_db(transaction=True)


def rows():
    models = (
        Exhibit,
        Asset,
        Term,
        Annotation,
        Job,
        Description,
        Search,
        Snapshot,
        SitePage,
        ExhibitSet,
        Member,
    )
    return [serializers.serialize("json", model.objects.order_by("pk")) for model in models]


def clear_site():
    call_command("flush", interactive=False)
    for name in list(stored_names()):
        default_storage.delete(name)
    shutil.rmtree(snapshot_folder(""), ignore_errors=True)
    current_index.forget()


def move(folder):
    call_command("move_site", folder, stdout=io.StringIO())


def alter(folder, statement, *values):
    with closing(sqlite3.connect(folder / "vitrine.sqlite3")) as database, database:
        database.execute(statement, values)


@pytest.fixture
def sqlite_site(tmp_path):
    exhibit("a")
    copy_site_to(tmp_path)
    clear_site()
    return tmp_path


def test_a_site_moves_whole_and_nothing_is_computed_again(indexed, client, tmp_path, administrator):
    exhibit("盘 1/2", image=picture(), terms=[term("Speculum")], year_earliest=-206)
    exhibit("bar", image=picture("bar"))
    deleted = exhibit("deleted").pk
    SitePage.objects.create(slug="about", title="About", chinese_text="关于")
    exhibit_set("Highlights", Item(deleted), note="Lent in 1990", opens_search=True)
    Exhibit.objects.get(pk=deleted).delete()
    indexed()
    found = client.post("/api/v1/searches", {"sketch": CIRCLE}, "application/json").json()
    before = rows()
    copy_site_to(tmp_path)
    clear_site()

    move(tmp_path)
    assert rows() == before
    shutil.rmtree(snapshot_folder(""))
    assert client.get(f"/api/v1/searches/{found['id']}").json()["results"] == found["results"]
    assert status() == (2, 0, 0)
    assert Exhibit.objects.get(accession="bar").assets.get().file.read() == picture("bar")
    client.force_login(administrator)
    assert client.get("/admin/").status_code == 200
    assert exhibit("next").pk > deleted


def test_what_postgresql_cannot_hold_is_dropped_or_named(sqlite_site):
    alter(sqlite_site, "UPDATE museum_exhibit SET accession = ?", "long" * 100)
    with pytest.raises(CommandError, match="exhibits does not fit"):
        move(sqlite_site)
    assert not Exhibit.objects.exists()
    alter(sqlite_site, "UPDATE museum_exhibit SET accession = 'a', title = ?", "Va\0se")
    move(sqlite_site)
    assert Exhibit.objects.get().title == "Vase"


def test_a_site_in_use_and_a_folder_that_is_no_current_site_are_refused(sqlite_site):
    exhibit("precious")
    with pytest.raises(CommandError, match="already has"):
        move(sqlite_site)
    assert Exhibit.objects.get().accession == "precious"
    Exhibit.objects.all().delete()
    with pytest.raises(CommandError, match="not a site's data folder"):
        move(sqlite_site / "files")
    alter(sqlite_site, "INSERT INTO django_migrations VALUES (NULL, 'museum', '9999_later', '2100-01-01')")
    with pytest.raises(CommandError, match="newer version"):
        move(sqlite_site)
