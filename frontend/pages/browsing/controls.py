"""The links that change what a browse page shows."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from frontend.pages.browsing.form import LAYOUTS, LISTS, SIZES, SORTS, BrowseForm
from museum.dates.naming import span_name
from retrieval.search.facets import Facet, Value
from retrieval.search.timeline import Span

TALLEST_BAR = 56


@dataclass(frozen=True)
class Choice:
    """A link that switches one thing on or off."""

    label: str
    href: str
    chosen: bool = False
    count: int = 0


@dataclass(frozen=True)
class Menu:
    facet: Facet
    choices: list[Choice]
    path: str  # of the page that has all its values
    href: str

    @property
    def chosen(self) -> int:
        return sum(choice.chosen for choice in self.choices)

    @property
    def has_more(self) -> bool:
        return self.facet.total > len(self.choices)


def toggle(form: BrowseForm, facet: Facet, value: Value) -> Choice:
    chosen = getattr(form.filters, facet.filter)
    if facet.filter in LISTS:
        after = [each for each in chosen if each != value.value]
        chosen = value.value in chosen
        href = form.link(**{LISTS[facet.filter]: after if chosen else [*after, value.value]})
    else:
        href = form.link(**{facet.filter: None if chosen else True})
    return Choice(value.label, href, chosen, value.count)


def menu(form: BrowseForm, facet: Facet) -> Menu:
    path = reverse("browse-facet", args=[facet.slug])
    return Menu(facet, [toggle(form, facet, value) for value in facet.values], path, form.link(path))


def applied(form: BrowseForm, menus: list[Menu]) -> list[Choice]:
    """Each takes its filter off."""
    chips = [choice for each in menus for choice in each.choices if choice.chosen]
    if years := span_name(form.filters.year_from, form.filters.year_to):
        chips.append(Choice(years, form.link(year_from=None, year_to=None), True))
    for name, words in zip(SIZES, (_("At least {size} cm"), _("At most {size} cm")), strict=True):
        if name in form.asked:
            chips.append(Choice(words.format(size=form.asked[name]), form.link(**{name: None}), True))
    return chips


def bars(form: BrowseForm, spans: list[Span]) -> list[tuple[Choice, int]]:
    """With their heights, in pixels."""
    tallest = max((span.count for span in spans), default=0)
    return [
        (
            Choice(
                span_name(span.first, span.last),
                form.link(year_from=span.first, year_to=span.last),
                count=span.count,
            ),
            max(2, round(TALLEST_BAR * span.count / tallest)),
        )
        for span in spans
    ]


def options(form: BrowseForm, parameter: str, labels: dict[str, Any], **kept: Any) -> list[Choice]:
    """The first is the default, which an address leaves out."""
    default = next(iter(labels))
    return [
        Choice(
            label,
            form.link(**kept, **{parameter: None if name == default else name}),
            name == form.asked.get(parameter, default),
        )
        for name, label in labels.items()
    ]


def sorts(form: BrowseForm) -> list[Choice]:
    return options(form, "sort", SORTS)


def layouts(form: BrowseForm) -> list[Choice]:
    return options(form, "view", LAYOUTS, page=form.asked.get("page"))


def paging(form: BrowseForm, total: int, size: int, path: str = "") -> dict[str, Any]:
    page, pages, typed = form.asked.get("page", 1), max(1, -(-total // size)), form.asked.get("facet_text")
    return {
        "page": page,
        "pages": pages,
        "previous": page > 1 and form.link(path, page=min(page - 1, pages), facet_text=typed),
        "next": page < pages and form.link(path, page=page + 1, facet_text=typed),
    }
