from typing import Any

from django import template
from django.utils.html import json_script
from django.utils.safestring import SafeString

from museum.models import Item

register = template.Library()


@register.filter
def item_key(card: dict[str, Any]) -> str:
    """Of a card's exhibit, or of the detail that was found on it."""
    find = card.get("find")
    item = Item(card["id"], find["picture"], card["box"]) if find else Item(card["id"])
    return item.key


@register.filter
def json_ld(data: dict[str, Any]) -> SafeString:
    """Django's escaped JSON script, under the type that search engines read."""
    return SafeString(json_script(data).replace("application/json", "application/ld+json", 1))
