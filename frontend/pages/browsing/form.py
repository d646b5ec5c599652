"""What a browse page's address asks for, and addresses that ask for something a little different."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from frontend.api.requests import LARGEST_SIZE, MOST_CHOSEN
from museum.dates.naming import typed_year
from retrieval.index.audience_view import FLAGS, Filters
from retrieval.index.columns import LONGEST_NAME

SORTS = {
    "relevance": gettext_lazy("Relevance"),
    "date": gettext_lazy("Oldest first"),
    "-date": gettext_lazy("Newest first"),
    "title": gettext_lazy("Title"),
    "accession": gettext_lazy("Accession number"),
}
LAYOUTS = {"grid": gettext_lazy("Grid"), "list": gettext_lazy("List")}
# The filters that take several values, and their parameters.
LISTS = {"terms": "term", "makers": "maker", "places": "place", "holders": "holder"}
SIZES = ("size_from_cm", "size_to_cm")
# Every other parameter is carried from page to page.
OF_ONE_PAGE = ("page", "facet_text")


class Several(forms.Field):
    widget = forms.MultipleHiddenInput

    def __init__(self, one: forms.Field, label: Any) -> None:
        super().__init__(label=label, required=False)
        self.one = one

    def to_python(self, value: Any) -> list[Any]:
        if len(value) > MOST_CHOSEN:
            raise forms.ValidationError(_("Choose fewer filters."))
        return list(dict.fromkeys(map(self.one.clean, value)))


class Year(forms.Field):
    def to_python(self, value: Any) -> int | None:
        if not (value or "").strip():
            return None
        if (year := typed_year(value)) is None:
            raise forms.ValidationError(_("Give a year such as 1500 or 500 BCE."))
        return year


class Size(forms.FloatField):
    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, min_value=0, max_value=LARGEST_SIZE)

    def clean(self, value: Any) -> float | None:
        """A whole number goes into addresses without a point."""
        size = super().clean(value)
        return int(size) if size is not None and size.is_integer() else size


class BrowseForm(forms.Form):
    """A parameter that makes no sense is left out, here and in every link."""

    text = forms.CharField(label=gettext_lazy("Keywords"), required=False, max_length=300)
    term = Several(forms.IntegerField(min_value=0, max_value=2**31 - 1), gettext_lazy("Filter"))
    maker = Several(forms.CharField(max_length=LONGEST_NAME), gettext_lazy("Maker"))
    place = Several(forms.CharField(max_length=LONGEST_NAME), gettext_lazy("Place"))
    holder = Several(forms.CharField(max_length=LONGEST_NAME), gettext_lazy("Held by"))
    year_from = Year(label=gettext_lazy("From year"), required=False)
    year_to = Year(label=gettext_lazy("To year"), required=False)
    size_from_cm = Size(gettext_lazy("Size from (cm)"))
    size_to_cm = Size(gettext_lazy("Size to (cm)"))
    on_view, open_licence, has_model = (forms.BooleanField(required=False) for _flag in FLAGS)
    sort = forms.ChoiceField(label=gettext_lazy("Sort by"), required=False, choices=SORTS)
    view = forms.ChoiceField(label=gettext_lazy("Layout"), required=False, choices=LAYOUTS)
    page = forms.IntegerField(label=gettext_lazy("Page"), required=False, min_value=1, max_value=10**6)
    facet_text = forms.CharField(label=gettext_lazy("Filter"), required=False, max_length=LONGEST_NAME)
    lang, scope = (forms.CharField(required=False, max_length=50) for _name in range(2))

    @cached_property
    def asked(self) -> dict[str, Any]:
        self.is_valid()
        given = self.cleaned_data.items()
        return {name: value for name, value in given if value is not False and value not in (None, "", [])}

    @cached_property
    def filters(self) -> Filters:
        names = LISTS | {name: name for name in ("year_from", "year_to", *SIZES, *FLAGS)}
        return Filters(**{field: self.asked[name] for field, name in names.items() if name in self.asked})

    @cached_property
    def path(self) -> str:
        return reverse("browse")

    def parameters(self, **changes: Any) -> list[tuple[str, Any]]:
        """Those of the first page, with these replaced. None takes one away."""
        kept = {name: value for name, value in self.asked.items() if name not in OF_ONE_PAGE}
        return [
            (name, 1 if value is True else value)
            for name, values in (kept | changes).items()
            for value in (values if isinstance(values, list) else [values])
            if value is not None
        ]

    def without(self, names: Iterable[str]) -> list[tuple[str, Any]]:
        """The hidden fields of a form that has inputs for these."""
        return self.parameters(**dict.fromkeys(names))

    def link(self, path: str = "", /, **changes: Any) -> str:
        return f"{path or self.path}?{urlencode(self.parameters(**changes))}".removesuffix("?")
