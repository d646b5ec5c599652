"""One profile laid over another, as SVG paths."""

from typing import TypedDict

import numpy as np

from retrieval.pottery.profile import Profile

SIDE, MARGIN = 400, 12
QUERY_POINTS = 160


class Overlay(TypedDict):
    width: int
    height: int
    axis: int | None  # how far across the vessel's axis is
    vessel: str
    query: str


def overlay(vessel: Profile, query: Profile) -> Overlay:
    """The query is already where it fits."""
    both = np.vstack([vessel.points, query.points, [0, 0] if vessel.facts.radial else vessel.points[0]]) * (
        1,
        -1,
    )
    low, scale = both.min(axis=0), (SIDE - 2 * MARGIN) / np.ptp(both, axis=0).max()

    def path(profile: Profile, count: int) -> str:
        """Its points are in no order, so each is a short stroke along the surface."""
        length = profile.spacing * scale * len(profile.points) / count * 1.1
        steps = np.c_[np.cos(profile.directions), -np.sin(profile.directions)][:count] * length
        starts = (profile.points[:count] * (1, -1) - low) * scale + MARGIN - steps / 2
        return "".join(
            f"M{x} {y}l{dx} {dy}" for x, y, dx, dy in np.c_[starts, steps].round().astype(int).tolist()
        )

    width, height = (np.ptp(both, axis=0) * scale + 2 * MARGIN).round().astype(int).tolist()
    axis = round(MARGIN - float(low[0] * scale)) if vessel.facts.radial else None
    return Overlay(
        width=width,
        height=height,
        axis=axis,
        vessel=path(vessel, len(vessel.points)),
        query=path(query, QUERY_POINTS),
    )
