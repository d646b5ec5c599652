"""Where files' objects lie in their pictures, as the worker found."""

from collections import ChainMap
from collections.abc import Iterable

import numpy as np
from safetensors import SafetensorError

from museum.media.meshes.display import METRES
from museum.models import Asset
from museum.models.assets import AssetQuerySet
from museum.scale import Extent, Section
from retrieval.arrays import Arrays, unpack
from retrieval.image import extent as photographed
from retrieval.mesh import extent as modelled
from retrieval.models import Description, Job
from retrieval.pottery.descriptors import PICTURED
from retrieval.pottery.profile import LIP, Profile, spaces_of

DESCRIPTORS = {Asset.Kind.IMAGE: {"extent", "pictured-profile"}, Asset.Kind.MESH: {"model-extent"}}
DRAWN_SLACK = 0.1  # by which a drawing's width may differ from its pot's radius or diameter


def extents_of(files: Iterable[Asset]) -> dict[int, Extent]:
    """By file id, for those that have been described."""
    assets = {asset.pk: asset for asset in files}
    found: dict[int, dict[str, Arrays]] = {pk: {} for pk in assets}
    stored = Description.objects.filter(asset__in=assets, descriptor__in=set().union(*DESCRIPTORS.values()))
    for pk, descriptor, packed in stored.values_list("asset", "descriptor", "arrays"):
        try:
            found[pk][descriptor] = unpack(packed)
        except SafetensorError:
            Job.objects.filter(asset=pk, descriptor=descriptor).mend()
    return {
        pk: extent_of(assets[pk], dict(ChainMap(*described.values())))
        for pk, described in found.items()
        if described.keys() >= DESCRIPTORS[Asset.Kind(assets[pk].kind)]
    }


def extent_of(asset: Asset, arrays: Arrays) -> Extent:
    shape = asset.width, asset.height
    if asset.kind == Asset.Kind.IMAGE:
        outline, isolated = arrays[photographed.OUTLINE] * shape, bool(arrays[photographed.ISOLATED][0])
        return Extent(shape, outline, isolated, section=section_in(arrays, outline))
    outline = arrays[modelled.OUTLINE] * shape
    if not asset.unit:
        return Extent(shape, outline, True)
    unit = METRES[asset.unit] * 1000
    sides = tuple(round(side * unit, 2) for side in arrays[modelled.SIDES].tolist())
    return Extent(shape, outline, True, sides, float(arrays[modelled.SPAN][0]) * unit / asset.width)


def section_in(arrays: Arrays, outline: np.ndarray) -> Section | None:
    """A profile has no place in its picture, so it is laid on the outline, if that is half or all of it."""
    profile = next(map(Profile.stored, *(arrays[space] for space in spaces_of(PICTURED))), None)
    if profile is None or not profile.facts.walled:
        return None
    width, height = np.ptp(outline, axis=0)
    radii, heights = profile.points.T * height / np.ptp(profile.points[:, 1])
    if not profile.facts.radial or all(
        abs(width / radii.max() / sides - 1) > DRAWN_SLACK for sides in (1, 2)
    ):
        return Section()
    return Section(2 * float(radii.max()), 2 * float(radii[heights >= -LIP * radii[0]].max()))


def model_sides(files: AssetQuerySet) -> dict[int, tuple[float, ...]]:
    """By exhibit id: the width, height and depth of its first model that has a unit."""
    models = list(files.filter(kind=Asset.Kind.MESH).exclude(unit=""))
    extents = extents_of(models)
    return {each.exhibit_id: extents[each.pk].sides for each in reversed(models) if each.pk in extents}
