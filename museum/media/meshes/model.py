"""A triangle mesh and its colours, whatever file it came from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from museum.media.errors import MediaError

GAMMA = 2.2  # between sRGB and linear light, near enough for display


@dataclass(frozen=True, eq=False)
class Material:
    """glTF's metallic-roughness material. Maps are (h, w, 3) uint8 and multiply the plain values."""

    colour: tuple[float, ...] = (1.0, 1.0, 1.0)  # sRGB, 0 to 1
    roughness: float = 0.6
    metallic: float = 0.0
    colour_map: np.ndarray | None = None
    normal_map: np.ndarray | None = None  # tangent space, green up
    finish_map: np.ndarray | None = None  # roughness in green, metalness in blue

    @property
    def maps(self) -> list[np.ndarray]:
        return [image for image in (self.colour_map, self.normal_map, self.finish_map) if image is not None]


BLANK = Material()


@dataclass(frozen=True, eq=False)
class Model:
    """Colours and texture coordinates belong to triangles' corners, so that a seam splits no vertex."""

    vertices: np.ndarray  # (n, 3) float64
    faces: np.ndarray  # (m, 3) int32
    uv: np.ndarray | None = None  # (m, 3, 2) float32, from the top left of a map
    colours: np.ndarray | None = None  # (m, 3, 3) uint8 sRGB
    materials: tuple[Material, ...] = (BLANK,)
    face_materials: np.ndarray | None = None  # (m,) index into materials; None means the first
    metres: float = 0  # in one of its units, by its file; 0 if the format does not say

    @property
    def material_indices(self) -> np.ndarray:
        return np.zeros(len(self.faces), np.int32) if self.face_materials is None else self.face_materials

    def with_faces(self, kept: np.ndarray) -> "Model":
        """Only these faces, given as a mask or as indices."""
        return replace(
            self,
            faces=self.faces[kept],
            uv=None if self.uv is None else self.uv[kept],
            colours=None if self.colours is None else self.colours[kept],
            face_materials=None if self.face_materials is None else self.face_materials[kept],
        )

    def compacted(self) -> "Model":
        """Without the vertices that no face uses."""
        if self.faces.size < len(self.vertices):  # a small part of a large shared list
            used, faces = np.unique(self.faces, return_inverse=True)
        else:
            used = np.zeros(len(self.vertices), bool)
            used[self.faces] = True
            faces = self.faces if used.all() else (np.cumsum(used, dtype=np.int32) - 1)[self.faces]
        vertices = self.vertices[used].astype(np.float64, copy=False)
        return replace(self, vertices=vertices, faces=faces.astype(np.int32, copy=False))

    def transformed(self, matrix: np.ndarray) -> "Model":
        """Moved by a 4 x 4 matrix."""
        return replace(self, vertices=self.vertices @ matrix[:3, :3].T + matrix[:3, 3])

    def upright(self, up: str) -> "Model":
        """Turned so that the axis `up`, such as "-z", points along +y."""
        sign = 1.0 if up[0] == "+" else -1.0
        rows = {
            "x": [[0, -sign, 0], [sign, 0, 0], [0, 0, 1]],
            "y": [[sign, 0, 0], [0, sign, 0], [0, 0, 1]],
            "z": [[1, 0, 0], [0, 0, sign], [0, -sign, 0]],
        }[up[1]]
        return replace(self, vertices=self.vertices @ np.array(rows, float).T)

    def cross_products(self) -> np.ndarray:
        """(m, 3): each face's normal, twice as long as its area."""
        first, second, third = (self.vertices.take(self.faces[:, corner], axis=0) for corner in range(3))
        return np.cross(second - first, third - first)


def checked(indices: np.ndarray, count: int, what: str = "vertex") -> np.ndarray:
    """Indices from a file, as int32. NumPy would quietly round a fraction or wrap a negative one."""
    if indices.size and not (indices.min() >= 0 and indices.max() < count):
        raise MediaError(f"The file is damaged: a face refers to a {what} that does not exist.")
    whole = indices.astype(np.int32)
    if indices.dtype.kind == "f" and (whole != indices).any():
        raise MediaError(f"The file is damaged: a face's {what} number is not a whole number.")
    return whole


def joined(parts: Sequence[Model]) -> Model:
    """One model of all the parts."""
    if len(parts) <= 1:
        return parts[0] if parts else Model(np.empty((0, 3)), np.empty((0, 3), np.int32))
    starts = np.cumsum([0, *(len(part.vertices) for part in parts)], dtype=np.int32)
    numbers: dict[Material, int] = {}
    face_materials = [
        np.array([numbers.setdefault(each, len(numbers)) for each in part.materials], np.int32)[
            part.material_indices
        ]
        for part in parts
    ]

    def corners(name: str, width: int, missing: np.generic) -> np.ndarray | None:
        found = [getattr(part, name) for part in parts]
        if all(values is None for values in found):
            return None
        return np.concatenate(
            [
                np.full((len(part.faces), 3, width), missing) if values is None else values
                for part, values in zip(parts, found, strict=True)
            ]
        )

    return Model(
        np.concatenate([part.vertices for part in parts]),
        np.concatenate([part.faces + start for part, start in zip(parts, starts, strict=False)]),
        corners("uv", 2, np.float32(0)),
        corners("colours", 3, np.uint8(255)),
        tuple(numbers),
        np.concatenate(face_materials),
    )
