"""The profile in a section drawing: solid, hatched or in outline, alone or in a drawing of the whole pot."""

from collections.abc import Iterator
from itertools import chain

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from museum.media.images import Picture
from retrieval.image.sketch import Sketch, Stroke, rasterise
from retrieval.pottery.profile import Facts, Profile
from retrieval.pottery.ridges import ridges

SIDE = 640  # pixels
# Set by hand. A section is long for its thickness: its area over the square of its greatest half-width.
ELONGATION, LEAST_EXTENT = 10, 0.25
FLOOR_SLOPE = 0.45  # a wall that ends flatter than this has reached the axis
DARKEST_PAPER, SHADING = 205, 12  # grey levels. Set by hand
ALONE = 0.93  # of the ink
GAP = 0.25  # of a sketch's extent: ends of strokes this near are joined


def pictured_ink(picture: Picture) -> np.ndarray | None:
    """(h, w) bool, if the picture is dark lines and flat ink on plain paper."""
    grey = cv2.cvtColor(picture.pixels, cv2.COLOR_RGB2GRAY)
    paper = float(np.median(grey[::8, ::8]))
    if paper < DARKEST_PAPER:
        return None
    marked, ink = np.abs(grey - np.float32(paper)) > 20, grey < paper - 45
    if marked.mean() > 0.4 or not ink.any() or np.percentile(grey[ink], 25) > paper / 2:
        return None
    # Lines blur into the paper, but only a photograph has shading within its marks.
    within = grey[cv2.erode(marked.astype(np.uint8), np.ones((5, 5), np.uint8)) > 0]
    if len(within) > marked.sum() / 10 and np.abs(within - np.median(within)).mean() > SHADING:
        return None
    x, y, across, down = cv2.boundingRect(ink.astype(np.uint8))
    scale = SIDE / max(across, down)
    size = max(1, round(across * scale)), max(1, round(down * scale))
    cut = ink[y : y + down, x : x + across].astype(np.uint8) * 255
    return np.pad(cv2.resize(cut, size, interpolation=cv2.INTER_AREA) > 60, 8)


def sketched_ink(sketch: Sketch) -> np.ndarray:
    """With the ends of strokes joined, since a rim is often drawn open at the break."""
    lines = [each.path for each in sketch if not each.erase and len(each.points) > 1]
    joins = []
    if lines:
        ends, extent = (
            np.concatenate([each[[0, -1]] for each in lines]),
            np.ptp(np.concatenate(lines), axis=0),
        )
        apart, nearest = (each[:, 1] for each in KDTree(ends).query(ends, k=2))
        joins = [Stroke(ends[[i, nearest[i]]]) for i in np.flatnonzero(apart < GAP * extent.max())]
    ink = rasterise([*joins, *sketch], SIDE).alpha
    assert ink is not None
    return ink > 127


def section_profiles(ink: np.ndarray, alone: bool = False) -> list[Profile]:
    """Both facings, unless the drawing shows where the axis is. With `alone`, all the ink must be of it."""
    if (section := _section(ink, alone)) is None or (
        alone and (_depths(~section)[ink] < 0.02 * SIDE).mean() < ALONE
    ):
        return []
    contour = max(
        cv2.findContours(section.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=len
    )
    line = ndimage.gaussian_filter1d(contour[:, 0] * (1.0, -1.0), 2.5, axis=0, mode="wrap")
    for facing in (1, -1):
        if (axis := _floor_end(section[:, ::facing])) is not None:
            radii = (line[:, 0] if facing == 1 else section.shape[1] - 1 - line[:, 0]) - axis
            return [
                Profile.along(
                    np.c_[radii, line[:, 1]],
                    Facts(radial=True, whole=True, walled=True),
                    radii > 0.03 * radii.max(),
                )
            ]
    if (axis := _centre_line(ink, section)) is not None:
        return [Profile.along(np.c_[np.abs(line[:, 0] - axis), line[:, 1]], Facts(radial=True, walled=True))]
    return [Profile.along(line * (facing, 1), Facts(walled=True)) for facing in (1, -1)]


def line_profiles(ink: np.ndarray) -> list[Profile]:
    """Of a wall drawn as a single line."""
    rows, columns = np.nonzero(ink)
    if len(rows) < 50:
        return []
    points, directions = ridges(np.c_[columns, -rows].astype(float), np.ones(len(rows)), 4)
    return [
        Profile.through(points * (way, 1), directions * way, Facts()) for way in (1, -1) if len(points) > 20
    ]


def _section(ink: np.ndarray, by_pen: bool) -> np.ndarray | None:
    extent = max(cv2.boundingRect(ink.astype(np.uint8))[2:])
    thin_wall = [ink] if not by_pen and _depths(ink).max() > 0.008 * SIDE else []  # else it is a line
    for shapes in chain(_candidates(ink), thin_wall):
        _, labels, facts, _ = cv2.connectedComponentsWithStats(shapes.astype(np.uint8), connectivity=4)
        bands = {}
        for label in np.flatnonzero(facts[1:, 2:4].max(axis=1, initial=0) > LEAST_EXTENT * extent)[:20] + 1:
            band, (width, height, area) = labels == label, facts[label, 2:]
            ruled = area > (0.85 if width > height else 0.96) * width * height  # such as a scale bar
            if not ruled and (elongation := area / _depths(band).max() ** 2) > ELONGATION:
                bands[elongation * area**0.5] = band
        if bands:
            return bands[max(bands)]
    return None


def _candidates(ink: np.ndarray) -> Iterator[np.ndarray]:
    """Ink that is thicker than the lines, and then what the lines enclose."""
    depths = _depths(ink)
    crests = depths[(depths >= cv2.dilate(depths, np.ones((3, 3), np.uint8))) & ink]
    if not len(crests):
        return
    pen = min(float(np.percentile(crests, 25)), 0.008 * SIDE)
    _, spaces, facts, _ = cv2.connectedComponentsWithStats((~ink).astype(np.uint8), connectivity=4)
    solid = ink | np.take(facts[:, cv2.CC_STAT_AREA] < 0.004 * SIDE**2, spaces.astype(int))  # hatching
    core = _depths(solid) > 1.3 * pen + 0.5
    if core.sum() > 0.2 * solid.sum():
        yield _depths(~core) <= 1.3 * pen + 0.5
    enclosed = ~ink & (spaces != spaces[0, 0])
    yield _depths(~enclosed) <= pen - 1


def _depths(mask: np.ndarray) -> np.ndarray:
    return cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 5)


def _floor_end(section: np.ndarray) -> float | None:
    """The column of the axis, if the section ends at the left in a floor."""
    rows, columns = np.nonzero(section)
    left, width = columns.min(), np.ptp(columns)
    near, next_to = (
        rows[(columns >= left + start * width) & (columns < left + (start + 0.06) * width + 1)]
        for start in (0.01, 0.07)
    )
    top, height = rows.min(), np.ptp(rows)
    if near.mean() < top + 0.4 * height or np.ptp(near) > 0.4 * height:
        return None
    return (
        float(left)
        if (np.percentile(near, 5) - np.percentile(next_to, 5)) / (0.06 * width) < FLOOR_SLOPE
        else None
    )


def _centre_line(ink: np.ndarray, section: np.ndarray) -> float | None:
    """The nearest upright line that a level one joins to the rim."""
    rows, columns = np.nonzero(section)
    top, bottom, rim = rows.min(), rows.max(), columns[rows.argmin()]
    lines = ink & (_depths(~section) > 6)
    upright = np.flatnonzero(
        cv2.dilate(lines[top:bottom].astype(np.uint8), np.ones((1, 3), np.uint8)).mean(axis=0) > 0.5
    )
    if not len(upright):
        return None
    axis = upright[np.abs(upright - rim).argmin()]
    joining = ink[max(top - 6, 0) : top + 8, min(axis, rim) : max(axis, rim) + 1]
    return float(axis) if joining.any(axis=0).mean() > 0.6 else None
