"""A set or a visitor's list as one audience may see it now. Pages, prints, workbooks and IIIF read this."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from frontend.cards import Card, cards
from frontend.cards.finds import Find, find_on
from frontend.pages.labels import described
from frontend.pages.texts import Worded, worded
from museum.access import ShownFile
from museum.audience import PUBLIC, Audience
from museum.models import Asset, Exhibit, ExhibitSet, Item, Member
from museum.public_records import PublicRecord, public_records

NOTHING = Worded("", "")


@dataclass(frozen=True)
class Entry:
    item: Item
    record: PublicRecord
    card: Card
    caption: str
    note: str  # empty except for staff
    is_public: bool

    @property
    def exhibit(self) -> Exhibit:
        return self.record.exhibit

    @property
    def title(self) -> str:
        return self.card["title"] or self.exhibit.accession

    @property
    def boxed(self) -> ShownFile | None:
        """The photograph that a detail is on. While it is gone or withheld, the whole exhibit stands in."""
        return next(
            (file for file in self.record.files if file.key == self.item.picture and not file.is_model), None
        )

    @property
    def heading(self) -> str:
        return _("A detail of “%(title)s”") % {"title": self.title} if self.boxed else self.title

    @property
    def file(self) -> ShownFile | None:
        return self.boxed or next(iter(self.record.files), None)

    @property
    def find(self) -> Find | None:
        return find_on(self.boxed, self.item.box, self.title) if self.boxed and self.item.box else None

    @property
    def tile(self) -> dict[str, object]:
        """For templates/site/parts/mount.html."""
        return {**self.card, "find": self.find}

    @property
    def credit(self) -> str:
        asset = self.file and self.file.asset
        return " · ".join(filter(None, [asset.credit, asset.rights])) if asset else ""

    @property
    def facts(self) -> dict[str, str]:
        """What a printed caption says, by heading. Empty ones are kept, so that entries line up."""
        exhibit = self.exhibit
        terms = map(described, self.record.headings.values())
        return {
            _("Accession number"): exhibit.accession,
            _("Maker"): self.card["maker"],
            _("Date"): self.card["date"],
            **{fact.name: fact.text for fact in terms},
            _("Place"): exhibit.place,
            _("Dimensions"): exhibit.dimensions,
            _("Held by"): exhibit.institution,
            _("Credit line"): exhibit.credit_line,
            _("Picture credit"): self.credit,
        }

    @property
    def restriction(self) -> str:
        """Why visitors get less of it than staff do."""
        reasons = {
            _("Hidden from visitors"): not self.is_public,
            _("Sensitive"): self.exhibit.sensitive,
            _("Withheld picture"): self.file and self.file.asset.access == Asset.Access.WITHHELD,
        }
        return " · ".join(reason for reason, holds in reasons.items() if holds)


@dataclass(frozen=True)
class Selection:
    title: Worded
    entries: list[Entry]
    audience: Audience
    introduction: Worded = NOTHING  # Markdown
    notes: str = ""  # empty except for staff

    @property
    def exhibits(self) -> list[Exhibit]:
        """Each once, however many of its details there are."""
        return list(dict.fromkeys(entry.exhibit for entry in self.entries))

    @property
    def numbers(self) -> dict[int, list[int]]:
        """The checklist's numbers for each exhibit, by its id."""
        numbers: dict[int, list[int]] = {}
        for number, entry in enumerate(self.entries, 1):
            numbers.setdefault(entry.exhibit.pk, []).append(number)
        return numbers


def entries_of(members: Sequence[Member], audience: Audience, *, unasked: bool = False) -> list[Entry]:
    """In order, less those that the audience may not see."""
    allowed = audience.offered() if unasked else audience.exhibits()
    exhibits = allowed.filter(pk__in={member.exhibit_id for member in members})
    records = {record.exhibit.pk: record for record in public_records(exhibits, audience)}
    shown = {card["id"]: card for card in cards(list(records), audience)}
    public = set(PUBLIC.confirm(list(shown)) if audience.staff else shown)
    return [
        Entry(
            each.item, records[pk], shown[pk], each.caption, each.note if audience.staff else "", pk in public
        )
        for each in members
        if (pk := each.exhibit_id) in shown
    ]


def without_repeats(entries: list[Entry]) -> list[Entry]:
    """Less each detail whose stand-in would show the whole exhibit again, with nothing written on it."""
    whole, kept = {entry.exhibit for entry in entries if not entry.item.box}, []
    for entry in entries:
        if entry.item.box and not entry.boxed:
            if entry.exhibit in whole and not (entry.caption or entry.note):
                continue
            whole.add(entry.exhibit)
        kept.append(entry)
    return kept


def title_of(chosen: ExhibitSet) -> Worded:
    return worded(chosen.name, chosen.chinese_name, get_language())


def of_set(chosen: ExhibitSet, audience: Audience) -> Selection:
    """Visitors have not asked for its sensitive members, so they do not get them."""
    entries = without_repeats(entries_of(list(chosen.members.all()), audience, unasked=True))
    introduction = worded(chosen.introduction, chosen.chinese_introduction, get_language())
    return Selection(
        title_of(chosen), entries, audience, introduction, chosen.notes if audience.staff else ""
    )


def of_items(items: Sequence[Item], audience: Audience) -> Selection:
    members = [Member(key=item.key, exhibit_id=item.exhibit) for item in items]
    entries = without_repeats(entries_of(members, audience))
    return Selection(Worded(_("A list of exhibits"), get_language() or ""), entries, audience)
