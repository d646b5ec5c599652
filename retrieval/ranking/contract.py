"""What a ranking method is given and gives back, and what it may ask the index to prepare."""

from collections.abc import Callable, Container, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np

from retrieval.arrays import Arrays, Pool, Rows
from retrieval.pottery.overlay import Overlay
from retrieval.pottery.profile import Measures
from retrieval.ranking.vocabulary import Vocabularies

MAKERS = "maker-ids"  # the space that holds them

Box = tuple[float, float, float, float]  # left, top, width and height, as fractions of a picture
WHOLE: Box = (0.0, 0.0, 1.0, 1.0)


class Match(NamedTuple):
    """An exhibit identified in the visitor's upload."""

    exhibit: int
    box: Box = WHOLE  # in the photograph that was described; the search undoes any crop


class Region(NamedTuple):
    """A part of one of an exhibit's photographs."""

    exhibit: int
    view: int  # from 0, among the photographs that this audience may see, in their order
    box: Box


@dataclass(frozen=True, eq=False)
class Finds:
    """Where a motif is, by exhibit id. Outlining reads the database, so a page's are asked for together."""

    ids: Set[int] = frozenset()
    outlined: Callable[[Sequence[int]], list[Region]] = lambda _: []

    @classmethod
    def of(cls, regions: Mapping[int, Region]) -> "Finds":
        return cls(regions.keys(), lambda ids: [regions[pk] for pk in ids])

    def on(self, ids: Sequence[int]) -> list[Region]:
        """For those of these exhibits that have one."""
        found = [pk for pk in ids if pk in self.ids]
        return self.outlined(found) if found else []

    def __bool__(self) -> bool:
        return bool(self.ids)


class Reading(NamedTuple):
    """Something that a sketch may be."""

    key: str
    label: str  # from a built-in list, or from what this audience may see
    probability: float


class ProfileFit(NamedTuple):
    """What a query was taken for, if a sherd or a pot's profile."""

    kind: str  # "sherd", "drawing", or "axisless" for a piece that is too small or flat
    overlay: Callable[[int], Overlay | None] = lambda _: None  # by exhibit id
    measures: Measures | None = None


@dataclass(frozen=True)
class Round:
    """One page of results and the visitor's answer to it, as exhibit ids."""

    shown: Sequence[int] = ()  # what the visitor saw, in order, marked or not
    relevant: Sequence[int] = ()
    irrelevant: Sequence[int] = ()

    def shown_above(self, marked: Container[int]) -> Sequence[int]:
        """The results above the last of these, which the visitor has looked at if they read from the top.

        Those left unmarked were passed over (Joachims et al., SIGIR 2005).
        """
        last = max((place for place, pk in enumerate(self.shown) if pk in marked), default=0)
        return self.shown[:last]


@dataclass(frozen=True)
class Question:
    """Everything that the visitor has told us."""

    evidence: Arrays = field(default_factory=dict)  # descriptors of the sketch, photograph, mesh and text
    example: int | None = None
    region: Region | None = None  # in place of an example, when only a part of it is meant
    subject: str = ""  # the key of the reading that the visitor chose; any text may arrive here
    keywords: Mapping[int, float] = field(default_factory=dict)  # exhibit id -> keyword match, 0 to 1
    matching: Sequence[int] = ()  # the ids of those whose records have all the words
    text: str = ""
    named_terms: Sequence[int] = ()  # terms whose label occurs in the text
    rounds: Sequence[Round] = ()  # oldest first; an exhibit is marked in at most one
    earlier_rounds: int = 0  # how many of them were answered before the words were last changed
    dismissed: frozenset[str] = frozenset()  # keys of insights
    weights: Mapping[str, float] = field(default_factory=dict)  # set by the visitor; 1 where absent
    local_feedback: bool = False
    # Ids of candidates drawn at random, where the rest were picked for suiting the query.
    background: np.ndarray | None = None
    seed: int = 0  # for varied pages that stay the same on a reload
    # Spaces of the evidence that are of the older version that the index still holds.
    as_indexed: frozenset[str] = frozenset()

    @property
    def has_words(self) -> bool:
        return bool(self.text or self.keywords or self.named_terms)

    @property
    def is_words_alone(self) -> bool:
        """Whether nothing else was given, and nothing has been marked since."""
        pictured = self.region or any(not key.startswith("text-") for key in self.evidence)
        marked = any(each.relevant or each.irrelevant for each in self.rounds[self.earlier_rounds :])
        return self.has_words and not (pictured or marked or self.example is not None)

    @property
    def relevant(self) -> list[int]:
        return [pk for answered in self.rounds for pk in answered.relevant]

    @property
    def irrelevant(self) -> list[int]:
        return [pk for answered in self.rounds for pk in answered.irrelevant]


class Collection(Protocol):
    """The exhibits that this visitor may see, beyond the candidates."""

    vocabularies: Vocabularies

    def state(self, artefact: str) -> Arrays:
        """What `Artefact.fit` returned; empty until it has run."""

    def fetch(self, ids: Sequence[int] | np.ndarray) -> Pool:
        """These exhibits, from memory, less those that the visitor may not see."""

    def made_by(self, maker: int) -> np.ndarray:
        """The ids of a maker's exhibits."""

    def stored(self, ids: Sequence[int] | np.ndarray) -> Callable[[str], Rows]:
        """A reader of spaces too bulky for the index, such as keypoints. Costs a database query a space."""


@dataclass(frozen=True)
class Probe:
    """Asks the first stage for exhibits with a row near `vector` (Euclidean) in a searchable space.

    A vector of `arrays.signs` is sought by Hamming distance, in any space whose rows each hold several.
    """

    space: str
    vector: np.ndarray
    share: float = 1.0  # of the candidates, relative to the other probes


@dataclass(frozen=True)
class TermProbe:
    """Asks the first stage for exhibits with the greatest sum of these term ids' weights.

    Among equals it takes those nearest to the first `Probe`.
    """

    weights: Mapping[int, float]
    share: float = 1.0
    space: str = "terms"  # or any other space of (total,) term ids


@dataclass(frozen=True)
class ScanProbe:
    """Asks for the nearest of all that have a row in any of these spaces, beside the other probes' shares."""

    spaces: Sequence[str]
    distances: Callable[[Pool], np.ndarray]
    count: int


AnyProbe = Probe | TermProbe | ScanProbe


@dataclass(frozen=True)
class Ranking:
    scores: np.ndarray  # (n,) finite, higher first; -inf leaves an exhibit out
    insights: Sequence[str] = ()  # "term:<id>", "maker:<id>", "channel:<name>" or "years:<from>:<to>"
    verdict: str = ""  # for an upload: "match", "similar" or "none"
    matches: Sequence[Match] = ()  # what a "match" speaks of, the most prominent first; they lead the results
    verification: np.ndarray | None = None  # of a photograph's shortlist, which later rankings may be given
    finds: Finds = field(default_factory=Finds)
    readings: Sequence[Reading] = ()  # of a sketch, the likeliest first; none when it is sure or has no idea
    profile: ProfileFit | None = None


class Method(Protocol):
    def probes(self, question: Question, collection: Collection) -> Sequence[AnyProbe]:
        """Where to look. Not called for a small collection; with no probes, a seeded sample is ranked."""

    def rank(self, question: Question, candidates: Pool, collection: Collection) -> Ranking:
        """Score up to a few thousand candidates. They include the keyword matches; the example and the marked
        exhibits may be among them or not, so read those through `collection.fetch`."""


class Artefact(Protocol):
    """Something that spans the collection: normalisation, centring, neighbour lists, predicted terms."""

    name: str
    version: int

    @property
    def spaces(self) -> Sequence[str]:
        """All that `extend` may return."""

    @property
    def searchable(self) -> Sequence[str]:
        """Those of its spaces, each (total, d), that a Probe may name."""

    def fit(self, public: Pool, previous: Arrays) -> Arrays:
        """Learn from the public exhibits: any number, even none, with their arrays memory-mapped.

        `previous` is the last result, or empty. The spaces of earlier artefacts are present.
        """

    def extend(self, state: Arrays, pool: Pool) -> dict[str, Rows]:
        """Derived spaces for any exhibits, a few thousand at a time, whether `fit` saw them or not."""
