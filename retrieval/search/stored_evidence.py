"""A stored search's descriptors, which an upgrade may have left behind."""

from dataclasses import replace

from django.utils.translation import gettext as _

from museum.audience import Audience
from retrieval.arrays import unpack
from retrieval.index import networks
from retrieval.index.live import current_index
from retrieval.index.versions import incomparable_spaces, is_readable
from retrieval.models import Search
from retrieval.registry import DESCRIPTORS, Descriptor
from retrieval.search.errors import Expired
from retrieval.search.query import Evidence, Query, describe, readers

KEPT_SOURCES = ("text", "sketch")


def stored_evidence(search: Search, query: Query, audience: Audience) -> Evidence:
    """Words and strokes are described again, and an upload goes on with the channels that are still valid.

    Raises Expired if it has none, or Busy.
    """
    arrays = unpack(search.evidence) if search.evidence else {}  # a row of frozen pages has none
    evidence = without_outdated(Evidence(arrays, versions=search.versions))
    if (
        evidence.lost_channels
        and query.upload
        and not any(map(evidence.has, readers(query.upload, query.method)))
    ):
        raise Expired(
            _("Search has been improved since this one began, and its file was not kept. Upload it again.")
        )
    lacking = {
        source: getattr(query, source)
        for source in KEPT_SOURCES
        for each in readers(source, query.method)
        if getattr(query, source)
        and not (evidence.has(each) or each.name in evidence.versions)
        and (not each.networks or networks.ready())
    }
    return (
        replace(describe(Query(method=query.method, **lacking), audience=audience), picture=None) | evidence
    )


def without_outdated(evidence: Evidence) -> Evidence:
    used = [each for each in DESCRIPTORS if each.name in evidence.versions and evidence.has(each)]
    if not (old := [each for each in used if not each.is_comparable_with(evidence.versions[each.name])]):
        return evidence
    serving = [each for each in old if matches_index(each, evidence.versions[each.name])]
    lost = [each for each in old if each not in serving]
    # The networks' descriptors of one query are read together.
    lost += [
        each for each in used if each.networks and any(o.networks and o.reads == each.reads for o in lost)
    ]
    return replace(
        evidence.without(lost),
        as_indexed=frozenset(space for each in serving if each not in lost for space in each.spaces),
        lost_channels=any(each.reads not in KEPT_SOURCES for each in lost),
    )


def matches_index(descriptor: Descriptor, version: int) -> bool:
    """Whether the index is still at this version, while the files are described in the new one."""
    held = current_index().base.parts.descriptors
    # What the networks make of words and strokes also depends on the list of concepts, which has no old copy.
    from_concepts = descriptor.networks and descriptor.reads in KEPT_SOURCES
    return (
        not from_concepts
        and held.get(descriptor.name) == version
        and is_readable(descriptor, version)
        and not incomparable_spaces(held).isdisjoint(descriptor.spaces)
    )
