"""How quickly files and rows become searchable."""

import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import QuerySet

from museum.importing import runs
from museum.models import Asset, Exhibit, Image, ImportRun, Mesh
from retrieval.evaluation.report import Cell, Table
from retrieval.evaluation.speed import inputs
from retrieval.evaluation.speed.running import COMMAND, Site, wait_until
from retrieval.evaluation.speed.synthesis import PREFIX
from retrieval.models import Job
from retrieval.worker.progress import UNFINISHED

NEW = f"{PREFIX}new-"
PHOTOGRAPHS, ROWS = 80, 20_000


@contextmanager
def added(model: type[Asset], suffix: str, files: Iterable[bytes]) -> Iterator[None]:
    """Exhibits with these files, all queued at one moment, and deleted afterwards."""
    assets: list[Asset] = []
    for content in files:
        assets.append(model())
        assets[-1].attach(ContentFile(content, f"new{suffix}"))
    with transaction.atomic():
        for number, asset in enumerate(assets):
            asset.exhibit = Exhibit.objects.create(
                accession=f"{NEW}{number}", status=Exhibit.Status.PUBLISHED
            )
            asset.save()
    try:
        yield
    finally:
        new_exhibits().delete()


def new_exhibits() -> QuerySet[Exhibit]:
    return Exhibit.objects.filter(accession__gte=NEW, accession__lt=f"{NEW}~")


def unfinished(**narrowed: bool) -> bool:
    return Job.objects.filter(state__in=UNFINISHED, **narrowed).exists()


def time_photographs(table: Table) -> None:
    with added(Image, ".jpg", inputs.photographs(PHOTOGRAPHS, 1600)):
        start = time.monotonic()
        wait_until(lambda: not unfinished(costly=False), 0.2)
        table["Photographs a second, classic channels", "figure"] = Cell(
            PHOTOGRAPHS / (time.monotonic() - start)
        )
        wait_until(lambda: not unfinished(), 0.2)
        rate = PHOTOGRAPHS / (time.monotonic() - start)
        table["Photographs a second, every channel", "figure"] = Cell(rate, at_least=2.5)


def time_large_file(
    site: Site, table: Table, work: str, content: bytes, seconds: float, gigabytes: float
) -> None:
    """Memory is that of the largest process under the site, which is the one decoding."""
    model, suffix = (Mesh, ".stl") if "scan" in work else (Image, ".tif")
    with added(model, suffix, [content]):
        start, peak = time.monotonic(), 0
        while unfinished():
            children: list[psutil.Process] = site.process.children(recursive=True)
            peak = max(peak, *(child.memory_info().rss for child in children))
            time.sleep(0.1)
        failed = Job.objects.filter(state=Job.State.FAILED, asset__exhibit__in=new_exhibits()).exists()
        table[f"{work}, seconds", "figure"] = Cell(
            None if failed else time.monotonic() - start, at_most=seconds
        )
        table[f"{work}, GB", "figure"] = Cell(peak / 1e9, at_most=gigabytes)


def time_import(table: Table) -> None:
    materials = ["Bronze, gilt", "Jade", "Steel, wood (ash)", "Porcelain"]
    rows = (f'{NEW}{row},Vessel {row},"{materials[row % 4]}",ca. {1000 + row % 900}\n' for row in range(ROWS))
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder) / "rows.csv"
        sheet.write_text("accession,title,material,date\n" + "".join(rows), encoding="utf-8")
        for work, target in ((f"Importing {ROWS:,} rows", 5), ("The same again, unchanged", 2)):
            start = time.monotonic()
            subprocess.run([*COMMAND, "import_collection", str(sheet)], check=True, capture_output=True)
            table[f"{work}, seconds", "figure"] = Cell(time.monotonic() - start, at_most=target)
    run, start = (
        ImportRun.objects.latest("pk"),
        time.monotonic(),
    )  # an import that changed nothing is not kept
    runs.request(run, ImportRun.State.UNDOING)
    runs.advance(run)
    seconds = None if new_exhibits().exists() else time.monotonic() - start
    table["Undoing that import, seconds", "figure"] = Cell(seconds, at_most=5)
    new_exhibits().delete()


def time_lido_import(table: Table) -> None:
    with tempfile.TemporaryDirectory() as folder:
        export = Path(folder) / "records.xml"
        with export.open("w", encoding="utf-8") as file:
            file.writelines(inputs.lido_export(f"{NEW}{row}" for row in range(ROWS)))
        start, peak = time.monotonic(), 0
        command = [*COMMAND, "import_collection", str(export), "--no-media"]
        with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    peak = max(peak, process.memory_info().rss)
                time.sleep(0.1)
        seconds = time.monotonic() - start if new_exhibits().count() == ROWS else None
        table[f"Importing {ROWS:,} LIDO records, seconds", "figure"] = Cell(seconds, at_most=40)
        table[f"Importing {ROWS:,} LIDO records, GB", "figure"] = Cell(peak / 1e9, at_most=0.5)
    new_exhibits().delete()


def time_indexing(site: Site, table: Table) -> None:
    time_photographs(table)
    site.wait_until_idle()
    time_large_file(site, table, "100-megapixel TIFF", inputs.huge_tiff(100), 10, 1)
    site.wait_until_idle()
    time_large_file(site, table, "5-million-triangle scan", inputs.lumpy_pot(5_000_000, 0), 60, 3)
    site.wait_until_idle()
