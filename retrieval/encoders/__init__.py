"""SigLIP 2 and DINOv2 on ONNX Runtime. The graphs are built once for each user, and shared by their sites."""

from collections.abc import Callable

import numpy as np
import platformdirs

from retrieval.encoders import concepts
from retrieval.encoders.build.download import EncoderError
from retrieval.encoders.concepts import Concepts
from retrieval.encoders.networks import Networks
from retrieval.manifests import Faults

__all__ = [
    "EncoderError",
    "damage",
    "dino_image",
    "dino_tokens",
    "known_concepts",
    "prepare",
    "ready",
    "siglip_image",
    "siglip_patches",
    "siglip_sketch",
    "siglip_text",
    "use_threads",
]

# The number changes with the graphs.
shared = Networks(platformdirs.user_cache_path("vitrine") / "networks-1")


def prepare(source: str, progress: Callable[[str, float], None] = lambda stage, fraction: None) -> None:
    """Build what is missing or damaged, from the hub ("download") or a folder. Raises EncoderError."""
    from retrieval.encoders.build.preparation import prepare_folder  # onnx takes most of a second to import

    prepare_folder(shared.folder, source, progress)


def ready() -> bool:
    return not shared.faults(concepts.FILE)


def damage(*, thorough: bool = False) -> Faults:
    """Networks that have yet to be built have none."""
    return shared.faults(concepts.FILE, thorough=thorough) if shared.folder.is_dir() else {}


def use_threads(count: int) -> None:
    """For the networks that this process has not yet loaded."""
    shared.threads = count


def known_concepts() -> Concepts:
    return shared.cached(lambda: Concepts.load(shared.folder), concepts.FILE)


def siglip_text(text: str) -> np.ndarray:
    return shared.siglip_text(text)


def siglip_image(pixels: np.ndarray) -> np.ndarray:
    return shared.siglip_image(pixels)


def siglip_sketch(pixels: np.ndarray) -> np.ndarray:
    return shared.siglip_sketch(pixels)


def siglip_patches(pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return shared.siglip_patches(pixels)


def dino_tokens(pixels: np.ndarray) -> np.ndarray:
    return shared.dino_tokens(pixels)


def dino_image(pixels: np.ndarray) -> np.ndarray:
    return shared.dino_tokens(pixels)[0]
