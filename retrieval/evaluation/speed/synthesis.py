"""A large synthetic collection: relatives of the real exhibits, with their terms and varied descriptors."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from django.db import connection, models, transaction
from django.db.models import Max
from tqdm import tqdm

from museum.models import Annotation, Asset, DatestampState, Exhibit, Wording
from retrieval.arrays import batches, pack, unpack
from retrieval.evaluation.sherds import warped
from retrieval.index.building import rebuild
from retrieval.models import Description, Job
from retrieval.registry import DESCRIPTORS

PREFIX = "synthetic-"
# A relative differs from its original by a mixture of real differences, this much of the collection's spread.
SPREAD, MIXED = 0.5, 6


def real_exhibits() -> models.QuerySet[Exhibit]:
    return Exhibit.objects.exclude(accession__startswith=PREFIX)


def copy_rows(model: type[models.Model], key: str, originals: Sequence[int], **replaced: str) -> None:
    """In SQL, as the ORM would take an hour over a million exhibits."""
    columns = [
        str(field.column)
        for field in model._meta.concrete_fields
        if not field.primary_key or "id" in replaced
    ]
    quoted = [f'"{column}"' for column in columns]
    values = [replaced.get(column, name) for column, name in zip(columns, quoted, strict=True)]
    table, among = model._meta.db_table, ", ".join(map(str, originals))
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(quoted)}) "
            f"SELECT {', '.join(values)} FROM {table} WHERE {key} IN ({among})"
        )


def varied(space: str, files: Sequence[np.ndarray], random: np.random.Generator) -> list[np.ndarray]:
    """A relative of each file's rows, within the range that real values take. Meshes have three to six."""
    if space.endswith("-profiles"):
        return [warped(rows, random) for rows in files]
    if files[0].dtype in (np.uint8, np.bool_) or space.endswith("-facts"):  # these cannot be mixed
        return list(files)
    real = np.concatenate(files)
    values = real.astype(np.float32)
    centred = values - values.mean(axis=0)
    noise = sum(centred[random.permutation(len(real))] * random.choice([-1, 1]) for _ in range(MIXED))
    relatives = (values + SPREAD / MIXED**0.5 * noise).clip(values.min(axis=0), values.max(axis=0))
    return np.split(relatives.astype(real.dtype), np.cumsum([len(rows) for rows in files[:-1]], dtype=int))


class Originals:
    def __init__(self) -> None:
        self.exhibits = list(real_exhibits().order_by("pk").values_list("pk", flat=True))
        self.assets = dict(Asset.objects.filter(exhibit__in=real_exhibits()).values_list("pk", "exhibit"))
        self.described = defaultdict(list)
        self.random = np.random.default_rng(Exhibit.objects.count())
        indexed = [each.name for each in DESCRIPTORS if each.indexed]
        real = Description.objects.filter(asset__exhibit__in=real_exhibits(), descriptor__in=indexed)
        for each in real.order_by("descriptor", "asset"):
            self.described[each.descriptor, each.version].append((each.asset_id, unpack(each.arrays)))

    def descriptions(self, assets: set[int], shift: int) -> Iterator[Description]:
        for (descriptor, version), files in self.described.items():
            spaces = {
                name: varied(name, [arrays[name] for _, arrays in files], self.random) for name in files[0][1]
            }
            for row, (asset, _) in enumerate(files):
                if asset in assets:
                    arrays = pack({name: values[row] for name, values in spaces.items()})
                    yield Description(
                        asset_id=asset + shift, descriptor=descriptor, version=version, arrays=arrays
                    )

    def add_relatives(self, exhibits: Sequence[int]) -> None:
        """One for each of these. They show their original's thumbnail, and have no keypoints."""
        shift = max(model.objects.aggregate(last=Max("pk"))["last"] for model in (Exhibit, Asset))
        chosen = set(exhibits)
        assets = [asset for asset, exhibit in self.assets.items() if exhibit in chosen]
        new_id, new_exhibit = f"id + {shift}", f"exhibit_id + {shift}"
        with transaction.atomic():
            copy_rows(Exhibit, "id", exhibits, id=new_id, accession=f"'{PREFIX}' || ({new_id})")
            copy_rows(Asset, "exhibit_id", exhibits, id=new_id, exhibit_id=new_exhibit)
            for part in (Wording, Annotation):
                copy_rows(part, "exhibit_id", exhibits, exhibit_id=new_exhibit)
            copy_rows(Job, "asset_id", assets, asset_id=f"asset_id + {shift}")
            Description.objects.bulk_create(self.descriptions(set(assets), shift))


def grow_to(size: int) -> None:
    lacking = size - Exhibit.objects.count()
    if lacking <= 0:
        return
    originals = Originals()
    for made in tqdm(range(0, lacking, len(originals.exhibits)), "Synthesising", leave=False):
        for exhibits in batches(originals.exhibits[: lacking - made]):
            originals.add_relatives(exhibits)
    DatestampState.objects.all().delete()  # the relatives are not in the change log
    rebuild()
