"""An exhibit's public record in the visitor's language, for the page and IIIF."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from frontend.cards import Thumbnail, thumbnail
from museum.access import ShownFile
from museum.addresses import address
from museum.audience import PUBLIC, Audience
from museum.dates.naming import date_name
from museum.models import Asset, Attribution, Exhibit, Text
from museum.models.texts import Localised, localised
from museum.parts import Relative
from museum.public_records import Heading, PublicRecord, public_records

# Vocabularies' and text fields' names are translated as they are shown. These are a new site's.
STARTER_HEADINGS = (
    gettext_noop("Object type"),
    gettext_noop("Material"),
    gettext_noop("Culture"),
    gettext_noop("Period"),
    gettext_noop("Classification"),
    gettext_noop("Provenance"),
    gettext_noop("Inscriptions"),
    gettext_noop("Bibliography"),
    gettext_noop("Exhibition history"),
)


@dataclass(frozen=True)
class View:
    """A photograph or a 3D model, ready to show."""

    file: ShownFile
    picture: Thumbnail

    @property
    def asset(self) -> Asset:
        return self.file.asset

    @property
    def is_model(self) -> bool:
        return self.file.is_model

    @property
    def source(self) -> str:
        """What its viewer loads. A capped model has no viewer."""
        return self.file.mesh if self.is_model else reverse("iiif-info", args=[self.asset.pk])


class Link(NamedTuple):
    url: str
    text: str
    note: str = ""
    language: str = ""


@dataclass(frozen=True)
class Fact:
    name: str
    wording: str
    terms: tuple[tuple[int, str], ...] = ()
    vocabulary: str = ""  # its slug
    links: tuple[Link, ...] = ()

    @property
    def labels(self) -> list[str]:
        return [label for _, label in self.terms] + [link.text for link in self.links]

    @property
    def says_more(self) -> bool:
        """Whether the museum's wording adds anything to its terms or links."""
        listed = {part.strip().casefold() for part in self.wording.replace(";", ",").split(",")}
        return bool(self.wording) and not listed <= {label.casefold() for label in self.labels}

    @property
    def text(self) -> str:
        return self.wording or ", ".join(self.labels)


@dataclass(frozen=True)
class ExhibitLabel:
    record: PublicRecord
    title: str
    date: str
    views: list[View]
    facts: list[Fact]
    title_language: str  # empty unless it is a translation
    description: Localised
    texts: list[tuple[str, Localised]]  # each under its field's name

    @property
    def exhibit(self) -> Exhibit:
        return self.record.exhibit

    @property
    def maker(self) -> str:
        return self.record.maker

    @property
    def warning(self) -> str:
        return self.exhibit.warning or _(
            "Some visitors may find this exhibit upsetting, or prefer not to see it."
        )

    @property
    def summary(self) -> str:
        return self.description.text or ". ".join([fact.text for fact in self.facts if fact.text][:4])


def described(heading: Heading) -> Fact:
    terms = tuple((term.pk, term.name_in(get_language())) for term in heading.terms)
    return Fact(_(heading.name), heading.wording, terms, heading.slug)


def maker_link(each: Attribution) -> Link:
    note = ", ".join(filter(None, [each.role, each.maker.life_dates]))
    return Link(each.maker.get_absolute_url(), str(each), note)


def whole_link(whole: Relative) -> Link:
    translations = Text.objects.filter(field="title").of([whole.pk])[whole.pk].get("title", {})
    title = localised({"": whole.title} | translations, get_language())
    return Link(address("exhibit", whole.pk), title.text or whole.accession, language=title.language)


def linked_for(audience: Audience) -> Audience:
    """Staff are shown what the public will be, and their links lead to public pages."""
    return PUBLIC if audience.staff else audience


def label_of(exhibit: Exhibit, audience: Audience = PUBLIC, *, warned: bool = False) -> ExhibitLabel:
    return labels_of([exhibit], audience, warned=warned)[0]


def labels_of(exhibits: Iterable[Exhibit], audience: Audience, *, warned: bool = False) -> list[ExhibitLabel]:
    return list(map(labelled, public_records(exhibits, audience, warned=warned)))


def labelled(record: PublicRecord) -> ExhibitLabel:
    """Empty facts are kept, so that labels line up."""
    exhibit, language = record.exhibit, get_language()
    date = date_name(exhibit.display_date, exhibit.year_earliest, exhibit.year_latest)
    title, title_language = localised(record.titles or {"": exhibit.accession}, language)
    facts = [
        Fact(_("Date"), date),
        Fact(_("Maker"), exhibit.maker, links=tuple(map(maker_link, record.attributions))),
        *map(described, record.headings.values()),
        Fact(_("Place"), exhibit.place),
        Fact(_("Dimensions"), exhibit.dimensions),
        Fact(_("Part of"), "", links=(whole_link(record.whole),) if record.whole else ()),
        Fact(_("Held by"), exhibit.institution),
        Fact(_("Credit line"), exhibit.credit_line),
        Fact(_("Accession number"), exhibit.accession),
    ]
    views = [View(file, thumbnail(file, title)) for file in record.files]
    texts = [(_(each.name), localised(each.values, language)) for each in record.texts]
    description = localised(record.descriptions, language)
    return ExhibitLabel(record, title, date, views, facts, title_language, description, texts)


def linked_data(label: ExhibitLabel, request: HttpRequest) -> dict[str, Any]:
    """The exhibit in schema.org's words."""
    exhibit, absolute = label.exhibit, request.build_absolute_uri
    described_as = {fact.vocabulary: fact.text for fact in label.facts}
    data = {
        "@context": "https://schema.org",
        "@type": "VisualArtwork",
        "url": absolute(exhibit.get_absolute_url()),
        "name": label.title,
        "identifier": exhibit.accession,
        "description": label.description.text,
        "creator": label.maker and {"@type": "Person", "name": label.maker},
        "temporal": exhibit.display_date,
        "locationCreated": exhibit.place and {"@type": "Place", "name": exhibit.place},
        "artform": described_as.get("object_type"),
        "material": described_as.get("material"),
        "size": exhibit.dimensions,
        "creditText": exhibit.credit_line,
        "sameAs": label.record.source_url,
        "keywords": [name for fact in label.facts for _, name in fact.terms],
        "image": [
            {
                "@type": "ImageObject",
                "contentUrl": absolute(view.file.largest),
                "copyrightNotice": view.asset.rights,
                "creditText": view.asset.credit,
            }
            for view in label.views
            if not exhibit.sensitive
        ],
    }
    return {name: value for name, value in data.items() if value}
