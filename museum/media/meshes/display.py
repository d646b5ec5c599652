"""What visitors see of a model: its thumbnails, the GLB for the orbit viewer, and an upload's preview."""

from dataclasses import replace

import numpy as np

from museum.media.images import Picture
from museum.media.meshes.arrays import means, sphere_points, to_bytes
from museum.media.meshes.glb import encode_glb
from museum.media.meshes.model import Model
from museum.media.meshes.rendering.normals import welded
from museum.media.meshes.rendering.raycast import Scene
from museum.media.meshes.rendering.studio import best_viewpoint, photograph
from museum.media.meshes.rendering.surface import dressed
from museum.media.meshes.simplify import coarsened, simplified
from museum.media.renditions import thumbnails

DISPLAY_TRIANGLES, PREVIEW_TRIANGLES = 100_000, 40_000
PICTURE_SIDE, PREVIEW_SIDE = 800, 256
METRES = {"": 1.0, "mm": 0.001, "cm": 0.01, "m": 1.0, "in": 0.0254}
OCCLUSION_RAYS, OCCLUSION_SETS = 16, 7
LARGEST_BAKED_SHARE = 0.005


def render_model(model: Model, up: str = "+y", unit: str = "") -> tuple[Picture, dict[str, bytes]]:
    """The model's picture, and its renditions: thumbnails and "display.glb", upright and in metres."""
    light = staged(model, up)
    scene = Scene(light)
    picture = photograph(scene, best_viewpoint(scene), PICTURE_SIDE).cut_out()
    # Survey coordinates are too large for a viewer's single precision.
    vertices = (light.vertices - light.vertices.mean(axis=0)) * METRES[unit]
    shown = replace(
        light, vertices=vertices, colours=_shaded_folds(scene) if light.colours is None else light.colours
    )
    return picture, thumbnails(picture) | {"display.glb": encode_glb(shown)}


def staged(model: Model, up: str) -> Model:
    """As it is shown."""
    return dressed(simplified(model, DISPLAY_TRIANGLES)).upright(up)


def preview(model: Model) -> Picture:
    """A small picture, quickly."""
    scene = Scene(dressed(coarsened(model, PREVIEW_TRIANGLES)))
    return photograph(scene, best_viewpoint(scene), PREVIEW_SIDE, narrowest=1).cut_out()


def _shaded_folds(scene: Scene) -> np.ndarray | None:
    """Corner colours that darken a plain scan's folds, which a viewer's even light would flatten.

    None for a textured model, and for one whose triangles are too large to carry shading.
    """
    model = scene.model
    areas = np.linalg.norm(model.cross_products(), axis=1)
    if model.uv is not None or len(areas) < 10_000 or areas.max() > LARGEST_BAKED_SHARE * areas.sum():
        return None
    places = welded(model.vertices)
    points, faces = means(places, model.vertices).astype(np.float32), places[model.faces]
    sets = np.arange(len(points)) % OCCLUSION_SETS
    # Winding cannot be trusted to tell the outside, so rays go every way: a flat surface stops half.
    escaped = np.zeros(len(points))
    for spread in sphere_points(OCCLUSION_RAYS * OCCLUSION_SETS).reshape(OCCLUSION_RAYS, -1, 3):
        escaped += ~scene.blocked(points + spread[sets] * 0.002, spread[sets])
    openness = escaped * 2 / OCCLUSION_RAYS
    for _ in range(3):
        openness = means(faces.ravel(), np.repeat(openness[faces].mean(axis=1), 3)[:, None])[:, 0]
    return np.repeat(to_bytes(0.45 + 0.6 * openness**0.8)[faces, None], 3, axis=2)
