"""A pot's profile: its section in a plane through the axis."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self, TypedDict

import numpy as np
from scipy.spatial import KDTree

from retrieval.arrays import Arrays

POINTS = 256
LIP = 0.04  # of the radius: how far below the top the rim is measured
SMALLEST_POT, LARGEST_POT = 0.015, 2.5  # metres across


class Facts(NamedTuple):
    """What is known of a profile. Each is a number, or a column of them."""

    radial: float = 0  # whether the axis is known; it then lies at radius 0
    whole: float = 0  # whether it goes from the rim to the axis
    rim: float = 1  # whether its top is the pot's rim, and not a break
    foot: float = 0  # likewise, its bottom
    walled: float = 0  # whether it has the inner surface too
    degrees: float = 360  # of the circle that a scan covers
    size: float = 1  # the diagonal of its bounds, in the units of its file
    metres: float = 0  # in one of those units, if that is known
    upright: float = 1  # whether it is surely the right way up


class Measures(TypedDict):
    rim_diameter: float | None  # to the outside of the lip
    greatest_diameter: float
    unit: str | None  # None for the file's own
    degrees: int


@dataclass(frozen=True, eq=False)
class Profile:
    """Points on the surfaces, in units of its size. The first is the top; any first few are spread out."""

    points: np.ndarray  # (POINTS, 2) radius and height
    directions: np.ndarray  # (POINTS,) of the tangent, in radians, either way along it
    facts: Facts

    @classmethod
    def through(cls, points: np.ndarray, directions: np.ndarray, facts: Facts) -> Self:
        """From any number of points along it, by farthest-point sampling."""
        size, heights = float(np.hypot(*np.ptp(points, axis=0))), points[:, 1]
        points = (points - (0 if facts.radial else points[:, 0].min() - size / 2, heights.max())) / size
        places, top = points[:, 0] + 1j * points[:, 1], np.flatnonzero(points[:, 1] > -0.01)
        chosen, apart = [top[np.argsort(points[top, 0])[len(top) // 2]]], np.full(len(points), np.inf)
        for _ in range(POINTS - 1):
            chosen.append(np.minimum(apart, np.abs(places - places[chosen[-1]]), out=apart).argmax())
        return cls(points[chosen], directions[chosen], facts._replace(size=size))

    @classmethod
    def along(cls, line: np.ndarray, facts: Facts, kept: np.ndarray | slice = np.s_[:]) -> Self:
        """From an (n, 2) line whose points lie close together."""
        steps = np.gradient(line, axis=0)
        return cls.through(line[kept], np.arctan2(steps[:, 1], steps[:, 0])[kept], facts)

    @classmethod
    def stored(cls, table: np.ndarray, facts: np.ndarray) -> Self:
        return cls(table[:, :2].astype(np.float32), table[:, 2].astype(np.float32), Facts(*facts.tolist()))

    @cached_property
    def spacing(self) -> float:
        return float(KDTree(self.points).query(self.points, k=3)[0][:, 1:].mean())

    @cached_property
    def outer(self) -> np.ndarray:
        """(POINTS,) whether each point is in the silhouette, which is all that a photograph shows."""
        radii, heights = self.points.T
        level = np.abs(heights - heights[:, None]) <= self.spacing * 0.7
        return radii >= np.where(level, radii, -np.inf).max(axis=1) - self.spacing

    def doubled(self, thickest: float) -> float:
        """The share of it that has another surface straight across the wall."""
        places = self.points[:, 0] + 1j * self.points[:, 1]
        offsets = (places - places[:, None]) * np.exp(-1j * self.directions)[:, None]
        along, across = np.abs(offsets.real), np.abs(offsets.imag)
        return float(((along < self.spacing) & (across > 0.006) & (across < thickest)).any(axis=1).mean())

    def about_rim(self, reach: float) -> Self:
        near = np.hypot(*(self.points - self.points[0]).T) < reach
        return self.through(self.points[near], self.directions[near], self.facts._replace(whole=False))

    def measures(self, has_rim: bool) -> Measures:
        """Of a sherd. A file that would make its pot absurdly large or small has its unit wrong."""
        radii, heights = self.points.T
        rim, widest = (
            2 * self.facts.size * float(each.max()) for each in (radii[heights > -LIP * radii[0]], radii)
        )
        known = SMALLEST_POT < widest * self.facts.metres < LARGEST_POT
        factor = 1000 * self.facts.metres if known else 1
        return Measures(
            rim_diameter=float(f"{rim * factor:.3g}") if has_rim else None,
            greatest_diameter=float(f"{widest * factor:.3g}"),
            unit="mm" if known else None,
            degrees=round(self.facts.degrees),
        )


def spaces_of(source: str) -> tuple[str, str]:
    return f"{source}-profiles", f"{source}-profile-facts"


def as_arrays(source: str, profiles: Sequence[Profile]) -> Arrays:
    """A row for each way of reading one file: facing left or right, or either way up."""
    table = np.array([np.c_[each.points, each.directions] for each in profiles], np.float16)
    facts = np.array([each.facts for each in profiles], np.float32)
    arrays = table.reshape(-1, POINTS, 3), facts.reshape(-1, len(Facts._fields))
    return dict(zip(spaces_of(source), arrays, strict=True))
