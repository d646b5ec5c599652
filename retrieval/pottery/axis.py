"""The axis of a surface of revolution, from points and normals.

Every normal of such a surface lies in a plane through the axis (Pottmann, Peternell and Ravani, 1999). A
normal's *twist* is the sine of its angle to that plane. Broken edges and handles twist, and are ignored.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import least_squares

from museum.media.meshes.arrays import sphere_points
from retrieval.arrays import unit

STARTS, REFINED, FEW = 160, 4, 600  # bounds on work: directions tried, those refined, and points for both
# Of the twist: about the error of a scan's normals, and of a direction tried. Chosen on half the forms.
TOLERANCE, ROUGHLY = 0.04, 0.12


@dataclass(frozen=True)
class Axis:
    point: np.ndarray  # (3,)
    direction: np.ndarray  # (3,) unit

    def cylindrical(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Radii, heights and angles. The angles run from -π to π, with the points' mean at 0."""
        first, second = _across(self.direction)
        offsets = points - self.point
        around = offsets @ first + 1j * (offsets @ second)
        return np.abs(around), offsets @ self.direction, np.angle(around * around.mean().conjugate())

    def twists(self, points: np.ndarray, normals: np.ndarray) -> np.ndarray:
        return np.einsum("ij,ij->i", unit(np.cross(self.direction, points - self.point)), normals)


def estimated_axis(points: np.ndarray, normals: np.ndarray) -> Axis:
    """For points of about unit spread, in random order. The normals may point either way."""
    few = points[:FEW], normals[:FEW]
    refined = [_refined(_refined(axis, *few, ROUGHLY), *few, TOLERANCE) for axis in _starts(*few)]
    best = min(refined, key=lambda axis: _loss(axis.twists(points, normals), TOLERANCE))
    return _refined(best, points, normals, TOLERANCE)


def _loss(twists: np.ndarray, tolerance: float) -> np.ndarray:
    return np.arctan((twists / tolerance) ** 2).mean(axis=-1)


def _across(directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    first = unit(np.cross(directions, np.eye(3)[np.abs(directions).argmin(axis=-1)]))
    return first, np.cross(directions, first)


def _starts(points: np.ndarray, normals: np.ndarray) -> list[Axis]:
    """Seen along the axis, all normals pass through one point. It is found for each of many directions.

    The point is homogeneous and the error is over its mean distance, or near points would be favoured.
    """
    sphere = sphere_points(2 * STARTS)
    # A whole pot's axis is one of its principal axes.
    directions = np.vstack([sphere[sphere[:, 2] > 0], np.linalg.eigh(np.cov(points.T))[1].T])
    first, second = _across(directions)
    x, y, u, v = first @ points.T, second @ points.T, first @ normals.T, second @ normals.T
    spread = np.sqrt((x * x + y * y).mean(axis=1, keepdims=True))
    lines, weights = np.stack([(x * v - y * u) / spread, -v, u], axis=1), np.ones_like(x)
    for _ in range(5):
        centre = np.linalg.eigh((lines * weights[:, None]) @ lines.transpose(0, 2, 1))[1][..., :1]
        cx, cy = (centre[:, 1:] * spread[..., None] / (centre[:, :1] + 1e-9)).swapaxes(0, 1)
        twists = ((x - cx) * v - (y - cy) * u) / (np.hypot(x - cx, y - cy) + 1e-9)
        weights = 1 / (1 + (twists / ROUGHLY) ** 2) ** 2
    losses, starts = _loss(twists, ROUGHLY), []
    for _ in range(REFINED):
        best = losses.argmin()
        starts.append(Axis(cx[best] * first[best] + cy[best] * second[best], directions[best]))
        losses[np.abs(directions @ directions[best]) > 0.95] = np.inf
    return starts


def _refined(axis: Axis, points: np.ndarray, normals: np.ndarray, tolerance: float) -> Axis:
    across = np.array(_across(axis.direction))

    def moved(steps: np.ndarray) -> Axis:
        return Axis(axis.point + steps[:2] @ across, unit(axis.direction + steps[2:] @ across))

    def twists(steps: np.ndarray) -> np.ndarray:
        return moved(steps).twists(points, normals)

    return moved(least_squares(twists, np.zeros(4), loss="arctan", f_scale=tolerance, max_nfev=15).x)
