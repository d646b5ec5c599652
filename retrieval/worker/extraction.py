"""From a file to its renditions and descriptors. Runs in a child process, without Django."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path

import cv2
import numpy as np
import pyvips
from threadpoolctl import threadpool_limits

from museum.media.errors import MediaError
from museum.media.images import VISITOR_PIXELS, Picture, decode_image
from museum.media.meshes import VISITOR_TRIANGLES, Model, load_model, render_model, way_up
from museum.media.meshes.display import METRES
from museum.media.renditions import PICTURE_SIDE, render_image
from retrieval import encoders
from retrieval.arrays import pack
from retrieval.image.photograph import Photograph
from retrieval.mesh.shape import Shape
from retrieval.registry import DESCRIPTORS, RENDITIONS


@dataclass(frozen=True)
class Original:
    path: Path
    kind: str
    mask: bytes  # the staff's correction as a PNG, if any
    up: str  # empty if it is to be found
    unit: str


@dataclass
class Extracted:
    size: tuple[int, int] = (0, 0)
    up: str = ""
    renditions: dict[str, bytes] = field(default_factory=dict)
    descriptions: dict[str, bytes] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)


def use_one_thread() -> None:
    """There is a child for each core, and separate files share cores better than one file's threads do."""
    cv2.setNumThreads(1)
    threadpool_limits(1, "blas")
    pyvips.concurrency_set(1)
    encoders.use_threads(1)


def load_readers() -> None:
    """Or the first visitor with a model would wait for this."""
    import_module("trimesh")


def explain(error: Exception) -> str:
    return str(error) if isinstance(error, MediaError) else f"{type(error).__name__}: {error}"


def read_visitor_image(data: bytes) -> Picture:
    return decode_image(data, max_side=PICTURE_SIDE, max_pixels=VISITOR_PIXELS)


def read_visitor_mesh(data: bytes) -> Model:
    return load_model(data, max_triangles=VISITOR_TRIANGLES)


def extract(original: Original, steps: Sequence[str]) -> Extracted:
    """Decodes once for all the steps. Raises if the file is unreadable; a descriptor's failure is its own."""
    result = Extracted()
    subject: Photograph | Shape
    if original.kind == "image":
        if RENDITIONS in steps:
            picture, result.renditions = render_image(original.path)
        else:
            picture = decode_image(original.path, max_side=PICTURE_SIDE)
        mask = (
            cv2.imdecode(np.frombuffer(original.mask, np.uint8), cv2.IMREAD_GRAYSCALE)
            if original.mask
            else None
        )
        subject = Photograph(picture, mask)
    else:
        model = load_model(original.path)
        model = replace(model, metres=METRES[original.unit]) if original.unit else model
        if RENDITIONS in steps:
            result.up = original.up or way_up(model)
            picture, result.renditions = render_model(model, result.up, original.unit)
        subject = Shape(model, result.up or original.up)
    if result.renditions:
        result.size = picture.width, picture.height
    for descriptor in DESCRIPTORS:
        if descriptor.name in steps:
            try:
                result.descriptions[descriptor.name] = pack(descriptor.describe(subject))
            except encoders.EncoderError:
                raise
            except Exception as error:
                result.errors[descriptor.name] = explain(error)
    return result
