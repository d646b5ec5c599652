"""What is timed at which size, and the targets."""

import io
import platform
import time
from collections.abc import Collection, Sequence
from pathlib import Path

from django.core.management import CommandError, call_command

from museum.backends.cores import usable_cores
from museum.backends.database import on_postgresql
from museum.models import Exhibit, Image
from retrieval.evaluation.report import Cell, Report
from retrieval.evaluation.speed import crowds, harvesting, indexing, inputs, peers, ranking, visiting
from retrieval.evaluation.speed.running import running
from retrieval.evaluation.speed.synthesis import grow_to, real_exhibits

PARTS = ("indexing", "visiting", "crowd", "harvesting", "agreement", "encoder", "peers")
SIZES = (2000, 100_000)
MILLION = 1_000_000


def seed(dataset: Path | None) -> None:
    """The real exhibits, with every descriptor."""
    if dataset:
        call_command("import_collection", dataset / "catalogue.csv", "--publish", stdout=io.StringIO())
    with running("--sample") as site:
        site.wait_until_idle()


def time_site(report: Report, size: int, parts: Collection[str]) -> None:
    national = size >= MILLION
    table = report.table(f"At {size:,} exhibits", "Milliseconds, as the client sees them.", 0)
    whole = report.table("The whole site", "Server, worker and their children.", 2)
    start = time.monotonic()
    with running() as site:
        whole[f"{size:,}", "restart to first result, s"] = Cell(
            time.monotonic() - start, at_most=30 if national else 5
        )
        site.wait_until_idle()
        harvesting.wait_for_datestamps(site)  # or the worker would be busy with them meanwhile
        if "harvesting" in parts:
            harvests = report.table(
                "A full harvest", "Records a second, as a client that parses them sees it.", 0
            )
            harvesting.time_harvests(site, harvests, f"{size:,}")
        if "visiting" in parts:
            visiting.time_queries(site, table)
            visiting.time_rounds(site, table, 100 if on_postgresql() else 50 if national else 25)
            visiting.time_pages(site, table, None if national else 100)
            visiting.time_publishing(site, table)
            site.wait_until_idle()
        if "crowd" in parts:
            with indexing.added(Image, ".jpg", inputs.photographs(150, 800)):
                crowds.time_crowd(site, table)
            site.wait_until_idle()
            crowds.time_class(site, table)
        site.measure_memory()
        memory = 2.5 if size <= SIZES[0] else 6
        whole[f"{size:,}", "peak memory, GB"] = Cell(site.peak_bytes / 1e9, at_most=memory)


def measure(dataset: Path | None, sizes: Sequence[int], parts: Collection[str]) -> Report:
    seed(dataset)
    if Exhibit.objects.count() > max(min(sizes), real_exhibits().count()):
        raise CommandError(f"The kept site has already grown past {min(sizes):,} exhibits.")
    report = Report(
        f"Speed on {usable_cores()} cores ({platform.machine()}), "
        f"on collections synthesised from {real_exhibits().count():,} exhibits"
    )
    rivals = report.table(
        "Beside the peers", "Median milliseconds. IVF is tuned to 95% of the exact top 20.", 1
    )
    if "indexing" in parts:
        table = report.table("Indexing", "Photographs are JPEGs of 1,600 pixels.", 2)
        with running() as site:
            indexing.time_indexing(site, table)
    if "encoder" in parts:
        note = "SigLIP 2 on one thread. The median time, and the least cosine with float32's embedding."
        peers.compare_encoders(report.table("Encoding one image", note))
    for size in sorted(sizes):
        grow_to(size)
        if {"visiting", "crowd", "harvesting"} & set(parts):
            time_site(report, size, parts)
        if "agreement" in parts and size > SIZES[0]:
            note = (
                "The share of the exact top 20 that the two stages return. A cell is empty where so few "
                "exhibits pass the filter that all are ranked."
            )
            ranking.measure_agreement(
                report.table("Agreement", note), f"{size:,}", 4 if size >= MILLION else 15
            )
        if "peers" in parts and size > SIZES[0]:
            peers.compare_feedback(rivals, f"{size:,}", 4)
    if "indexing" in parts:
        indexing.time_import(table)
        indexing.time_lido_import(table)
    return report
