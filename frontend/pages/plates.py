"""A plate: exhibits printed at a stated ratio to life, with captions and permanent addresses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from frontend.feeds.site import Site
from frontend.pages.chrome import Chrome
from frontend.pages.exhibits import was_warned
from frontend.pages.labels import labels_of
from frontend.pages.specimens import Bar, Specimen, specimens
from museum.audience import PUBLIC, Audience
from museum.models import Exhibit

# Millimetres. Both A4 and Letter have this much room between the heading and a caption: see plate.css.
WIDTH, HEIGHT = 180, 185
BAR, OWN_BAR = 50, 25
REDUCTIONS = (0.1, 0.2, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 50, 100, 200, 500, 1000)
DOTS = 200 / 25.4  # to a millimetre


@dataclass(frozen=True)
class Ratio:
    reduction: float
    room: float = BAR  # for its bar

    def __str__(self) -> str:
        return f"1:{self.reduction:g}" if self.reduction >= 1 else f"{1 / self.reduction:g}:1"

    @property
    def bar(self) -> Bar:
        return Bar.within(self.room * self.reduction)

    @property
    def bar_width(self) -> float:
        return self.bar.length / self.reduction


@dataclass(frozen=True)
class Figure:
    numbers: Sequence[int]
    specimen: Specimen
    permalink: str
    ratio: Ratio
    is_public: bool

    @property
    def width(self) -> float:
        return self.specimen.box.width / self.ratio.reduction

    @property
    def height(self) -> float:
        return self.specimen.box.height / self.ratio.reduction

    @property
    def source(self) -> str:
        """The smallest picture that prints sharply, as a plate may have hundreds."""
        view, scale = self.specimen.view, self.specimen.scale
        assert view
        assert scale
        needed = scale.picture[0] / self.ratio.reduction * DOTS
        sharp = (name for name, size in view.file.thumbnails.items() if size[0] >= needed)
        return next(map(view.asset.rendition_url, sharp), view.file.largest)


def least_reduction(specimen: Specimen) -> float:
    """At which it fits on a page."""
    needed = max(specimen.box.width / WIDTH, specimen.box.height / HEIGHT) if specimen.scale else 0
    return next((each for each in REDUCTIONS if each >= needed), -(-needed // 1000) * 1000)


def plate(
    request: HttpRequest,
    title: str,
    exhibits: Sequence[Exhibit],
    audience: Audience,
    numbers: Mapping[int, Sequence[int]] | None = None,
) -> HttpResponse:
    """In the order given, less any that the audience may not see. It reads `?ratio=`, such as 1:4.

    A sensitive exhibit has a picture only if the request has been through `exhibits.warning`.
    `numbers` has those that a checklist gives each exhibit, by its id. Without it they are counted from 1.
    """
    visible = set(audience.confirm([exhibit.pk for exhibit in exhibits]))
    shown = [exhibit for exhibit in exhibits if exhibit.pk in visible]
    public = set(PUBLIC.confirm(list(visible))) if audience.staff else visible
    found = specimens(labels_of(shown, audience, warned=was_warned(request)))
    offered = {str(ratio): ratio for ratio in map(Ratio, REDUCTIONS)}
    chosen = offered.get(request.GET.get("ratio", ""))
    ratio = chosen or Ratio(max([1, *map(least_reduction, found)]))
    site, figures = Site(Chrome(request).origin), []
    for number, specimen in enumerate(found, 1):
        least = least_reduction(specimen)
        own = Ratio(least, OWN_BAR) if least > ratio.reduction else ratio
        exhibit = specimen.label.exhibit
        numbered = numbers[exhibit.pk] if numbers else [number]
        figures.append(
            Figure(numbered, specimen, site.permalink(exhibit.accession), own, exhibit.pk in public)
        )
    context = {
        "title": title,
        "ratio": ratio,
        "chosen": chosen,
        "ratios": offered.values(),
        "parameters": [
            (name, value) for name, values in request.GET.lists() if name != "ratio" for value in values
        ],
        "scaled": [figure for figure in figures if figure.specimen.scale],
        "unscaled": [figure for figure in figures if not figure.specimen.scale],
    }
    return render(request, "site/plate.html", context)
