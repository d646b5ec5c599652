"""Staff fill, order and annotate sets, from several tabs at once, and take it back."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from museum.backends.transfer import as_default_database, migrate_file
from museum.models import Edit, Exhibit, ExhibitSet, Item, Partner, Revision, SiteProfile
from museum.undo.edits import undo as undo_edit
from tests.frontend.admin.helpers import form_of, last_changes, resubmit
from tests.frontend.admin.test_site_pages import undo
from tests.making import discs_and_bars, exhibit, exhibit_set

SETS = "/admin/museum/exhibitset/"
FILL = f"{SETS}fill/"


@pytest.fixture
def abc(db):
    """A set of A, B and C: the address of its members, and their keys."""
    exhibits = [exhibit(number) for number in "ABC"]
    return f"{SETS}{exhibit_set('Study', *exhibits).pk}/members/", *(str(each.pk) for each in exhibits)


def numbers(name="Study"):
    by_id = dict(Exhibit.objects.values_list("pk", "accession"))
    return "".join(
        by_id.get(each.exhibit_id, "?") for each in ExhibitSet.objects.get(name=name).members.all()
    )


def notes():
    return list(ExhibitSet.objects.get().members.values_list("note", flat=True))


def test_ticked_exhibits_make_one_set_however_often_it_is_sent(staff):
    ticked = {"action": "add_to_set", "_selected_action": [exhibit(number).pk for number in "BA"]}
    form = form_of(staff.post("/admin/museum/exhibit/", ticked))
    assert "Choose a set" in staff.post(FILL, form).text
    for _ in range(2):
        staff.post(FILL, form | {"name": "Study"})
    assert (numbers(), Edit.objects.count(), last_changes()) == ("AB", 1, {"exhibits": ("", "A; B")})
    undo(staff)
    assert not ExhibitSet.objects.exists()


def test_a_new_name_never_adds_to_a_published_set(staff):
    exhibit_set("Study", slug="study", published=True)
    assert "visitors see has this name" in staff.post(FILL, {"items": exhibit("A").pk, "name": "Study"}).text
    assert numbers() == ""


def test_details_keep_their_boxes_beside_the_whole(staff, abc):
    _, a, *_ = abc
    detail = f"{a}_0123456789ab_0.25_0.5_0.50004_0.9"
    resubmit(staff, f"{FILL}?items={detail},{a},999", exhibit_set=ExhibitSet.objects.get().pk)
    assert numbers() == "ABCA"
    assert ExhibitSet.objects.get().members.last().item == Item(int(a), "0123456789ab", (0.25, 0.5, 0.5, 0.5))


@pytest.mark.parametrize("items", ["", "x", "1_2", "1_0123456789ab_1_1_0.5_0.5", "9" * 19, "١"])
def test_items_that_make_no_sense_are_refused(staff, items):
    assert staff.get(FILL, {"items": items}).status_code == 302
    assert "errorlist" in staff.post(FILL, {"items": items, "name": "New"}).text
    assert not ExhibitSet.objects.exists()


def test_all_that_browse_lists_can_be_added_in_its_order(staff, indexed):
    discs_and_bars()
    indexed()
    assert f"{FILL}browse/" in staff.get("/browse/").text
    assert FILL not in Client().get("/browse/").text
    staff.post(FILL, form_of(staff.get(f"{FILL}browse/?text=red+bar&sort=accession")) | {"name": "Study"})
    assert numbers() == "bar-red-0bar-red-1bar-red-2"


def test_a_full_set_takes_no_more(staff, abc, monkeypatch):
    monkeypatch.setattr(ExhibitSet, "MOST", 3)
    more = {"items": exhibit("D").pk, "name": "Study"}
    assert "at most 3" in staff.post(FILL, more).text
    assert "at most 3" in resubmit(staff, abc[0], numbers="D").text
    assert "No exhibit has the number “Z”" in resubmit(staff, abc[0], numbers="Z").text
    assert numbers() == "ABC"


def test_two_people_edit_one_set_and_both_edits_stay(staff, abc):
    page, a, b, c = abc
    exhibit("D")
    old_tab = form_of(staff.get(page))
    resubmit(staff, page, **{f"{a}-note": "Theirs", "move": f"{c} 1", "numbers": "D"})
    for _ in range(2):
        staff.post(page, old_tab | {f"{b}-note": "Mine", f"{a}-caption": "For all"})
    assert (numbers(), notes(), Revision.objects.count()) == ("CABD", ["", "Theirs", "Mine", ""], 2)
    assert last_changes() == {"staff note on B": ("", "Mine"), "public caption on A": ("", "For all")}


def test_two_notes_on_one_member_are_a_conflict_that_keeps_all_that_was_typed(staff, abc):
    page, a, b, _ = abc
    old_tab = form_of(staff.get(page))
    resubmit(staff, page, **{f"{a}-note": "Theirs"})
    refused = staff.post(page, old_tab | {f"{a}-note": "Mine", f"{b}-note": "Also mine", f"{b}-place": 1})
    assert ("Somebody else changed this" in refused.text, notes()) == (True, ["Theirs", "", ""])
    staff.post(page, form_of(refused))
    assert (numbers(), notes()) == ("BAC", ["Also mine", "Mine", ""])


def test_moving_and_removing_twice_does_it_once(staff, abc):
    page, a, b, c = abc
    for pressed in ({"move": f"{c} 2"}, {"remove": a}):
        opened = form_of(staff.get(page))
        for _ in range(2):
            staff.post(page, opened | pressed)
    assert (numbers(), Revision.objects.count()) == ("CB", 2)
    resubmit(staff, page, **{f"{c}-place": 99, f"{b}-place": 99})
    assert numbers() == "CB"


def test_a_note_is_not_lost_to_a_removal(staff, abc):
    page, a, b, _ = abc
    old_tab = form_of(staff.get(page))
    resubmit(staff, page, **{f"{a}-note": "Theirs", "remove": b})
    refused = staff.post(page, old_tab | {"remove": a, f"{b}-note": "Too late"})
    assert ("You wrote: Too late" in refused.text, numbers()) == (True, "AC")
    staff.post(page, form_of(refused) | {"remove": a})
    assert numbers() == "C"
    undo(staff)
    assert (numbers(), notes()) == ("AC", ["Theirs", ""])

    ExhibitSet.objects.all().delete()
    assert "You wrote: Gone" in staff.post(page, old_tab | {f"{a}-note": "Gone"}, follow=True).text


def test_undoing_a_removal_brings_back_what_was_typed_just_before_it(staff, abc):
    page, a, b, _ = abc
    resubmit(staff, page, **{f"{a}-note": "Stays", f"{b}-note": "Just typed", "remove": b})
    assert (numbers(), notes()) == ("AC", ["Stays", ""])
    undo(staff)
    assert (numbers(), notes()) == ("ABC", ["Stays", "Just typed", ""])


def test_a_member_has_its_accession_number_as_written_even_once_deleted(chief):
    pot = exhibit("pot-1a")
    page = f"{SETS}{exhibit_set('Study', pot).pk}/members/"
    assert '"quiet">pot-1a' in chief.get(page).text
    chief.post(f"/admin/museum/exhibit/{pot.pk}/delete/", {"post": "yes"})
    assert '"quiet">pot-1a (deleted)' in chief.get(page).text


def test_undo_takes_back_one_edit_and_leaves_the_later_ones(staff, abc):
    page, _, b, c = abc
    d, _ = exhibit("D"), exhibit("E")
    edits = []
    for sent in ({"move": f"{c} 1"}, {"numbers": "D\nE"}, {"remove": b}, {f"{d.pk}-note": "Mine"}):
        resubmit(staff, page, **sent)
        edits.append(Edit.objects.latest("pk"))
    assert "D has been written on since" in undo(staff, edits[1]).text
    assert numbers() == "CAD"
    undo(staff, edits[2])
    assert numbers() == "CABD"
    undo(staff, edits[0])
    assert numbers() == "ABCD"


def test_a_deleted_set_or_exhibit_comes_back_with_its_place_and_notes(chief, abc):
    page, _, b, _ = abc
    resubmit(chief, page, **{f"{b}-note": "Cracked"})
    chief.post(f"/admin/museum/exhibit/{b}/delete/", {"post": "yes"})
    deletion = Edit.objects.latest("pk")
    assert "History can bring it back" in chief.get(page).text
    chief.post(page.replace("members", "delete"), {"post": "yes"})
    assert not ExhibitSet.objects.exists()
    undo(chief)
    undo(chief, deletion)
    assert (numbers(), notes()) == ("ABC", ["", "Cracked", ""])


def test_publishing_gives_an_address_that_no_other_set_has(staff, abc):
    exhibit_set("Other", slug="study")
    details = abc[0].replace("members", "change")
    assert "Another set has this address" in resubmit(staff, details, published="on").text
    resubmit(staff, details, published="on", name="Study two")
    assert Client().get("/exhibitions/study-two/").status_code == 200
    undo(staff)
    assert Client().get("/exhibitions/study-two/").status_code == 404


def test_a_set_that_limits_an_outlet_cannot_be_deleted_or_undone(chief):
    chief.post(FILL, {"items": exhibit("A").pk, "name": "Study"})
    chosen = ExhibitSet.objects.get()
    resubmit(chief, "/admin/museum/siteprofile/", kiosk_set=chosen.pk)
    assert SiteProfile.current().kiosk_set == chosen
    Partner.objects.create(name="School", exhibit_set=chosen)
    refused = chief.post(f"{SETS}{chosen.pk}/delete/", {"post": "yes"}).text
    assert ("limits the kiosk" in refused, "limits School" in refused) == (True, True)
    assert "so it was kept" in undo(chief).text
    assert numbers() == "A"


def test_viewers_read_and_export_but_change_nothing(client, viewer, abc):
    page, a, *_ = abc
    client.force_login(viewer)
    for address in (SETS, page, page.replace("members", "change"), page.replace("members", "as/workbook")):
        assert client.get(address).status_code == 200
    assert FILL not in client.get("/").text + client.get(f"/exhibits/{a}/").text
    for address in (page, FILL, f"{SETS}add/", page.replace("members", "delete")):
        assert client.post(address, {"remove": a, "shown": a, "items": a, "name": "New"}).status_code == 403


def test_the_workbench_begins_with_a_set_and_its_drafts(staff, abc):
    Exhibit.objects.update(status="draft")
    likes = staff.get(f"/admin/workbench/?set={ExhibitSet.objects.get().pk}").context["likes"]
    assert [card["accession"] for card in likes] == ["A", "B", "C"]


def test_highlights_become_a_set_whose_history_can_still_be_undone(db, tmp_path):
    with as_default_database(tmp_path / "old.sqlite3"):
        old = (
            MigrationExecutor(connection)
            .migrate([("museum", "0015_former_maker_ids")])
            .apps.all_models["museum"]
        )
        a, b = (old["exhibit"].objects.create(accession=number).pk for number in "AB")
        old["highlights"].objects.create(pk=1, exhibit_ids=[b, a])
        values, edit = {"exhibit_ids": [[b], [b, a]]}, old["edit"].objects.create()
        old["revision"].objects.create(
            subject="highlights", subject_id=1, changes=[], values=values, edit=edit
        )
    migrate_file(tmp_path / "old.sqlite3")
    with as_default_database(tmp_path / "old.sqlite3"):
        assert (numbers("Highlights"), ExhibitSet.objects.get().opens_search) == ("BA", True)
        assert (undo_edit(Edit.objects.get(), None), numbers("Highlights")) == ([], "B")
