from datetime import timedelta
from unittest.mock import Mock

import numpy as np
import pytest
from django.utils import timezone

from museum.audience import PUBLIC, STAFF, Audience
from museum.vocabulary import upkeep
from retrieval.index import live
from retrieval.index.audience_view import Filters, View
from retrieval.index.building import rebuild, rebuild_is_due
from retrieval.index.live import current_index
from retrieval.index.snapshots import snapshot_folder
from tests.making import exhibit, picture, term

pytestmark = pytest.mark.django_db


def passing(audience=PUBLIC, **filters):
    view = View(current_index(), audience)
    return sorted(view.index.ids[view.passing(Filters(**filters))])


def test_changes_show_without_a_rebuild():
    kept, withdrawn, deleted = (exhibit(name) for name in "abc")
    draft = exhibit("d", status="draft")
    rebuild()
    assert passing() == [kept.pk, withdrawn.pk, deleted.pk]
    withdrawn.status, draft.status = "draft", "published"
    withdrawn.save()
    draft.save()
    deleted.delete()
    added = exhibit("e")
    assert passing() == [kept.pk, draft.pk, added.pk]
    assert passing(STAFF) == [kept.pk, withdrawn.pk, draft.pk, added.pk]


def test_an_embargo_ends_by_itself(monkeypatch):
    tomorrow = timezone.localdate() + timedelta(days=1)
    held = exhibit("held", embargo_until=tomorrow)
    rebuild()
    assert passing() == []
    monkeypatch.setattr(timezone, "localdate", lambda: tomorrow)
    assert passing() == [held.pk]
    current_index.forget()
    assert passing() == [held.pk]


def test_filters_and_scopes_follow_the_hierarchy_as_it_is_now():
    metal, alloy, wood, roman = term("Ore"), term("Alloy"), term("Timber"), term("Latin", "culture")
    bronze = term("Speculum", broader=alloy)
    mirror, bowl = exhibit("mirror", terms=[bronze, roman]), exhibit("bowl", terms=[wood])
    rebuild()
    assert passing(terms=[metal.pk]) == []
    alloy.broader.add(metal)
    assert passing(terms=[metal.pk]) == passing(Audience("kiosk", (metal.pk,))) == [mirror.pk]
    assert passing(terms=[metal.pk, wood.pk]) == [mirror.pk, bowl.pk]
    assert passing(terms=[wood.pk, roman.pk]) == []


def test_a_date_filter_keeps_overlapping_ranges():
    han, open_ended = exhibit("han", year_earliest=-206, year_latest=220), exhibit("later", year_earliest=900)
    exhibit("undated")
    assert passing(year_from=100, year_to=150) == [han.pk]
    assert passing(year_from=221) == [open_ended.pk]


def test_fetch_keeps_the_order_across_snapshot_and_recent(indexed):
    old = exhibit("old", image=picture())
    indexed()
    new, hidden = exhibit("new"), exhibit("hidden", status="draft")
    pool = View(current_index(), PUBLIC).fetch([new.pk, hidden.pk, old.pk, 999])
    assert pool.ids.tolist() == [new.pk, old.pk]
    assert pool["classic"].present.tolist() == [False, True]


def test_a_snapshot_built_on_another_equals_one_built_afresh(indexed):
    first = exhibit("first", image=picture())
    exhibit("second", image=picture("bar"))
    indexed()
    first.title = "Renamed"
    first.save()
    exhibit("third", image=picture(size=20))
    indexed()
    assert not rebuild_is_due()
    ids = passing()
    built_on = View(current_index(), PUBLIC).fetch(ids)
    rebuild(afresh=True)
    afresh = View(current_index(), PUBLIC).fetch(ids)
    for space in ("classic", "words", "public"):
        assert np.array_equal(built_on[space].offsets, afresh[space].offsets)
        assert np.array_equal(np.sort(built_on[space].values, 0), np.sort(afresh[space].values, 0))
    assert len(list(snapshot_folder("").iterdir())) == 2


@pytest.fixture
def merging(monkeypatch):
    """Two terms, and three exhibits of the first, which a merge moves one at a time."""
    monkeypatch.setattr(upkeep, "EXHIBITS_A_TURN", 1)
    source, target, other = term("Latten"), term("Speculum"), term("Timber")
    held = [exhibit(name, terms=[source, other]).pk for name in "ab"]
    rebuild()
    held.append(exhibit("c", terms=[source, target, other]).pk)
    assert passing(terms=[source.pk]) == held
    return source, target, other, held


@pytest.mark.parametrize("restarted", [False, True])
def test_a_merge_shows_at_once_without_reading_its_exhibits_again(merging, restarted):
    source, target, other, held = merging
    upkeep.merge(source, target)
    if restarted:
        current_index.forget()
    assert passing(terms=[target.pk]) == passing(terms=[other.pk]) == held
    assert held[1] not in current_index().recent.pool.ids
    rebuild()
    assert passing(terms=[target.pk]) == held


def test_search_follows_a_merge_that_was_cut_off(merging, monkeypatch):
    source, target, _, held = merging
    monkeypatch.setattr(upkeep, "move_names", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        upkeep.merge(source, target)
    assert passing(terms=[source.pk]) == held
    monkeypatch.setattr(live, "MOVES_CEASED", 0)
    assert (passing(terms=[source.pk]), passing(terms=[target.pk])) == (held[:1], held[1:])
