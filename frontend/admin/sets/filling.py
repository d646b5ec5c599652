"""Adding to a set. Every search, list and page leads here, with the items in the address."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize

from frontend.admin.history.undoing import report_done
from frontend.admin.sets.details import members_address, uses_of
from frontend.admin.site import site
from frontend.audience import audience_for
from frontend.pages.browsing.form import BrowseForm
from frontend.pages.sets.selections import of_items
from museum import sets
from museum.audience import STAFF
from museum.backends.locks import writing
from museum.history import one_edit
from museum.models import Exhibit, ExhibitSet, Item
from museum.models.sets import joined
from retrieval.search import listing

ITEMS_SHOWN = 48
LAST_SET = "last_set"  # in the session


class ItemsField(forms.CharField):
    widget = forms.HiddenInput

    def clean(self, value: Any) -> list[Item]:
        try:
            items = Item.listed(value or "")
        except ValueError as error:
            raise ValidationError(str(error)) from None
        if not items:
            raise ValidationError("There is nothing to add.")
        if len(items) > ExhibitSet.MOST:
            raise sets.too_many()
        return items


class SetField(forms.ModelChoiceField):
    def label_from_instance(self, obj: Any) -> str:
        return f"{obj} ({', '.join(uses)})" if (uses := uses_of(obj)) else str(obj)


class FillForm(forms.Form):
    items = ItemsField()
    exhibit_set = SetField(
        ExhibitSet.objects.all(),
        label="Set",
        required=False,
        error_messages={"invalid_choice": "Somebody has deleted that set. Choose another."},
    )
    name = forms.CharField(label="Or a new set", required=False, max_length=200, help_text="Give its name.")

    def clean_name(self) -> str:
        """A name that is taken means that set, as after a second click. But nothing is published unawares."""
        name = self.cleaned_data["name"]
        if (taken := ExhibitSet.objects.filter(name=name).first()) and uses_of(taken):
            raise ValidationError("A set that visitors see has this name. Choose it above, or give another.")
        return name

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["exhibit_set"] or self.cleaned_data["name"]):
            raise ValidationError("Choose a set, or name a new one.")

    def save(self, request: HttpRequest) -> ExhibitSet:
        """Raises ValidationError, and then no new set is left behind."""
        name, items = self.cleaned_data["name"], self.cleaned_data["items"]
        with one_edit("adding to a set") as edit, writing():
            chosen = sets.named(name, request.user) if name else self.cleaned_data["exhibit_set"]
            with sets.changing(chosen.pk, request.user, "bulk") as record:
                added = sets.add(record, items)
        others = " The rest were in it already, or have been deleted." if added < len(items) else ""
        report_done(request, f"Added {added:,} member{pluralize(added)} to “{chosen}”.{others}", edit)
        return chosen


def page_for(request: HttpRequest, form: FillForm, items: list[Item]) -> HttpResponse:
    return site.render(
        request,
        "admin/sets/fill.html",
        title=f"Add {len(items):,} to a set",
        form=form,
        entries=of_items(items[:ITEMS_SHOWN], STAFF).entries,
        more=max(len(items) - ITEMS_SHOWN, 0),
    )


def offer(request: HttpRequest, keys: str) -> HttpResponse | None:
    """The form, which proposes `?set=` or the last one. None, and a message, if these cannot be added."""
    try:
        items = ItemsField().clean(keys)
    except ValidationError as error:
        messages.error(request, error.message)
        return None
    return page_for(
        request,
        FillForm(
            initial={"items": keys, "exhibit_set": request.GET.get("set") or request.session.get(LAST_SET)}
        ),
        items,
    )


@site.page("museum/exhibitset/fill/", name="set-fill", permission="museum.change_exhibitset")
def fill(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return offer(request, request.GET.get("items", "")) or redirect("admin:museum_exhibitset_changelist")
    form = FillForm(request.POST)
    if form.is_valid():
        try:
            chosen = form.save(request)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            request.session[LAST_SET] = chosen.pk
            return redirect(members_address(chosen))
    return page_for(request, form, form.cleaned_data.get("items", []))


@site.page("museum/exhibitset/fill/browse/", name="set-fill-browse", permission="museum.change_exhibitset")
def fill_from_browse(request: HttpRequest) -> HttpResponse:
    """All that the browse page with these parameters lists, in its order."""
    form = BrowseForm(request.GET)
    found = listing.browse(audience_for(request), form.asked.get("text", ""), form.filters)
    ids = found.ids(0, ExhibitSet.MOST + 1, form.asked.get("sort", "relevance"))
    return offer(request, joined(map(Item, ids))) or redirect("admin:museum_exhibitset_changelist")


@admin.action(description="Add to a set", permissions=["change"])
def add_to_set(model_admin: Any, request: HttpRequest, exhibits: QuerySet[Exhibit]) -> HttpResponse | None:
    return offer(request, joined(map(Item, exhibits.values_list("pk", flat=True)[: ExhibitSet.MOST + 1])))
