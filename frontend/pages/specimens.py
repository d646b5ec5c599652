"""Exhibits ready to be drawn at a scale, for their pages, comparisons and plates. Lengths are millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import floor, log10
from typing import NamedTuple

import numpy as np
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from frontend.pages.labels import ExhibitLabel, View
from museum.scale import Doubt, Extent, Scale, is_unit_believed, scale_of, size_of
from retrieval.index.extents import extents_of
from retrieval.worker.renditions import shows_its_file

MARGIN = 0.02  # of the object's longer side: an outline may fall just inside it
DOUBTS = {
    Doubt.UNMEASURED: gettext_lazy("Size unknown"),
    Doubt.UNPICTURED: gettext_lazy("No picture to draw to scale"),
    Doubt.UNMATCHED: gettext_lazy("Scale unknown: the picture cannot be matched to the dimensions"),
}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Specimen:
    """One view of an exhibit, with its scale or the reason that it has none."""

    label: ExhibitLabel
    view: View | None
    found: Scale | Doubt
    sides: tuple[float, ...] = ()  # of a model whose unit is believed

    @property
    def scale(self) -> Scale | None:
        return self.found if isinstance(self.found, Scale) else None

    @property
    def in_metres(self) -> bool:
        """After a change of unit, the display model has the old one until it is made again."""
        return bool(self.sides and self.view and shows_its_file(self.view.asset))

    @property
    def note(self) -> str:
        if isinstance(self.found, Doubt):
            return str(DOUBTS[self.found])
        return _("Approximate scale") if self.found.approximate else ""

    @property
    def size(self) -> str:
        return self.label.exhibit.dimensions or self.model_size

    @property
    def model_size(self) -> str:
        if not self.sides:
            return ""
        width, height, depth = map(length_name, self.sides)
        words = _("The 3D model is %(height)s high, %(width)s wide and %(depth)s deep")
        return words % {"width": width, "height": height, "depth": depth}

    @cached_property
    def box(self) -> Box:
        """The part of the picture that is drawn."""
        assert self.scale
        outline = self.scale.outline
        margin = MARGIN * np.ptp(outline, axis=0).max()
        low, high = np.clip(
            [outline.min(axis=0) - margin, outline.max(axis=0) + margin], 0, self.scale.picture
        )
        return Box(*low.tolist(), *(high - low).tolist())

    @property
    def footing(self) -> float:
        """How much of the box lies below the object."""
        assert self.scale
        return self.box.y + self.box.height - float(self.scale.outline[:, 1].max())

    @property
    def points(self) -> str:
        assert self.scale
        return " ".join(f"{x:.5g},{y:.5g}" for x, y in self.scale.outline)


def each_view(label: ExhibitLabel, extents: dict[int, Extent]) -> list[Specimen]:
    dimensions, found = label.exhibit.dimensions, []
    fitted_to = dimensions
    sides = [each.sides for view in label.views if (each := extents.get(view.asset.pk)) and each.sides]
    if sides and not size_of(dimensions):  # then the photographs are fitted to the model
        fitted_to = "W. {:.2f} mm; H. {:.2f} mm; depth {:.2f} mm".format(*sides[0])
    for view in label.views:
        if extent := extents.get(view.asset.pk):
            if extent.sides and is_unit_believed(dimensions, extent.sides):
                found.append(Specimen(label, view, scale_of(dimensions, extent), extent.sides))
            else:
                principal = view.is_model or view is label.views[0]
                found.append(Specimen(label, view, scale_of(fitted_to, extent, principal=principal)))
        else:
            found.append(Specimen(label, view, Doubt.UNMATCHED if size_of(fitted_to) else Doubt.UNMEASURED))
    return found


def scales_of(label: ExhibitLabel) -> list[Specimen]:
    return each_view(label, extents_of(view.asset for view in label.views))


def specimens(labels: Sequence[ExhibitLabel]) -> list[Specimen]:
    """Each exhibit in the first of its views that has the surest scale."""
    extents = extents_of(view.asset for label in labels for view in label.views)
    return [
        min(each_view(label, extents), key=lambda each: each.scale.approximate if each.scale else 2)
        if label.views
        else Specimen(
            label, None, Doubt.UNPICTURED if size_of(label.exhibit.dimensions) else Doubt.UNMEASURED
        )
        for label in labels
    ]


def length_name(length: float) -> str:
    unit, size = ("m", 1000) if length >= 1000 else ("cm", 10) if length >= 10 else ("mm", 1)
    return f"{float(f'{length / size:.3g}'):g} {unit}"


class Bar(NamedTuple):
    length: float
    name: str

    @classmethod
    def within(cls, room: float) -> "Bar":
        """The longest of 1, 2, 5, 10 and so on that fits."""
        power = 10.0 ** floor(log10(room))
        length = max(step * power for step in (1, 2, 5) if step == 1 or step * power <= room)
        return cls(length, length_name(length))
