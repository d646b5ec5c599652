"""A model's way up and its unit, from the admin and the write API to what visitors get."""

import numpy as np
import pytest
from django.core.files.base import ContentFile

from museum.editing import add_file
from museum.media.meshes import load_model
from museum.media.meshes.glb import encode_glb
from museum.models import Token
from tests.frontend.admin.helpers import resubmit
from tests.making import exhibit
from tests.museum.media.test_standing import BOWL, filed_with

UPRIGHT, LYING = (16, 5, 16), (16, 16, 5)


@pytest.fixture
def bowl(indexed):
    model = add_file(exhibit("1"), ContentFile(encode_glb(filed_with("+z", BOWL)), "bowl.glb"))
    indexed()
    return model


def sides_shown(client, model):
    model.refresh_from_db()
    glb = client.get(model.rendition_url("display.glb")).getvalue()
    return pytest.approx(np.ptp(load_model(glb).vertices, axis=0), abs=0.01)


def test_a_lying_model_is_stood_up_and_staff_can_overrule_that(client, cataloguer, bowl, indexed):
    client.force_login(cataloguer)
    form = f"/admin/museum/exhibit/{bowl.exhibit_id}/change/"
    for up, sides in (("+y", LYING), ("", UPRIGHT)):
        assert resubmit(client, form, **{"assets-2-0-up": up}).status_code == 302
        indexed()
        assert sides_shown(client, bowl) == sides
        assert ("Stood upright automatically, with +Z up." in client.get(form).text) == (not up)


def test_the_write_api_reads_the_axis_in_force_and_sending_it_back_changes_nothing(client, cataloguer, bowl):
    address = f"/api/v1/staff/media/{bowl.pk}"
    headers = {"Authorization": f"Bearer {Token(name='Sync', user=cataloguer).issue()}"}

    def after(sent):
        reply = client.patch(address, sent, "application/json", headers=headers).json()
        return reply["up"], reply["up_is_automatic"]

    assert sides_shown(client, bowl) == UPRIGHT
    assert after(client.get(address, headers=headers).json()) == ("+z", True)
    assert after({"up": "+y"}) == ("+y", False)
    assert after({"up": ""}) == ("+z", True)


def test_lengths_are_given_only_once_the_display_model_has_the_unit(client, bowl, indexed):
    def gives_lengths():
        text = client.get(bowl.exhibit.get_absolute_url()).text
        assert ("data-metres" in text) != ("real lengths cannot be given" in text)
        return "data-metres" in text

    assert not gives_lengths()
    bowl.refresh_from_db()
    bowl.unit = "cm"
    bowl.save()
    assert not gives_lengths()
    indexed()
    assert gives_lengths()
