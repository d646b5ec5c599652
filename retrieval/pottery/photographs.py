"""The outer profile of a pot that was photographed upright."""

import cv2
import numpy as np
from scipy import ndimage

from retrieval.pottery.profile import Facts, Profile

HEIGHT = 200  # pixels
# Set by hand: the most by which the two sides may differ, as a share of the width, and the least width.
LOPSIDED, NARROWEST = 0.025, 0.2
TILTS = np.linspace(0.49, 0.01, 13)  # sines of the camera's angle above the level


def outline_profiles(mask: np.ndarray) -> list[Profile]:
    """None, unless the object is alike on both sides and clear of the picture's edges."""
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    if (
        width < NARROWEST * height
        or height < 24
        or width >= mask.shape[1]
        or mask[y : y + height, x : x + width].mean() > 0.95
    ):
        return []
    size = max(8, round(width * HEIGHT / height)), HEIGHT
    cut = (
        cv2.resize(
            mask[y : y + height, x : x + width].astype(np.uint8) * 255, size, interpolation=cv2.INTER_AREA
        )
        > 127
    )
    if not cut[2:-2].any(axis=1).all():
        return []
    rows, left, right = (
        np.flatnonzero(cut.any(axis=1)),
        cut.argmax(axis=1),
        size[0] - cut[:, ::-1].argmax(axis=1),
    )
    middle = int(np.median((left + right)[rows]) / 2)
    if (
        np.percentile(np.abs(left + right - 2 * middle)[rows], 60) > LOPSIDED * size[0]
        or cut[rows, middle].mean() < 0.95
    ):
        return []
    # Out from the middle to the first gap, on the nearer side: a handle or a spout is no part of the profile.
    halves = np.minimum(
        *(np.pad(side, ((0, 0), (0, 1))).argmin(axis=1) for side in (cut[:, middle:], cut[:, middle::-1]))
    )
    line = _without_tilt(ndimage.gaussian_filter1d(halves.astype(float), 1, mode="nearest"))
    if len(line) < 20:
        return []
    fine = ndimage.zoom(line, (8, 1), order=1, mode="nearest")
    return [Profile.along(fine, Facts(radial=True, whole=True))]


def _without_tilt(halves: np.ndarray) -> np.ndarray:
    """(n, 2) radii and heights, from the silhouette's half-width in each row.

    From above, each circle of the pot is an ellipse, and the silhouette is their union. So the radii are
    those of the largest ellipses that fit in it. The tilt is the greatest whose ellipses fill its corners.
    """
    halves = np.pad(halves, 1)
    rows = np.arange(len(halves))
    apart = (rows - rows[:, None]) ** 2
    # The foot is left out, for its shadow, and so is the very top, where a row is mostly rounding.
    upper = halves[: len(rows) * 2 // 3]
    shoulders = np.flatnonzero(upper > 0.85 * upper[: len(rows) // 4].max())
    for tilt in TILTS:
        reaches = halves**2 + apart / tilt**2
        squares = reaches.min(axis=1)
        union = np.sqrt((squares - apart / tilt**2).clip(0).max(axis=1))
        if np.median(np.sort((halves - union)[shoulders])[-5:]) < 0.01 * halves.max() + 0.7:
            break
    radii = np.sqrt(squares)
    # Ellipses that widen as quickly as this lie within the mouth or the foot, or what the rim hides.
    widening = np.gradient(radii)
    on_wall = np.flatnonzero((widening < 1.5) & (widening > -min(4, 0.9 / tilt)) & (radii > 0))
    kept = slice(on_wall[0], on_wall[-1] + 1) if len(on_wall) else slice(0)
    return np.c_[radii, -rows / np.sqrt(1 - tilt**2)][kept]
