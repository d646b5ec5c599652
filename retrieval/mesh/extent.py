"""How large a model is, and how large its picture shows it, in the file's own unit."""

import numpy as np

from museum.media.meshes import way_up
from museum.media.meshes.display import PICTURE_SIDE, staged
from museum.media.meshes.rendering.raycast import Camera, Scene
from museum.media.meshes.rendering.studio import FILL, NARROWEST, UP, best_viewpoint
from retrieval.arrays import Arrays
from retrieval.image.extent import outline_of
from retrieval.mesh.shape import Shape

OUTLINE, SIDES, SPAN = "model-outline", "model-sides", "model-span"


def describe_extent(shape: Shape) -> Arrays:
    """Its outline in its picture, its width, height and depth as it stands, and the picture's width."""
    model = staged(shape.model, shape.up or way_up(shape.model))
    scene, sides = Scene(model), np.ptp(model.vertices, axis=0)
    camera = Camera.framing(scene, best_viewpoint(scene), UP, PICTURE_SIDE, FILL, NARROWEST)
    mask = np.zeros(camera.shape, bool)
    mask[camera.look(scene)[1:]] = True
    mask[camera.window] |= not mask.any()  # a sheet seen edge on
    span = camera.shape[1] * camera.pixel * sides.max() / np.ptp(scene.model.vertices, axis=0).max()
    return {OUTLINE: outline_of(mask), SIDES: sides.astype(np.float32), SPAN: np.array([span], np.float32)}
