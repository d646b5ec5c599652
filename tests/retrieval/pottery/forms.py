"""Sections of a few pots, in millimetres."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from retrieval.evaluation.sherds import Breakage, broken, resampled

WALLS = {
    "cone": [(0, 3), (30, 3), (80, 70)],
    "bowl": [(0, 3), (35, 4), (68, 22), (80, 50), (80, 70)],
    "jar": [(0, 3), (30, 3), (62, 50), (60, 95), (40, 120), (50, 135)],
    "dish": [(0, 3), (60, 4), (85, 28), (110, 26)],
}


def section(name, thickness=5):
    """From the axis along the inside, over the rim and back."""
    middle = gaussian_filter1d(resampled(np.array(WALLS[name], float), 300), 8, axis=0, mode="nearest")
    steps = np.gradient(middle, axis=0)
    inwards = steps[:, ::-1] * (-1, 1) / np.linalg.norm(steps, axis=1)[:, None] * thickness / 2
    line = gaussian_filter1d(
        resampled(np.vstack([middle + inwards, (middle - inwards)[::-1]]), 1200), 4, axis=0, mode="nearest"
    )
    line[[0, -1], 0] = 0
    return line


def sherd(name, seed=0, unit=1, **breakage):
    return broken(section(name), Breakage(**breakage), np.random.default_rng(seed), unit)
