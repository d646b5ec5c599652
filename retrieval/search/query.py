"""What a visitor asks, and the descriptors of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from mmap import mmap
from typing import Any

from django.utils.translation import gettext as _

from museum.audience import PUBLIC, Audience
from museum.isolation import Isolated
from museum.media.meshes import preview
from museum.media.renditions import encode_webp
from retrieval.arrays import Arrays
from retrieval.image.photograph import Photograph, crop
from retrieval.image.preview import photograph_preview, sketch_preview
from retrieval.image.sketch import read_sketch
from retrieval.index import networks
from retrieval.index.audience_view import Filters, View
from retrieval.index.live import current_index
from retrieval.mesh.shape import Shape
from retrieval.pottery.descriptors import is_edged_sherd
from retrieval.ranking.contract import Box, Region
from retrieval.registry import DESCRIPTORS, Descriptor
from retrieval.search import keywords
from retrieval.search.errors import QueryError
from retrieval.search.lanes import DRAWINGS, UPLOADS, WORDS
from retrieval.worker.extraction import read_visitor_image, read_visitor_mesh, use_one_thread

# Only the one thread inside the UPLOADS lane uses it. Its set-up loads the decoders before the clock starts.
decoder = Isolated(seconds=30, setup=use_one_thread, memory=2**31)


@dataclass(frozen=True)
class Query:
    """Any mixture of these. It is stored with the search, so it holds no file."""

    text: str = ""
    sketch: Mapping[str, Any] | None = None  # as in the API: strokes and styles
    exhibit: int | None = None
    crop: Box | None = None  # the part of the uploaded photograph that is meant, or else of the exhibit's
    view: int = 0  # which photograph of the exhibit, as in `Region`
    picture: str = ""  # that photograph's key, which outweighs `view`
    subject: str = ""  # as in `Question`
    upload: str | None = None  # "image" or "mesh"; set from the Upload
    method: str = "best"
    local_feedback: bool | None = None  # by default, on for `best` alone
    weights: Mapping[str, float] = field(default_factory=dict)
    filters: Filters = field(default_factory=Filters)

    @property
    def region(self) -> Region | None:
        if self.exhibit and self.crop and self.upload != "image":
            return Region(self.exhibit, self.view, self.crop)
        return None

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.sketch or self.exhibit or self.upload) and self.filters == Filters()


@dataclass(frozen=True)
class Upload:
    image: bytes | mmap | None = None
    crop: tuple[float, float, float, float] | None = None
    mesh: bytes | mmap | None = None


def readers(source: str, method: str) -> list[Descriptor]:
    return [each for each in DESCRIPTORS if each.reads == source and method in each.methods]


def keys_of(descriptor: Descriptor) -> set[str]:
    return {f"{descriptor.reads}/{space}" for space in descriptor.spaces}


@dataclass
class Evidence:
    """Descriptors keyed "source/space", so that one source can be replaced and the others kept."""

    arrays: Arrays = field(default_factory=dict)
    picture: bytes | None = None  # WebP: the segmented query or the uploaded model; never stored
    versions: dict[str, int] = field(default_factory=dict)  # by descriptor
    as_indexed: frozenset[str] = frozenset()  # as in `Question`
    lost_channels: bool = False  # of the upload, whose descriptors were outdated

    def merged(self) -> Arrays:
        return {key.partition("/")[2]: array for key, array in sorted(self.arrays.items())}

    def has(self, descriptor: Descriptor) -> bool:
        return not self.arrays.keys().isdisjoint(keys_of(descriptor))

    def without(self, descriptors: Collection[Descriptor]) -> "Evidence":
        keys, names = set().union(*map(keys_of, descriptors)), {each.name for each in descriptors}
        return replace(
            self,
            arrays={key: array for key, array in self.arrays.items() if key not in keys},
            versions={name: version for name, version in self.versions.items() if name not in names},
            as_indexed=self.as_indexed.difference(*(each.spaces for each in descriptors)),
        )

    def __or__(self, other: "Evidence") -> "Evidence":
        """Where both have a descriptor, the other's stands."""
        return replace(
            other,
            arrays=self.arrays | other.arrays,
            versions=self.versions | other.versions,
            picture=other.picture or self.picture,
        )

    def add(self, source: str, subject: Any, method: str, quick: bool) -> None:
        if not readers(source, method) and source != "text":
            raise QueryError(
                _("The method “%(method)s” cannot search by %(source)s.")
                % {"method": method, "source": source}
            )
        for descriptor in readers(source, method):
            # What a sherd looks like says nothing of its pot, and would take most of the time.
            if descriptor.costly and (quick or is_edged_sherd(self.merged())):
                continue
            if networks.ready() or not descriptor.networks:
                described = descriptor.describe(subject)
                if any(map(len, described.values())):  # as most queries have no profile
                    self.arrays |= {f"{source}/{key}": array for key, array in described.items()}
                self.versions[descriptor.name] = descriptor.version


def depicted(text: str, audience: Audience) -> str:
    """What of the text is for the networks, spelt as this audience's records spell it."""
    if not text or not networks.ready():
        return ""
    view = View(current_index(), audience)
    return keywords.match(view.index, text, view.visible).depicted


def describe(
    query: Query, upload: Upload | None = None, *, audience: Audience = PUBLIC, quick: bool = False
) -> Evidence:
    """`quick` leaves out the costly descriptors. Raises MediaError, QueryError or Busy."""
    evidence = Evidence()
    sketch = read_sketch(query.sketch) if query.sketch else None
    if query.text:
        with WORDS.entered():
            if text := depicted(query.text, audience):
                evidence.add("text", text, query.method, quick)
    if sketch:
        with DRAWINGS.entered():
            evidence.add("sketch", sketch, query.method, quick)
            evidence.picture = None if quick else sketch_preview(sketch)
    if upload:
        with UPLOADS.entered():
            if upload.image is not None:
                picture = decoder(read_visitor_image, bytes(upload.image))
                photograph = Photograph(crop(picture, upload.crop) if upload.crop else picture)
                evidence.add("image", photograph, query.method, quick)
                evidence.picture = photograph_preview(photograph)
            if upload.mesh is not None:
                model = decoder(read_visitor_mesh, bytes(upload.mesh))
                evidence.add("mesh", Shape(model), query.method, quick)
                view = preview(model)
                evidence.picture = encode_webp(view, (view.width, view.height))
    return evidence
