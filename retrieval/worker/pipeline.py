"""Doing a file's jobs and storing what comes of them."""

import hashlib
import logging
import operator
from collections.abc import Callable, Collection
from typing import Any

from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from museum.backends.disk import cause_of, disk_is_full
from museum.backends.leases import LEASE
from museum.backends.storage import local_path
from museum.isolation import with_second_chance
from museum.media.errors import MediaError
from museum.models import Asset, Change
from museum.models.leftovers import note_leftovers
from retrieval.encoders import EncoderError
from retrieval.index.versions import behind, in_index, superseded_name
from retrieval.models import Description, Job
from retrieval.worker import renditions
from retrieval.worker.extraction import Extracted, Original, explain, extract
from retrieval.worker.jobs import claimed

logger = logging.getLogger(__name__)

# The whole worker dying is rarely the file's doing, so a file gets many attempts.
MOST_ATTEMPTS = 12


def process_next(run: Callable[..., Extracted] = operator.call) -> bool:
    """Claim and finish one file's jobs, calling the decoders through `run`. False when none is waiting.

    What is no fault of the file's, such as a full disk or an outage, is raised, and the jobs come back later.
    """
    with claimed() as ours:
        if ours is None:
            return False
        # A file replaced meanwhile has had its jobs reset, which takes them from us and drops this result.
        if jobs := list(ours.select_related("asset")):
            asset = jobs[0].asset
            try:
                store(asset, jobs, ours, extracted(asset, jobs, run))
            except MediaError as error:
                logger.warning("%s of exhibit %s failed: %s", asset.filename, asset.exhibit_id, error)
                reject(asset, ours, str(error))
            except Exception as error:
                ours.update(holder="", lease_until=timezone.now() + LEASE, attempts=0, error=cause_of(error))
                raise
    return True


def extracted(asset: Asset, jobs: list[Job], run: Callable[..., Extracted]) -> Extracted:
    """Raises MediaError for whatever is the file's fault."""
    if max(job.attempts for job in jobs) > MOST_ATTEMPTS:
        raise MediaError("The worker stopped every time that it reached this file.")
    if not all(default_storage.exists(file.name) for file in (asset.file, asset.mask) if file.name):
        raise MediaError("The stored file is missing. Upload it again, or bring it back from a backup.")
    with local_path(str(asset.file)) as path:
        with path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != asset.sha256:
                raise MediaError(
                    "The stored file is damaged. Upload it again, or bring it back from a backup."
                )
        original = Original(path, asset.kind, read_mask(asset), asset.up, asset.unit)
        try:
            return with_second_chance(run, extract, original, [job.descriptor for job in jobs])
        except Exception as error:
            if isinstance(error, ChildProcessError | EncoderError) or disk_is_full(error):
                raise
            raise MediaError(explain(error)) from error


def read_mask(asset: Asset) -> bytes:
    if not asset.mask:
        return b""
    with asset.mask.open() as file:
        return file.read()


def store(asset: Asset, jobs: list[Job], ours: QuerySet[Any], result: Extracted) -> None:
    shown, asset.rendered = asset.rendition_prefix, renditions.key_for(asset)
    if result.renditions:
        renditions.save(asset, result.renditions)
    with transaction.atomic():
        for name, error in result.errors.items():
            ours.filter(descriptor=name).update(state=Job.State.FAILED, error=error, mending=None)
        if not ours.filter(state=Job.State.RUNNING).update(state=Job.State.DONE, error="", mending=None):
            note_leftovers([asset.rendition_prefix] if result.renditions else [])
            return
        set_aside_superseded(asset, result.descriptions)
        Description.objects.bulk_create(
            [
                Description(asset=asset, descriptor=job.descriptor, version=job.version, arrays=arrays)
                for job in jobs
                if (arrays := result.descriptions.get(job.descriptor))
            ],
            update_conflicts=True,
            unique_fields=["asset", "descriptor"],
            update_fields=["version", "arrays"],
        )
        if result.renditions:
            width, height = result.size
            Asset.objects.filter(pk=asset.pk).update(
                rendered=asset.rendered, width=width, height=height, rendered_up=result.up
            )
            note_leftovers({shown} - {asset.rendition_prefix})
        Change.objects.create(exhibit_id=asset.exhibit_id)


def set_aside_superseded(asset: Asset, described: Collection[str]) -> None:
    """The index goes on with the old version until every file has the new."""
    held = dict(asset.descriptions.filter(descriptor__in=described).values_list("descriptor", "version"))
    for each in behind(held, in_index()):
        name = superseded_name(each.name, held[each.name])
        asset.descriptions.filter(descriptor=name).delete()
        asset.descriptions.filter(descriptor=each.name).update(descriptor=name)


def reject(asset: Asset, ours: QuerySet[Any], cause: str) -> None:
    """An unreadable file must not go on showing, or being found as, the file that it replaced."""
    failed = {"state": Job.State.FAILED, "error": cause, "mending": None}
    with transaction.atomic():
        if ours.update(**failed):
            asset.jobs.filter(state=Job.State.PENDING).update(**failed)
            asset.refresh_from_db()
            if not renditions.shows_its_file(asset):
                note_leftovers([asset.rendition_prefix])
                Asset.objects.filter(pk=asset.pk).update(rendered="")
                asset.descriptions.all().delete()
                Change.objects.create(exhibit_id=asset.exhibit_id)
