"""Everything that search is made of. A new descriptor, artefact or method is one entry here."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Literal

from retrieval.arrays import Arrays
from retrieval.encoders import segments
from retrieval.encoders.concepts import with_concepts
from retrieval.encoders.descriptors import (
    describe_appearance,
    describe_local_features,
    describe_query_photograph,
    describe_regions,
)
from retrieval.encoders.queries import describe_drawing, describe_text
from retrieval.image import extent
from retrieval.image.features import describe_photograph, describe_sketch
from retrieval.mesh import extent as model_extent
from retrieval.mesh.descriptors import CRSP, DEPTH, PANORAMA, PARTS, describe_geometry
from retrieval.mesh.views import SIDES, VIEWS, describe_sides, describe_views
from retrieval.pottery import descriptors as pottery
from retrieval.pottery.profile import spaces_of
from retrieval.ranking.artefacts.centring import Centring
from retrieval.ranking.artefacts.channel_vectors import ChannelPCA
from retrieval.ranking.artefacts.concepts import ConceptProbabilities
from retrieval.ranking.artefacts.mesh_neighbours import MeshNeighbours
from retrieval.ranking.artefacts.mesh_pca import MeshPCA
from retrieval.ranking.artefacts.motifs import MotifWhitening
from retrieval.ranking.artefacts.normalisation import Normalisation
from retrieval.ranking.artefacts.predicted_terms import PredictedTerms
from retrieval.ranking.artefacts.spread import Spread
from retrieval.ranking.artefacts.term_counts import TermCounts
from retrieval.ranking.best.cues.framings import LOCAL_FEATURES
from retrieval.ranking.best.method import Best
from retrieval.ranking.contract import Artefact, Method
from retrieval.ranking.papers.papadakis import Dissertation
from retrieval.ranking.papers.ren_wu import Classic, ClassicRanges

Source = Literal["image", "mesh", "sketch", "text"]

# Every file's first job makes its thumbnails, tiles or display model.
# A new version makes them again under new addresses, and the old ones are served until then.
RENDITIONS, RENDITIONS_VERSION = "renditions", 2


@dataclass(frozen=True)
class Descriptor:
    """Turns a Photograph, Shape, Sketch or str into arrays, for the catalogue and for queries alike."""

    name: str
    version: int  # a change re-indexes the catalogue
    reads: Source
    describe: Callable[[Any], Arrays]
    methods: Collection[str] = ("best",)  # whose queries need it
    networks: bool = False  # waits for the pretrained networks
    costly: bool = False  # comes after every file's cheap descriptors, and is left out of previews
    indexed: bool = True  # otherwise it stays in the database, for `Collection.stored`
    catalogued: bool = True  # otherwise it describes only visitors' uploads
    spaces: Collection[str] = ()  # the names of its arrays, unless it has just one, named after itself
    view_space: str = ""  # for one with a row a photograph: a space that is given each row's `Region.view`
    compared_with: str = ""  # for one that describes only queries: the catalogue's descriptor
    comparable_from: int | None = None  # the oldest version whose arrays may be compared with this one's
    readable_from: int = 1  # the oldest version whose arrays the ranking can still compare with one another

    def __post_init__(self) -> None:
        object.__setattr__(self, "spaces", self.spaces or (self.name,))

    def is_comparable_with(self, version: int) -> bool:
        return (self.comparable_from or self.version) <= version <= self.version


CLASSIC = {"classic": Classic(), "classic-ranges": ClassicRanges()}

DESCRIPTORS: list[Descriptor] = [
    Descriptor("classic", 2, "image", describe_photograph, comparable_from=1, methods=("best", *CLASSIC)),
    Descriptor(
        "classic-sketch", 1, "sketch", describe_sketch, methods=("best", *CLASSIC), compared_with="classic"
    ),
    Descriptor(
        "geometry",
        3,
        "mesh",
        describe_geometry,
        methods=("best", *PARTS),
        spaces=(CRSP, DEPTH, PANORAMA),
    ),
    Descriptor(
        "scanned-profile",
        1,
        "mesh",
        pottery.describe_scan,
        spaces=(*spaces_of(pottery.SCANNED), pottery.AXISLESS),
    ),
    Descriptor("pictured-profile", 1, "image", pottery.describe_picture, spaces=spaces_of(pottery.PICTURED)),
    Descriptor(
        "sketched-profile",
        1,
        "sketch",
        pottery.describe_strokes,
        costly=True,
        spaces=spaces_of(pottery.SKETCHED),
        compared_with="scanned-profile",
    ),
    Descriptor(
        "views", 2, "mesh", describe_views, comparable_from=1, networks=True, costly=True, spaces=(VIEWS,)
    ),
    Descriptor(
        "sides",
        1,
        "mesh",
        describe_sides,
        networks=True,
        costly=True,
        catalogued=False,
        spaces=(SIDES,),
        compared_with="appearance",
    ),
    Descriptor(
        "extent",
        1,
        "image",
        extent.describe_extent,
        methods=(),
        indexed=False,
        spaces=(extent.OUTLINE, extent.ISOLATED),
    ),
    Descriptor(
        "model-extent",
        1,
        "mesh",
        model_extent.describe_extent,
        methods=(),
        indexed=False,
        spaces=(model_extent.OUTLINE, model_extent.SIDES, model_extent.SPAN),
    ),
    # Before "appearance", which then shares its pass of SigLIP.
    Descriptor(
        "regions",
        1,
        "image",
        describe_regions,
        methods=(),
        networks=True,
        costly=True,
        spaces=(segments.CODES, segments.MAP, segments.BOUNDS, segments.VIEWS),
        view_space=segments.VIEWS,
    ),
    Descriptor(
        "appearance",
        2,
        "image",
        describe_appearance,
        comparable_from=1,
        networks=True,
        costly=True,
        spaces=("siglip", "dino"),
    ),
    Descriptor(
        "surface",
        3,
        "image",
        describe_local_features,
        comparable_from=1,
        methods=(),
        networks=True,
        costly=True,
        indexed=False,
        spaces=("patches", "keypoint-frames", "keypoint-vectors", "keypoint-tints"),
        view_space="patch-views",
    ),
    Descriptor(
        "snapshot",
        2,
        "image",
        describe_query_photograph,
        comparable_from=1,
        networks=True,
        costly=True,
        catalogued=False,
        spaces=("middle-dino", "proposal-dino", "proposal-corners", *sorted(LOCAL_FEATURES)),
        compared_with="appearance",
    ),
    Descriptor(
        "drawing",
        with_concepts(2),
        "sketch",
        describe_drawing,
        networks=True,
        spaces=("sketch-siglip", "sketch-look"),
        compared_with="appearance",
    ),
    Descriptor(
        "text",
        with_concepts(2),
        "text",
        describe_text,
        networks=True,
        spaces=("text-siglip", "text-look"),
        compared_with="appearance",
    ),
]

# In order: an artefact may read the spaces of those before it.
ARTEFACTS: list[Artefact] = [
    Normalisation(),
    Centring(),
    ConceptProbabilities(),
    Spread(),
    MotifWhitening(),
    MeshPCA(),
    MeshNeighbours(),
    ChannelPCA(),
    PredictedTerms(),
    TermCounts(),
]

# Raise it when `retrieval.index.loading` reads the records differently, and the index is built again.
CATALOGUE, CATALOGUE_VERSION = "catalogue", 9

METHODS: dict[str, Method] = {
    "best": Best(),
    **CLASSIC,
    **{method: Dissertation(method) for method in PARTS},
}


def descriptor_versions() -> dict[str, int]:
    return {each.name: each.version for each in DESCRIPTORS}


def artefact_versions() -> dict[str, int]:
    return {CATALOGUE: CATALOGUE_VERSION} | {each.name: each.version for each in ARTEFACTS}
