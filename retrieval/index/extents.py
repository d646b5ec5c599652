"""Where files' objects lie in their pictures, as the worker found."""

from collections.abc import Iterable

from safetensors import SafetensorError

from museum.models import Asset
from museum.models.assets import AssetQuerySet
from museum.scale import Extent
from retrieval.arrays import unpack
from retrieval.image.extent import ISOLATED, OUTLINE
from retrieval.models import Description, Job

DESCRIPTORS = ("extent",)


def extents_of(files: Iterable[Asset]) -> dict[int, Extent]:
    """By file id, for those that have been described."""
    assets, extents = {asset.pk: asset for asset in files}, {}
    stored = Description.objects.filter(asset__in=assets, descriptor__in=DESCRIPTORS)
    for pk, descriptor, packed in stored.values_list("asset", "descriptor", "arrays"):
        try:
            arrays = unpack(packed)
        except SafetensorError:
            Job.objects.filter(asset=pk, descriptor=descriptor).mend()
            continue
        shape = assets[pk].width, assets[pk].height
        extents[pk] = Extent(shape, arrays[OUTLINE] * shape, bool(arrays[ISOLATED][0]))
    return extents


def model_sides(files: AssetQuerySet) -> dict[int, tuple[float, ...]]:
    """By exhibit id: the width, height and depth of its first model that has a unit."""
    models = list(files.filter(kind=Asset.Kind.MESH).exclude(unit=""))
    extents = extents_of(models)
    return {each.exhibit_id: extents[each.pk].sides for each in reversed(models) if each.pk in extents}
