"""What the search API and the socket accept, and their limits."""

from collections.abc import Mapping
from datetime import UTC
from mmap import ACCESS_READ, mmap
from typing import Any

import numpy as np
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import APIException, ParseError

from frontend.api.parsing import read_json
from retrieval.image.sketch import read_sketch, simplified
from retrieval.index.audience_view import Filters
from retrieval.index.columns import LONGEST_NAME
from retrieval.registry import METHODS
from retrieval.search.facets import Wanted
from retrieval.search.listing import SORTS
from retrieval.search.sessions import MOST_MARKS, MOST_ROUNDS

MOST_RESULTS = 1000
LARGEST_SIZE = 10**6  # centimetres
MOST_CHOSEN = 100  # terms, makers, places or holders
MOST_STROKES = 2000
MOST_POINTS = 50_000
MOST_BUCKETS = 500  # each may paint the whole page
LARGEST_NUMBER = 1e9
MEGABYTE = 2**20
IMAGE_BYTES = 40 * MEGABYTE
MESH_BYTES = 100 * MEGABYTE

POINT = {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}


class Number(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if not np.isfinite(value := super().to_internal_value(data)):
            self.fail("invalid")
        return value


@extend_schema_field({"type": "array", "maxItems": MOST_STROKES, "items": {"type": "array", "items": POINT}})
class Strokes(serializers.Field):
    """Checked as arrays, since a field for each number would take longer than the search."""

    default_error_messages = {
        "invalid": "Give a list of strokes, each a list of [x, y] points with finite numbers.",
        "empty": "The sketch has no points.",
        "too_many": f"A sketch holds at most {MOST_STROKES} strokes and {MOST_POINTS} points.",
    }

    def to_internal_value(self, data: Any) -> list[list[list[float]]]:
        if not isinstance(data, list) or not all(isinstance(stroke, list) for stroke in data):
            self.fail("invalid")
        if len(data) > MOST_STROKES or sum(map(len, data)) > MOST_POINTS:
            self.fail("too_many")
        if not any(data):
            self.fail("empty")
        try:
            points = np.array([point for stroke in data for point in stroke])
        except ValueError:
            self.fail("invalid")
        if (
            points.dtype.kind not in "if"
            or points.shape[1:] != (2,)
            or not (abs(points) < LARGEST_NUMBER).all()
        ):
            self.fail("invalid")
        return data

    def to_representation(self, value: Any) -> Any:
        return value


class Style(serializers.Serializer):
    colour = serializers.RegexField(r"^#[0-9a-fA-F]{6}$", required=False)
    width = Number(min_value=0, max_value=LARGEST_NUMBER, required=False, help_text="In the points' units.")
    fill = serializers.BooleanField(
        required=False, help_text="Paints what the stroke, or one point, encloses."
    )
    erase = serializers.BooleanField(required=False)


class Sketch(serializers.Serializer):
    strokes = Strokes(help_text="In any units, y down.")
    styles = serializers.ListField(child=Style(), max_length=MOST_STROKES, required=False)

    def validate(self, attrs: dict[str, Any]) -> Mapping[str, Any]:
        if len(attrs.get("styles", ())) > len(attrs["strokes"]):
            raise serializers.ValidationError("There are more styles than strokes.")
        if sum(stroke.is_bucket for stroke in read_sketch(attrs)) > MOST_BUCKETS:
            raise serializers.ValidationError(f"A sketch holds at most {MOST_BUCKETS} one-point fills.")
        return simplified(attrs)


class FilterFields(serializers.Serializer):
    terms = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=2**31 - 1),
        max_length=MOST_CHOSEN,
        required=False,
    )
    makers, places, holders = (
        serializers.ListField(
            child=serializers.CharField(max_length=LONGEST_NAME), max_length=MOST_CHOSEN, required=False
        )
        for _name in range(3)
    )
    year_from = serializers.IntegerField(min_value=-(10**9), max_value=10**9, required=False, allow_null=True)
    year_to = serializers.IntegerField(min_value=-(10**9), max_value=10**9, required=False, allow_null=True)
    size_from_cm, size_to_cm = (
        Number(
            min_value=0,
            max_value=LARGEST_SIZE,
            required=False,
            allow_null=True,
            help_text="Bounds an exhibit's greatest measurement. Those of unknown size are left out.",
        )
        for _name in range(2)
    )
    on_view = serializers.BooleanField(required=False, help_text="Has a gallery location.")
    open_licence = serializers.BooleanField(required=False, help_text="All its files may be reused freely.")
    has_model = serializers.BooleanField(required=False)


class SearchFilters(FilterFields):
    def validate(self, attrs: dict[str, Any]) -> Filters:
        return Filters(**attrs)


class FacetFields(serializers.Serializer):
    facets = serializers.BooleanField(default=False, help_text="Add every facet's commonest values.")
    facet = serializers.SlugField(
        max_length=50, required=False, help_text="Add only the facet with this slug."
    )
    facet_text = serializers.CharField(
        max_length=LONGEST_NAME, required=False, allow_blank=True, help_text="Only values with these words."
    )
    facet_offset = serializers.IntegerField(min_value=0, max_value=10**9, required=False)
    facet_limit = serializers.IntegerField(min_value=1, max_value=MOST_RESULTS, required=False)


def facets_wanted(fields: dict[str, Any]) -> Wanted | None:
    """Takes those of `FacetFields` out of the fields."""
    names = {"facet": "slug", "facet_text": "text", "facet_offset": "offset", "facet_limit": "limit"}
    given = {names[name]: fields.pop(name) for name in names.keys() & fields}
    return Wanted(**given) if fields.pop("facets") or given else None


Name = str | int  # an exhibit's accession number, or its id
BY_ID = {"type": "object", "properties": {"id": {"type": "integer"}}, "required": ["id"]}


@extend_schema_field({"oneOf": [{"type": "string", "maxLength": 200}, BY_ID]})
class ExhibitName(serializers.Field):
    """An accession number, or `{"id": 7}`, which still names the exhibit after it is renumbered."""

    accession = serializers.CharField(max_length=200)
    id = serializers.IntegerField(min_value=0, max_value=2**63 - 1)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict):
            return self.id.run_validation(data.get("id"))
        return self.accession.run_validation(data)

    def to_representation(self, value: Any) -> Any:
        return value


def exhibits(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=ExhibitName(), max_length=MOST_MARKS, required=False, **options)


class Marks(serializers.Serializer):
    relevant = exhibits()
    irrelevant = exhibits()
    cleared = exhibits(help_text="Takes back earlier marks.")


class Round(Marks):
    seen = exhibits(help_text="What the visitor saw, in order.")
    text = serializers.CharField(
        max_length=1000,
        required=False,
        allow_blank=True,
        help_text="The words at the time, if they were others.",
    )
    dismissed = serializers.ListField(
        child=serializers.CharField(max_length=40),
        max_length=50,
        required=False,
        help_text="Keys of insights.",
    )


class Paging(FacetFields):
    limit = serializers.IntegerField(min_value=1, max_value=MOST_RESULTS, default=20)


class Continuation(Paging):
    version = serializers.IntegerField(
        min_value=0, required=False, help_text="The last reply's. Refused if the search has changed since."
    )


class Resumption(Continuation):
    offset = serializers.IntegerField(min_value=0, max_value=10_000, default=0)


class QueryFields(Paging):
    text = serializers.CharField(max_length=1000, required=False, allow_blank=True)
    sketch = Sketch(required=False, allow_null=True)
    subject = serializers.CharField(
        max_length=200, required=False, allow_blank=True, help_text="The key of one of the sketch's readings."
    )
    filters = SearchFilters(required=False)
    weights = serializers.DictField(
        child=Number(min_value=0, max_value=10), required=False, help_text="By channel; 1 where absent."
    )

    def validate_weights(self, weights: dict[str, float]) -> dict[str, float]:
        if len(weights) > 20 or not all(
            name.isascii() and name.isalpha() and len(name) < 20 for name in weights
        ):
            raise serializers.ValidationError("Name channels such as colour, texture and shape.")
        return weights


class Revision(QueryFields, Continuation):
    pass


class Fork(QueryFields):
    rounds = serializers.ListField(child=Round(), max_length=MOST_ROUNDS, required=False)


class TooLarge(APIException):
    status_code = 413


class Typing(serializers.Serializer):
    text = serializers.CharField(max_length=300, allow_blank=True, help_text="What has been typed so far.")


class Upload(serializers.FileField):
    def __init__(self, largest: int) -> None:
        super().__init__(required=False, help_text=f"At most {largest // MEGABYTE} MB.")
        self.largest = largest

    def to_internal_value(self, data: Any) -> Any:
        file = super().to_internal_value(data)
        if file.size > self.largest:
            raise TooLarge(f"The file is larger than {self.largest // MEGABYTE} MB.")
        # Mapped, not read, so that an upload which waits for its turn takes no memory.
        return mmap(file.fileno(), 0, access=ACCESS_READ)


class NewSearch(Fork):
    exhibit = ExhibitName(required=False, help_text="An example.")
    image = Upload(IMAGE_BYTES)
    crop = serializers.ListField(
        child=Number(min_value=-LARGEST_NUMBER, max_value=LARGEST_NUMBER),
        min_length=4,
        max_length=4,
        required=False,
        help_text="x, y, width, height, as fractions of the image, or else of the exhibit's photograph.",
    )
    view = serializers.IntegerField(
        min_value=0, max_value=2**15, required=False, help_text="Which photograph of the exhibit, from 0."
    )
    picture = serializers.SlugField(
        max_length=64, required=False, help_text="A find's key for that photograph, in place of `view`."
    )
    mesh = Upload(MESH_BYTES)
    method = serializers.ChoiceField(list(METHODS), required=False)
    local_feedback = serializers.BooleanField(required=False, allow_null=True)
    preview = serializers.BooleanField(default=False, help_text="Quick results that are not stored.")
    share = serializers.BooleanField(
        default=True, help_text="Give each reply a share token. Without, no earlier query or page is kept."
    )

    def validate_crop(self, crop: list[float]) -> tuple[float, ...]:
        return tuple(crop)

    def to_internal_value(self, data: Any) -> Any:
        if hasattr(data, "getlist"):  # a form carries the nested fields as JSON
            data = data.dict()
            if data.get("exhibit") == "":
                del data["exhibit"]
            for name in data.keys() & {"sketch", "filters", "weights", "crop", "rounds"}:
                try:
                    data[name] = read_json(data[name])
                except (TypeError, ParseError):
                    raise serializers.ValidationError({name: ["This is not valid JSON."]}) from None
        return super().to_internal_value(data)


class Feedback(Round, Continuation):
    """Without `seen`, the visitor is taken to have seen the first 20 results not seen before."""


class Screen(Marks, Continuation):
    results = exhibits(help_text="What is on the screen, in order. By default, the latest page.")
    verdict = serializers.ChoiceField(["match", "similar", "none"], allow_blank=True, required=False)


class Availability(serializers.Serializer):
    accessions = exhibits(default=list)


class Undo(Continuation):
    round = serializers.IntegerField(min_value=0, required=False, help_text="By default, the one before.")


class Listing(FilterFields, FacetFields):
    changed_since = serializers.DateTimeField(
        required=False,
        default_timezone=UTC,
        help_text="Only those whose public record has changed at or after this time. UTC, unless it says.",
    )
    sort = serializers.ChoiceField(SORTS, default="relevance")
    text = serializers.CharField(max_length=1000, default="", allow_blank=True)
    limit = serializers.IntegerField(min_value=1, max_value=MOST_RESULTS, default=50)
    offset = serializers.IntegerField(min_value=0, max_value=10**9, default=0)
