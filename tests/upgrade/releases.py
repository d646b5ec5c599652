"""A site made by a release's own code, and what today's code must find in it."""

import io
import json
import shutil
import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.making import accessions
from tests.running import ROOT, Site

RELEASES = ["3c54b90"]
# What a release imports that is no longer installed, and that making its site does not use.
RETIRED = {"pi_heif/as_plugin.py": "class HeifImageFile: ...\n"}
if not find_spec("embreex"):  # on Linux on Arm
    RETIRED |= {
        f"embreex/{name}.py": f"from pyemblite.{name} import *\n"
        for name in ("mesh_construction", "rtcore_scene")
    }


def released_site(release, folder, **variables):
    """Returns the site, and what its users keep."""
    archive = subprocess.run(["git", "archive", release], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"needs the repository's history, back to {release}")
    code = folder / "code"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(code, filter="data")
    shutil.copy(Path(__file__).with_name("stocking.py"), code)
    for name, text in RETIRED.items():
        (code / name).parent.mkdir(exist_ok=True)
        (code / name).write_text(text)
    site = Site(folder, (sys.executable, code / "manage.py"), PYTHONPATH=code, **variables)
    site.manage("migrate")
    return site, json.loads(site.run("from stocking import stock; stock()").splitlines()[-1])


def within(old, new):
    """Whether `new` says all that `old` did. It may say more."""
    if isinstance(old, dict):
        return all(name in new and within(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def assert_whole(site, kept):
    with site.started():
        site.settle()
        for route, old in kept["records"].items():
            reply = site.http.get(
                f"/api/v1/staff/{route}", headers={"Authorization": f"Bearer {kept['token']}"}
            )
            for was, now in zip(old["results"], reply.json()["results"], strict=True):
                assert within(was, now), (was, now)
        public = site.get("/api/v1/exhibits")
        assert accessions(public) == [each["accession"] for each in kept["public"]]
        assert all(site.http.get(each["thumbnail"]["src"]).status_code == 200 for each in public["results"])
        assert all(site.http.get(each["url"]).status_code == 200 for each in kept["public"])
        assert accessions(site.get("/api/v1/exhibits", scope=kept["partner"])) == ["007"]
        for search in kept["searches"]:
            assert accessions(site.get(f"/api/v1/searches/{search['id']}")) == accessions(search)
            assert accessions(site.get(f"/api/v1/shared/{search['share']}")) == accessions(search)
        # The upload was never kept, so it cannot be described as the catalogue's models now are.
        search = kept["uploaded_model"]
        assert "Upload it again" in site.http.get(f"/api/v1/searches/{search['id']}").text
        assert accessions(site.get(f"/api/v1/shared/{search['share']}")) == accessions(search)
    site.manage("audit")


CARRYING_ON = """
from django.contrib.auth.models import User
from django.core.management import call_command
from museum.importing import runs

assert User.objects.get().check_password("correct horse")
assert Revision.objects.filter(keywords__contains="jade").get().label == "007"
assert sorted(Maker.objects.exclude(attributions=None).values_list("name", flat=True)) == ["Ann", "Bo"]
assert [each.public for each in TextField.objects.all()] == [False] * 4
ways_up = Asset.objects.filter(kind="mesh").order_by("filename").values_list("up", "rendered_up")
assert list(ways_up) == [("", "+y"), ("+z", "+z"), ("+y", "+y")]
(imported,) = ImportRun.objects.get(name="sheet.csv").rows.filter(accession="9")
assert [file["up"] for file in imported.changes["files"][1] if file["kind"] == "mesh"] == [""]
places = ImportRun.objects.get(name="places.csv")
runs.request(places, "undoing")
runs.advance(places)
call_command("import_collection", "corrected.csv", "--publish")
exhibits = Exhibit.objects.order_by("pk")
print(list(exhibits.values_list("accession", "title", "description", "place", "status")))
"""


def assert_work_goes_on(site):
    """The release's imports are undone, and its sheet corrected, without loss of what its staff did."""
    sheet = (site.folder / "sheet.csv").read_text("utf-8")
    (site.folder / "corrected.csv").write_text(sheet.replace("Cup", "Mug"), "utf-8")
    assert site.run(CARRYING_ON).splitlines()[-1] == str(
        [
            ("盘 1/2a", "Dish", "Two\nlines", "", "published"),
            ("007", "Mug", "Chipped", "", "published"),
            ("9", "Bar", "", "", "draft"),
        ]
    )
