import numpy as np
import pytest
from django.core.files.base import ContentFile

from museum.audience import PUBLIC
from museum.models import Exhibit, Leftover
from retrieval import registry
from retrieval.index.building import rebuild, rebuild_is_due
from retrieval.index.live import current_index
from retrieval.models import Description
from retrieval.registry import descriptor_versions
from retrieval.search import sessions
from retrieval.search.errors import Expired
from retrieval.search.query import Query, Upload, decoder
from retrieval.worker import jobs
from retrieval.worker.pipeline import process_next
from retrieval.worker.progress import notices, status
from tests.damaging import audit
from tests.making import CIRCLE, discs_and_bars, exhibit, picture


@pytest.fixture
def made(indexed):
    exhibits = discs_and_bars()
    indexed()
    return exhibits


def found(**query):
    return sessions.start(Query(**query), PUBLIC, sessions.Window()).ids


def marked(photograph):
    """A new version whose vectors can be told from the old."""
    return {"classic": np.full((1, 63), 7, np.float32)}


def rows_of_new_version():
    index = current_index()
    return (index.take(np.flatnonzero(index.existing))["classic"].values == 7).all(axis=1).tolist()


def test_the_old_version_serves_until_every_file_has_the_new(made, raise_version, indexed):
    def answers():
        return found(sketch=CIRCLE), found(exhibit=made[0].pk), found(text="disc")

    before = answers()
    raise_version("classic", describe=marked)
    for step in (
        current_index,
        jobs.queue_outdated,
        process_next,
        process_next,
        rebuild,
        Exhibit.objects.last().save,
    ):
        step()
        assert (answers(), notices(), any(rows_of_new_version())) == (before, ["indexing"], False)
    rebuild(afresh=True)
    jobs.queue_outdated()
    assert answers() == before
    indexed()
    assert rows_of_new_version() == [True] * 12
    assert set(Description.objects.values_list("descriptor", "version")) == {
        (name, descriptor_versions()[name]) for name in ("classic", "extent", "pictured-profile")
    }
    assert (status(), notices()) == ((12, 0, 0), [])


def photographed():
    return sessions.start(Query(), PUBLIC, sessions.Window(), Upload(image=picture("bar")))


def test_a_query_of_the_new_version_never_meets_the_old_unless_they_are_comparable(
    made, raise_version, monkeypatch
):
    monkeypatch.setattr(type(decoder), "__call__", lambda _, function, *arguments: function(*arguments))
    before = photographed().ids
    raise_version("classic", comparable_from=1)
    for step in (current_index, jobs.queue_outdated, process_next, rebuild):
        step()
        assert photographed().ids == before
    raise_version(
        "classic", comparable_from=None, describe=lambda _: {"classic": np.ones((1, 5), np.float32)}
    )
    assert (len(photographed().ids), photographed().shown.verdict) == (12, "none")
    assert notices() == ["indexing"]


def resumed(page):
    return sessions.resume(sessions.find(page.search.id), PUBLIC, sessions.Window()).ids


def test_stored_searches_go_on_across_a_new_version_or_ask_for_their_upload(made, raise_version, indexed):
    drawn, shown = sessions.start(Query(sketch=CIRCLE), PUBLIC, sessions.Window()), photographed()
    for name in ("classic", "classic-sketch"):
        raise_version(name)
    for step in (current_index, jobs.queue_outdated, process_next, rebuild):
        step()
        assert (resumed(drawn), resumed(shown)) == (drawn.ids, shown.ids)
    indexed()
    assert resumed(drawn) == drawn.ids
    assert sessions.undo(drawn.search, PUBLIC, sessions.Window()).search.versions == {
        "classic-sketch": 2,
        "sketched-profile": 1,
    }
    with pytest.raises(Expired, match="Upload it again"):
        resumed(shown)


def test_a_stored_photograph_outlasts_versions_that_do_not_concern_it(made, raise_version, indexed):
    shown = photographed()
    raise_version("geometry")
    raise_version("classic", comparable_from=1)
    indexed()
    assert resumed(shown) == shown.ids


def test_a_version_that_the_ranking_can_no_longer_read_is_left_at_once(made, raise_version):
    raise_version("classic", describe=marked, readable_from=descriptor_versions()["classic"] + 1)
    assert (rows_of_new_version(), rebuild_is_due()) == ([], True)
    jobs.queue_outdated()
    process_next()
    assert rows_of_new_version() == [True]
    assert found(text="disc")[0] in [each.pk for each in Exhibit.objects.filter(title__contains="disc")]


def test_a_replaced_file_is_not_found_by_the_old_version_of_the_one_before(made, raise_version):
    raise_version("classic", describe=marked)
    jobs.queue_outdated()
    process_next()
    asset = made[0].assets.get()
    asset.file = ContentFile(picture("bar"), name="new.png")
    asset.save()
    assert len(rows_of_new_version()) == 11


def test_a_new_version_of_an_artefact_changes_no_result_of_a_small_collection(made, monkeypatch):
    before = found(sketch=CIRCLE), found(exhibit=made[0].pk)
    for artefact in registry.ARTEFACTS:
        monkeypatch.setattr(artefact, "version", artefact.version + 1)
    current_index.forget()
    assert (found(sketch=CIRCLE), found(exhibit=made[0].pk), rebuild_is_due()) == (*before, True)


def test_pictures_are_made_again_under_new_addresses_while_the_old_are_served(client, indexed, monkeypatch):
    def shown():
        asset = old.assets.get()
        response = client.get(asset.rendition_url("small.webp"))
        assert response.status_code == 200
        return asset.rendition_url("small.webp"), response["ETag"], asset.rendition_prefix

    old = exhibit("old", image=picture(size=31))
    indexed()
    before = shown()
    monkeypatch.setattr(registry, "RENDITIONS_VERSION", registry.RENDITIONS_VERSION + 1)
    jobs.queue_outdated()
    new = exhibit("new", image=picture(size=32))
    process_next()
    assert (shown(), bool(new.assets.get().rendered), audit()[0]) == (before, True, True)
    indexed()
    assert not set(shown()) & set(before)
    assert client.get(before[0])["Location"] == shown()[0]
    assert (Leftover.objects.get().name, audit()[0]) == (before[2], True)
