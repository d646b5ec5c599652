"""Who is looking, and so what they may see."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from museum.access import ShownFile
from museum.backends.prepared import Prepared
from museum.models import Asset, Exhibit, FormerNumber, Member, Partner, SiteProfile
from museum.models.assets import AssetQuerySet
from museum.models.exhibits import ExhibitQuerySet


@dataclass(frozen=True)
class Audience:
    """By default the public. `key` is "", "kiosk", "staff" or a partner's key."""

    key: str = ""
    scope: tuple[int, ...] = ()  # term ids; empty means the whole collection
    partner: int | None = None  # its id
    daily_quota: int | None = None
    origins: tuple[str, ...] = ()
    exhibit_set: int | None = None  # the id of a set that they see no further than

    @classmethod
    def named(cls, key: str, *, is_staff: bool = False) -> Self:
        """Raises PermissionDenied for an unknown or revoked partner, and for "staff" unless `is_staff`."""
        if key == "" or (key == "staff" and is_staff):
            return cls(key)
        if key == "kiosk":
            profile = SiteProfile.current()
            scope = tuple(profile.kiosk_scope.values_list("pk", flat=True))
            return cls(key, scope, exhibit_set=profile.kiosk_set_id)
        if partner := key.isalnum() and Partner.objects.filter(key=key, active=True).first():
            scope = tuple(partner.scope.values_list("pk", flat=True))
            origins = tuple(partner.origins.split())
            return cls(key, scope, partner.pk, partner.daily_quota, origins, partner.exhibit_set_id)
        raise PermissionDenied(_("This search is not available here."))

    @property
    def staff(self) -> bool:
        return self.key == "staff"

    @property
    def kiosk(self) -> bool:
        return self.key == "kiosk"

    @property
    def varies(self) -> bool:
        """Whether their queries' SQL changes with the vocabularies."""
        return bool(self.scope)

    def members(self) -> QuerySet[Member, int]:
        """The ids of the exhibits in their set."""
        return Member.objects.filter(exhibit_set=self.exhibit_set).values_list("exhibit_id", flat=True)

    def exhibits(self) -> ExhibitQuerySet:
        if self.staff:
            return Exhibit.objects.all()
        public = Exhibit.objects.public(self.scope)
        if self.exhibit_set:
            public = public.filter(pk__in=self.members())
        return public.filter(sensitive=False) if self.kiosk else public

    def numbered(self, number: str) -> Exhibit | None:
        """The exhibit with this accession number, or else the last that was published under it."""
        successor = Exhibit.objects.filter(accession=number, was_published=True)
        former = FormerNumber.objects.filter(~Exists(successor), accession=number).values("exhibit_id")
        return (
            self.exhibits().filter(accession=number).first() or self.exhibits().filter(pk__in=former).first()
        )

    def offered(self) -> ExhibitQuerySet:
        """Those that may be put before them unasked."""
        return self.exhibits() if self.staff else self.exhibits().filter(sensitive=False)

    def files(self, *, warned: bool = False) -> AssetQuerySet:
        """Those that are ready and theirs to see. A sensitive exhibit's are only for someone `warned`."""
        ready = Asset.objects.exclude(rendered="")
        if self.staff:
            return ready
        exhibits = self.exhibits() if warned else self.offered()
        return ready.public().filter(Exists(exhibits.filter(pk=OuterRef("exhibit"))))

    def shown_files(self, exhibits: Collection[int], *, warned: bool = False) -> dict[int, list[ShownFile]]:
        """The one rule for files: which of these exhibits' they may see, in order, and how much of each."""
        found = defaultdict(list)
        for file in ShownFile.each_of(FILES.objects(exhibits, self, warned, varies=self.varies)):
            found[file.asset.exhibit_id].append(file)
        return found

    def confirm(self, ids: list[int], *, unasked: bool = False) -> list[int]:
        """Those that the database still lets them see, in the same order."""
        exhibits = self.offered() if unasked else self.exhibits()
        visible = set(exhibits.filter(pk__in=ids).values_list("pk", flat=True))
        return [pk for pk in ids if pk in visible]


FILES = Prepared(lambda ids, audience, warned: audience.files(warned=warned).filter(exhibit__in=ids))
PUBLIC = Audience()
STAFF = Audience("staff")
