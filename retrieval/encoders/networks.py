"""Running a prepared folder of graphs."""

import threading
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from cachetools import LRUCache, cachedmethod

from museum.backends.cores import usable_cores
from retrieval.arrays import unit
from retrieval.encoders.build.download import EncoderError
from retrieval.encoders.build.towers import SIDE
from retrieval.encoders.sessions import open_session, open_with_patches, session_options
from retrieval.encoders.text import TABLE, TOKENIZER, Tokens
from retrieval.manifests import MISSING, Faults, Manifest, Stamp, stamp_of

MOST_THREADS, REMEMBERED = 4, 256
TOWERS = ("dino_image", "siglip_image", "siglip_text")
GRAPH_FILES = [TOKENIZER, TABLE, *(tower + suffix for tower in TOWERS for suffix in (".onnx", ".weights"))]


def resized(pixels: np.ndarray) -> np.ndarray:
    how = cv2.INTER_AREA if min(pixels.shape[:2]) >= SIDE else cv2.INTER_LINEAR
    return cv2.resize(pixels, (SIDE, SIDE), interpolation=how)


def whole_files(folder: Path) -> list[str]:
    """For a folder without a manifest. Raises if one of the graphs' files is missing or cut short."""
    import onnx  # takes most of a second

    Tokens(folder)
    for tower in TOWERS:
        tensors = onnx.load(folder / f"{tower}.onnx", load_external_data=False).graph.initializer
        places = [{entry.key: entry.value for entry in tensor.external_data} for tensor in tensors]
        end = max(int(place["offset"]) + int(place["length"]) for place in places if place)
        if end > (folder / f"{tower}.weights").stat().st_size:
            raise EOFError
    names = list(GRAPH_FILES)
    for path in folder.glob("*.npz"):
        with suppress(Exception), np.load(path) as arrays:
            dict(arrays)  # a ZIP has checksums of its own
            names.append(path.name)
    return names


class Networks:
    """Each network is loaded on first use and may be run from any thread. Results have unit length."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.threads = min(usable_cores(logical=False), MOST_THREADS)
        self.manifest = Manifest(folder, whole_files)
        self.loaded: dict[str, tuple[list[Stamp], Any]] = {}
        self.loading = threading.Lock()
        self.recent: LRUCache[bytes, np.ndarray] = LRUCache(REMEMBERED)

    def faults(self, *also: str, thorough: bool = False) -> Faults:
        """Of the graphs' files, and those named."""
        found, listed = self.manifest.faults(thorough=thorough), self.manifest.names()
        if not listed:
            return found
        faults = {name: found.get(name) if name in listed else MISSING for name in (*GRAPH_FILES, *also)}
        return {name: fault for name, fault in faults.items() if fault}

    def cached(self, load: Callable[[], Any], *files: str) -> Any:
        """Loaded again once its files have changed: reading a mapped file that was cut short is fatal."""
        with self.loading:
            stamps = [stamp_of(self.folder / name) for name in files]
            if files[0] not in self.loaded or self.loaded[files[0]][0] != stamps:
                if self.faults(*files):
                    raise EncoderError(f"The networks in {self.folder} are damaged, and will be built again.")
                self.loaded[files[0]] = stamps, load()
            return self.loaded[files[0]][1]

    def run(self, tower: str, value: np.ndarray) -> np.ndarray:
        graph, weights = f"{tower}.onnx", f"{tower}.weights"
        session = self.cached(
            lambda: open_session(self.folder / graph, session_options(self.threads)), graph, weights
        )
        return unit(session.run(None, {"input": value})[0])

    @cachedmethod(
        lambda self: self.recent, lambda _, pixels: sha256(pixels).digest(), lambda self: self.loading
    )
    def siglip_sketch(self, pixels: np.ndarray) -> np.ndarray:
        """Remembered, since a stroke's preview and the search at the pen's rest ask for the same."""
        return self.siglip_image(pixels)

    @property
    def tokens(self) -> Tokens:
        return self.cached(lambda: Tokens(self.folder), TOKENIZER, TABLE)

    def siglip_text(self, text: str) -> np.ndarray:
        return self.run("siglip_text", self.tokens.embed(text))[0]

    def siglip_image(self, pixels: np.ndarray) -> np.ndarray:
        """(768,) from (h, w, 3) uint8 sRGB."""
        return self.run("siglip_image", resized(pixels))[0]

    def siglip_patches(self, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """`siglip_image`, and the (196, 768) patches that it pooled. Both sessions map the same weights."""
        weights, graph = "siglip_image.weights", "siglip_image.onnx"  # the first names it in `loaded`
        session = self.cached(
            lambda: open_with_patches(self.folder / graph, session_options(self.threads)), weights, graph
        )
        whole, patches = session.run(None, {"input": resized(pixels)})
        return unit(whole)[0], unit(patches)[0]

    def dino_tokens(self, pixels: np.ndarray) -> np.ndarray:
        """(257, 384): the whole picture, then its 16 by 16 patches."""
        return self.run("dino_image", resized(pixels))
