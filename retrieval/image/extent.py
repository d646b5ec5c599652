"""Where the object lies in its picture, for drawing it at its true size."""

import cv2
import numpy as np

from museum.media.images import fitted
from retrieval.arrays import Arrays
from retrieval.image.photograph import WORKING_SIDE, Photograph

OUTLINE, ISOLATED = "extent-outline", "extent-isolated"
COARSENESS = 0.002  # of the picture's longer side
# Set on the relics and the paintings: see docs/scale.md.
EDGE_CONTACT = 0.5  # the share of an edge that an object may touch, if the picture is cropped to it
BACKDROP_GRAIN = 8  # grey levels between neighbouring pixels, which nine tenths of a backdrop stay within


def describe_extent(photograph: Photograph) -> Arrays:
    """The outline, (n, 2) x and y as fractions of the picture, and whether it stands whole on a backdrop."""
    return {OUTLINE: outline_of(photograph.mask), ISOLATED: np.array([is_isolated(photograph)])}


def outline_of(mask: np.ndarray) -> np.ndarray:
    """An object in several pieces gets their convex hull."""
    pieces, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    contour = pieces[0] if len(pieces) == 1 else cv2.convexHull(np.concatenate(pieces))
    corners = cv2.approxPolyDP(contour, COARSENESS * max(mask.shape), closed=True)[:, 0]
    return ((corners + 0.5) / mask.shape[::-1]).astype(np.float32)


def is_isolated(photograph: Photograph) -> bool:
    """Not so in a detail, or in a painting, where segmentation finds the sitter."""
    mask, picture = photograph.mask, photograph.picture
    if photograph.corrected_mask is not None or (picture.alpha is not None and picture.alpha.mean() < 250):
        return True
    # A halberd's shaft leaves by one edge, and a picture that is cropped to its object touches all four.
    contacts = [edge.mean() for edge in (mask[0], mask[-1], mask[:, 0], mask[:, -1])]
    if any(contacts) and (not all(contacts) or max(contacts) > EDGE_CONTACT):
        return False
    size = fitted(mask.shape[1], mask.shape[0], WORKING_SIDE)
    grey = cv2.cvtColor(cv2.resize(picture.pixels, size, interpolation=cv2.INTER_AREA), cv2.COLOR_RGB2GRAY)
    near = cv2.dilate(cv2.resize(mask.astype(np.uint8), size), np.ones((7, 7), np.uint8))
    grain = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))[near == 0]
    return not len(grain) or bool(np.quantile(grain, 0.9) <= BACKDROP_GRAIN)
