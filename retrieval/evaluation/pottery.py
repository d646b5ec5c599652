"""`benchmark pottery`: whether simulated sherds, and other people's drawings, find their vessels."""

import csv
import io
import json
import re
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
import trimesh
from django.conf import settings
from PIL import Image, ImageDraw
from trimesh.exchange.ply import export_ply

from museum.audience import PUBLIC
from museum.media.meshes import Model
from museum.media.meshes.rendering.raycast import Scene
from museum.media.meshes.rendering.studio import photograph, viewpoint
from museum.media.meshes.rendering.surface import dressed
from retrieval.evaluation.bench import CATALOGUES, NO_QUERY, Bench, contender
from retrieval.evaluation.report import Cell, Report
from retrieval.evaluation.sherds import Breakage, broken, section_of, turned
from retrieval.mesh.shape import Shape
from retrieval.pottery.descriptors import SCANNED, SKETCHED
from retrieval.search.query import Evidence, Query, Upload, describe
from retrieval.search.sessions import Window, start

MEDIA = {"model": "3D models", "section": "section drawings", "photograph": "photographs"}
BREAKAGES = {
    "50 to 100°": Breakage(),
    "100 to 180°": Breakage(degrees=(100, 180)),
    "30 to 50°, half as deep": Breakage(degrees=(30, 50), depth=(0.15, 0.35)),
    "15 to 30°, half as deep": Breakage(degrees=(15, 30), depth=(0.15, 0.35)),
    "Three times the noise, twice as oval": Breakage(noise=0.006, ovality=0.03),
    "Six times the noise, four times as oval": Breakage(noise=0.012, ovality=0.06),
}
FIRST, IN_FIVE, IN_THREE, SECONDS = 0.8, 0.97, 0.7, 2
SERIES = {"drag": "dr", "curle": "cu", "lud": "lu"}


def form_of(name: str) -> str:
    """`dr27` for both `dr27a` and `Drag.27`, and `dr18-31` for both `dr18-31r` and `Drag.18_31`."""
    drawn = re.match(r"(drag|curle|lud)[._]?(\d+(?:_\d+)?|[a-z]+)", name.lower())
    return SERIES[drawn[1]] + drawn[2].replace("_", "-") if drawn else re.sub(r"(?<=\d)[abcr]$", "", name)


def inked(outline: np.ndarray, solid: bool) -> bytes:
    """A PNG of an outline whose y goes down."""
    points = (outline - outline.min(axis=0)) / np.ptp(outline, axis=0).max() * 700 + 50
    picture, file = Image.new("L", tuple((points.max(axis=0) + 50).astype(int)), 255), io.BytesIO()
    ImageDraw.Draw(picture).polygon(list(map(tuple, points)), 0 if solid else None, 0, 3)
    picture.save(file, "PNG")
    return file.getvalue()


def as_ply(model: Model) -> bytes:
    return bytes(export_ply(trimesh.Trimesh(model.vertices, model.faces, process=False)))


def write_catalogue(sections: dict[str, np.ndarray], folder: Path) -> None:
    """Each vessel three times: as a model, a drawing that faces left, and a picture from a little above."""
    folder.mkdir(exist_ok=True)
    chance, rows = np.random.default_rng(0), [("accession", "title", "images", "models")]
    for name, section in sections.items():
        vessel = turned(section)
        (folder / f"{name}.ply").write_bytes(as_ply(vessel))
        (folder / f"{name}.png").write_bytes(inked(-section, solid=True))
        shot = photograph(Scene(dressed(vessel)), viewpoint(0, chance.uniform(0, 20)), 600).cut_out()
        Image.fromarray(shot.pixels).save(folder / f"{name}.jpg", quality=90)
        rows += [
            (f"model-{name}", name, "", f"{name}.ply"),
            (f"section-{name}", name, f"{name}.png", ""),
            (f"photograph-{name}", name, f"{name}.jpg", ""),
        ]
    with (folder / CATALOGUES["whole"]).open("w", newline="") as file:
        csv.writer(file).writerows(rows)


class Pottery:
    def __init__(self, dataset: Path, every: int) -> None:
        self.dataset, self.report = dataset, Report("Sherds and profiles")
        traced = {path.stem: json.loads(path.read_text()) for path in sorted(dataset.glob("profiles/*.json"))}
        self.sections = {name: section_of(np.c_[each["rho"], each["z"]]) for name, each in traced.items()}
        write_catalogue(self.sections, settings.DATA_DIR / "pottery")
        self.bench = Bench(settings.DATA_DIR / "pottery", (), (), every)
        self.bench.load("whole")

    def found(self, evidence: Evidence, medium: str) -> list[str]:
        """The vessels' names in order, with only one medium on show."""
        bench = self.bench
        names = {bench.ids[f"{medium}-{name}"]: name for name in self.sections}
        view = bench.without(set(bench.view.index.ids.tolist()) - set(names))
        return [names[pk] for pk in bench.rank(contender("best"), NO_QUERY, view=view, evidence=evidence).ids]

    def sherds(self, breakage: Breakage, rounds: int = 1) -> Iterator[tuple[str, Model]]:
        """Of the forms that no setting was chosen on."""
        chance, names = np.random.default_rng(17), list(self.sections)[1::2][:: self.bench.every]
        for name in self.bench.each(names * rounds, "sherds"):
            yield name, broken(self.sections[name], breakage, chance)

    def by_sherds(self) -> None:
        table = self.report.table("Simulated rim sherds", f"Among {len(self.sections)} vessels.")
        for label, breakage in BREAKAGES.items():
            usual, places = breakage == Breakage(), dict[str, list[int]]()
            for name, sherd in self.sherds(breakage, 4 if usual else 1):
                (evidence := Evidence()).add("mesh", Shape(sherd), "best", quick=True)
                rows = {label: (evidence, "model")}
                if usual:
                    rows |= {f"{label}, among {MEDIA[each]}": (evidence, each) for each in list(MEDIA)[1:]}
                    rows[f"{label}, as a whole model"] = _without(SCANNED, evidence), "model"
                for row, asked in rows.items():
                    places.setdefault(row, []).append([*self.found(*asked), name].index(name))
            for row, each in places.items():
                aimed = usual and row == label
                table[row, "First"] = Cell(fmean(at < 1 for at in each), FIRST if aimed else None)
                table[row, "In five"] = Cell(fmean(at < 5 for at in each), IN_FIVE if aimed else None)

    def by_drawings(self) -> None:
        table = self.report.table("Drawn profiles", "The place of the drawing's form among the models.", 2)
        forms, places = set(map(form_of, self.sections)), dict[str, list[int]]()
        drawings = [
            each for each in sorted(self.dataset.glob("drawings/*.svg")) if form_of(each.stem) in forms
        ]
        for path in self.bench.each(drawings[:: self.bench.every], "drawings"):
            line = np.array(re.findall(r"(-?[\d.]+),(-?[\d.]+)", path.read_text()), float)
            sketched = describe(Query(sketch={"strokes": [line.tolist()]}))
            for way, evidence in {
                "Sketched": sketched,
                "Mirrored": describe(Query(sketch={"strokes": [(line * (-1, 1)).tolist()]})),
                "Uploaded": describe(Query(), Upload(inked(line, solid=False))),
                "As any sketch": _without(SKETCHED, sketched),
            }.items():
                place = list(map(form_of, self.found(evidence, "model"))).index(form_of(path.stem)) + 1
                table[path.stem, way] = Cell(place)
                places.setdefault(way, []).append(place)
        for way, each in places.items():
            table["In three", way] = Cell(
                fmean(at <= 3 for at in each), IN_THREE if way == "Sketched" else None
            )

    def among(self, size: int) -> None:
        """The others are the same vessels, bent and stretched, so many are very like the right one."""
        self.bench.size = size
        self.bench.load("whole")
        table, seconds, places = (
            self.report.table(f"Among {size:,} vessels", "From the file to a page."),
            [],
            [],
        )
        for name, sherd in self.sherds(Breakage()):
            upload, started = Upload(mesh=as_ply(sherd)), time.perf_counter()
            ids = start(Query(), PUBLIC, Window(), upload).ids
            seconds.append(time.perf_counter() - started)
            right = {self.bench.ids[f"{medium}-{name}"] for medium in MEDIA}
            places.append(next((at for at, pk in enumerate(ids) if pk in right), len(ids)))
        table["50 to 100°", "First"] = Cell(fmean(at < 1 for at in places))
        table["50 to 100°", "In five"] = Cell(fmean(at < 5 for at in places))
        table["50 to 100°", "Seconds, p50"] = Cell(float(np.median(seconds)))
        table["50 to 100°", "Seconds, p95"] = Cell(float(np.percentile(seconds, 95)), at_most=SECONDS)


def _without(source: str, evidence: Evidence) -> Evidence:
    return replace(evidence, arrays={key: each for key, each in evidence.arrays.items() if source not in key})


def measure(dataset: Path, every: int, size: int) -> Report:
    pottery = Pottery(dataset, every)
    pottery.by_sherds()
    pottery.by_drawings()
    if size:
        pottery.among(size)
    return pottery.report
