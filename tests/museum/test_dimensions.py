import pytest

from museum.dimensions import Ends, Measurements, read_dimensions, read_ends

READINGS = {
    "12 x 8.5 cm": {"height": 120, "width": 85},
    "1,2 × 0,8 × 0,25 m": {"height": 1200, "width": 800, "depth": 250},
    "support, circular: 223 x 224 mm": {"height": 223, "width": 224},
    '10 1/2 x 8¼"': {"height": 266.7, "width": 209.5},
    "H. 6 ft. 2 in.": {"height": 1879.6},
    "25 x 12 in., (63.5 x 30.5 cm)": {"height": 635, "width": 305},
    "70.2 × 53.4 cm (27 5/8 × 21 in.)": {"height": 702, "width": 534},
    "H. 3 1/16 (7.8 cm)": {"height": 78},
    "H. 5 in. (12.7 cm); W. 3 3/4 in. (9.5 cm); D. 7/8 in. (2.2 cm)": {
        "height": 127,
        "width": 95,
        "depth": 22,
    },
    "H: 9 x Diam: 4 in. (22.9 x 10.2 cm)": {"height": 229, "diameter": 102},
    "L. 40 in. (101.6 cm); L. of blade 30 in. (76.2 cm); Wt. 2 lb. 3 oz. (992 g)": {"length": 1016},
    "Framed: 50 x 40 x 5 cm\nSheet: 30 x 20 cm": {"height": 300, "width": 200},
    "Image: 45 × 66 cm; Sheet: 49 × 72 cm": {"height": 450, "width": 660},
    "H. with base 30 cm; H. without base 22 cm": {"height": 220},
    "Base: H. 5 cm; W. 9 cm": {},
    "Largest dimension 12 cm": {"length": 120},
    "Höhe: 12,5 cm, Breite: 8 cm": {"height": 125, "width": 80},
    "12 cm high, 7 cm wide": {"height": 120, "width": 70},
    "30 x 20 cm (w x h)": {"width": 300, "height": 200},
    "高12.5公分 口径8公分": {"height": 125},
    "4 x 1-1/2 (diam.) in.": {"height": 101.6, "diameter": 38.1},
    "lijst: hoogte 137 cm; schilderij: hoogte 120 cm, breedte 61 cm": {"height": 1200, "width": 610},
    "H. 10 cm; D. 8 cm": {"height": 100},
}
# A height, a greatest diameter, and the diameters of the rim and the base.
POTS = {
    "H. 7.6 cm; base diam. 6 cm; rim diam. 15.4 cm": (76, None, 154, 60),
    "Rim diam. 10.7 cm": (None, None, 107, None),
    "H. 3 in. (7.6 cm); Diam. of rim 6 in. (15.2 cm); Diam. of foot 2 in. (5.1 cm)": (76, None, 152, 51),
    "Diam. (mouth): 8 cm; H: 30 cm; Diam. (belly): 21 cm": (300, 210, 80, None),
    "H. 9 cm, max. diam. 14 cm, lip diameter 12 cm, foot-ring diam. 5 cm": (90, 140, 120, 50),
    "Height: 7 cm | Diameter: 6 cm (base), 15 cm (rim)": (70, None, 150, 60),
    "H. 7 x rim D. 15 cm": (70, None, 150, None),
    "height 7 cm; rim: diameter 15 cm; base: diameter 6 cm": (70, None, 150, 60),
    "Est. rim diam. 18 cm; H. of foot 1 cm": (None, None, 180, None),
    "Rim diam. 14–16 cm; H. 5 cm": (50, None, None, None),
    "高30、口径8、腹径21、足径9厘米": (300, 210, 80, 90),
    "高7.6公分 口徑15.4公分 底徑6公分": (76, None, 154, 60),
    "H. 7 cm, Rdm. 15 cm, Bdm. 6 cm": (70, None, 150, 60),
    "H. 7 cm; Diam. with base 15 cm; Lid: rim diam. 9 cm": (70, None, None, None),
    "H. 7 cm; Base: H. 5 cm; Diam. 9 cm": (70, None, None, None),
    "1 foot diam.": (None, 304.8, None, None),
}
IN_DOUBT = [
    "12 x 8",
    "15 cm",
    "H. 5–7 cm",
    "H. 1,200 mm",
    "1.200 x 800 mm",
    "H. 10 in. (52 cm)",
    "H. 3/0 in.",
    "Variable",
    "x (",
]


@pytest.mark.parametrize(("text", "sizes"), READINGS.items())
def test_the_object_is_measured_in_millimetres(text, sizes):
    assert read_dimensions(text) == pytest.approx(Measurements(**sizes), abs=0.11)


@pytest.mark.parametrize(("text", "sizes"), POTS.items())
def test_a_pots_diameters_are_told_apart(text, sizes):
    assert read_dimensions(text) == Measurements(height=sizes[0], diameter=sizes[1])
    assert read_ends(text) == Ends(*sizes[2:])


@pytest.mark.parametrize("text", IN_DOUBT)
def test_what_is_in_doubt_is_left_unread(text):
    assert read_dimensions(text) == Measurements()
