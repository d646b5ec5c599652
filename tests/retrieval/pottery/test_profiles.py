from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from museum.media.images import Picture
from museum.media.meshes import Model
from retrieval.evaluation.sherds import turned
from retrieval.image.photograph import Photograph
from retrieval.image.sketch import Stroke
from retrieval.mesh.shape import Shape
from retrieval.pottery.descriptors import AXISLESS, describe_picture, describe_scan, describe_strokes
from retrieval.pottery.fitting import OF_DRAWING, OF_SCAN, fitted
from retrieval.pottery.profile import Profile
from tests.retrieval.mesh import solids
from tests.retrieval.pottery.forms import WALLS, section, sherd


def profiles(arrays):
    return [Profile.stored(*row) for row in zip(*list(arrays.values())[:2], strict=True)]


def scanned(model):
    return profiles(describe_scan(Shape(model)))


def pictured(pixels, mask=None):
    return profiles(describe_picture(Photograph(Picture(pixels, None, *pixels.shape[1::-1]), mask)))


def best_fit(query, vessels, tolerance=OF_SCAN):
    rows = [(name, each) for name, readings in vessels.items() for each in readings]
    table = np.array([np.c_[each.points, each.directions] for _, each in rows])
    facts = np.array([each.facts for _, each in rows], np.float32)
    return rows[fitted(query, table, facts, tolerance).misfits.argmin()][0]


def on_page(line, facing=1):
    return np.rint(line * (3 * facing, -3) + (400, 470)).astype(np.int32)


def published(name, style, facing):
    """The section on one side of a centre line, the outside on the other, and a scale bar."""
    page, line = np.full((560, 800, 3), 250, np.uint8), section(name)
    if style == "hatched":
        inside = cv2.fillPoly(np.zeros(page.shape[:2], np.uint8), [on_page(line, facing)], 1)
        page[(inside > 0) & (np.indices(inside.shape).sum(axis=0) % 9 < 2)] = 0
    if style == "solid":
        cv2.fillPoly(page, [on_page(line, facing)], (0, 0, 0))
    rim = line[line[:, 1].argmax()]
    strokes = [line, line[600:] * (-1, 1), np.array([rim, rim * (-1, 1)]), np.array([line[-1], rim * (0, 1)])]
    cv2.polylines(page, [on_page(each, facing) for each in strokes], False, (0, 0, 0), 2)
    return cv2.rectangle(page, (330, 520), (480, 528), (0, 0, 0), -1)


@pytest.fixture(scope="module")
def vessels():
    poses = Rotation.random(len(WALLS), rng=0)
    models = {name: turned(section(name)) for name in WALLS}
    return {
        name: scanned(replace(model, vertices=pose.apply(model.vertices)))
        for (name, model), pose in zip(models.items(), poses, strict=True)
    }


@pytest.mark.parametrize("name", WALLS)
def test_a_sherd_in_any_pose_and_unit_fits_its_vessel_and_gives_its_width(vessels, name):
    (vessel,) = vessels[name]
    assert vessel.facts.whole
    assert vessel.facts.walled
    found = scanned(sherd(name, unit=0.01))
    assert not found[0].facts.whole
    assert 45 <= found[0].facts.degrees <= 120
    assert best_fit(found, vessels) == name
    widths = [each.measures(has_rim=True)["rim_diameter"] for each in found if each.facts.rim]
    assert vessel.measures(has_rim=True)["rim_diameter"] / 100 in [
        pytest.approx(each, rel=0.1) for each in widths
    ]


def test_a_sherd_with_no_rim_is_slid_along_each_wall(vessels):
    whole = turned(section("jar"), around=128)
    x, y, z = whole.vertices[whole.faces].mean(axis=1).T
    piece = whole.with_faces((np.hypot(z, y - 75) < 45 + 5 * np.sin(y + z / 4)) & (x > 0)).compacted()
    found = scanned(piece)
    assert not any(each.facts.rim for each in found)
    assert best_fit(found, vessels) == "jar"


def test_a_base_sherd_that_was_cut_level_fits_by_its_foot_and_stays_the_right_way_up(vessels):
    whole = turned(section("bowl"), around=128)
    x, y, z = whole.vertices[whole.faces].mean(axis=1).T
    (found,) = scanned(whole.with_faces((y < 30) & (x > 0) & (z > 0)).compacted())
    assert found.points[found.points[:, 1].argmax(), 0] > found.points[found.points[:, 1].argmin(), 0]
    assert best_fit([found], vessels) == "bowl"


def test_a_small_or_flat_piece_has_no_axis_and_says_so():
    for piece in (sherd("cone", degrees=(12, 12), depth=(0.2, 0.2), noise=0.0005), solids.box((5, 4, 0.3))):
        described = describe_scan(Shape(piece))
        assert (profiles(described), len(described[AXISLESS])) == ([], 1)


def test_other_things_are_neither_sherds_nor_too_flat():
    triangle = Model(np.eye(3) * (9, 1, 0), np.array([[0, 1, 2]], np.int32))
    for model in (solids.box((3, 2, 1.5)), solids.box((30, 1, 1)), solids.pot(1, 16), triangle):
        described = describe_scan(Shape(model))
        assert all(each.facts.whole for each in profiles(described))
        assert not len(described[AXISLESS])


def test_a_unit_is_given_only_if_it_makes_a_pot_of_a_possible_size():
    for metres, unit in ((0.001, "mm"), (1, None), (0, None)):
        measures = scanned(replace(sherd("bowl"), metres=metres))[0].measures(has_rim=False)
        assert (measures["unit"], measures["rim_diameter"]) == (unit, None)
        assert measures["greatest_diameter"] == pytest.approx(165, rel=0.1)


@pytest.mark.parametrize("style", ["solid", "hatched", "outline"])
@pytest.mark.parametrize("facing", [1, -1])
def test_a_published_drawing_gives_its_section(vessels, style, facing):
    for name in WALLS:
        (found,) = pictured(published(name, style, facing))
        assert found.facts.walled
        assert best_fit([found], vessels, OF_DRAWING) == name


def test_a_photograph_of_something_long_and_thin_is_no_section():
    shading = np.linspace(20, 170, 560).astype(np.uint8)[:, None, None]
    inside = cv2.fillPoly(
        np.zeros((560, 800, 3), np.uint8), [on_page(section("jar", thickness=9))], (1, 1, 1)
    )
    for ground in (190, 250):
        assert not any(each.facts.walled for each in pictured(np.where(inside, shading, np.uint8(ground))))


def test_a_rim_sketched_in_two_strokes_and_left_open_fits_facing_either_way(vessels):
    line = section("jar", thickness=7)
    for facing in (1, -1):
        found = profiles(
            describe_strokes(
                [Stroke(line[part] * (facing, -1)) for part in (np.s_[600:300:-1], np.s_[600:900])]
            )
        )
        assert found[0].facts.walled
        assert not found[0].facts.radial
        assert best_fit(found, vessels, OF_DRAWING) == "jar"


def test_a_sketch_with_more_than_a_section_in_it_is_no_profile():
    handle, head = [[0, 0], [8, 0], [8, 100], [0, 100], [0, 0]], [[8, 5], [50, -5], [50, 40], [8, 25]]
    assert not profiles(describe_strokes([Stroke(handle), Stroke(head)]))


@pytest.mark.parametrize("tilt", [0, 0.3])
def test_a_photographed_pots_outline_is_read_without_its_handle_or_the_cameras_tilt(tilt):
    outlines = {}
    for name in WALLS:
        mask = np.zeros((560, 800), np.uint8)
        for radius, height in section(name):
            centre = 400, round(470 - 3 * height * np.sqrt(1 - tilt**2))
            cv2.ellipse(mask, centre, (round(3 * radius), round(3 * radius * tilt)), 0, 0, 360, 255, -1)
        if name == "jar":
            cv2.circle(mask, (570, 170), 50, 255, 14)
        shading = np.random.default_rng(0).integers(60, 160, (560, 800, 3), np.uint8)
        outlines[name] = pictured(np.where(mask[..., None] > 0, shading, 240).astype(np.uint8), mask)
    assert all(each and not each[0].facts.walled for each in outlines.values())
    seen = [name for name in WALLS if not (tilt and name == "dish")]  # from above, its rim hides its wall
    assert [best_fit(scanned(sherd(name, depth=(0.7, 0.7))), outlines) for name in seen] == seen
