"""How large an exhibit is, and how large a picture of it must be drawn. Lengths are millimetres.

The object's outline is fitted to the catalogue's measurements, never the picture's frame, unless the picture
is of a flat work that fills it. A scale that the proportions contradict is not given. See docs/scale.md.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import hypot
from typing import NamedTuple

import cv2
import numpy as np

from museum.dimensions import Ends, Measurements, read_dimensions, read_ends, read_surrounds

# By how much the shorter side may differ from the catalogue's, as a share of the longer.
FILLING, CLOSE, ROUGH = 0.03, 0.05, 0.15
RIVAL = 0.02  # errors this near each other do not tell a frame from its picture
FLAT = 0.2  # the most depth that a flat work has, as a share of its longer side
DIAGONAL = (
    0.6  # an object lies aslant if a turned box around it has under this share of an upright one's area
)
ROUND = 0.92  # the share of its enclosing circle that a disc's outline covers
LOW = 1.5  # wider than this many heights, an object may be lying, or be seen from above
MODEL_SLACK = 1.25  # by which a model may differ from the catalogue before its unit is doubted
PART_SLACK = 30  # the same, if the catalogue measures only a part, such as a rim or a wall's thickness


class Doubt(StrEnum):
    """Why a picture has no scale."""

    UNMEASURED = "unmeasured"
    UNPICTURED = "unpictured"
    UNMATCHED = "unmatched"


class Section(NamedTuple):
    """The diameters, in pixels, of a pot that is drawn in section. Both are 0 if its axis is not known."""

    greatest: float = 0
    rim: float = 0


@dataclass(frozen=True)
class Extent:
    """An object in a picture."""

    shape: tuple[int, int]  # the picture's width and height
    outline: np.ndarray  # (n, 2) x and y, in the same pixels
    isolated: bool  # whole, and against a backdrop
    sides: tuple[float, ...] = ()  # a model's width, height and depth, if it has a unit
    pixel: float = 0  # and the side of a pixel of its picture
    section: Section | None = None  # if the picture is a section drawing


@dataclass(frozen=True)
class Scale:
    picture: tuple[float, float]  # the width and height of the whole picture, at life size
    outline: np.ndarray  # (n, 2) the object's, from the picture's top left
    approximate: bool

    @classmethod
    def of(cls, extent: Extent, pixel: float, *, approximate: bool, filling: bool = False) -> "Scale":
        width, height = extent.shape
        frame = np.array([(0, 0), (width, 0), (width, height), (0, height)])
        return cls(
            (width * pixel, height * pixel), (frame if filling else extent.outline) * pixel, approximate
        )


class Fit(NamedTuple):
    """Of two measurements to a box in a picture."""

    pixel: float  # which makes the longer one right
    error: float  # of the shorter, as a share of the longer
    rivalled: bool = False  # by others that fit as well, at another scale


def size_of(dimensions: str, sides: Sequence[float] = ()) -> float | None:
    """The greatest of the catalogue's measurements, or else of a model's sides."""
    return max(known((*read_dimensions(dimensions), *read_ends(dimensions))) or sides, default=None)


def known(sizes: Sequence[float | None]) -> list[float]:
    """Greatest first."""
    return sorted(filter(None, sizes), reverse=True)


def scale_of(dimensions: str, extent: Extent, *, principal: bool = True) -> Scale | Doubt:
    """A picture that is not the `principal` one may show any side, so its proportions must agree closely."""
    sizes, ends = read_dimensions(dimensions), read_ends(dimensions)
    if extent.sides and is_unit_believed(dimensions, extent.sides):
        return Scale.of(extent, extent.pixel, approximate=False)
    if not any((*sizes, *ends)):
        return Doubt.UNMEASURED
    surrounds = read_surrounds(dimensions)
    # A sabre or a spoon on white may pass for a section, so the record must be a pot's too.
    if extent.section and (sizes.diameter or any(ends)) and not sizes.length:
        found = list(sectioned(sizes, ends, extent, extent.section))
    elif ends.rim and ends.rim > (sizes.height or 0) and not (sizes.width or sizes.length or sizes.diameter):
        found = list(rimmed(sizes, ends.rim, extent))
    else:
        found = list(outlined(sizes, surrounds, extent)) if extent.isolated else []
        found += filled(sizes, surrounds, extent)
    best = min(found, key=lambda scale: scale.approximate, default=None)
    return best if best and (principal or not best.approximate) else Doubt.UNMATCHED


def is_unit_believed(dimensions: str, sides: Sequence[float]) -> bool:
    """Whether a model could have these dimensions. A wrong unit is out by a factor of 2.5 or more."""
    sizes = read_dimensions(dimensions)
    if not any(sizes._replace(depth=None)):
        part = size_of(dimensions)
        return not part or part / PART_SLACK <= max(sides) <= part * PART_SLACK
    given = known(sizes)
    least = max(sides) / 2 if len(given) > 1 else min(sides)
    return least / MODEL_SLACK <= given[0] <= hypot(*sides) * MODEL_SLACK


def fit(face: Sequence[float], box: Sequence[float]) -> Fit:
    longer = int(face[1] > face[0])
    pixel = face[longer] / box[longer]
    return Fit(pixel, abs(box[1 - longer] * pixel - face[1 - longer]) / face[longer])


def fit_front(sizes: Measurements, surrounds: list[Measurements], box: Sequence[float]) -> Fit | None:
    """Of the object's own height and breadth, or of its frame's or sheet's if those fit better."""
    faces = [(across, sizes.height) for across in (sizes.width, sizes.diameter, sizes.length)]
    fits = [fit((across, up), box) for across, up in faces if across and up]
    others = [fit((each.width or 0, each.height or 0), box) for each in surrounds]
    fits += [each._replace(error=each.error + RIVAL / 2) for each in others if each.error <= CLOSE]
    if not fits:
        return None
    best = min(fits, key=lambda each: each.error)
    rivals = [each.pixel for each in fits if each.error <= best.error + RIVAL]
    return best._replace(rivalled=max(rivals) > min(rivals) * (1 + CLOSE))


def filled(sizes: Measurements, surrounds: list[Measurements], extent: Extent) -> Iterator[Scale]:
    """A flat work that reaches the picture's edges."""
    given = known(sizes)
    if len(given) < 2 or (sizes.depth or 0) > FLAT * given[0]:
        return
    found = fit_front(sizes, surrounds, extent.shape) or fit(given[:2], sorted(extent.shape, reverse=True))
    error = found.error * max(extent.shape) / min(extent.shape)  # or any strip would fit any scroll
    if error <= (FILLING if extent.isolated else 2 * CLOSE):
        # What looked like a backdrop may be one, and the agreement mere chance.
        doubtful = found.rivalled or error > FILLING or extent.isolated
        yield Scale.of(extent, found.pixel, approximate=doubtful, filling=True)


def sectioned(sizes: Measurements, ends: Ends, extent: Extent, section: Section) -> Iterator[Scale]:
    """A section may show one wall or both, so its width is taken for a diameter only if a height agrees."""
    width, height = np.ptp(extent.outline, axis=0).clip(1).tolist()
    across, drawn = sizes.diameter, section.greatest
    if not across:
        across, drawn = ends.rim, section.rim
    if across and sizes.height:
        found = fit((across, sizes.height), (drawn or width, height))
        if found.error <= (ROUGH if drawn else CLOSE):
            yield Scale.of(extent, found.pixel, approximate=found.error > CLOSE)
    elif across and drawn:
        yield Scale.of(extent, across / drawn, approximate=True)
    elif sizes.height:
        yield Scale.of(extent, sizes.height / height, approximate=True)


def rimmed(sizes: Measurements, rim: float, extent: Extent) -> Iterator[Scale]:
    """A pot is as wide as its rim only if it is whole and open, which its height must bear out."""
    if not (sizes.height and extent.isolated):
        return
    box = np.ptp(extent.outline, axis=0).clip(1).tolist()
    if (front := fit((rim, sizes.height), box)).error <= ROUGH:
        yield Scale.of(extent, front.pixel, approximate=front.error > CLOSE)
    elif is_disc(extent.outline) and rim > LOW * sizes.height:
        yield Scale.of(extent, rim / box[0], approximate=True)


def is_disc(outline: np.ndarray) -> bool:
    points = outline.astype(np.float32)
    return cv2.contourArea(points) > ROUND * np.pi * cv2.minEnclosingCircle(points)[1] ** 2


def outlined(sizes: Measurements, surrounds: list[Measurements], extent: Extent) -> Iterator[Scale]:
    """The scales that the outline allows, likeliest first."""
    points = extent.outline.astype(np.float32)
    width, height = upright = np.ptp(points, axis=0).clip(1).tolist()
    turned = sorted(np.clip(cv2.minAreaRect(points)[1], 1, None).tolist(), reverse=True)
    aslant = turned[0] * turned[1] < DIAGONAL * width * height
    long, short = turned if aslant else sorted(upright, reverse=True)
    is_round = is_disc(points)
    given = known(sizes)

    def scale(pixel: float, approximate: bool = True) -> Scale:
        return Scale.of(extent, pixel, approximate=approximate)

    # Standing, and turned so that it shows two sides.
    plan = known(sizes._replace(height=None))
    if sizes.height and len(plan) > 1 and plan[-1] <= width * sizes.height / height <= hypot(*plan):
        yield scale(sizes.height / height)
    # From the front.
    if (front := fit_front(sizes, surrounds, upright)) and front.error <= ROUGH:
        yield scale(front.pixel, front.rivalled or front.error > CLOSE)
    # A round thing is as wide as its diameter, from however high it is seen.
    if (diameter := sizes.diameter) and diameter == given[0] and not aslant and height < width * (1 + ROUGH):
        yield scale(diameter / width, not is_round)
    if len(given) > 1:
        # Lying, aslant or from above.
        if (lying := fit(given[:2], (long, short))).error <= ROUGH:
            yield scale(lying.pixel, lying.error > CLOSE or bool(front and front.rivalled))
    # One measurement, which nothing can check.
    elif sizes.length or (aslant and sizes.height):
        yield scale(given[0] / long)
    elif sizes.height and not is_round and width < LOW * height:
        yield scale(sizes.height / height)
    elif (sizes.width or sizes.diameter) and not aslant and not extent.section:
        yield scale(given[0] / width)
