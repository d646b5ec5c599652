"""The staff menu."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

# Section -> (label, route in the admin namespace, permission).
MENU = {
    "Catalogue": [
        ("Dashboard", "index", "museum.view_exhibit"),
        ("Exhibits", "museum_exhibit_changelist", "museum.view_exhibit"),
        ("Sets", "museum_exhibitset_changelist", "museum.view_exhibitset"),
        ("Makers", "museum_maker_changelist", "museum.view_maker"),
        ("Text fields", "museum_textfield_changelist", "museum.view_textfield"),
        ("Import", "import", "museum.add_importrun"),
        ("Sources", "sources", "museum.add_importrun"),
        ("Export", "export", "museum.view_exhibit"),
        ("History", "museum_revision_changelist", "museum.view_revision"),
    ],
    "Annotation": [
        ("Workbench", "workbench", "museum.view_exhibit"),
        ("Suggested terms", "suggestions", "museum.view_exhibit"),
        ("Reports", "reports", "museum.view_exhibit"),
    ],
    "Vocabularies": [
        ("Tree", "vocabularies", "museum.view_term"),
        ("Candidates", "candidates", "museum.view_term"),
        ("All terms", "museum_term_changelist", "museum.view_term"),
        ("SKOS", "skos", "museum.view_term"),
    ],
    "Site": [
        ("Pages", "museum_sitepage_changelist", "museum.view_sitepage"),
    ],
    "Settings": [
        ("Site and kiosk", "museum_siteprofile_changelist", "museum.view_siteprofile"),
        ("Partners", "museum_partner_changelist", "museum.view_partner"),
        ("Staff accounts", "auth_user_changelist", "auth.view_user"),
        ("API tokens", "museum_token_changelist", "museum.view_token"),
    ],
}


@dataclass
class Link:
    label: str
    url: str
    current: bool = False


def navigation(request: HttpRequest) -> dict[str, list[Link]]:
    """The sections and links that this user may open, with the nearest to the present page marked."""
    sections = {
        section: [
            Link(label, reverse(f"admin:{route}"))
            for label, route, permission in entries
            if request.user.has_perm(permission)
        ]
        for section, entries in MENU.items()
    }
    above = [link for links in sections.values() for link in links if request.path.startswith(link.url)]
    if above:
        max(above, key=lambda link: len(link.url)).current = True
    return {section: links for section, links in sections.items() if links}
