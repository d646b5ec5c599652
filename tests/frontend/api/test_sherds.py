import numpy as np
import pytest
import trimesh
from django.core.files.base import ContentFile
from django.core.files.uploadedfile import SimpleUploadedFile

from museum.models import Exhibit, Mesh
from retrieval.evaluation.pottery import as_ply, inked
from retrieval.evaluation.sherds import turned
from retrieval.ranking.best.cues import profile
from retrieval.search import ranker
from tests.making import CIRCLE, accessions, exhibit, picture, term
from tests.retrieval.mesh import solids
from tests.retrieval.pottery.forms import section, sherd

pytestmark = pytest.mark.django_db


def modelled(accession, model, unit="", **fields):
    made = exhibit(accession, **fields)
    Mesh.objects.create(exhibit=made, unit=unit, file=ContentFile(as_ply(model), name="model.ply"))


@pytest.fixture
def upload(client, indexed, monkeypatch):
    monkeypatch.setattr("museum.media.meshes.display.PICTURE_SIDE", 64)
    modelled("bowl", turned(section("bowl")))
    modelled("jar", turned(section("jar")), terms=[term("clay")])
    modelled("box", solids.box((3, 2, 1.5)))
    for name in ("cone", "dish"):
        exhibit(name, image=inked(-section(name), solid=True))
    exhibit("bar", image=picture("bar"))
    indexed()

    def send(**files):
        named = {field: SimpleUploadedFile("file", data) for field, data in files.items()}
        response = client.post("/api/v1/searches", named)
        assert response.status_code == 200, response.content
        return response.json()

    return send


def test_a_sherd_finds_its_vessel_through_rounds_filters_and_withdrawals(upload, api, monkeypatch):
    scan = sherd("jar", unit=0.001)
    reply = upload(mesh=trimesh.Trimesh(scan.vertices, scan.faces).export(file_type="glb"))
    assert (accessions(reply)[0], reply["profile"]["kind"]) == ("jar", "sherd")
    assert reply["verdict"] != "none"
    measures = reply["profile"]["measures"]
    assert (measures["unit"], measures["rim_diameter"]) == ("mm", pytest.approx(103, rel=0.1))
    assert [bool(each["profile"]) for each in reply["results"]] == [True] * 4 + [False] * 2

    path, clay = f"searches/{reply['id']}", Exhibit.objects.get(accession="jar").terms.get().pk
    assert accessions(api(f"{path}/feedback", {"irrelevant": ["bowl"]}))[0] == "jar"
    assert accessions(api(path, {"filters": {"terms": [clay]}}, verb="patch")) == ["jar"]
    (jar := Exhibit.objects.get(accession="jar")).status = "draft"
    jar.save()
    assert "jar" not in accessions(api(path, {"filters": {}}, verb="patch"))

    for name in ("EXHAUSTIVE", "CANDIDATES"):
        monkeypatch.setattr(ranker, name, 1)
    monkeypatch.setattr(profile, "SHORTLIST", 2)
    whole = turned(section("bowl"), around=128)
    x, y, z = whole.vertices[whole.faces].mean(axis=1).T
    base = upload(mesh=as_ply(whole.with_faces((y < 30) & (x > 0) & (z > 0)).compacted()))
    assert (accessions(base)[0], base["profile"]["measures"]["rim_diameter"]) == ("bowl", None)
    drawn = upload(mesh=as_ply(sherd("dish")))
    assert (accessions(drawn)[0], drawn["profile"]["measures"]["unit"]) == ("dish", None)


def test_whole_models_and_other_queries_are_not_ranked_by_profile(upload, api):
    whole, flat = upload(mesh=as_ply(turned(section("bowl")))), upload(mesh=as_ply(solids.box((5, 4, 0.3))))
    assert (whole["profile"], whole["verdict"], accessions(whole)[0]) == (None, "match", "bowl")
    assert (flat["profile"], accessions(flat)[0]) == ({"kind": "axisless", "measures": None}, "box")
    for reply in (
        api("searches", {"sketch": CIRCLE}),
        api("searches", {"exhibit": "jar"}),
        upload(image=picture()),
    ):
        assert reply["profile"] is None
        assert not any(each["profile"] for each in reply["results"])


def test_a_drawn_or_uploaded_profile_is_a_query_and_a_single_line_is_offered_as_one(upload, api):
    line = section("jar") * (-1.1, -1)
    for reply in (
        api("searches", {"sketch": {"strokes": [line[::5].tolist()]}}),
        upload(image=inked(line, False)),
    ):
        assert (accessions(reply)[0], reply["profile"]["kind"]) == ("jar", "drawing")
    blade = [[0, 0], [8, 20], [8, 200], [-8, 200], [-8, 20], [0, 0]]
    assert api("searches", {"sketch": {"strokes": [blade]}})["profile"] is None
    single = api("searches", {"sketch": {"strokes": [line[620:900:5].tolist()]}})
    assert (single["profile"], single["readings"][0]["key"]) == (None, "profile")
    assert accessions(api(f"searches/{single['id']}", {"subject": "profile"}, verb="patch"))[0] == "jar"


def test_a_catalogued_sherd_finds_its_vessel_in_the_unit_that_staff_gave(upload, api, indexed):
    modelled("sherd", sherd("bowl", unit=0.1), unit="cm")
    indexed()
    reply = api("searches", {"exhibit": "sherd"})
    assert accessions(reply)[0] == "bowl"
    assert np.isclose(reply["profile"]["measures"]["rim_diameter"], 165, rtol=0.1)
