"""What the staff have done and decided, and the tokens with which their programs act."""

import hashlib
import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from museum.models.exhibits import Exhibit
from museum.models.vocabularies import Term


class Edit(models.Model):
    """One thing that somebody did, such as saving a form or merging two terms. It is undone as a whole."""

    summary = models.CharField(max_length=500, blank=True)
    time = models.DateTimeField(default=timezone.now)
    undone = models.BooleanField(default=False)
    # The import that made it on the way, and that takes it back when it is undone itself.
    run = models.ForeignKey("ImportRun", models.SET_NULL, null=True, related_name="edits")

    def __str__(self) -> str:
        return self.summary or "this change"


class Revision(models.Model):
    """What an edit did to one record, written by `museum.history.recording`."""

    class Action(models.TextChoices):
        ADDED = "added"
        CHANGED = "changed"
        DELETED = "deleted"

    class Via(models.TextChoices):
        ADMIN = "admin", "Form"
        BULK = "bulk", "Bulk action"
        WORKBENCH = "workbench"
        SUGGESTION = "suggestion"
        API = "api", "API"
        IMPORT = "import"
        UNDO = "undo"

    class Subject(models.TextChoices):
        """By the model's name."""

        EXHIBIT = "exhibit"
        TERM = "term"
        MAKER = "maker"
        PAGE = "sitepage"
        SET = "exhibitset"

    # Not a foreign key: the history of something deleted must outlive it.
    subject = models.CharField(max_length=20, choices=Subject)
    subject_id = models.BigIntegerField()
    label = models.CharField("record", max_length=200)
    action = models.CharField(max_length=10, choices=Action)
    changes = models.JSONField()  # [[field, old, new], ...], in words
    keywords = models.TextField(blank=True)
    edit = models.ForeignKey(Edit, models.PROTECT, null=True, related_name="revisions")  # if it can be undone
    values = models.JSONField(default=dict)  # field of the record -> [old, new], to be undone by
    author = models.CharField(max_length=150, blank=True)
    via = models.CharField("route", max_length=10, choices=Via)
    time = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["subject_id", "subject"], name="revisions_by_subject")]

    def __str__(self) -> str:
        return f"{self.label} {self.action}"


def new_site_key() -> str:
    return secrets.token_hex(3)


class SiteKey(models.Model):
    """One row. It tells this site's exports from another's, and stays the same through a backup or a move."""

    key = models.CharField(max_length=6, default=new_site_key)

    def __str__(self) -> str:
        return self.key

    @classmethod
    def current(cls) -> str:
        return cls.objects.get_or_create(pk=1)[0].key


class Rejection(models.Model):
    """A term that staff have ruled out for an exhibit, so that it is not suggested again."""

    exhibit = models.ForeignKey(Exhibit, models.CASCADE, related_name="rejections")
    term = models.ForeignKey(Term, models.CASCADE, related_name="rejections")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["exhibit", "term"], name="one_rejection_each")]

    def __str__(self) -> str:
        return f"Not {self.term}"


class Token(models.Model):
    """Lets a program use the write API as its user. Only a hash of the secret is kept."""

    name = models.CharField(max_length=200, help_text="What uses it, such as “Nightly sync”.")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        verbose_name="acts as",
        help_text="The token has this account's role, and history shows its name.",
    )
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(auto_now_add=True)
    last_used = models.DateField(null=True, editable=False)

    class Meta:
        verbose_name = "API token"

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def digest_of(secret: str) -> str:
        # A fast hash is enough: the secret is 256 random bits, not a password.
        return hashlib.sha256(secret.encode()).hexdigest()

    def issue(self) -> str:
        """Save the token with a new secret, and return that."""
        secret = f"vitrine_{secrets.token_urlsafe(32)}"
        self.digest = self.digest_of(secret)
        self.save()
        return secret


class Finding(models.Model):
    """Something that the review of the catalogue thinks staff should look at."""

    class Kind(models.TextChoices):
        DUPLICATE = "duplicate"
        LABEL = "label"

    SAME_FILE = 1.0  # the score of duplicates that share a file

    kind = models.CharField(max_length=10, choices=Kind)
    exhibit = models.ForeignKey(Exhibit, models.CASCADE, related_name="findings")
    others = models.JSONField()  # exhibit ids: the duplicate, or the look-alikes that have the rival term
    term = models.ForeignKey(Term, models.CASCADE, null=True, related_name="+")
    rival = models.ForeignKey(Term, models.CASCADE, null=True, related_name="+")
    score = models.FloatField()
    dismissed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.kind} of {self.exhibit_id}"

    @property
    def key(self) -> tuple[str, int, int]:
        """The same when a later review finds the same thing."""
        return self.kind, self.exhibit_id, self.term_id or self.others[0]
