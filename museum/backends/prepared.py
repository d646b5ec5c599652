"""Queries that every round of a search asks. Building one in the ORM takes far longer than running it."""

from collections.abc import Callable, Collection, Hashable
from functools import lru_cache
from typing import Any

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

STEP = 16  # keys are padded to a multiple of this, so that few statements are kept
KEPT, MOST_KEYS = 200, 256
MARKER = 2**62  # no id or accession number is this


class Prepared:
    """A query of some ids or names, compiled once a day for each of its settings.

    Only the SQL is kept, never an answer. So `build` must not read the database or the time of day.
    """

    def __init__(self, build: Callable[..., QuerySet[Any]]) -> None:
        self.build, self.compiled = build, lru_cache(KEPT)(self.compile)

    def compile(self, kind: type, count: int, day: Hashable, *settings: Hashable) -> Any:
        markers = [kind(MARKER + place) for place in range(count)]
        queryset = self.build(markers, *settings)
        sql, parameters = queryset.query.sql_with_params()
        places = [markers.index(each) if each in markers else None for each in parameters]
        return queryset.model, sql, list(zip(places, parameters, strict=True))

    def statement(self, keys: list[Any], settings: tuple[Hashable, ...]) -> tuple[Any, str, list[Any]]:
        kind = str if isinstance(keys[0], str) else int
        keys = [*map(kind, keys + keys[-1:] * (-len(keys) % STEP))]
        model, sql, parameters = self.compiled(kind, len(keys), timezone.localdate(), *settings)
        return model, sql, [fixed if place is None else keys[place] for place, fixed in parameters]

    def rows(self, keys: Collection[Any], *settings: Hashable, varies: bool = False) -> list[Any]:
        """Of a `values_list` of numbers and texts. With `varies`, the query is built anew."""
        if varies or not 0 < len(keys) <= MOST_KEYS:
            return list(self.build(keys, *settings))
        with connection.cursor() as cursor:
            cursor.execute(*self.statement(list(keys), settings)[1:])
            return cursor.fetchall()

    def objects(self, keys: Collection[Any], *settings: Hashable, varies: bool = False) -> list[Any]:
        if varies or not 0 < len(keys) <= MOST_KEYS:
            return list(self.build(keys, *settings))
        model, sql, parameters = self.statement(list(keys), settings)
        return list(model.objects.raw(sql, parameters))
