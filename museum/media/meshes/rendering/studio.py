"""A model photographed on a table: soft shadows, occlusion in its folds and a clean outline."""

from dataclasses import dataclass

import cv2
import numpy as np

from museum.arrays import unit
from museum.media.images import Picture
from museum.media.meshes.arrays import sphere_points
from museum.media.meshes.rendering.lighting import KEY, lit
from museum.media.meshes.rendering.raycast import Camera, Scene
from museum.media.meshes.rendering.surface import facing, sampled, surface_at

UP = np.array([0, 1, 0], np.float32)
TILE = 3  # neighbouring points send their shadow rays different ways, and a blur of this size pools them
ROOM_RAYS, KEY_RAYS, TABLE_RAYS = 4, 2, 6
REACH = 0.6  # beyond about this distance, an obstacle gives back as much light as it takes
EDGE_SAMPLES = np.array([(-3, -1), (-1, 3), (1, -3), (3, 1), (0, 0)], np.float32) / 8
PROBE = 40
FILL, NARROWEST = 0.84, 0.75  # of a picture's longer side: what the model takes, and the least shorter side
# Turn and height in degrees, and how much the view is favoured: a model usually faces +z.
VIEWPOINTS = ((20, 12, 1.0), (110, 12, 0.62), (200, 12, 0.7), (-70, 12, 0.62), (20, 55, 0.5))


@dataclass(frozen=True)
class Shot:
    colours: np.ndarray  # (h, w, 3) uint8, valid wherever there is coverage
    coverage: np.ndarray  # (h, w) float32
    shadow: np.ndarray  # (h, w) float32: the share of its light that the table loses

    def over(self, backdrop: np.ndarray) -> np.ndarray:
        """(h, w, 3) uint8, in front of a backdrop of the same form."""
        shaded = cv2.multiply(backdrop, cv2.merge([1 - self.shadow] * 3), dtype=cv2.CV_8U)
        return cv2.blendLinear(self.colours, shaded, self.coverage, 1 - self.coverage)

    def cut_out(self) -> Picture:
        """Transparent, with a shadow too faint to be taken for the object."""
        faint = Shot(self.colours, self.coverage, self.shadow * 0.6)
        alpha = cv2.convertScaleAbs(self.coverage + (1 - self.coverage) * faint.shadow, alpha=255)
        return Picture(faint.over(np.full_like(self.colours, 255)), alpha, alpha.shape[1], alpha.shape[0])


def viewpoint(turn: float, height: float) -> np.ndarray:
    """The direction to a camera that has gone `turn` degrees round from +z and risen `height` degrees."""
    turn, height = np.radians([turn, height])
    return np.array([np.sin(turn) * np.cos(height), np.sin(height), np.cos(turn) * np.cos(height)])


def best_viewpoint(scene: Scene) -> np.ndarray:
    """From the front, unless another side shows much more, as for a relief or a plate."""
    steps = np.linspace(-1, 1, PROBE)
    grid = np.dstack([*np.meshgrid(steps, steps), np.full((PROBE, PROBE), 2)]).reshape(-1, 3)

    def interest(turn: float, height: float, favour: float) -> float:
        towards = viewpoint(turn, height)
        right = unit(np.cross(UP, towards))
        hits = scene.cast(grid @ np.array([right, np.cross(towards, right), towards]), -towards)
        normals = unit(hits.normals)
        relief = 1 - np.abs((normals[1:] * normals[:-1]).sum(axis=1))
        return favour * float((0.15 + np.sqrt(relief.clip(0, 0.2))).sum())

    return viewpoint(*max(VIEWPOINTS, key=lambda each: interest(*each))[:2])


def photograph(
    scene: Scene, towards: np.ndarray, side: int, *, shadow_step: int = 2, narrowest: float = NARROWEST
) -> Shot:
    """A picture whose longer side is `side`. Shadows are traced at every `shadow_step`-th pixel."""
    camera = Camera.framing(scene, towards, UP, side, FILL, narrowest)
    hits, rows, columns = camera.look(scene)
    surface = surface_at(scene, camera, hits)
    table = float(scene.model.vertices[:, 1].min())

    traced = np.flatnonzero((rows % shadow_step == 0) & (columns % shadow_step == 0))
    flat = unit(hits.normals[traced]) * facing(hits, camera)[traced]
    points = camera.origins(rows[traced], columns[traced]) + hits.distances[traced, None] * camera.forward
    cells = rows[traced] // shadow_step, columns[traced] // shadow_step
    light = _light_at(scene, points + flat * 0.004, flat, KEY @ camera.axes, table, _phases(*cells))
    pooled = _pooled(light, cells, [length // shadow_step + 1 for length in camera.shape])
    places = np.column_stack([columns, rows]).astype(np.float32) / shadow_step
    openness, key = sampled(pooled, places, cv2.BORDER_REPLICATE).T

    colours, solid = np.zeros((*camera.shape, 3), np.uint8), np.zeros(camera.shape, np.uint8)
    colours[rows, columns], solid[rows, columns] = lit(surface, camera.axes, openness, key), 1
    return Shot(
        *_smoothed(scene, camera, colours, solid), _table_shadow(scene, camera, table, shadow_step * 3)
    )


def _phases(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    return (rows % TILE * TILE + columns % TILE) * 4 % TILE**2


def _light_at(
    scene: Scene, points: np.ndarray, normals: np.ndarray, key: np.ndarray, table: float, phases: np.ndarray
) -> np.ndarray:
    """(k, 2): how much of the room, and of the key light, each point sees."""
    light = np.zeros((len(points), 2), np.float32)
    for spread in sphere_points(ROOM_RAYS * TILE**2).reshape(ROOM_RAYS, -1, 3):
        directions = unit(normals + spread[phases] * 0.97)
        to_table = np.abs(points[:, 1] - table) / np.maximum(-directions[:, 1], 1e-4)
        distances = np.minimum(scene.distances(points, directions), to_table * 3 + 0.1)
        light[:, 0] += (1 - 0.92 * np.exp(-distances / REACH)) / ROOM_RAYS
    for spread in sphere_points(KEY_RAYS * TILE**2).reshape(KEY_RAYS, -1, 3):
        light[:, 1] += ~scene.blocked(points, unit(key + spread * 0.3)[phases]) / np.float32(KEY_RAYS)
    light[:, 0] **= 1.3
    light[:, 1] = light[:, 1] * 0.86 + light[:, 0] * 0.14  # some of the key arrives by bouncing
    return light


def _pooled(light: np.ndarray, cells: tuple[np.ndarray, np.ndarray], shape: list[int]) -> np.ndarray:
    """A picture of the light, averaged over neighbours. Where nothing was traced near by, it is full."""
    grid = np.zeros((*shape, 3), np.float32)
    grid[cells] = np.column_stack([light, np.ones(len(light))])
    blurred = cv2.GaussianBlur(cv2.blur(grid, (TILE, TILE)), (3, 3), 0.7) + 1e-5
    return blurred[..., :2] / blurred[..., 2:]


def _smoothed(
    scene: Scene, camera: Camera, colours: np.ndarray, solid: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Colours softened and spread a pixel outwards, and coverage from extra rays along the outline."""
    weights = cv2.GaussianBlur(solid * np.float32(1), (3, 3), 0.5)
    blurred = cv2.GaussianBlur(colours.astype(np.float32), (3, 3), 0.5)
    colours = cv2.divide(blurred, cv2.merge([weights + 1e-6] * 3), dtype=cv2.CV_8U)
    rows, columns = np.nonzero(cv2.morphologyEx(solid, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)))
    origins = camera.origins(rows[:, None] + EDGE_SAMPLES[:, 0], columns[:, None] + EDGE_SAMPLES[:, 1])
    coverage = solid.astype(np.float32)
    coverage[rows, columns] = (
        scene.blocked(origins, camera.forward).reshape(-1, len(EDGE_SAMPLES)).mean(axis=1)
    )
    return colours, coverage


def _table_shadow(scene: Scene, camera: Camera, table: float, step: int) -> np.ndarray:
    height, width = camera.shape
    rows, columns = np.mgrid[: height * 2 // step, : width // step]
    origins = camera.origins((rows + 0.5) * height / len(rows), (columns + 0.5) * width / rows.shape[1])
    points = origins + camera.forward * ((table - 0.002 - origins[:, 1:2]) / min(camera.forward[1], -0.01))
    near = np.flatnonzero(np.hypot(points[:, 0], points[:, 2]) < 1.5)
    phases, lean = _phases(rows, columns).ravel()[near], UP + 0.3 * KEY @ camera.axes
    shadow = np.zeros(rows.shape, np.float32)
    for spread in sphere_points(TABLE_RAYS * TILE**2).reshape(TABLE_RAYS, -1, 3):
        distances = scene.distances(points[near], unit(lean + spread)[phases])
        shadow.ravel()[near] += np.exp(-distances / REACH) * 0.8 / TABLE_RAYS
    shadow = cv2.GaussianBlur(cv2.blur(shadow, (TILE, TILE)), (0, 0), 0.8)
    down, across = (
        (1 - np.linspace(-1, 1, count) ** power) ** 2
        for count, power in zip(rows.shape, (40, 8), strict=True)
    )
    fading = shadow * np.outer(down, across).astype(np.float32)  # so that the frame never cuts it
    return cv2.resize(fading, (width, height), interpolation=cv2.INTER_LINEAR)
