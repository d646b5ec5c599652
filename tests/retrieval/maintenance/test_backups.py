import io
import sqlite3
from contextlib import closing

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from filelock import FileLock

from museum.backends.storage import stored_names
from museum.backends.transfer import as_default_database
from museum.models import Asset, Exhibit, ExhibitSet, ImportRun, Member, SitePage
from retrieval.index.live import current_index
from tests.making import CIRCLE, discs_and_bars, exhibit, exhibit_set, picture, term

pytestmark = pytest.mark.django_db(transaction=True)


def manage(*arguments):
    call_command(*map(str, arguments), stdout=(output := io.StringIO()))
    return output.getvalue()


def empty_the_site():
    call_command("flush", interactive=False)
    for name in list(stored_names()):
        default_storage.delete(name)
    current_index.forget()


def all_that_it_holds(client):
    queries = [{"sketch": CIRCLE}, {"exhibit": "bar-red-0"}, {"text": "bronze disc"}]
    results = [
        client.post("/api/v1/searches", query, "application/json").json()["results"] for query in queries
    ]
    assert all(results)
    files = [asset.file.read() for asset in Asset.objects.order_by("pk")]
    written = [list(model.objects.values()) for model in (SitePage, ExhibitSet, Member)]
    return list(Exhibit.objects.order_by("pk", "terms").values_list()), files, results, written


def test_a_restored_site_has_the_same_catalogue_originals_and_results(client, indexed, tmp_path, viewer):
    term("Bronze").exhibits.add(*discs_and_bars()[:4])
    SitePage.objects.create(slug="about", title="About", chinese_text="关于")
    exhibit_set("Highlights", Exhibit.objects.latest("pk"), note="Lent in 1990", opens_search=True)
    indexed()
    exhibit("still-waiting", image=picture(size=20), status="draft")
    client.force_login(viewer)
    before, backup = all_that_it_holds(client), tmp_path / "backup"
    assert "Backed up 13 exhibits" in manage("backup", backup)
    assert client.session.session_key.encode() not in (backup / "vitrine.sqlite3").read_bytes()
    with pytest.raises(CommandError, match="not empty"):
        manage("backup", backup)
    with pytest.raises(CommandError, match="already has"):
        manage("restore", backup)

    empty_the_site()
    assert "Restored 13 exhibits" in manage("restore", backup)
    assert all_that_it_holds(client) == before
    indexed()
    assert client.get("/api/v1/status").json() == {"exhibits": 12, "pending": 0, "failed": 0}
    assert "Nothing is damaged" in manage("audit")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("older", [False, True])
def test_a_backup_of_this_version_or_an_older_is_restored_and_left_as_it_was(tmp_path, older, viewer):
    exhibit("a", image=picture(), title="Vase")
    manage("backup", backup := tmp_path / "Monday #1?")
    if older:
        with as_default_database(backup / "vitrine.sqlite3"):
            manage("migrate", "sessions", "zero")
            manage("migrate", "auth", "0011")
    before = contents(backup)
    empty_the_site()
    assert "Restored 1 exhibits" in manage("restore", backup)
    assert (Exhibit.objects.get().title, Asset.objects.get().file.read()) == ("Vase", picture())
    assert type(viewer).objects.get().groups.get().name == "Viewer"
    assert contents(backup) == before


def test_a_backup_names_a_damaged_original_and_keeps_the_rest(tmp_path):
    default_storage.delete(exhibit("lost", image=picture(size=21)).assets.get().file.name)
    with pytest.raises(CommandError, match="1 files in it are damaged"):
        manage("backup", tmp_path)
    with closing(sqlite3.connect(tmp_path / "vitrine.sqlite3")) as copy:
        assert copy.execute("SELECT accession FROM museum_exhibit").fetchall() == [("lost",)]


def test_a_backup_to_a_full_disk_says_so_and_cannot_pass_for_a_whole_one(tmp_path, full_disk):
    exhibit("a", image=picture())
    with full_disk(), pytest.raises(CommandError, match="disk is full"):
        manage("backup", tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("left", ["unfinished/files", "files"])
def test_a_killed_backup_does_not_block_its_retry_but_a_running_one_does(tmp_path, left):
    exhibit("a", image=picture())
    (tmp_path / left / "originals").mkdir(parents=True)
    (tmp_path / left / "originals" / "since-deleted.png").touch()
    (tmp_path / "unfinished").mkdir(exist_ok=True)
    (tmp_path / "unfinished" / "vitrine.sqlite3").write_bytes(b"half")
    with (
        FileLock(tmp_path / "unfinished" / "backup.lock"),
        pytest.raises(CommandError, match="Another backup"),
    ):
        manage("backup", tmp_path)
    assert "Backed up 1 exhibits" in manage("backup", tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["files", "vitrine.sqlite3"]
    assert not list(tmp_path.rglob("since-deleted.png"))


def test_somebody_s_own_unfinished_work_is_not_taken_for_a_killed_backup(tmp_path):
    (tmp_path / "unfinished").mkdir()
    (tmp_path / "unfinished" / "novel.txt").touch()
    with pytest.raises(CommandError, match="not empty"):
        manage("backup", tmp_path)


def test_a_spreadsheet_that_waits_to_be_mapped_stays_out(tmp_path):
    upload = default_storage.save("imports/waiting", ContentFile(b"accession,valuation\n1,900"))
    ImportRun.objects.create(name="objects.csv", upload=upload)
    manage("backup", tmp_path / "backup")
    assert not any(b"valuation" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert default_storage.exists(upload)
