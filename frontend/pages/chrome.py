"""What surrounds every page: the museum's name and colour, its menus, and the choice of language."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.conf import settings
from django.http import HttpRequest, QueryDict

from frontend.http.language import chosen_language
from frontend.pages.colours import DARK_SURFACE, LIGHT_SURFACE, legible
from frontend.pages.logos import tone
from frontend.pages.texts import Worded, worded
from museum.models import ExhibitSet, SitePage, SiteProfile
from retrieval.index import networks


@dataclass(frozen=True)
class Link:
    path: str
    title: Worded


@dataclass
class Chrome:
    request: HttpRequest

    @cached_property
    def museum(self) -> SiteProfile:
        return SiteProfile.current()

    @cached_property
    def links(self) -> dict[str, list[Link]]:
        """To the pages that staff have published, by menu."""
        links: dict[str, list[Link]] = {menu: [] for menu in SitePage.Menu.values}
        for page in SitePage.objects.public().defer("text", "chinese_text"):
            title = worded(page.title, page.chinese_title, self.request.LANGUAGE_CODE)
            links[page.menu].append(Link(page.get_absolute_url(), title))
        return links

    @cached_property
    def has_exhibitions(self) -> bool:
        return ExhibitSet.objects.public().exists()

    @cached_property
    def fills_sets(self) -> bool:
        """The cookie is asked first, so that a visitor's request never touches the session."""
        signed_in = settings.SESSION_COOKIE_NAME in self.request.COOKIES
        return signed_in and self.request.user.has_perm("museum.change_exhibitset")

    @property
    def origin(self) -> str:
        """For addresses to hand out. Staff and kiosks may come by one that others cannot reach."""
        return settings.PUBLIC_URL or f"{self.request.scheme}://{self.request.get_host()}"

    @property
    def finds_details(self) -> bool:
        return networks.wanted()

    @property
    def accents(self) -> tuple[str, str]:
        """The museum's colour for the light theme and for the dark."""
        return legible(self.museum.colour, LIGHT_SURFACE), legible(self.museum.colour, DARK_SURFACE)

    @property
    def logo_tone(self) -> str:
        try:
            return tone(self.museum.logo.name)
        except OSError:  # the page is worth having without its logo
            return ""

    @cached_property
    def language(self) -> str | None:
        return chosen_language(self.request)

    @cached_property
    def suffix(self) -> str:
        """Ends every link, because no cookie remembers a chosen language."""
        return self.query()

    def query(self, **parameters: Any) -> str:
        query = QueryDict(mutable=True)
        query.update({**parameters, **({"lang": self.language} if self.language else {})})
        return f"?{query.urlencode()}" if query else ""

    @property
    def other_languages(self) -> list[tuple[str, str]]:
        return [(code, name) for code, name in settings.LANGUAGES if code != self.request.LANGUAGE_CODE]


def context(request: HttpRequest) -> dict[str, Chrome]:
    return {"chrome": Chrome(request)}
