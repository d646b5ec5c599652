import numpy as np
import pytest

from museum.scale import Doubt, Extent, Section, is_unit_believed, scale_of, size_of

SHAPE = 1000, 800


def box(width, height, degrees=0, **fields):
    turn = np.exp(1j * np.radians(degrees))
    corners = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
    corners = (corners.real * width + 1j * corners.imag * height) / 2 * turn + (500 + 400j)
    return Extent(SHAPE, np.column_stack([corners.real, corners.imag]), **{"isolated": True} | fields)


def oval(width, height):
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    return Extent(SHAPE, np.column_stack([np.cos(angles) * width, np.sin(angles) * height]) / 2 + 400, True)


SITTER = box(400, 700, isolated=False)
HALF = box(400, 300, section=Section(greatest=800, rim=600))
# Dimensions, what the picture shows, the millimetres to a pixel, and whether that is approximate.
SCALED = {
    "standing": ("H. 60 cm; W. 20 cm", box(200, 600), 1, False),
    "lying": ("H. 60 cm; W. 20 cm", box(600, 200), 1, False),
    "aslant": ("L. 120 cm; W. 10 cm", box(600, 50, 40), 2, False),
    "aslant, by its length": ("L. 120 cm", box(600, 50, 40), 2, True),
    "by its height": ("H. 30 cm", box(200, 600), 0.5, True),
    "a dish from above": ("H. 3 cm; Diam. 30 cm", oval(600, 600), 0.5, False),
    "a dish from a height": ("H. 3 cm; Diam. 30 cm", oval(600, 300), 0.5, True),
    "a chest from its corner": ("30 x 60 x 40 cm", box(710, 300), 1, True),
    "with its shadow": ("H. 60 cm; W. 20 cm", box(260, 600), 1, True),
    "a painting": ("40 x 50 cm", SITTER, 0.5, False),
    "a painting, width first": ("L. 50 cm; W. 40 cm", SITTER, 0.5, False),
    "a trimmed painting": ("43 x 50 cm", SITTER, 0.5, True),
    "without its frame": ("Framed: 70 x 80 cm; Canvas: 40 x 50 cm", SITTER, 0.5, False),
    "in its frame": ("Canvas: 50 x 70 cm; Framed: 80 x 100 cm", SITTER, 1, False),
    "image or sheet": ("Image: 40 x 50 cm; Sheet: 48 x 60 cm", SITTER, 0.5, True),
    "a bowl by its rim": ("H. 7.5 cm; base diam. 6 cm; rim diam. 15 cm", box(600, 300), 0.25, False),
    "a jar, wider than its rim": ("H. 30 cm; rim diam. 8 cm", box(400, 600), 0.5, True),
    "half a section": ("Diam. 16 cm", HALF, 0.2, True),
    "half a section, by its rim": ("H. 6 cm; rim diam. 12 cm", HALF, 0.2, False),
    "a spoon that looks like a section": ("H. 6 cm; W. 8 cm", HALF, 0.2, False),
    "both walls": ("H. 6 cm; Diam. 16 cm", box(800, 300, section=Section()), 0.2, False),
    "a model": ("", box(200, 600, sides=(50, 150, 50), pixel=0.25), 0.25, False),
    "a model in the wrong unit": ("60 x 20 cm", box(200, 600, sides=(20, 60, 20), pixel=0.1), 1, False),
}
UNSCALED = {
    "no dimensions": ("", box(200, 600), Doubt.UNMEASURED),
    "a rim, of a sherd or a jar": ("Rim diam. 10.7 cm", box(500, 400), Doubt.UNMATCHED),
    "a section without an axis": ("Diam. 16 cm", box(400, 300, section=Section()), Doubt.UNMATCHED),
    "a section, by a width": ("W. 16 cm", HALF, Doubt.UNMATCHED),
    "a section of another pot": ("H. 12 cm; Diam. 16 cm", HALF, Doubt.UNMATCHED),
    "no unit": ("12 x 8", box(200, 600), Doubt.UNMEASURED),
    "other proportions": ("H. 60 cm; W. 10 cm", box(500, 600), Doubt.UNMATCHED),
    "a dish from above, by its height": ("H. 3 cm", oval(600, 600), Doubt.UNMATCHED),
    "perhaps lying": ("H. 20 cm", box(600, 100), Doubt.UNMATCHED),
    "a detail": ("L. 250 cm", SITTER, Doubt.UNMATCHED),
    "part of a scroll": ("30 x 500 cm", SITTER, Doubt.UNMATCHED),
    "part of a chest": ("40 x 50 x 30 cm", SITTER, Doubt.UNMATCHED),
}


@pytest.mark.parametrize(("dimensions", "extent", "pixel", "approximate"), SCALED.values(), ids=SCALED)
def test_the_object_is_fitted_to_its_dimensions(dimensions, extent, pixel, approximate):
    scale = scale_of(dimensions, extent)
    assert scale.picture == pytest.approx((1000 * pixel, 800 * pixel), rel=0.01)
    assert scale.approximate == approximate


@pytest.mark.parametrize(("dimensions", "extent", "doubt"), UNSCALED.values(), ids=UNSCALED)
def test_a_doubtful_scale_is_not_given(dimensions, extent, doubt):
    assert scale_of(dimensions, extent) is doubt


def test_a_further_view_needs_proportions_that_agree():
    assert scale_of("H. 30 cm", box(200, 600), principal=False) is Doubt.UNMATCHED
    assert scale_of("30 x 10 cm", box(200, 600), principal=False).picture == pytest.approx((500, 400))


def test_the_size_is_the_catalogues_greatest_or_else_the_models():
    assert size_of("H. 3 cm; Diam. 30 cm", (1, 2, 3)) == 300
    assert size_of("large", (1, 3, 2)) == 3
    assert size_of("large") is None
    assert size_of("H. 7.6 cm; base diam. 6 cm; rim diam. 15.4 cm") == 154
    assert size_of("Rim diam. 10.7 cm") == 107


def test_a_sherds_unit_is_believed_though_its_pot_is_larger():
    assert is_unit_believed("Rim diam. 20 cm; Th. 0.5 cm", (50, 40, 12))
    assert not is_unit_believed("Rim diam. 20 cm", (50_000, 40_000, 12_000))
