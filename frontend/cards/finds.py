"""A detail of a photograph, ready to show: outlined on the whole, and enlarged."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

import numpy as np
from django.urls import reverse

from frontend.cards import Card, Thumbnail, thumbnail
from museum.access import ShownFile
from museum.audience import Audience
from museum.media.images import fitted
from retrieval.ranking.contract import Box
from retrieval.search import regions

SURROUNDINGS = 1.3  # the enlargement's side, in the box's longer side
ENLARGED_SIDE = 480  # pixels, for a card on a dense screen


class Outlined(TypedDict):
    src: str
    width: int
    height: int
    outline: list[int]  # x, y, width and height, in this picture's pixels


class Find(TypedDict):
    picture: str  # the photograph's key
    thumbnail: Thumbnail
    whole: Outlined
    enlarged: Outlined


class Place(TypedDict):
    view: int | None
    box: Box | None
    find: Find | None


NOWHERE = Place(view=None, box=None, find=None)


def outlined(src: str, size: tuple[int, int], box: Box | np.ndarray) -> Outlined:
    outline = np.rint(np.multiply(box, size * 2)).astype(int).clip([0, 0, 1, 1])
    return {"src": src, "width": size[0], "height": size[1], "outline": outline.tolist()}


def enlarged(file: ShownFile, box: Box) -> Outlined:
    """A square around the box, as far as the photograph goes. The image service keeps to any cap."""
    corner, extent = np.reshape(box, (2, 2)) * file.size
    window = np.minimum(int(SURROUNDINGS * extent.max()) + 1, file.size)
    origin = np.clip(corner + (extent - window) / 2, 0, file.size - window).astype(int)
    size = fitted(int(window[0]), int(window[1]), ENLARGED_SIDE)
    service, region = reverse("iiif-service", args=[file.asset.pk]), ",".join(map(str, [*origin, *window]))
    within = np.ravel([corner - origin, extent] / window)
    return outlined(f"{service}/{region}/{size[0]},{size[1]}/0/default.jpg", size, within)


def find_on(file: ShownFile, box: Box, title: str) -> Find:
    small = thumbnail(file, title)
    whole = outlined(small["src"], (small["width"], small["height"]), box)
    return Find(picture=file.key, thumbnail=small, whole=whole, enlarged=enlarged(file, box))


def places(finds: Sequence[regions.Find], cards: Mapping[int, Card], audience: Audience) -> dict[int, Place]:
    """By exhibit, less those whose photograph this audience is no longer shown."""
    finds = [each for each in finds if each.exhibit in cards]
    files = regions.photographs([each.exhibit for each in finds], audience) if finds else {}
    found: dict[int, Place] = {}
    for pk, key, box in finds:
        if key in (keys := [file.key for file in files[pk]]):
            file = files[pk][view := keys.index(key)]
            found[pk] = Place(view=view, box=box, find=find_on(file, box, cards[pk]["title"]))
    return found
