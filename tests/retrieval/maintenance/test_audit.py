import operator
import os
import shutil
from pathlib import Path

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from museum.models import Asset, ImportRow, ImportRun, Leftover
from retrieval import tasks
from retrieval.index.snapshots import latest_snapshot, snapshot_folder
from retrieval.models import Description, Job
from retrieval.worker.garbage_collection import deletion_paused
from tests.damaging import audit
from tests.making import exhibit, picture


@pytest.fixture
def assets(indexed, settings, tmp_path, monkeypatch):
    settings.MEDIA_ROOT = tmp_path / "files"
    monkeypatch.setattr(tasks.Isolated, "__call__", staticmethod(operator.call))
    for size in range(30, 35):
        exhibit(f"e{size}", image=picture(size=size))
    indexed()
    return list(Asset.objects.order_by("pk"))


def test_a_sound_site_passes(assets):
    assert audit() == (True, ["Nothing is damaged. 0 files are orphaned."])


def test_what_is_derived_is_found_damaged_and_computed_again(assets):
    described = Description.objects.exclude(descriptor="classic@0").values_list(
        "asset", "descriptor", "arrays"
    )
    sound = set(described)
    default_storage.delete(assets[0].rendition_name("tile-1-0-0.jpg"))
    classic = Description.objects.filter(descriptor="classic")
    classic.filter(asset=assets[1]).delete()
    classic.filter(asset=assets[2]).update(arrays=b"rubbish")
    classic.filter(asset=assets[3]).update(version=0)
    Job.objects.filter(asset=assets[4], descriptor="classic").update(version=0)
    (snapshot_folder(latest_snapshot().name) / "ids.bin").write_bytes(bytes(8))
    passed, lines = audit()
    assert not passed
    assert [line.partition(" (")[0] for line in sorted(lines)] == [
        "altered: classic of e32",
        "altered: the index",
        "missing: classic of e31",
        "missing: renditions of e30",
        "stale: classic of e33",
        "stale: classic of e34",
    ]
    assert "Repaired 6 of 6 faults." in audit("--repair")[1]
    assert audit()[0]
    assert set(described.all()) == sound


def test_missing_and_altered_originals_come_back_from_a_backup(assets, tmp_path):
    shutil.copytree(tmp_path / "files", tmp_path / "backup" / "files")
    missing, altered = (Path(asset.file.path) for asset in assets[:2])
    missing.unlink()
    altered.write_bytes(picture("bar"))
    passed, lines = audit("--repair")
    assert not passed
    assert {f"missing: {assets[0].file.name} of e30 ({assets[0].filename})", "Repaired 0 of 2 faults."} < {
        *lines
    }
    assert audit("--backup", tmp_path / "backup")[0]
    assert [missing.read_bytes(), altered.read_bytes()] == [picture(size=30), picture(size=31)]


def test_only_old_orphans_that_no_undo_needs_are_deleted(assets, tmp_path):
    for asset in assets[:2]:
        asset.exhibit.delete()
    Leftover.objects.update(due=timezone.now())
    run = ImportRun.objects.create(state="imported")
    changes = {"files": [[{"file": assets[1].file.name, "mask": ""}], []]}
    ImportRow.objects.create(
        run=run, number=2, exhibit_id=assets[2].exhibit_id, outcome="changed", changes=changes
    )
    (tmp_path / "files" / "originals" / "cut-off.partial").touch()
    for path in (tmp_path / "files").rglob("*"):
        os.utime(path, (0, 0))
    default_storage.save("originals/new.png", ContentFile(b"about to be used"))
    passed, lines = audit()
    assert passed
    assert {f"orphaned: {assets[0].file.name}", "orphaned: originals/cut-off.partial"} < set(lines)
    assert audit("--delete-orphans")[1][1:] == [
        "orphaned: originals/new.png",
        "Nothing is damaged. 1 files are orphaned.",
    ]
    assert [default_storage.exists(asset.file.name) for asset in assets[:3]] == [False, True, True]


def test_old_files_stay_while_their_exhibit_can_be_brought_back_or_a_backup_runs(assets, tmp_path):
    assets[0].exhibit.delete()
    for path in (tmp_path / "files").rglob("*"):
        os.utime(path, (0, 0))
    assert audit("--delete-orphans")[1][0] == "Deleted 0 orphaned files."
    Leftover.objects.update(due=timezone.now())
    with deletion_paused():
        assert not audit("--delete-orphans")[0]
    assert default_storage.exists(assets[0].file.name)
