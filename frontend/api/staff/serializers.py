"""Exhibits, media, makers, text fields and terms as the write API reads and writes them."""

from typing import Any

from django.utils.functional import cached_property
from rest_framework import serializers

from frontend.api.staff.record import MeasurementsSerializer, MentionSerializer, Names, Texts
from frontend.processing import processing
from museum import editing
from museum.importing.mapping.columns import check_slug
from museum.makers.lines import written
from museum.makers.reading import MOST_MAKERS
from museum.makers.upkeep import check_uri
from museum.models import Asset, Exhibit, Label, Maker, SiteKey, Term, TextField, Vocabulary
from museum.parts import check_whole
from museum.records import exhibits
from museum.records.attributions import MAKERS, read_attributions
from museum.versions import Conflict, Version, merge
from museum.vocabulary import upkeep
from museum.vocabulary.wording import LONGEST_WORDING, set_wording

BLANK_LABEL = {"language": "", "preferred": False}


class Conflicting(Exception):
    def __init__(self, conflicts: dict[str, Conflict]) -> None:
        self.conflicts = conflicts


class Strict(serializers.ModelSerializer):
    """A misspelt field is an error, not something silently lost."""

    def to_internal_value(self, data: Any) -> Any:
        values = super().to_internal_value(data)
        if unknown := sorted(data.keys() - self.fields.keys()):
            raise serializers.ValidationError(dict.fromkeys(unknown[:10], "There is no such field."))
        return values


class Versioned(Strict):
    """Given the `version` that it was read with, a record changes only where the sender has edited it."""

    derived: dict[str, Any] = {}  # see museum.versions.merge
    ordered: tuple[str, ...] = ()  # lists that are edited as a whole

    def get_fields(self) -> dict[str, Any]:
        explanation = "Send it back, and only your own edits are saved. A clash with another's is a 409."
        return {
            **super().get_fields(),
            "version": serializers.CharField(required=False, help_text=explanation),
        }

    @cached_property
    def site(self) -> str:
        return SiteKey.current()

    def editable(self, shown: dict[str, Any]) -> dict[str, Any]:
        return {
            name: tuple(value) if name in self.ordered and isinstance(value, list) else value
            for name, value in shown.items()
            if not self.fields[name].read_only
        }

    def to_representation(self, instance: Any) -> dict[str, Any]:
        shown = super().to_representation(instance)
        return shown | {"version": str(Version.of(self.editable(shown), f"{self.site}{instance.pk}"))}

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict) and "version" in data:
            data = self.edits(dict(data.items()))
        return super().to_internal_value(data)

    def edits(self, sent: dict[str, Any]) -> dict[str, Any]:
        try:
            start = Version.parse(str(sent.pop("version")))
        except ValueError as error:
            raise serializers.ValidationError({"version": str(error)}) from None
        # A record that was read elsewhere, or is copied under another number, is sent whole.
        if start.subject != f"{self.site}{getattr(self.instance, 'pk', '')}":
            if start.subject.startswith(self.site) and start.had(
                "accession", number := sent.get("accession", 0)
            ):
                raise Conflicting({"accession": Conflict(number, None)})
            return sent
        current = self.editable(super().to_representation(self.instance))
        edits, conflicts = merge(
            start, self.editable({n: v for n, v in sent.items() if n in current}), current, self.derived
        )
        if conflicts:
            raise Conflicting(conflicts)
        self.partial = True
        edits |= {name: sent[name] for name in self.ordered if name in edits}
        return {name: value for name, value in sent.items() if name not in current} | edits


def term_ids(**options: Any) -> Any:
    return serializers.PrimaryKeyRelatedField(
        many=True,
        required=False,
        queryset=Term.objects.exclude(status=Term.Status.IGNORED),
        pk_field=serializers.IntegerField(),
        **options,
    )


class WayUp(serializers.ChoiceField):
    """Always reads as an axis, as it did before it could be automatic."""

    def get_attribute(self, instance: Asset) -> str:
        return instance.up_in_force


class MediaSerializer(Versioned):
    exhibit: Any = serializers.SlugRelatedField(slug_field="accession", read_only=True)
    state = serializers.SerializerMethodField(help_text="waiting, searchable, ready or failed")
    error = serializers.SerializerMethodField()
    access_in_force = serializers.CharField(
        read_only=True, help_text="`access`, or if that is empty, what follows from `rights`."
    )
    up = WayUp(Asset.Up.choices, allow_blank=True, required=False, help_text="Send it empty for automatic.")
    up_is_automatic = serializers.SerializerMethodField()

    class Meta:
        model = Asset
        fields = ["id", "exhibit", "kind", "filename", "sha256", "state", "error"]
        fields += ["position", "alt_text", "rights", "credit", "access", "access_in_force"]
        fields += ["up", "up_is_automatic", "unit"]

    def get_up_is_automatic(self, asset: Asset) -> bool:
        return not asset.up

    def get_state(self, asset: Asset) -> str:
        return processing(asset).state

    def get_error(self, asset: Asset) -> str:
        return processing(asset).error


class UploadSerializer(MediaSerializer):
    exhibit = serializers.SlugRelatedField(slug_field="accession", queryset=Exhibit.objects.all())
    file = serializers.FileField(write_only=True, validators=[editing.kind_of])  # type: ignore[list-item]

    class Meta(MediaSerializer.Meta):
        fields = [*MediaSerializer.Meta.fields, "file"]

    def create(self, validated_data: Any) -> Asset:
        return editing.add_file(validated_data.pop("exhibit"), validated_data.pop("file"), **validated_data)


class Wordings(serializers.DictField):
    child = serializers.CharField(allow_blank=True, max_length=LONGEST_WORDING)

    def to_representation(self, value: Any) -> dict[str, str]:
        return {wording.vocabulary.slug: wording.text for wording in value.all()}

    def to_internal_value(self, data: Any) -> dict[str, str]:
        texts = super().to_internal_value(data)
        slugs = list(Vocabulary.objects.values_list("slug", flat=True))
        if unknown := texts.keys() - slugs:
            raise serializers.ValidationError(f"{min(unknown)!a} is not one of {', '.join(slugs)}.")
        return texts


class ExhibitSerializer(Versioned):
    derived, ordered = editing.DERIVED, (MAKERS,)
    wordings = Wordings(required=False, help_text="By vocabulary slug. An empty text clears one.")
    terms = term_ids(help_text="Replaces the terms applied by staff. Those read from wordings stay.")
    texts = Texts(required=False, help_text="By slug, or as “title@fr”. An empty text clears one.")
    makers = MentionSerializer(source="attributions", many=True, required=False, max_length=MOST_MAKERS)  # type: ignore[call-arg]
    measurements = MeasurementsSerializer(read_only=True)
    media = MediaSerializer(source="assets", many=True, read_only=True)

    class Meta:
        model = Exhibit
        exclude = ["is_sample", "was_published"]

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        present = self.instance if isinstance(self.instance, Exhibit) else Exhibit()
        date = attrs.get("display_date", present.display_date)
        years = {name: attrs.get(name, getattr(present, name)) for name in editing.YEARS}
        if date != present.display_date and not attrs.keys() & editing.YEARS:
            years = editing.years_of(date)
        Exhibit(**years).clean()
        if (whole := attrs.get("part_of")) and whole != present.part_of:
            check_whole(whole, present.accession, attrs.get("accession", ""))
        return attrs | years

    def create(self, validated_data: Any) -> Exhibit:
        return self.update(Exhibit(), validated_data)

    def update(self, instance: Exhibit, validated_data: Any) -> Exhibit:
        terms, wordings = validated_data.pop("terms", None), validated_data.pop("wordings", {})
        fields, listed = validated_data.pop("texts", {}), validated_data.pop("attributions", None)
        # Makers that are sent back as they were read go on following the `maker` text.
        if listed is not None and written(listed) != written(
            read_attributions([instance.pk or 0])[instance.pk]
        ):
            fields[MAKERS] = listed
        exhibit = super().update(instance, validated_data)
        if fields:
            exhibits.write([(exhibit.pk, fields)])
        set_wording(exhibit, wordings)
        if terms is not None:
            applied = Term.objects.filter(annotations__exhibit=exhibit, annotations__from_wording=False)
            editing.remove_terms([exhibit.pk], set(applied) - set(terms))
            editing.apply_terms([exhibit.pk], set(terms))
        return exhibit


class MakerSerializer(Versioned):
    other_names = Names(required=False)

    class Meta:
        model = Maker
        fields = ["id", "name", "life_dates", "uri", "other_names"]

    def validate_uri(self, uri: str) -> str:
        check_uri(uri, self.instance if isinstance(self.instance, Maker) else None)
        return uri


class TextFieldSerializer(Versioned):
    class Meta:
        model = TextField
        fields = ["slug", "name", "public", "position"]

    def validate_slug(self, slug: str) -> str:
        if not isinstance(self.instance, TextField):
            check_slug(slug)
        elif slug != self.instance.slug:
            raise serializers.ValidationError("A slug cannot be changed.")
        return slug


class LabelSerializer(Strict):
    class Meta:
        model = Label
        fields = ["text", "language", "preferred"]

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        # PATCH makes nested fields optional too.
        if "text" not in attrs:
            raise serializers.ValidationError({"text": "This field is required."})
        return attrs


class TermSerializer(Versioned):
    vocabulary = serializers.SlugRelatedField(slug_field="slug", queryset=Vocabulary.objects.all())
    broader = term_ids()
    labels = LabelSerializer(many=True, required=False, help_text="Replaces all labels and synonyms.")

    class Meta:
        model = Term
        fields = ["id", "vocabulary", "name", "status", "uri", "note", "broader", "labels"]
        read_only_fields = ["status"]

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        term = self.instance if isinstance(self.instance, Term) else Term(vocabulary=attrs["vocabulary"])
        vocabulary, parents = term.vocabulary, attrs.get("broader", [])
        if attrs.get("vocabulary", vocabulary) != vocabulary:
            raise serializers.ValidationError({"vocabulary": "A term cannot move to another vocabulary."})
        upkeep.check_name(vocabulary, attrs.get("name", term.name), term)
        upkeep.check_broader(vocabulary, parents, term)
        return attrs

    def save(self, **kwargs: Any) -> Term:
        labels, old_name = self.validated_data.pop("labels", None), getattr(self.instance, "name", None)
        term = super().save(**kwargs)
        if labels is not None:
            # A label that stays keeps its row, which an open form knows it by.
            kept = [
                term.labels.filter(**BLANK_LABEL | label).first() or term.labels.create(**label)
                for label in labels
            ]
            term.labels.exclude(pk__in=[label.pk for label in kept]).delete()
        if old_name not in (None, term.name):
            upkeep.keep_old_name(term, old_name)
        upkeep.absorb_candidates(term.vocabulary, self.context["request"].user)
        return term
