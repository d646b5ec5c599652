from museum.models.assets import Asset, Image, Mesh
from museum.models.changes import Change, record_changes
from museum.models.datestamps import Datestamp, DatestampState, FormerNumber
from museum.models.exhibits import Annotation, Exhibit, Wording
from museum.models.imports import ImportMemory, ImportRow, ImportRun, SavedMapping
from museum.models.leftovers import Leftover
from museum.models.makers import Attribution, Maker, MakerKey
from museum.models.outlets import Partner, SiteProfile
from museum.models.pages import SitePage
from museum.models.sets import ExhibitSet, Item, Member
from museum.models.sources import Download, Listing, Source, SourceDocument
from museum.models.staff import Edit, Finding, Rejection, Revision, SiteKey, Token
from museum.models.texts import Text, TextField
from museum.models.vocabularies import Label, Term, Vocabulary

__all__ = [
    "Annotation",
    "Asset",
    "Attribution",
    "Change",
    "Datestamp",
    "DatestampState",
    "Download",
    "Edit",
    "Exhibit",
    "ExhibitSet",
    "Finding",
    "FormerNumber",
    "Image",
    "ImportMemory",
    "ImportRow",
    "ImportRun",
    "Item",
    "Label",
    "Leftover",
    "Listing",
    "Maker",
    "MakerKey",
    "Member",
    "Mesh",
    "Partner",
    "Rejection",
    "Revision",
    "SavedMapping",
    "SiteKey",
    "SitePage",
    "SiteProfile",
    "Source",
    "SourceDocument",
    "Term",
    "Text",
    "TextField",
    "Token",
    "Vocabulary",
    "Wording",
    "record_changes",
]
