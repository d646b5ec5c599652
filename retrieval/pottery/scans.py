"""The profile of a scanned pot or sherd."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import cv2
import numpy as np
from scipy.spatial import KDTree

from museum.media.meshes import Model
from retrieval.mesh.moments import spread_faces
from retrieval.mesh.shape import Shape
from retrieval.pottery.axis import ROUGHLY, Axis, estimated_axis
from retrieval.pottery.profile import Facts, Profile
from retrieval.pottery.ridges import piled, pixel_for, ridges

SAMPLES, COARSE, NORMALS, NEIGHBOURS = 60_000, 20_000, 1500, 100  # bounds on work
SECTORS, WEDGE = 72, 8  # of the circle; and those that are read of a wide piece, since no pot is quite round
NARROWEST, WIDE, WHOLE = 25, 130, 220  # degrees
# Chosen on half the forms and a third of PSB train: of the surface, the least that must agree with the axis,
# lie on the profile, and not be level. And the most surface in a profile, by its size.
AGREEING, ON_PROFILE, SLOPING, LONGEST = 0.5, 0.8, 0.25, 5.0
LEVEL = 0.015  # of the profile's size: an edge that varies no more in height was made on the wheel


@dataclass(frozen=True)
class Surface:
    """Some points of a model, in units of its spread, with their normals."""

    points: np.ndarray
    normals: np.ndarray
    roughness: float

    @classmethod
    def of(cls, shape: Shape) -> Self:
        """Normals are of planes through a point's neighbours, since a fine scan's triangles are mostly noise.

        Neighbours that face the other way are left out: they are on the far side of the wall.
        """
        model, points = shape.scene.model, shape.spread(COARSE)
        at = np.random.default_rng(0).choice(COARSE, NORMALS, replace=False)
        near = KDTree(points, balanced_tree=False, compact_nodes=False).query(points[at], NEIGHBOURS)[1]
        faces = model.faces[spread_faces(shape.moments.areas, COARSE)]
        facing = Model(model.vertices, faces).cross_products()
        shares = (facing[near] @ facing[at, :, None] >= 0).astype(np.float32)
        shares /= shares.sum(axis=1, keepdims=True).clip(1)
        offsets = points[near] - shares.mT @ points[near]
        variances, axes = np.linalg.eigh((shares * offsets).mT @ offsets)
        return cls(points[at].astype(float), axes[..., 0], float(np.median(variances[:, 0]).clip(0) ** 0.5))

    @cached_property
    def frame(self) -> np.ndarray:
        """(3, 3) columns: two directions in the piece's plane, and the one that it mostly faces."""
        return np.linalg.eigh(self.normals.T @ self.normals)[1]

    @cached_property
    def slopes(self) -> np.ndarray:
        """(n,) in degrees, from the piece's plane."""
        return np.degrees(np.arccos(np.abs(self.normals @ self.frame[:, 2]).clip(max=1)))

    @property
    def is_slab(self) -> bool:
        """Whether it is a thin and nearly convex piece, as a sherd is."""
        flattened = (self.points @ self.frame).astype(np.float32)
        spreads, plan = flattened.std(axis=0), flattened[:, :2].copy()
        if np.median(self.slopes) > 30 or spreads[2] > 0.35 or spreads[:2].min() < 0.25:
            return False
        covered = len(np.unique(np.floor(plan * 6), axis=0)) / 36
        return covered > cv2.contourArea(cv2.convexHull(plan))


class Revolved:
    """A model's surface about an axis."""

    def __init__(self, shape: Shape, axis: Axis) -> None:
        radii, heights, angles = axis.cylindrical(shape.spread(SAMPLES))
        self.points = np.c_[radii, heights]
        self.weights = 1 / (radii + 0.03 * radii.max())  # so that they add up to the angle covered
        self.sectors = ((angles / (2 * np.pi) + 0.5) * SECTORS).astype(int) % SECTORS
        amounts = np.bincount(self.sectors, radii, SECTORS)
        self.covered = amounts > 0.15 * np.percentile(amounts[amounts > 0], 75)
        self.degrees = float(self.covered.mean() * 360)

    @cached_property
    def part(self) -> np.ndarray | slice:
        """All of a narrow piece, and of a wide one the wedge with the sharpest profile, clear of handles."""
        if self.degrees < WIDE:
            return np.s_[:]
        wedges = [(self.sectors - start) % SECTORS < WEDGE for start in np.flatnonzero(self.covered)[::6]]
        pixel = 2 * pixel_for(self.points)
        return max(wedges, key=lambda at: np.square(piled(self.points[at], self.weights[at], pixel)[0]).sum())

    def is_level(self, up: int) -> bool:
        tops = np.full(SECTORS, -np.inf)
        np.maximum.at(tops, self.sectors, up * self.points[:, 1])
        low, high = np.percentile(tops[self.covered], [35, 90])
        return bool(high - low < LEVEL * np.hypot(*np.ptp(self.points, axis=0)))

    def ways_up(self) -> list[int]:
        """A pot holds more above its floor than its foot does below. With no floor, or two, either way."""
        radii, heights = self.points.T
        floor = heights[radii < 0.15 * radii.max()]
        if len(floor) < len(radii) / 1000 or np.ptp(np.percentile(floor, [5, 95])) > 0.6 * np.ptp(heights):
            return [1, -1]
        return [1] if radii @ (heights - floor.mean()) > 0 else [-1]


def scanned_profiles(shape: Shape, surface: Surface) -> list[Profile]:
    """None, unless the model is all or a good part of something turned on a wheel."""
    axis = estimated_axis(surface.points, surface.normals)
    agreeing = np.abs(axis.twists(surface.points, surface.normals)) < ROUGHLY
    # A plane agrees with any axis that stands on it.
    sloping = np.abs(surface.normals @ axis.direction) < 0.99
    if sloping.mean() < SLOPING or agreeing[sloping].mean() < AGREEING:
        return []
    revolved = Revolved(shape, axis)
    if revolved.degrees < NARROWEST:
        return []
    points, directions = ridges(
        revolved.points[revolved.part], revolved.weights[revolved.part], surface.roughness
    )
    size, whole = np.hypot(*np.ptp(revolved.points, axis=0)), revolved.degrees >= WHOLE
    reach = (0.03 if whole else 0.012) * size + 2 * surface.roughness
    checked = revolved.points[::30] if whole else revolved.points[revolved.part][::10]
    if len(points) < 50 or (KDTree(points).query(checked)[0] < reach).mean() < ON_PROFILE:
        return []
    facts = Facts(radial=True, whole=whole, degrees=revolved.degrees, metres=shape.model.metres)
    points *= (
        shape.size
        * np.ptp(shape.model.vertices, axis=0).max()
        / np.ptp(shape.scene.model.vertices, axis=0).max()
    )
    first = Profile.through(points, directions, facts)
    if first.spacing * len(first.points) > LONGEST:
        return []
    facts = facts._replace(walled=first.doubled(0.2 if whole else 0.6) > 0.6)
    ways = revolved.ways_up()
    facts = facts._replace(upright=len(ways) == 1)
    return [
        Profile.through(
            points * (1, up),
            directions * up,
            facts._replace(rim=revolved.is_level(up), foot=revolved.is_level(-up)),
        )
        for up in ways
    ]
