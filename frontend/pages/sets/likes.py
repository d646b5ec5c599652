"""“More like all of these”: a search that begins with a round in which they were liked."""

from contextlib import suppress

from django.core.exceptions import BadRequest
from django.http import HttpRequest

from frontend.audience import audience_for
from frontend.cards import Card, cards
from frontend.pages.labels import linked_for
from frontend.pages.sets.lists import items_in
from museum.audience import Audience
from museum.models import ExhibitSet, Member

MOST_LIKES = 500  # half of a search's marks, which leaves room for the visitor's own


def liked(ids: list[int], audience: Audience) -> list[Card]:
    """Of too many, an even spread."""
    ids = audience.confirm(list(dict.fromkeys(ids)), unasked=True)
    count = min(len(ids), MOST_LIKES)
    return cards([ids[turn * len(ids) // count] for turn in range(count)], audience)


def named_by(request: HttpRequest) -> list[int]:
    """The exhibits of the exhibition or the list that the address names."""
    if slug := request.GET.get("exhibition"):
        members = Member.objects.filter(exhibit_set__in=ExhibitSet.objects.public().filter(slug=slug))
        return list(members.values_list("exhibit_id", flat=True))
    with suppress(BadRequest):
        return [item.exhibit for item in items_in(request)]
    return []


def likes_in(request: HttpRequest) -> list[Card]:
    ids = named_by(request)
    return liked(ids, linked_for(audience_for(request))) if ids else []
