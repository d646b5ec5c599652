"""How well a profile fits part of each of many others.

Likely poses are tried on every vessel with few points, and the best are refined by iterative closest points
with ever more. A pose is five numbers: the logarithm of the query's scale, its tilt, its stretch upwards,
and where its centre goes.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from retrieval.arrays import batches, smallest
from retrieval.pottery.profile import POINTS, Facts, Profile


class Stage(NamedTuple):
    poses: int | None  # that go on to it
    ours: int  # points of the query
    theirs: int
    iterations: int


class Tolerance(NamedTuple):
    """The disagreements that each add 1 to the misfit."""

    distance: float  # as a share of the query's size
    direction: float  # of the surfaces, in radians
    tilt: float
    stretch: float
    radius: float  # as a ratio's logarithm


# Chosen on half the forms, and on two real pots, which are more lopsided.
STAGES = (Stage(None, 16, 64, 0), Stage(1000, 24, 96, 2), Stage(150, 64, POINTS, 4))
OF_SCAN, OF_DRAWING = Tolerance(0.007, 0.35, 0.08, 0.1, 0.15), Tolerance(0.012, 0.35, 0.12, 0.25, 0.25)
UNSEEN = 1.0  # added to the misfit, and to its factor, for an inner surface that a photograph does not show
BACKWARDS = 0.5  # the weight of what the vessel has and the query lacks, such as a flange
POSES_A_VESSEL, PLACES, SLIDES = 3, 24, 6
SCALES = np.array([0.2, 0.3, 0.42, 0.58, 0.78, 1.0], np.float32)  # tried where no radius says
LEAST_SCALE = 0.1
FACTORS = np.array([0.9, 1, 1.11], np.float32)  # of the scale that the radii give
TURN = 0.03  # in finding the closest point, the distance that a surface at 30° counts as
OUTLYING = 9  # squared tolerances, past which a point's misfit grows only as its logarithm
WORK = 200_000  # pairs of points at once, to stay in the cache


@dataclass(frozen=True)
class Fits:
    """For each vessel, the query's best reading and pose."""

    misfits: np.ndarray
    readings: np.ndarray
    poses: np.ndarray


def posed(query: Profile, pose: np.ndarray) -> Profile:
    """The query where it lies on the vessel."""
    points = _shaped(query.points - query.points.mean(axis=0), pose[None])[0] * np.exp(pose[0]) + pose[3:]
    return replace(query, points=points, directions=query.directions + pose[1])


def fitted(
    readings: Sequence[Profile],
    vessels: np.ndarray,
    facts: np.ndarray,
    tolerance: Tolerance,
    stages: Sequence[Stage] = STAGES,
) -> Fits:
    """For (n, POINTS, 3) vessels and their facts, as in `as_arrays`."""
    starts = [_starts(each, vessels) for each in readings]
    poses = np.concatenate([each.reshape(-1, 5) for each in starts], dtype=np.float32)
    rows = np.concatenate([np.arange(len(vessels)).repeat(each.shape[1]) for each in starts])
    which = np.arange(len(starts)).repeat([each.size // 5 for each in starts])
    misfits, live = np.zeros(len(rows), np.float32), np.arange(len(rows))
    for stage in stages:
        if stage.poses:
            live = _best_of_each(live, rows, misfits, POSES_A_VESSEL)
            live = live[smallest(misfits[live], stage.poses)]
        for reading, query in enumerate(readings):
            for at in batches(live[which[live] == reading], WORK // (stage.ours * stage.theirs) + 1):
                pairing = Pairing(
                    query, vessels[rows[at], : stage.theirs], Facts(*facts[rows[at]].T), tolerance, stage
                )
                poses[at], misfits[at] = pairing.refined(poses[at])
        # What was dropped stays behind what was kept, in its own order.
        dropped = np.delete(np.arange(len(rows)), live)
        misfits[dropped] += max(misfits[live].max() - misfits[dropped].min(initial=np.inf), 0)
    best = _best_of_each(np.arange(len(rows)), rows, misfits, 1)
    return Fits(misfits[best], which[best], poses[best])


def _best_of_each(among: np.ndarray, rows: np.ndarray, misfits: np.ndarray, count: int) -> np.ndarray:
    order = among[np.lexsort((misfits[among], rows[among]))]
    return order[np.arange(len(order)) - rows[order].searchsorted(rows[order]) < count]


def _starts(query: Profile, vessels: np.ndarray) -> np.ndarray:
    """(n, k, 5): rim on rim, and foot on foot. With neither, or both, which may be cuts, all along."""
    centre, factors = query.points.mean(axis=0), FACTORS if query.facts.radial else SCALES

    def anchored(ours: np.ndarray, theirs: np.ndarray, factors: np.ndarray) -> np.ndarray:
        radii = theirs[..., :1].astype(np.float32).clip(0.02)
        by_radius = radii / max(ours[0], 0.02) if query.facts.radial else np.ones_like(radii)
        scales = by_radius * factors[:, None]
        shifts = theirs + scales * (centre - ours)
        return np.dstack([np.log(scales), np.zeros_like(shifts), shifts])

    starts = []
    if query.facts.rim:
        starts.append(anchored(query.points[0], vessels[:, :1, :2], factors))
    if query.facts.foot:
        starts.append(
            anchored(_foot(query.points[None])[0, 0], _foot(vessels[:, :128, :2].astype(np.float32)), factors)
        )
    if query.facts.rim == query.facts.foot and not query.facts.whole:
        middle, places = np.hypot(*(query.points - centre).T).argmin(), vessels[:, :PLACES].astype(np.float32)
        parallel = np.abs(np.sin(places[..., 2] - query.directions[middle])).argsort(axis=1)[:, :SLIDES, None]
        starts.append(
            anchored(query.points[middle], np.take_along_axis(places[..., :2], parallel, 1), np.ones(1))
        )
    return np.hstack(starts)


def _foot(profiles: np.ndarray) -> np.ndarray:
    """(n, 1, 2) the outermost of the lowest points."""
    lowest = (profiles[..., 1] - 0.05 * profiles[..., 0]).argmin(axis=1)
    return profiles[np.arange(len(profiles)), lowest, None]


def _shaped(centred: np.ndarray, poses: np.ndarray) -> np.ndarray:
    (x, y), tilt, stretch = centred.T, poses[:, 1:2], poses[:, 2:3]
    return np.stack([x * (1 - stretch) - tilt * y, y * (1 + stretch) + tilt * x], axis=2)


def _with_directions(points: np.ndarray, directions: np.ndarray) -> np.ndarray:
    planes = points[..., 0], points[..., 1], TURN * np.cos(2 * directions), TURN * np.sin(2 * directions)
    return np.stack(planes, axis=1).mT  # each plane is contiguous, which is quicker to write and to multiply


def _tempered(squares: np.ndarray) -> np.ndarray:
    return OUTLYING * np.log1p(squares / OUTLYING)


class Closest(NamedTuple):
    """For each point, how it lies from the closest point of the other profile, each (poses, points)."""

    across: np.ndarray
    beyond: np.ndarray  # along the other profile, less the gaps between its points
    directions: np.ndarray

    @classmethod
    def of(
        cls, ours: np.ndarray, theirs: np.ndarray, directions: np.ndarray, gap: np.ndarray | float
    ) -> "Closest":
        """For points `_with_directions`, and the directions of theirs."""
        nearness = ours @ theirs.mT
        nearness -= np.einsum("ijk,ijk->ij", theirs, theirs)[:, None] / 2
        at = np.arange(len(ours))[:, None], nearness.argmax(axis=2)
        x, y = ours[..., 0] - theirs[..., 0][at], ours[..., 1] - theirs[..., 1][at]
        cos, sin = np.cos(directions[at]), np.sin(directions[at])
        return cls(y * cos - x * sin, (np.abs(x * cos + y * sin) - gap).clip(0), directions[at])

    @property
    def squares(self) -> np.ndarray:
        return self.across**2 + self.beyond**2


class Pairing:
    """One query against a batch of vessels, in the query's units."""

    def __init__(
        self, query: Profile, vessels: np.ndarray, facts: Facts, tolerance: Tolerance, stage: Stage
    ) -> None:
        self.query, self.vessels, self.tolerance, self.stage = (
            query,
            vessels.astype(np.float32),
            tolerance,
            stage,
        )
        self.centre = query.points.mean(axis=0)
        self.points, self.directions = (
            query.points[: stage.ours] - self.centre,
            query.directions[: stage.ours],
        )
        self.walled, self.by_radius = (
            np.asarray(facts.walled),
            facts.radial * query.facts.radial / tolerance.radius,
        )
        shown = np.maximum(self.walled[:, None], query.outer[: stage.ours] | (not query.facts.walled))
        self.shares = shown / shown.sum(axis=1, keepdims=True).clip(1)
        self.allowed = (tolerance.distance * (1 if stage.theirs == POINTS else 2)) ** 2

    def refined(self, poses: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The poses after the stage's iterations, and their misfits."""
        for left in range(self.stage.iterations, -1, -1):
            scales, directions = np.exp(poses[:, :1]), self.directions + poses[:, 1:2]
            ours = _with_directions(_shaped(self.points, poses), directions)
            local = (self.vessels[..., :2] - poses[:, None, 3:]) / scales[..., None]
            theirs = _with_directions(local, self.vessels[..., 2])
            closest = Closest.of(ours, theirs, self.vessels[..., 2], 2.2 / self.stage.theirs / scales)
            if left:
                poses = poses + self._step(poses, ours, closest)
        crossing = np.sin(closest.directions - directions) / self.tolerance.direction
        misfits = (self.shares * (_tempered(closest.squares / self.allowed) + crossing**2)).sum(axis=1)
        misfits += np.square(self._oddities(poses)).sum(axis=1)
        misfits += (np.log(LEAST_SCALE) - poses[:, 0]).clip(0) ** 2 * 25  # a speck fits anywhere
        if self.query.facts.walled:
            misfits += UNSEEN * (1 - self.walled) * (1 + misfits)
            if self.stage.iterations:
                back = Closest.of(theirs, ours, directions, 2.2 / self.stage.ours)
                # The rest of the vessel lies beyond the sherd's broken ends.
                beside = ((back.beyond == 0) & (np.abs(back.across) < 0.3)) | bool(self.query.facts.whole)
                lacking = (beside * _tempered(back.squares / self.allowed)).sum(axis=1)
                misfits += BACKWARDS * lacking / beside.sum(axis=1).clip(1)
        return poses, misfits

    def _oddities(self, poses: np.ndarray) -> np.ndarray:
        """(poses, 3) the tilt, the stretch and the disagreement of radii, in tolerances."""
        ratio = np.log(poses[:, 3].clip(1e-3) / max(self.centre[0], 1e-3)) - poses[:, 0]
        return np.c_[
            poses[:, 1] / self.tolerance.tilt, poses[:, 2] / self.tolerance.stretch, self.by_radius * ratio
        ]

    def _step(self, poses: np.ndarray, ours: np.ndarray, closest: Closest) -> np.ndarray:
        """Gauss-Newton, with outliers weighted down."""
        (x, y), nx, ny = self.points.T, -np.sin(closest.directions), np.cos(closest.directions)
        scales = np.exp(poses[:, 0])
        by_points = np.dstack(
            [ours[..., 0] * nx + ours[..., 1] * ny, x * ny - y * nx, y * ny - x * nx, nx, ny]
        )
        by_oddities = np.zeros((len(poses), 3, 5), np.float32)
        by_oddities[:, [0, 1], [1, 2]] = 1 / self.tolerance.tilt, 1 / self.tolerance.stretch
        by_oddities[:, 2, 0], by_oddities[:, 2, 3] = (
            -self.by_radius,
            self.by_radius * scales / poses[:, 3].clip(0.01),
        )
        weighted = (by_points * (self.shares / (self.allowed + closest.squares / OUTLYING))[..., None]).mT
        damping = np.eye(5, dtype=np.float32) * 0.002 / self.allowed
        step = -np.linalg.solve(
            weighted @ by_points + by_oddities.mT @ by_oddities + damping,
            weighted @ closest.across[..., None] + by_oddities.mT @ self._oddities(poses)[..., None],
        )[..., 0].clip(-0.3, 0.3)
        step[:, 3:] *= scales[:, None]
        return step
