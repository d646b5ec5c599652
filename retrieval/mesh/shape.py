"""A 3D model, centred and scaled, with the work that its descriptors share."""

from functools import cached_property

import numpy as np

from museum.media.meshes import Model
from museum.media.meshes.arrays import bounds, dot
from museum.media.meshes.rendering.raycast import Scene
from museum.media.meshes.rendering.surface import dressed
from retrieval.arrays import unit
from retrieval.mesh.alignment import principal_axes
from retrieval.mesh.moments import moments, spread_points

FAR = 8.0  # rays start this far out, in the shape's units
FLUSH = 1e-3  # a surface this near a ray's target passes through it
ISOTROPY = 0.4  # tuned: 0 keeps a shape's proportions, and 1 would make its three spreads equal
LEAST_VARIANCE = 0.003  # of the whole, so that a sheet's roughness is not blown up


class Shape:
    """Any triangles: open, unconnected or wound either way.

    Its origin is the surface's centroid and its unit the root-mean-square radius. The papers scale
    by the mean radius, which retrieves no better, has no closed form, and so would vary with tessellation.
    """

    def __init__(self, model: Model, up: str = "") -> None:
        self.model, self.up = model, up  # as given; `up` is empty if it has not been found
        self.scene = Scene(dressed(model))
        self.moments = moments(self.scene.model.vertices, model.faces)
        self.centre = self.moments.centroid.astype(np.float32)
        self.size = float(np.sqrt(np.trace(self.moments.points)))

    @cached_property
    def points(self) -> np.ndarray:
        return self.spread(16_384)

    def spread(self, count: int) -> np.ndarray:
        """(count, 3) points spread over the surface."""
        model = self.scene.model
        return (
            spread_points(model.vertices, model.faces, self.moments.areas, count) - self.centre
        ) / self.size

    @cached_property
    def frames(self) -> np.ndarray:
        """(2, 3, 3) the CPCA and the NPCA axes, as rows, from the longest side to the flattest."""
        continuous = principal_axes(self.moments.points, lambda: self.points)
        normal = principal_axes(self.moments.normals, lambda: self.points)[::-1]
        return np.stack([continuous, normal]).astype(np.float32)

    @cached_property
    def bases(self) -> np.ndarray:
        """(2, 3, 3) the `frames`, each axis as long as one unit of the coordinates that are projected.

        The papers scale all axes alike. We make the unit along an axis proportional to s ** ISOTROPY, where
        s is the surface's deviation along it, and keep the root-mean-square radius at 1. A long table then
        lies nearer a short one, and a sword fills more than a few samples: 2 points of first tier. The idea
        is from Kazhdan, Funkhouser and Rusinkiewicz, "Shape matching and anisotropy" (2004).
        """
        variances = np.einsum("aij,jk,aik->ai", self.frames, self.moments.points, self.frames).clip(min=0)
        units = (variances / self.size**2 + LEAST_VARIANCE) ** (ISOTROPY / 2)
        units *= np.sqrt((variances / units**2).sum(axis=1, keepdims=True))
        return (self.frames * units[..., None]).astype(np.float32)

    def bounds(self) -> np.ndarray:
        """(2 alignments, 2, 3) the lowest and the highest coordinates of the surface in the `bases`."""
        model = self.scene.model
        on_surface = np.zeros(len(model.vertices), bool)
        on_surface[model.faces[self.moments.areas > 0]] = True
        corners = model.vertices[on_surface] - self.centre
        return np.array([bounds(corners @ inverse) for inverse in np.linalg.inv(self.bases)])

    def look(self, targets: np.ndarray, outwards: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Cast a ray from far along each unit vector of `outwards` to its target, in both alignments.

        Takes (1 or 2 alignments, ..., 3) targets and (..., 3) directions, in the `bases`. Returns two
        (2, ...) arrays: how far out from the target the outermost surface lies (negative past it, -inf for
        a miss), and |cos| of the ray and its normal.
        """
        starts = (targets + FAR * outwards).astype(np.float32)
        grid = starts.shape[1:-1]
        origins = starts.reshape(len(starts), -1, 3) @ self.bases + self.centre
        inwards = np.broadcast_to(-outwards.astype(np.float32), (*grid, 3)).reshape(-1, 3)
        heights = np.full((2, len(inwards)), -np.inf, np.float32)
        facing = np.zeros_like(heights)
        for alignment, basis in enumerate(self.bases):
            steps = inwards @ basis
            lengths = np.sqrt(dot(steps, steps))
            hits = self.scene.cast(origins[alignment], steps / lengths[:, None])
            heights[alignment, hits.rays] = FAR - hits.distances / lengths[hits.rays]
            normals = unit(hits.normals @ basis.T)
            facing[alignment, hits.rays] = np.abs(dot(normals, inwards.take(hits.rays, axis=0)))
        # A flat sheet passes through the targets, and rounding must not decide on which side of them it lies.
        heights[np.abs(heights) < FLUSH] = 0
        return heights.reshape(2, *grid), facing.reshape(2, *grid)
