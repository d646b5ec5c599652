from datetime import timedelta

import pytest
from django.utils import timezone

from frontend.api.operations import exhibit_ids
from museum.audience import PUBLIC, STAFF, Audience
from museum.backends import prepared
from museum.models import Exhibit
from tests.making import exhibit, term

pytestmark = pytest.mark.django_db


def seen(audience, *names):
    return {name for name in names if name in exhibit_ids(audience, names)[0]}


def test_a_kept_statement_answers_for_its_own_keys_audience_and_day(monkeypatch):
    tomorrow = timezone.localdate() + timedelta(days=1)
    first, _ = exhibit("1"), exhibit("50% 'b'", embargo_until=tomorrow)
    names = "1", "50% 'b'", "none", first.pk, 0
    assert (seen(PUBLIC, *names), seen(STAFF, *names)) == ({"1", first.pk}, {"1", "50% 'b'", first.pk})
    Exhibit.objects.filter(pk=first.pk).update(status="draft")
    monkeypatch.setattr(timezone, "localdate", lambda: tomorrow)
    assert seen(PUBLIC, *names) == {"50% 'b'"}
    monkeypatch.setattr(prepared, "MOST_KEYS", 1)
    assert seen(PUBLIC, *names) == {"50% 'b'"}


def test_a_partners_scope_follows_the_vocabulary():
    metal, bronze = term("metal"), term("bronze")
    exhibit("bell", terms=[bronze])
    partner = Audience("key", (metal.pk,))
    assert not seen(partner, "bell")
    bronze.broader.add(metal)
    assert seen(partner, "bell") == {"bell"}
