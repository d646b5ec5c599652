"""Profiles as descriptors of models, pictures and sketches. Most files have none."""

import numpy as np

from retrieval.arrays import Arrays
from retrieval.image.photograph import Photograph
from retrieval.image.sketch import Sketch
from retrieval.mesh.shape import Shape
from retrieval.pottery.drawings import line_profiles, pictured_ink, section_profiles, sketched_ink
from retrieval.pottery.photographs import outline_profiles
from retrieval.pottery.profile import Facts, as_arrays, spaces_of
from retrieval.pottery.scans import Surface, scanned_profiles

SCANNED, PICTURED, SKETCHED = "scanned", "pictured", "sketched"
AXISLESS = "axisless"  # has a row for a piece that is shaped like a sherd, but too small or flat for an axis


def describe_scan(shape: Shape) -> Arrays:
    surface = Surface.of(shape)
    profiles = scanned_profiles(shape, surface)
    return as_arrays(SCANNED, profiles) | {AXISLESS: np.ones(int(not profiles and surface.is_slab), bool)}


def is_edged_sherd(described: Arrays) -> bool:
    """Whether it has a rim or a foot. Without one, a sail or a mask can pass for a sherd."""
    facts = (Facts(*row) for row in described.get(spaces_of(SCANNED)[1], ()))
    return any(each.rim and not each.whole for each in facts)


def describe_picture(photograph: Photograph) -> Arrays:
    ink = pictured_ink(photograph.picture)
    sections = [] if ink is None else section_profiles(ink)
    return as_arrays(PICTURED, sections or outline_profiles(photograph.mask))


def describe_strokes(sketch: Sketch) -> Arrays:
    ink = sketched_ink(sketch)
    profiles = section_profiles(ink, alone=True)
    if not profiles and len(sketch) == 1:
        profiles = line_profiles(ink)
    return as_arrays(SKETCHED, profiles)
