"""The exhibits that staff have chosen to open the search, before anything is asked."""

from museum.audience import Audience
from museum.models import Member


def highlights_for(audience: Audience) -> list[int]:
    chosen = Member.objects.filter(exhibit_set__opens_search=True).values_list("exhibit_id", flat=True)
    return audience.confirm(list(dict.fromkeys(chosen)), unasked=True)
