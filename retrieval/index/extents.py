"""Where files' objects lie in their pictures, as the worker found."""

from collections.abc import Iterable

from safetensors import SafetensorError

from museum.models import Asset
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
