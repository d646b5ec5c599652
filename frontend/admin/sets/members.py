"""A set's members: their order and notes, and the set's prints and workbook."""

from collections.abc import Collection

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect

from frontend.admin.history.undoing import report_done
from frontend.admin.history.versioned import VERSION, VersionedForm, was_edited
from frontend.admin.sets.details import uses_of
from frontend.admin.site import site
from frontend.audience import audience_for
from frontend.pages.sets.exhibitions import exhibition_page
from frontend.pages.sets.outputs import output
from frontend.pages.sets.selections import entries_of, of_set
from museum import sets
from museum.audience import PUBLIC, STAFF
from museum.backends.locks import writing
from museum.history import one_edit
from museum.models import Exhibit, ExhibitSet, Item, Member
from museum.records import Record
from museum.records.sets import MEMBERS, TEXTS, names_of
from museum.versions import Version

PAGE = 50
LONGEST_TEXT = 5000


class MemberForm(VersionedForm):
    """Its prefix is the member's key, which holds however the set has been reordered."""

    note, caption = (
        forms.CharField(required=False, max_length=LONGEST_TEXT, widget=forms.Textarea({"rows": 3}))
        for _ in TEXTS
    )
    # With the place that was shown, so that one left alone undoes nobody's move.
    place = forms.IntegerField(required=False, min_value=1, max_value=10**6, show_hidden_initial=True)

    class Meta:
        model = Member
        fields = [*TEXTS]

    def __init__(self, member: Member, data: QueryDict | None = None) -> None:
        super().__init__(data, instance=member, prefix=member.key)
        self.fields["place"].initial = member.position

    @property
    def is_stale(self) -> bool:
        """Whether somebody has written on the member since the page was shown."""
        sent = self.data.get(self.add_prefix(VERSION))
        return sent != str(Version.of(self.current))


class NumbersForm(forms.Form):
    numbers = forms.CharField(
        label="Add by accession number",
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="One a line.",
    )

    def clean_numbers(self) -> list[Item]:
        numbers = dict.fromkeys(filter(None, map(str.strip, self.cleaned_data["numbers"].splitlines())))
        if len(numbers) > ExhibitSet.MOST:
            raise sets.too_many()
        ids = dict(Exhibit.objects.filter(accession__in=numbers).values_list("accession", "pk"))
        if unknown := [number for number in numbers if number not in ids]:
            raise ValidationError([f"No exhibit has the number “{number}”." for number in unknown])
        return [Item(ids[number]) for number in numbers]


class Submission:
    """One press of any button on the page. Each saves all that was typed. Make it inside `sets.changing`."""

    def __init__(self, pk: int, data: QueryDict) -> None:
        self.data, self.numbers = data, NumbersForm(data)
        shown: list[str] = data.getlist("shown")
        members = Member.objects.filter(exhibit_set=pk, key__in=shown)
        self.rows = {member.key: MemberForm(member, data) for member in members}
        self.leaving = self.rows.get(data.get("remove", ""))

    def apply(self, record: Record) -> bool:
        """All but the removal. Changes nothing unless all of it is valid."""
        leaving = self.leaving
        if leaving and leaving.is_valid() and leaving.is_stale:
            leaving.add_error(
                None, "Somebody has written on this meanwhile. Press Remove again to take it out."
            )
        if not all(form.is_valid() for form in [self.numbers, *self.rows.values()]):
            return False
        try:
            sets.add(record, self.numbers.cleaned_data["numbers"])
        except ValidationError as error:
            self.numbers.add_error("numbers", error)
            return False
        for key, form in self.rows.items():
            record |= {f"{name}:{key}": form.cleaned_data[name] for name in TEXTS}
        sets.move(record, self.places)
        return True

    @property
    def places(self) -> dict[str, int]:
        typed = {
            key: form.cleaned_data["place"] for key, form in self.rows.items() if "place" in form.changed_data
        }
        key, _, place = self.data.get("move", "").partition(" ")
        pressed = {key: int(place)} if place.isdecimal() and len(place) < 7 else {}
        return {key: place for key, place in (typed | pressed).items() if place}


@site.page("museum/exhibitset/<int:pk>/members/", name="set-members", permission="museum.view_exhibitset")
def members_page(request: HttpRequest, pk: int) -> HttpResponse:
    if request.method != "POST":
        return page_of(request, pk)
    if not request.user.has_perm("museum.change_exhibitset"):
        raise PermissionDenied
    try:
        with writing():
            with one_edit("editing a set") as edit, sets.changing(pk, request.user, "admin") as record:
                sent = Submission(pk, request.POST)
                saved = sent.apply(record)
            if saved and sent.leaving:  # an edit of its own, so that Undo brings back what was just typed
                with (
                    one_edit("removing a member") as edit,
                    sets.changing(pk, request.user, "admin") as record,
                ):
                    record[MEMBERS].remove(sent.leaving.prefix)
    except ValidationError as error:
        messages.error(request, error.message)
        give_back_texts(request, ())
        return redirect("admin:museum_exhibitset_changelist")
    give_back_texts(request, sent.rows)
    if not saved:
        return page_of(request, pk, sent)
    report_done(request, "Removed." if sent.leaving else "Saved.", edit)
    moved = request.POST.get("move", "").partition(" ")[0]
    if moved in record[MEMBERS]:
        return redirect(f"{request.path}?page={record[MEMBERS].index(moved) // PAGE + 1}#member-{moved}")
    return redirect(request.get_full_path())


def give_back_texts(request: HttpRequest, present: Collection[str]) -> None:
    """What was typed for members that somebody has removed, so that it is not lost."""
    data, blank = request.POST, MemberForm(Member())
    for key in set(data.getlist("shown")) - {*present, data.get("remove")}:
        row = {name: [data.get(f"{key}-{name}", "")] for name in (*TEXTS, VERSION)}
        if was_edited(blank, row):
            for text in filter(None, (row[name][0] for name in TEXTS)):
                messages.warning(
                    request, f"Somebody has removed a member that you wrote on. You wrote: {text}"
                )


def page_of(request: HttpRequest, pk: int, sent: Submission | None = None) -> HttpResponse:
    """After a refusal it has the rows that were sent, wherever they stand now."""
    chosen = get_object_or_404(ExhibitSet, pk=pk)
    page = Paginator(chosen.members.all(), PAGE).get_page(request.GET.get("page"))
    rows = list(sent.rows.values()) if sent else [MemberForm(member) for member in page]
    entries = {entry.item.key: entry for entry in entries_of([form.instance for form in rows], STAFF)}
    names = names_of([form.instance.key for form in rows])
    context = {
        "title": chosen.name,
        "chosen": chosen,
        "uses": uses_of(chosen),
        "page": page,
        "rows": [(form, entries.get(form.instance.key), names[form.instance.key]) for form in rows],
        "numbers": sent.numbers if sent else NumbersForm(),
        "refused": bool(sent),
    }
    return site.render(request, "admin/sets/members.html", **context)


@site.page(
    "museum/exhibitset/<int:pk>/as/<slug:form>/", name="set-output", permission="museum.view_exhibitset"
)
def set_output(request: HttpRequest, pk: int, form: str) -> HttpResponse:
    """What visitors may see of it, unless `?scope=staff` asks for the staff's copy."""
    chosen = get_object_or_404(ExhibitSet, pk=pk)
    if form == "exhibition":
        return exhibition_page(request, of_set(chosen, PUBLIC))
    return output(request, of_set(chosen, audience_for(request)), form)
