"""A visitor's own list. The browser keeps it and puts it in the address, so the server stores nothing."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from frontend.audience import audience_for
from frontend.pages.chrome import Chrome
from frontend.pages.labels import linked_for
from frontend.pages.sets.outputs import output
from frontend.pages.sets.selections import of_items
from museum.models import Item
from museum.models.sets import joined

MOST_LISTED = 100  # so that a list of details still fits in an address. The script has it too.


def items_in(request: HttpRequest) -> list[Item]:
    """Raises BadRequest."""
    try:
        items = Item.listed(request.GET.get("items", ""))
    except ValueError as error:
        raise BadRequest(str(error)) from None
    if len(items) > MOST_LISTED:
        raise BadRequest(f"A list holds at most {MOST_LISTED} exhibits.")
    return items


def visitors_list(request: HttpRequest) -> HttpResponse:
    """With `items`, that list. Without, the script fills the page from the browser's own."""
    try:
        items = items_in(request)
    except BadRequest:
        return render(request, "site/sets/unreadable.html", status=400)
    selection = of_items(items, linked_for(audience_for(request)))
    shown = [entry.item for entry in selection.entries]
    context = {
        "selection": selection,
        "is_own": "items" not in request.GET,
        "items": joined(shown),
        "all_items": joined(items),
        "query": Chrome(request).query(items=joined(shown)).replace("%2C", ","),
        "lost": joined(item for item in items if item not in shown),
    }
    return render(request, "site/sets/list.html", context)


def list_output(request: HttpRequest, form: str) -> HttpResponse:
    try:
        items = items_in(request)
    except BadRequest:
        return render(request, "site/sets/unreadable.html", status=400)
    return output(request, of_items(items, linked_for(audience_for(request))), form)
