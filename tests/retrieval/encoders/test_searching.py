"""Through the API, on the tiny random networks: they know no subjects, but they do tell pictures apart."""

import numpy as np
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from museum.models import Exhibit, Finding, Image
from retrieval import encoders
from retrieval.encoders.concepts import with_concepts
from retrieval.index.building import rebuild
from retrieval.models import Description, Search
from retrieval.ranking.best.cues import photograph as photograph_cue
from retrieval.review import duplicates
from retrieval.review.findings import review
from tests.making import CIRCLE, accessions, discs_and_bars, exhibit, picture, term
from tests.retrieval.encoders.pictures import panel, png, snapshot

SEARCHES = "/api/v1/searches"

pytestmark = pytest.mark.usefixtures("networks")


@pytest.fixture
def panels(indexed):
    for number in range(4):
        exhibit(f"panel-{number}", image=png(panel(number)))
    indexed()


def photograph(client, pixels, **fields):
    return client.post(SEARCHES, {"image": SimpleUploadedFile("photo.png", png(pixels)), **fields}).json()


def search(client, **fields):
    return client.post(SEARCHES, fields, "application/json").json()


def test_a_snapshot_is_identified_until_its_exhibit_is_withdrawn(client, panels):
    reply = photograph(client, snapshot(panel(2)))
    assert (reply["verdict"], accessions(reply)[0]) == ("match", "panel-2")

    withdrawn = Exhibit.objects.get(accession="panel-2")
    withdrawn.status = "draft"
    withdrawn.save()

    reply = photograph(client, snapshot(panel(2)))
    assert reply["verdict"] in ("similar", "none")
    assert "panel-2" not in accessions(reply)
    assert not Description.objects.filter(descriptor="snapshot").exists()


def test_two_objects_in_view_are_both_named_until_the_crop_box_chooses(client, panels):
    both = np.hstack([panel(1), panel(3)])
    lefts = {each["accession"]: each["box"][0] for each in photograph(client, both)["matches"]}
    assert lefts == {"panel-1": pytest.approx(0, abs=0.05), "panel-3": pytest.approx(0.5, abs=0.05)}

    reply = photograph(client, both, crop="[0.5, 0, 0.5, 1]")
    assert (reply["verdict"], accessions(reply)[0]) == ("match", "panel-3")


def test_feedback_does_not_examine_the_photographs_again(client, panels, monkeypatch):
    reply = photograph(client, snapshot(panel(0), angle=-15))
    monkeypatch.delattr(photograph_cue, "verify")

    marks = {"irrelevant": accessions(reply)[-1:]}
    again = client.post(f"{SEARCHES}/{reply['id']}/feedback", marks, "application/json").json()

    assert accessions(again)[0] == "panel-0"


def test_a_photograph_s_search_keeps_little_and_ranks_the_same_from_it(client, panels):
    reply = photograph(client, snapshot(panel(2)))
    again = client.get(f"{SEARCHES}/{reply['id']}").json()
    assert (again["verdict"], again["results"]) == ("match", reply["results"])
    assert Search.objects.get().size < 8000


def test_a_match_that_a_filter_hid_is_found_when_the_filter_goes(client, panels):
    Exhibit.objects.get(accession="panel-0").terms.add(other := term("Other"))
    reply = photograph(client, snapshot(panel(2)), filters=f'{{"terms": [{other.pk}]}}')
    assert (reply["verdict"] != "match", accessions(reply)) == (True, ["panel-0"])
    reply = client.patch(f"{SEARCHES}/{reply['id']}", {"filters": {}}, "application/json").json()
    assert (reply["verdict"], accessions(reply)[0]) == ("match", "panel-2")


def test_a_match_does_not_outlast_the_photograph_that_it_was_made_on(client, panels, indexed):
    reply = photograph(client, snapshot(panel(2)))
    image = Image.objects.get(exhibit__accession="panel-2")
    image.file = SimpleUploadedFile("other.png", picture("bar"))
    image.save()
    indexed()
    assert client.get(f"{SEARCHES}/{reply['id']}").json()["verdict"] != "match"


@pytest.mark.parametrize("name", ["classic", "appearance", "snapshot"])
def test_a_stored_photograph_goes_on_with_the_channels_that_are_still_valid(
    client, indexed, raise_version, name
):
    discs_and_bars()
    indexed()
    reply = client.post(SEARCHES, {"image": SimpleUploadedFile("photo.png", picture("bar", size=39))}).json()
    raise_version(name)
    indexed()
    again = client.get(f"{SEARCHES}/{reply['id']}").json()
    assert again["notices"] == ["outdated"]
    if name == "classic":
        assert again["results"] == reply["results"]
    else:
        assert all(each.startswith("bar-red") for each in accessions(again)[:3])


def test_stored_words_and_strokes_are_described_again(client, panels, raise_version):
    reply = search(client, text="panel", sketch=CIRCLE)
    raise_version("text")
    raise_version("drawing")
    again = client.post(f"{SEARCHES}/{reply['id']}/undo").json()
    assert (again["results"], again["notices"].count("outdated")) == (reply["results"], 0)
    assert Search.objects.get().versions == {
        "classic-sketch": 1,
        "sketched-profile": 1,
        "drawing": with_concepts(3),
        "text": with_concepts(3),
    }


@pytest.mark.parametrize("shape", [(40, 40), (4, 900)])
def test_a_blank_photograph_matches_nothing(client, panels, shape):
    assert photograph(client, np.zeros((*shape, 3), np.uint8))["verdict"] in ("similar", "none")


def test_a_sketch_s_colour_counts_and_words_combine_with_it(client, indexed):
    discs_and_bars()
    indexed()
    for name, colour in (("red", "#be281e"), ("blue", "#1e3cbe")):
        painted = CIRCLE | {"styles": [{"colour": colour, "fill": True}]}
        assert name in accessions(search(client, sketch=painted))[0]
        assert accessions(search(client, sketch=painted, text="bar"))[0].startswith(f"bar-{name}")


def test_words_find_an_exhibit_that_has_no_picture(client, panels, indexed):
    exhibit("letter", title="Letter of marque")
    indexed()
    assert accessions(search(client, text="marque"))[0] == "letter"


def test_a_sketch_finds_what_the_networks_have_not_seen_yet(client, indexed):
    seen = discs_and_bars()[-1]
    indexed()
    Description.objects.filter(descriptor="appearance").exclude(asset__exhibit=seen).delete()
    rebuild(afresh=True)
    assert [name[:4] for name in accessions(search(client, sketch=CIRCLE, limit=6))] == ["disc"] * 6


def test_an_accession_number_comes_first_but_is_not_called_the_photographed_one(client, panels):
    reply = photograph(client, snapshot(panel(2)), text="panel-0")
    assert (reply["verdict"], accessions(reply)[:2]) == ("similar", ["panel-0", "panel-2"])


def test_a_picture_that_is_only_similar_is_a_duplicate_if_its_keypoints_agree(indexed, monkeypatch):
    monkeypatch.setattr(duplicates, "SURE", 2)
    monkeypatch.setattr(duplicates, "POSSIBLE", -1)
    both = exhibit("both", image=png(panel(0)))
    Image.objects.create(exhibit=both, file=SimpleUploadedFile("back.png", png(panel(1))), position=1)
    exhibit("other", image=png(panel(2)))
    copy = exhibit("copy", image=png(panel(1)[4:, 4:]))
    indexed()
    review()
    assert list(Finding.objects.values_list("exhibit", "others")) == [(copy.pk, [both.pk])]


def test_the_search_at_the_pens_rest_does_not_run_the_network_again(client, panels, monkeypatch):
    passes, encode = [], encoders.shared.siglip_image
    monkeypatch.setattr(encoders.shared, "siglip_image", lambda pixels: passes.append(1) or encode(pixels))
    sketch = {"strokes": [[[0, 0], [31, 7], [12, 43]]]}
    preview, stored = search(client, sketch=sketch, preview=True), search(client, sketch=sketch)
    assert (len(passes), accessions(preview)) == (1, accessions(stored))
