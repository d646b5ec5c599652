"""Which way is up in a model whose file may have it lying on its side.

Turning an upright model over is worse than leaving a lying one. So +y, which is glTF's convention, stays up
unless the model is a vessel about another axis, or has a flat base that it plainly does not stand on.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from museum.media.meshes.arrays import bounds
from museum.media.meshes.model import Model
from museum.media.meshes.rendering.raycast import Scene
from museum.media.meshes.simplify import coarsened

AS_FILED = "+y"
UPS = ("+y", "-y", "+z", "-z", "+x", "-x")
TRIANGLES = 150_000
VERTICAL = np.array([0.0, 1.0, 0.0])
STEPS = (np.arange(64) + 0.5) / 64 - 0.5  # where rays cross a side of the bounding box
TOUCHING = 0.006  # of the longest side: what lies this near the floor rests on it
# Chosen on half of the models in docs/benchmarks.md, "Standing upright".
ASKEW = 3.0  # the degrees by which a scan may be off level
STEADY = 3.0  # the degrees that a model must be able to lean without falling
LEAST_BASE = 0.22
CLEARLY = 1.5  # how many times better a stance must be than its rival
SLAB = 0.35  # anything lower for its width may be a relief, whose flat back is no base
ROUND = 0.08  # by how much of its radius a vessel may be uneven
HOLLOW = 0.25  # how far down its middle must lie, as a share of its height


@dataclass(frozen=True)
class Stance:
    """A model set down on one side of its bounding box. Its plan is its outline from above."""

    footing: float  # the share of its plan between the points that it rests on; 0 if it would topple
    base: float  # the share of its plan that lies flat on the floor, or is cut open there
    stature: float  # its height over its lesser width
    round: bool  # whether it is a solid of revolution about the vertical
    hollow: bool  # whether the middle of its top lies far down


def way_up(model: Model) -> str:
    """The axis, such as "+z", that should point up. Only the file's own axes are considered."""
    bare = coarsened(Model(model.vertices, model.faces), TRIANGLES)
    stances = {up: stance(bare.upright(up)) for up in UPS}
    filed = stances[AS_FILED]
    if filed.round:  # even mouth down, as a lid or a bell is
        return AS_FILED
    if vessels := [up for up, each in stances.items() if each.round and each.hollow and each.footing]:
        # A dish on a tall foot is hollow at both ends, and the foot is the narrower.
        return min(vessels, key=lambda up: stances[up].footing)
    best, second = sorted(UPS, key=lambda up: -stances[up].base)[:2]
    found = stances[best]
    plain = found.base >= max(LEAST_BASE, CLEARLY * stances[second].base) and found.stature >= SLAB
    # Never upside down: by its geometry, a pedestal table is a statue on its head.
    return best if plain and best != "-y" and found.footing > CLEARLY * filed.footing else AS_FILED


def stance(model: Model) -> Stance:
    """As it stands, with +y up."""
    scene = Scene(_settled(model))
    points, crosses = scene.model.vertices, scene.model.cross_products()
    low, high = bounds(points)
    size = np.maximum(high - low, 1e-6)
    floor = low[1] + TOUCHING * size.max()
    footprint, plan = _outline(points[points[:, 1] <= floor]), max(cv2.contourArea(_outline(points)), 1e-9)
    spanned = cv2.contourArea(footprint) / plan

    x, y, z = _centre(scene.model)
    margin = cv2.pointPolygonTest(footprint, (float(x), float(z)), measureDist=True)
    steady = np.degrees(np.arctan2(margin, y - low[1])) >= STEADY

    below = np.stack(np.meshgrid(STEPS * size[0], -2, STEPS * size[2]), axis=-1).reshape(-1, 3)
    underside = scene.distances(below, VERTICAL) - 2
    flat = (underside <= floor).sum() / max((underside < 2).sum(), 1)
    # A closed surface faces up as much as down. The difference is the hole where a scanner could not see.
    unseen = abs(crosses[:, 1].sum()) / 2 / plan

    top = 2 - scene.distances(2 * VERTICAL[None], -VERTICAL)[0]
    return Stance(
        footing=spanned if steady else 0,
        base=max(flat, min(unseen, spanned)),
        stature=size[1] / size[::2].min(),
        round=_is_round(scene, size[1]),
        hollow=high[1] - top > HOLLOW * size[1],
    )


def _centre(model: Model) -> np.ndarray:
    areas = np.linalg.norm(model.cross_products(), axis=1)
    return np.average(model.vertices[model.faces].mean(axis=1), axis=0, weights=areas)


def _settled(model: Model) -> Model:
    """Let down on to the face of its convex hull that is under its centre, if that is nearly level."""
    from scipy.spatial import ConvexHull  # slow to import, and only workers need it

    points = model.vertices - _centre(model)
    # The lowest points are enough, and much quicker. "QJ" joggles them, so that flat ones have a hull too.
    lowest = points[points[:, 1] <= points[:, 1].min() + np.radians(ASKEW) * np.ptp(points, axis=0).max()]
    planes = ConvexHull(np.vstack([lowest, np.zeros((4, 3))]), qhull_options="QJ").equations
    level = planes[planes[:, 1] < -np.cos(np.radians(ASKEW))]
    if len(level):
        x, y, z, _ = level[(level[:, 3] / level[:, 1]).argmin()]
        points[:, 1] += points[:, ::2] @ (x / y, z / y)  # a shear, which for so small an angle is a turn
    return Model(points, model.faces)


def _outline(points: np.ndarray) -> np.ndarray:
    return cv2.convexHull(np.ascontiguousarray(points[:, ::2]))


def _is_round(scene: Scene, height: float) -> bool:
    """Whether, level by level, the outside is equally far from the vertical axis all the way round."""
    turns, levels = np.meshgrid(2 * np.pi * STEPS[::2], height * STEPS[2::4])
    outwards = np.stack([np.cos(turns), np.zeros_like(turns), np.sin(turns)], axis=-1)
    origins = 2 * outwards + levels[..., None] * VERTICAL
    distances = scene.distances(origins.reshape(-1, 3), -outwards.reshape(-1, 3))
    radii = (2 - distances).clip(min=0).reshape(turns.shape)
    usual = np.median(radii, axis=1, keepdims=True)
    return bool(np.abs(radii - usual).mean() < ROUND * usual.mean())
