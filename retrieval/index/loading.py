"""Exhibits from the database, as a Pool."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from safetensors import SafetensorError

from museum.licences import is_open
from museum.models import Annotation, Asset, Attribution, Exhibit, Maker
from museum.models.assets import AssetQuerySet
from museum.scale import size_of
from retrieval.arrays import Pool, Rows, unpack
from retrieval.index.columns import names_in, natural_key, one_name, text_rows, title_key
from retrieval.index.extents import model_sides
from retrieval.index.labels import terms_in_force
from retrieval.index.texts import searched_records, text_spaces, values_of
from retrieval.index.versions import superseded_name
from retrieval.models import Description, Job
from retrieval.ranking.contract import MAKERS
from retrieval.ranking.vocabulary import Vocabularies
from retrieval.registry import DESCRIPTORS


def grouped(pairs: Iterable[tuple[int, Any]]) -> dict[int, list[Any]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def year_range(earliest: int | None, latest: int | None) -> list[tuple[int, int]]:
    known = [year for year in (earliest, latest) if year is not None]
    return [(min(known), max(known))] if known else []


def facet_names(makers: Iterable[Maker]) -> list[str]:
    return sorted({one_name(str(maker)) for maker in makers})


def files_of(ids: Sequence[int], withheld: bool) -> AssetQuerySet:
    files = Asset.objects.filter(exhibit__in=ids)
    return files if withheld else files.public()


def views_of(ids: Sequence[int], withheld: bool) -> dict[int, int]:
    """By file id: each photograph's place among those that its exhibit shows."""
    shown = files_of(ids, withheld).filter(kind=Asset.Kind.IMAGE).exclude(rendered="")
    by_exhibit = grouped(shown.values_list("exhibit", "pk"))
    return {pk: view for files in by_exhibit.values() for view, pk in enumerate(files)}


def described_spaces(ids: Sequence[int], held: Mapping[str, int], withheld: bool = False) -> dict[str, Rows]:
    """These exhibits' rows, in this order, from the named descriptors in versions that go with those held."""
    wanted: dict[str, Collection[int]] = {}
    for each in DESCRIPTORS:
        if (version := held.get(each.name)) and each.is_comparable_with(version):
            wanted[each.name] = range(each.comparable_from or version, each.version + 1)
        elif version:
            wanted[each.name] = wanted[superseded_name(each.name, version)] = [version]
    stored = (
        Description.objects.filter(asset__in=files_of(ids, withheld), descriptor__in=wanted)
        .order_by("asset__kind", "asset__position", "asset_id")
        .values_list("asset__exhibit", "asset", "descriptor", "version", "arrays")
    )
    spaces: dict[str, dict[int, list[np.ndarray]]] = defaultdict(lambda: defaultdict(list))
    views, view_spaces = views_of(ids, withheld), {each.name: each.view_space for each in DESCRIPTORS}
    for exhibit, asset, descriptor, version, arrays in stored:
        if version not in wanted[descriptor]:
            continue
        try:
            described = unpack(arrays)
        except SafetensorError:
            Job.objects.filter(asset=asset, descriptor=descriptor).mend()
            continue
        if view_space := view_spaces[descriptor.partition("@")[0]]:
            described[view_space] = np.array([views.get(asset, -1)], np.int32)
        for space, rows in described.items():
            spaces[space][exhibit].append(rows)
    return {
        space: Rows.counted(
            np.concatenate([rows for pk in ids for rows in files[pk]]),
            [sum(map(len, files[pk])) for pk in ids],
        )
        for space, files in spaces.items()
    }


def load_vocabularies() -> Vocabularies:
    terms = terms_in_force()
    links = terms.filter(broader__in=terms).values_list("pk", "broader")
    return Vocabularies(dict(terms.values_list("pk", "vocabulary")), links)


def load(wanted: Sequence[int], versions: Mapping[str, int], withheld: bool = False) -> Pool:
    """Those of a batch of exhibits that still exist, with the catalogue's and the descriptors' spaces."""
    exhibits = Exhibit.objects.filter(pk__in=wanted)
    records = list(
        exhibits.values(
            "pk",
            "accession",
            "title",
            "place",
            "dimensions",
            "institution",
            "gallery_location",
            "year_earliest",
            "year_latest",
        )
    )
    ids = [record["pk"] for record in records]
    public = set(exhibits.public().values_list("pk", flat=True))
    sensitive = set(exhibits.filter(sensitive=True).values_list("pk", flat=True))
    shown = files_of(ids, withheld).exclude(rendered="")
    kinds, rights = (grouped(shown.values_list("exhibit", column)) for column in ("kind", "rights"))
    terms = grouped(Annotation.objects.filter(exhibit__in=ids).values_list("exhibit", "term"))
    texts, attributions = searched_records(ids, staff=True), Attribution.objects.of(ids)
    makers = [list(dict.fromkeys(each.maker for each in attributions[pk])) for pk in ids]
    sides = model_sides(shown)
    sizes = [size_of(each["dimensions"], sides.get(each["pk"], ())) or np.nan for each in records]
    catalogue = {
        "public": Rows.of_lists([[pk in public] for pk in ids], np.bool_),
        "sensitive": Rows.of_lists([[pk in sensitive] for pk in ids], np.bool_),
        "pictured": Rows.of_lists([[bool(kinds[pk])] for pk in ids], np.bool_),
        "modelled": Rows.of_lists([[Asset.Kind.MESH in kinds[pk]] for pk in ids], np.bool_),
        "on-view": Rows.of_lists([[bool(each["gallery_location"].strip())] for each in records], np.bool_),
        "open-licence": Rows.of_lists([[set(map(is_open, rights[pk])) == {True}] for pk in ids], np.bool_),
        "makers": text_rows("\n".join(facet_names(each)) for each in makers),
        "maker-names": text_rows("\n".join(values_of(texts[pk], "maker")[1:]) for pk in ids),
        MAKERS: Rows.of_lists([[maker.pk for maker in each] for each in makers], np.int32),
        "places": text_rows("\n".join(names_in(each["place"])) for each in records),
        "holders": text_rows(one_name(each["institution"]) for each in records),
        "accession-order": text_rows(natural_key(each["accession"]) for each in records),
        "title-order": text_rows(title_key(each["title"], each["accession"]) for each in records),
        "annotations": Rows.of_lists([terms[pk] for pk in ids], np.int32),
        "years": Rows.of_lists(
            [year_range(each["year_earliest"], each["year_latest"]) for each in records], np.int32
        ),
        "size": Rows.of_lists([[size / 10] for size in sizes], np.float32),
        **text_spaces([texts[pk] for pk in ids]),
    }
    indexed = {each.name: versions[each.name] for each in DESCRIPTORS if each.indexed}
    return Pool(np.array(ids, np.int64), catalogue | described_spaces(ids, indexed, withheld))
