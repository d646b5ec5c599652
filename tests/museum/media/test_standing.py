import numpy as np
import pytest
import trimesh
from trimesh.creation import box, icosphere, revolve

from museum.media.meshes import Model, load_model, way_up

SIDEWAYS = ["+x", "-x", "+z", "-z"]


def model_of(*parts):
    whole = trimesh.util.concatenate(parts)
    return Model(np.array(whole.vertices), np.array(whole.faces, np.int32))


def block(low, high):
    return box(bounds=[low, high])


def turned(*outline):
    return model_of(revolve(np.array(outline, float), sections=48)).upright("+z")


def filed_with(up, model):
    """As a file would have it in which `up` is up."""
    axes = Model(np.eye(3), model.faces).upright(up).vertices
    return Model(model.vertices @ axes.T, model.faces)


STATUE = model_of(
    block((-3, 0, -2), (3, 1, 2)), icosphere(3).apply_scale((2, 6, 1.5)).apply_translation((0.5, 6.5, 0))
)
BOWL = turned((0, 0), (3, 0), (8, 5), (7.6, 5), (2.8, 0.5), (0, 0.5))
LEGS = [block((x, 0, z), (x + 1, 7, z + 1)) for x in (0, 11) for z in (0, 7)]
STANDING = {
    "statue": STATUE,
    "statue with no underside": STATUE.with_faces(STATUE.vertices[STATUE.faces, 1].max(axis=1) > 0),
    "statue scanned askew": STATUE.transformed(trimesh.transformations.rotation_matrix(0.035, (0, 0, 1))),
    "bowl": BOWL,
    "dish on a tall foot": turned(
        (0, 1.5), (3, 1.5), (3, 0), (4, 0), (4, 1.5), (9, 3), (8, 3), (4, 2), (0, 2)
    ),
}
LEFT_ALONE = {
    "table": model_of(block((0, 7, 0), (12, 8, 8)), *LEGS),
    "pedestal table": filed_with("-y", STATUE),
    "relief": model_of(revolve([(0, 0), (9, 0), (8, 1), (0, 2)], sections=48)),
    "lid": filed_with("-y", BOWL),
    "chest": model_of(block((0, 0, 0), (9, 4, 5))),
    "ball": model_of(icosphere(3)),
    "triangle": Model(np.array([(0, 0, 0), (1, 0, 0), (0, 1, 0.0)]), np.array([(0, 1, 2)], np.int32)),
}


@pytest.mark.parametrize("name", STANDING)
def test_a_base_or_a_vessels_foot_goes_down_whichever_side_the_file_has_it_on(name):
    assert [way_up(filed_with(up, STANDING[name])) for up in ["+y", *SIDEWAYS]] == ["+y", *SIDEWAYS]


@pytest.mark.parametrize("name", LEFT_ALONE)
def test_what_may_be_upright_is_left_alone(name):
    assert way_up(LEFT_ALONE[name]) == "+y"


@pytest.mark.parametrize("scale", [1e-6, 1e6])
def test_the_unit_and_the_origin_do_not_matter(scale):
    lying = filed_with("+z", STATUE)
    assert way_up(Model((lying.vertices + 1e6) * scale, lying.faces)) == "+z"


@pytest.mark.parametrize(
    ("name", "up"),
    [
        ("asia--bowl-arabic-inscription", "+z"),
        ("greek--lying-wounded-warrior-aphaia-smk-cast", "+z"),
        ("strangford-shield", "+y"),
    ],
)
def test_real_scans(datasets, name, up):
    assert way_up(load_model(datasets / "scans" / "models" / f"{name}.glb")) == up
