"""Following terms that have passed between very many exhibits, without reading those exhibits again."""

from collections.abc import Collection

import numpy as np

from museum.models import Annotation
from retrieval.arrays import Pool, Rows


def holders_of(terms: Collection[int]) -> dict[int, np.ndarray]:
    """The ids of the exhibits that have each term now."""
    exhibits = Annotation.objects.values_list("exhibit", flat=True)
    return {term: np.array(list(exhibits.filter(term=term)), np.int64) for term in sorted(terms)}


def with_holders(pool: Pool, holders: dict[int, np.ndarray]) -> Pool:
    """The pool with just these exhibits annotated with each of these terms."""
    if not (holders and len(pool)):
        return pool
    old = pool["annotations"]
    kept = ~np.isin(old.values.ravel(), list(holders))
    places = {term: pool.positions(ids) for term, ids in holders.items()}
    owners = np.concatenate([old.owners[kept], *places.values()])
    terms = np.concatenate(
        [old.values.ravel()[kept], *(np.full(len(each), term) for term, each in places.items())]
    )
    values = terms[np.argsort(owners, kind="stable")].astype(np.int32)
    new = Rows.counted(values, np.bincount(owners, minlength=len(pool)))
    return Pool(pool.ids, {**pool.spaces, "annotations": new})
