"""The staff screens. Importing a module registers its models and pages with `frontend.admin.site.site`."""

from frontend.admin import (
    accounts,
    branding,
    dashboard,
    first_account,
    makers,
    partners,
    site_pages,
    text_fields,
)
from frontend.admin.annotation import reports, suggestions, workbench
from frontend.admin.exhibits import masks, model_admin, sample
from frontend.admin.history import revisions, undoing
from frontend.admin.importing import sources, steps
from frontend.admin.sets import details, filling, members
from frontend.admin.vocabularies import pages, skos, terms

__all__ = [
    "accounts",
    "branding",
    "dashboard",
    "details",
    "filling",
    "first_account",
    "makers",
    "masks",
    "members",
    "model_admin",
    "pages",
    "partners",
    "reports",
    "revisions",
    "sample",
    "site_pages",
    "skos",
    "sources",
    "steps",
    "suggestions",
    "terms",
    "text_fields",
    "undoing",
    "workbench",
]
