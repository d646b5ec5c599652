"""The picture grid in which staff gather exhibits by feedback search and give them a term."""

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from frontend.admin.site import site
from frontend.admin.term_fields import TermField
from frontend.cards import thumbnail
from frontend.pages.sets.likes import liked
from museum import editing
from museum.audience import STAFF
from museum.history import recording
from museum.models import Asset, Exhibit, Member
from retrieval.search import regions

MOST_EXHIBITS = 900  # under Django's limit on the fields of a request


class Ids(forms.TypedMultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        return value.isascii() and value.isdigit() and len(value) < 19


class ShownForm(forms.Form):
    exhibits = Ids(coerce=int)


class TermForm(forms.Form):
    exhibits = forms.ModelMultipleChoiceField(
        Exhibit.objects.all(),
        error_messages={
            "required": "Select some exhibits first.",
            "invalid_choice": "One of the exhibits has been deleted. Reload the page to leave it out.",
        },
    )
    term = TermField(error_messages={"required": "Choose a term first."})
    remove = forms.BooleanField(required=False)


def refusal(form: forms.Form) -> JsonResponse:
    message = " ".join(str(error) for errors in form.errors.values() for error in errors)
    return JsonResponse({"error": {"code": "invalid", "message": message}}, status=400)


@site.page("workbench/", name="workbench", permission="museum.view_exhibit")
def workbench(request: HttpRequest) -> HttpResponse:
    """With `?set=`, it begins with that set's exhibits selected."""
    pk = request.GET.get("set", "")
    members = Member.objects.filter(exhibit_set=int(pk) if Ids().valid_value(pk) else 0)
    likes = liked(list(members.values_list("exhibit_id", flat=True)), STAFF)
    return site.render(
        request, "admin/workbench.html", title="Workbench", form=TermForm(), most=MOST_EXHIBITS, likes=likes
    )


@site.page("workbench/records/", name="workbench-records", permission="museum.view_exhibit")
@require_POST
def records(request: HttpRequest) -> JsonResponse:
    """What staff need to know of the search's results, beyond what visitors are told."""
    form = ShownForm(request.POST)
    if not form.is_valid():
        return refusal(form)
    files = STAFF.files().filter(exhibit__in=form.cleaned_data["exhibits"], kind=Asset.Kind.IMAGE)
    photographed = set(files.values_list("exhibit", flat=True))
    return JsonResponse(
        {
            exhibit.pk: {
                "draft": exhibit.status == Exhibit.Status.DRAFT,
                "terms": [term.name for term in exhibit.terms.all() if term.status != term.Status.IGNORED],
                "url": reverse("admin:museum_exhibit_change", args=[exhibit.pk]),
                "photographed": exhibit.pk in photographed,
            }
            for exhibit in Exhibit.objects.filter(pk__in=form.cleaned_data["exhibits"]).prefetch_related(
                "terms"
            )
        }
    )


@site.page("workbench/photographs/", name="workbench-photographs", permission="museum.view_exhibit")
@require_POST
def photographs(request: HttpRequest) -> JsonResponse:
    """Those on which a detail can be boxed."""
    form = ShownForm(request.POST)
    if not form.is_valid():
        return refusal(form)
    pk = form.cleaned_data["exhibits"][0]
    files = regions.photographs([pk], STAFF)[pk]
    listed = [{"picture": file.key, "thumbnail": thumbnail(file, "The photograph")} for file in files]
    return JsonResponse(listed, safe=False)


@site.page("workbench/apply/", name="workbench-apply", permission="museum.change_exhibit")
@require_POST
def apply(request: HttpRequest) -> JsonResponse:
    form = TermForm(request.POST)
    if not form.is_valid():
        return refusal(form)
    ids, term = [exhibit.pk for exhibit in form.cleaned_data["exhibits"]], form.cleaned_data["term"]
    removing = form.cleaned_data["remove"]
    with recording(Exhibit, ids, user=request.user, via="workbench"):
        count = (editing.remove_terms if removing else editing.apply_terms)(ids, [term])
    done = f"Removed “{term}” from" if removing else f"Applied “{term}” to"
    return JsonResponse({"message": f"{done} {count} of the {len(ids)} selected."})
