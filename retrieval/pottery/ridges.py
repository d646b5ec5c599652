"""Lines along which scattered points pile up (Steger, "An unbiased detector of curvilinear structures")."""

import cv2
import numpy as np

SIDE, BORDER = 400, 10  # pixels
LEAST_BLUR = 1.6
FAINTEST = 0.25  # of the usual density. Set by hand


def piled(points: np.ndarray, weights: np.ndarray, pixel: float) -> tuple[np.ndarray, np.ndarray]:
    """A picture of the weights of (n, 2) points, and each point's pixel in the flattened picture."""
    columns, rows = ((points - points.min(axis=0)) / pixel + BORDER).astype(int).T
    cells = rows * SIDE + columns
    return np.bincount(cells, weights, SIDE**2).reshape(SIDE, SIDE).astype(np.float32), cells


def pixel_for(points: np.ndarray) -> float:
    return float(np.ptp(points, axis=0).max()) / (SIDE - 2 * BORDER)


def ridges(points: np.ndarray, weights: np.ndarray, scatter: float) -> tuple[np.ndarray, np.ndarray]:
    """Points on the lines, (m, 2), and the lines' directions there, (m,)."""
    pixel = pixel_for(points)
    picture, cells = piled(points, weights, pixel)
    blur = max(LEAST_BLUR, scatter / pixel)
    density = cv2.GaussianBlur(picture, (0, 0), blur)
    rows, columns = at = np.nonzero(density > FAINTEST * np.median(density.ravel()[cells]))
    by_y, by_x = np.gradient(density)
    by_xx, (by_yy, by_xy) = np.gradient(by_x, axis=1), np.gradient(by_y)
    dx, dy, dxx, dyy, dxy = (each[at] for each in (by_x, by_y, by_xx, by_yy, by_xy))
    # Over a longer stretch, or a chance clump on a line would point anywhere.
    sine, cosine = (
        cv2.GaussianBlur(each, (0, 0), 2 * blur)[at]
        for each in (2 * by_xy * density, (by_xx - by_yy) * density)
    )
    directions = np.arctan2(sine, cosine) / 2
    across = np.c_[-np.sin(directions), np.cos(directions)]
    bend = np.hypot((dxx - dyy) / 2, dxy) - (dxx + dyy) / 2
    to_crest = (dx * across[:, 0] + dy * across[:, 1]) / bend.clip(1e-12)
    on = np.abs(to_crest) < 0.6
    crests = np.c_[columns, rows] + to_crest[:, None] * across
    return (crests[on] + 0.5 - BORDER) * pixel + points.min(axis=0), directions[on]
