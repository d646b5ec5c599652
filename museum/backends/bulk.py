"""Reading and writing very many small rows."""

import json
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models, transaction
from django.db.models.expressions import RawSQL
from django.utils import timezone

EXHIBITS_A_TURN = 500
# SQLite does not queue writers: one that is waiting needs a gap to get in. It tries this often, at first.
REST = 0.025


def in_turns(ids: Sequence[int], size: int | None = None) -> Iterator[Sequence[int]]:
    """Batches for a transaction each, so that others can write in between."""
    size = size or EXHIBITS_A_TURN
    for start in range(0, len(ids), size):
        if start:
            time.sleep(REST)
        yield ids[start : start + size]


def among(keys: Collection[int] | Collection[str]) -> Any:
    """For `__in`, which takes longer to prepare a list's members than SQLite takes to find their rows."""
    if keys and connection.vendor == "sqlite":
        return RawSQL("SELECT value FROM json_each(%s)", [json.dumps(list(keys))])
    return keys


def insert_rows(
    model: type[models.Model],
    columns: list[str],
    rows: Iterable[Sequence[Any]],
    using: str = DEFAULT_DB_ALIAS,
) -> None:
    """`bulk_create` for plain values. That spends ten times as long on each instance as the database does."""
    database, rows = connections[using], list(rows)
    quote = database.ops.quote_name
    table = f"{quote(model._meta.db_table)} ({', '.join(map(quote, columns))})"
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            with database.wrap_database_errors, cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            cursor.executemany(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(columns))})", rows)


def save_all(instances: Sequence[models.Model], updated: Sequence[str] = ()) -> None:
    """A quicker `bulk_create`, which may leave new ids unset. A row that exists gets the `updated` fields."""
    if not instances:
        return
    model, quote = type(instances[0]), connection.ops.quote_name
    if connection.vendor != "sqlite":
        model._default_manager.bulk_create(
            instances, update_conflicts=bool(updated), unique_fields=["pk"], update_fields=updated
        )
        return
    fields = model._meta.concrete_fields
    columns = {field.attname: quote(str(field.column)) for field in fields}
    values = [map(as_stored(field), instances) for field in fields]
    sql = f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(columns.values())})"
    sql += f" VALUES ({', '.join(['%s'] * len(columns))})"
    if updated:
        settings = ", ".join(f"{columns[name]} = excluded.{columns[name]}" for name in updated)
        sql += f" ON CONFLICT ({columns[model._meta.pk.attname]}) DO UPDATE SET {settings}"
    with transaction.atomic(savepoint=False), connection.cursor() as cursor:
        cursor.executemany(sql, list(zip(*values, strict=True)))


def as_stored(field: "models.Field[Any, Any]") -> Callable[[models.Model], Any]:
    """Reads the field from an instance, in the form that SQLite keeps."""
    read = attrgetter(field.attname)
    if isinstance(field, models.JSONField):
        return lambda instance: None if (value := read(instance)) is None else json.dumps(value)
    if isinstance(field, models.DateField):
        prepared = lru_cache(partial(field.get_db_prep_save, connection=connections[DEFAULT_DB_ALIAS]))
        now = timezone.now() if field.auto_now else None
        return lambda instance: prepared(now or field.pre_save(instance, True))
    return read
