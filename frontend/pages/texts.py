"""The pages that staff write, such as About and Privacy."""

import re
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from frontend.audience import audience_for
from museum.models import SitePage

CHINESE = "zh-hans"
# HTML stays text. Pictures are off, since the site's pages ask nothing of other sites.
MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable("image")


@dataclass(frozen=True)
class Worded:
    text: str
    language: str


def worded(english: str, chinese: str, language: str | None) -> Worded:
    """In the visitor's language, if staff have written it."""
    return Worded(chinese, CHINESE) if chinese and language == CHINESE else Worded(english, "en")


def with_scheme(address: str) -> str:
    """A browser would look for "www.example.org" on this site."""
    if re.fullmatch(r"[\w.+-]+@[\w.-]+", address):
        return f"mailto:{address}"
    return f"https://{address}" if re.match(r"[\w-]+(\.[\w-]+)+(/|$)", address) else address


def as_html(markdown: str) -> SafeString:
    """Its largest headings become h2, since the page's title is the h1."""
    tokens = MARKDOWN.parse(markdown)
    headings = [token for token in tokens if token.type in {"heading_open", "heading_close"}]
    levels = sorted({token.tag for token in headings})
    for token in headings:
        token.tag = f"h{min(levels.index(token.tag) + 2, 6)}"
    for link in (child for token in tokens for child in token.children or () if child.type == "link_open"):
        link.attrSet("href", with_scheme(str(link.attrs["href"])))
    return mark_safe(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def as_plain(markdown: str) -> str:
    """For where there is no markup. A link is followed by its address."""
    parts, address = [], ""
    for block in MARKDOWN.parse(markdown):
        for token in block.children or [block]:
            if token.type == "link_open":
                address = "" if token.markup == "autolink" else f" ({token.attrs['href']})"
            elif token.type == "link_close":
                parts.append(address)
            elif token.type == "list_item_open":
                parts.append(f"{token.info}. " if token.info else "• ")
            elif token.type in {"softbreak", "hardbreak", "paragraph_close", "heading_close"}:
                parts.append("\n")
            else:
                parts.append(token.content)
    return "".join(parts).strip()


def site_page(request: HttpRequest, slug: str) -> HttpResponse:
    pages = SitePage.objects.all() if audience_for(request).staff else SitePage.objects.public()
    page = get_object_or_404(pages, slug=slug)
    body = worded(page.text, page.chinese_text, request.LANGUAGE_CODE)
    context = {
        "title": worded(page.title, page.chinese_title, request.LANGUAGE_CODE),
        "body": Worded(as_html(body.text), body.language),
        "draft": page.status == SitePage.Status.DRAFT,
    }
    return render(request, "site/page.html", context)
