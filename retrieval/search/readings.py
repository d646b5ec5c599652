"""A sketch's readings in the visitor's language."""

from collections.abc import Sequence

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from museum.models.vocabularies import in_language
from retrieval.encoders.concepts import CHINESE
from retrieval.index.audience_view import View
from retrieval.ranking.contract import Reading


def labelled(readings: Sequence[Reading], view: View) -> list[Reading]:
    """A term has its present name, which may be newer than the index."""

    def label(reading: Reading) -> str:
        match reading.key.split(":"):
            case ["term", term]:
                return view.index.labels.names([int(term)], get_language()).get(int(term), "")
            case ["concept", name]:
                return in_language({"zh-hans": CHINESE[name]}, get_language()) or name
            case ["profile"]:
                return _("a pot’s profile")
        return reading.label

    return [each._replace(label=text) for each in readings if (text := label(each))]
