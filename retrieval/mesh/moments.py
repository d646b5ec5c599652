"""Integrals over a triangle surface. They are exact, so tessellation and winding do not change them."""

from dataclasses import dataclass

import numpy as np

from museum.media.errors import MediaError

TRIANGLES_AT_ONCE = 16_384  # small enough to stay in the cache
PLASTIC_STEPS = np.array([0.7548776662466927, 0.5698402909980532])  # fill a square evenly (R2 sequence)


@dataclass(frozen=True)
class Moments:
    areas: np.ndarray  # (m,) each triangle's share of the surface
    centroid: np.ndarray  # (3,)
    points: np.ndarray  # (3, 3) covariance of the surface's points: Papadakis, equation 2
    normals: np.ndarray  # (3, 3) covariance of its normals: equation 1


def moments(vertices: np.ndarray, faces: np.ndarray) -> Moments:
    """For (n, 3) vertices near the origin and (m, 3) faces (Papadakis, section 2).

    Over triangles (a, b, c) with area A, unit normal n and s = a + b + c, as shares of the whole area:

        centroid m = Σ A s / 3
        points     = Σ A (a aᵀ + b bᵀ + c cᵀ + s sᵀ) / 12 - m mᵀ    (equation 2)
        normals    = Σ A n nᵀ                                       (equation 1)

    Raises MediaError for a surface without area.
    """
    coordinates = np.ascontiguousarray(vertices.T, np.float64)
    areas = np.empty(len(faces))
    first, second, normals = np.zeros(3), np.zeros((3, 3)), np.zeros((3, 3))
    for start in range(0, len(faces), TRIANGLES_AT_ONCE):
        batch = slice(start, start + TRIANGLES_AT_ONCE)
        a, b, c = (coordinates.take(corner, axis=1) for corner in faces[batch].T)  # each (3, batch)
        normal = np.cross(b - a, c - a, axis=0)
        areas[batch] = area = np.linalg.norm(normal, axis=0)
        total = a + b + c
        first += total @ area / 3
        second += sum((corner * area) @ corner.T for corner in (a, b, c, total)) / 12
        normals += (normal / np.where(area > 0, area, 1)) @ normal.T
    whole = areas.sum()
    if not 0 < whole < np.inf:
        raise MediaError("The model has no surface to describe.")
    mean = first / whole
    return Moments(areas / whole, mean, second / whole - np.outer(mean, mean), normals / whole)


def spread_faces(areas: np.ndarray, count: int) -> np.ndarray:
    """(count,) the triangle that each of the `spread_points` lies in."""
    return np.searchsorted(np.cumsum(areas), (np.arange(count) + 0.5) / count)


def spread_points(vertices: np.ndarray, faces: np.ndarray, areas: np.ndarray, count: int) -> np.ndarray:
    """(count, 3) points spread evenly over the surface, the same on every call."""
    steps = np.arange(count) + 0.5
    corners = vertices[faces[spread_faces(areas, count)]]
    square = (steps[:, None] * PLASTIC_STEPS % 1).astype(vertices.dtype)
    u, v = np.where(square.sum(axis=1, keepdims=True) > 1, 1 - square, square).T[..., None]
    return (1 - u - v) * corners[:, 0] + u * corners[:, 1] + v * corners[:, 2]
