"""Simulated pottery: a section turned into a vessel, and a sherd broken from it."""

from dataclasses import dataclass

import mapbox_earcut
import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from museum.media.meshes import Model

ACROSS_BREAK = 4  # rows of triangles on a broken edge


@dataclass(frozen=True)
class Breakage:
    degrees: tuple[float, float] = (50, 100)
    depth: tuple[float, float] = (0.3, 0.7)  # of the distance from the rim to the middle of the floor
    noise: float = 0.002  # each vertex's deviation, as a share of the vessel's radius
    ovality: float = 0.015  # the most by which a radius differs from the mean, as a share of it
    ragged: float = 0.06  # how far an edge wanders, as a share of the sherd's size


def resampled(line: np.ndarray, count: int) -> np.ndarray:
    lengths = np.r_[0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))]
    return np.stack([np.interp(np.linspace(0, lengths[-1], count), lengths, each) for each in line.T], axis=1)


def section_of(outline: np.ndarray) -> np.ndarray:
    """A closed (n, 2) outline of radii and heights as a smooth line from the axis, over the rim, and back."""
    outline = np.roll(outline, -outline[:, 0].argmin(), axis=0)
    outline = np.vstack([outline, outline[0]])
    on_axis = np.flatnonzero(outline[:, 0] <= outline[0, 0] + 0.01 * outline[:, 0].max())
    longest = np.diff(on_axis).argmax()
    line = outline[on_axis[longest] : on_axis[longest + 1] + 1].astype(float)
    line = gaussian_filter1d(resampled(line, 1200), 2, axis=0, mode="nearest")
    line[[0, -1], 0] = 0
    return line


def turned(section: np.ndarray, around: int = 64, along: int = 240) -> Model:
    rings = np.broadcast_to(resampled(section, along), (around + 1, along, 2))
    angles = np.linspace(0, 2 * np.pi, around + 1)[:, None]
    return Model(_placed(rings, angles), _grid(around + 1, along))


def broken(section: np.ndarray, breakage: Breakage, random: np.random.Generator, unit: float = 0) -> Model:
    """A closed scan of a rim sherd in a random pose. Lengths are multiplied by `unit`, or a random one."""
    around, along, radius = 70, 220, section[:, 0].max()
    tip = section[:, 1].argmax()
    from_rim = np.linalg.norm(section - section[tip], axis=1)
    depth = random.uniform(*breakage.depth) * from_rim[[0, -1]].min()
    # Deepest at one place, as a sherd that tapers.
    taper = 1 - 0.5 * (np.linspace(-1, 1, around) - random.uniform(-0.5, 0.5)) ** 2 / 1.5
    depths = depth * (taper + breakage.ragged * _wandering(random, around))
    rings = _rings(section, from_rim, depths, along)
    span, below = np.radians(random.uniform(*breakage.degrees)), np.linalg.norm(rings - section[tip], axis=2)
    left, right = (
        breakage.ragged * np.interp(below / depth, np.linspace(0, 1.2, 40), _wandering(random, 40)) / 2
        for _ in range(2)
    )
    angles = span * (left + np.linspace(0, 1, around)[:, None] * (1 + right - left))
    oval = 1 + random.uniform(0, breakage.ovality) * np.cos(2 * angles + random.uniform(0, 2 * np.pi))
    vertices = _placed(rings * np.stack([oval, np.ones_like(oval)], axis=2), angles)
    count = rings.shape[1]
    ends = [_filled(rings[0]), _filled(rings[-1])[:, ::-1] + (around - 1) * count]
    vertices += random.normal(0, breakage.noise * radius, vertices.shape)
    posed = Rotation.random(rng=random).apply(vertices) + random.normal(0, radius, 3)
    return Model(
        posed * (unit or 10 ** random.uniform(-3, 1)),
        np.vstack([_grid(around, count), *ends], dtype=np.int32),
    )


def _wandering(random: np.random.Generator, count: int) -> np.ndarray:
    walk = np.cumsum(random.normal(size=count))
    return (walk - walk.mean()) / walk.std()


def _rings(section: np.ndarray, from_rim: np.ndarray, depths: np.ndarray, count: int) -> np.ndarray:
    """For each depth, the wall down to it and then the break across the wall, back to where it began."""
    ends = np.array([np.flatnonzero(from_rim < depth)[[0, -1]] for depth in depths])
    walls = section[np.linspace(ends.min(), ends.max(), count).astype(int).clip(ends[:, :1], ends[:, 1:])]
    return np.hstack([walls, np.linspace(walls[:, -1], walls[:, 0], ACROSS_BREAK + 1, axis=1)[:, 1:]])


def _placed(rings: np.ndarray, angles: np.ndarray) -> np.ndarray:
    radii, heights = rings[..., 0], rings[..., 1]
    return np.stack([radii * np.cos(angles), heights, radii * np.sin(angles)], axis=2).reshape(-1, 3)


def _grid(rows: int, columns: int) -> np.ndarray:
    corners = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1, 1)
    return (corners + np.array([[0, 1, columns], [1, columns + 1, columns]])).reshape(-1, 3).astype(np.int32)


def _filled(ring: np.ndarray) -> np.ndarray:
    return mapbox_earcut.triangulate_float64(ring, np.array([len(ring)], np.uint32)).reshape(-1, 3)


def warped(profiles: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Stored profiles of other pots: each is wider or narrower, and flares or swells more or less."""
    radii, heights, directions = np.moveaxis(profiles.astype(np.float32), 2, 0)
    wider, flare, swell = random.normal(0, [[[0.15]], [[0.2]], [[0.3]]], (3, len(profiles), 1))
    factors = np.exp(wider + flare * heights + swell * heights**2)
    outwards = factors * (np.cos(directions) + radii * (flare + 2 * swell * heights) * np.sin(directions))
    points = np.stack([radii * factors, heights], axis=2)
    points /= np.linalg.norm(np.ptp(points, axis=1), axis=1)[:, None, None]
    return np.dstack([points, np.arctan2(np.sin(directions), outwards)]).astype(profiles.dtype)
