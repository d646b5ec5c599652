"""Where files' objects lie in their pictures, as the worker found."""

from collections.abc import Iterable

from safetensors import SafetensorError

from museum.media.meshes.display import METRES
from museum.models import Asset
from museum.models.assets import AssetQuerySet
from museum.scale import Extent
from retrieval.arrays import Arrays, unpack
from retrieval.image import extent as photographed
from retrieval.mesh import extent as modelled
from retrieval.models import Description, Job

DESCRIPTORS = ("extent", "model-extent")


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
        extents[pk] = extent_of(assets[pk], arrays)
    return extents


def extent_of(asset: Asset, arrays: Arrays) -> Extent:
    shape = asset.width, asset.height
    if asset.kind == Asset.Kind.IMAGE:
        return Extent(shape, arrays[photographed.OUTLINE] * shape, bool(arrays[photographed.ISOLATED][0]))
    outline = arrays[modelled.OUTLINE] * shape
    if not asset.unit:
        return Extent(shape, outline, True)
    unit = METRES[asset.unit] * 1000
    sides = tuple(round(side * unit, 2) for side in arrays[modelled.SIDES].tolist())
    return Extent(shape, outline, True, sides, float(arrays[modelled.SPAN][0]) * unit / asset.width)


def model_sides(files: AssetQuerySet) -> dict[int, tuple[float, ...]]:
    """By exhibit id: the width, height and depth of its first model that has a unit."""
    models = list(files.filter(kind=Asset.Kind.MESH).exclude(unit=""))
    extents = extents_of(models)
    return {each.exhibit_id: extents[each.pk].sides for each in reversed(models) if each.pk in extents}
