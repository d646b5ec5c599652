"""What any selection can be taken away as."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from frontend.api import throttling
from frontend.feeds.site import Site
from frontend.pages.chrome import Chrome
from frontend.pages.plates import plate
from frontend.pages.sets.selections import Selection
from frontend.pages.sets.workbook import workbook
from frontend.pages.texts import as_html
from retrieval.search.lanes import Lane

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
WORKBOOKS = Lane(working=1, waiting=8)


def site_of(request: HttpRequest) -> Site:
    """Its addresses leave on paper, so they are those that others can reach."""
    chrome = Chrome(request)
    return Site(chrome.origin, chrome.museum.name)


def as_checklist(request: HttpRequest, selection: Selection) -> HttpResponse:
    site = site_of(request)
    context = {
        "selection": selection,
        "introduction": as_html(selection.introduction.text),
        "rows": [(entry, site.permalink(entry.exhibit.accession)) for entry in selection.entries],
    }
    return render(request, "site/sets/checklist.html", context)


def as_plate(request: HttpRequest, selection: Selection) -> HttpResponse:
    title = selection.title.text
    if selection.audience.staff:
        title = f"{_('Staff copy. Not for publication.')} {title}"
    return plate(request, title, selection.exhibits, selection.audience, selection.numbers)


def as_workbook(request: HttpRequest, selection: Selection) -> HttpResponse:
    throttling.spend(throttling.WORKBOOKS, request.META["REMOTE_ADDR"])
    with WORKBOOKS.entered():
        response = HttpResponse(workbook(selection, site_of(request)), XLSX)
    name = slugify(selection.title.text, allow_unicode=True) or "set"
    suffix = "-staff-copy.xlsx" if selection.audience.staff else ".xlsx"
    response["Content-Disposition"] = str(content_disposition_header(True, name + suffix))
    return response


OUTPUTS: dict[str, Callable[[HttpRequest, Selection], HttpResponse]] = {
    "checklist": as_checklist,
    "plate": as_plate,
    "workbook": as_workbook,
}


def output(request: HttpRequest, selection: Selection, form: str) -> HttpResponse:
    if form not in OUTPUTS:
        raise Http404
    response = OUTPUTS[form](request, selection)
    response["Cache-Control"] = "private, no-cache"  # a withdrawal holds for the next copy
    return response
