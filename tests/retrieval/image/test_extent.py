import numpy as np
import pytest

from museum.media.images import Picture
from retrieval.image.extent import ISOLATED, OUTLINE, describe_extent
from retrieval.image.photograph import Photograph


def staff(bottom, mask=None):
    pixels = np.full((200, 200, 3), 230, np.uint8)
    pixels[20:80, 70:130] = pixels[20:bottom, 96:104] = 40
    return describe_extent(Photograph(Picture(pixels, None, 200, 200), mask))


def test_an_object_is_whole_unless_it_leaves_the_picture():
    assert staff(180)[ISOLATED]
    assert np.ptp(staff(180)[OUTLINE], axis=0) == pytest.approx((0.3, 0.8), abs=0.02)
    assert not staff(200)[ISOLATED]


def test_a_corrected_mask_is_trusted():
    mask = np.zeros((200, 200), bool)
    mask[100:, :50] = True
    assert staff(200, mask)[ISOLATED]
    assert np.ptp(staff(200, mask)[OUTLINE], axis=0) == pytest.approx((0.25, 0.5), abs=0.01)
