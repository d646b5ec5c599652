"""+Y was both the default and a choice. Models become automatic unless history shows that staff chose it."""

from typing import Any

from django.db import migrations, models

UPS = [("+x", "+X"), ("-x", "−X"), ("+y", "+Y"), ("-y", "−Y"), ("+z", "+Z"), ("-z", "−Z")]


def make_automatic(apps: Any, schema_editor: Any) -> None:
    assets, revisions, rows = (
        apps.get_model("museum", name).objects.using(schema_editor.connection.alias)
        for name in ("Asset", "Revision", "ImportRow")
    )
    turned_back = {
        (revision.subject_id, field)
        for revision in revisions.filter(subject="exhibit", changes__icontains="up of ").iterator()
        for field, old, new in revision.changes
        if old and new == "+y"
    }
    chosen = set()
    for pk, exhibit, name, sha256 in list(
        assets.filter(kind="mesh", up="+y").values_list("pk", "exhibit", "filename", "sha256")
    ):
        if (exhibit, f"up of {name} ({sha256[:6]})") in turned_back:
            chosen.add((exhibit, sha256))
        else:
            assets.filter(pk=pk).update(up="")

    # Undoing compares a file with what was written, and would take the new default for somebody's edit.
    for kept, field, exhibit in ((revisions, "values", "subject_id"), (rows, "changes", "exhibit_id")):
        for pk in list(kept.filter(**{f"{field}__icontains": '"mesh"'}).values_list("pk", flat=True)):
            owner, changes = kept.values_list(exhibit, field).get(pk=pk)
            for file in (file for side in changes.get("files", ()) for file in side or ()):
                if (file["kind"], file.get("up")) == ("mesh", "+y") and (owner, file["sha256"]) not in chosen:
                    file["up"] = ""
            kept.filter(pk=pk).update(**{field: changes})


class Migration(migrations.Migration):
    dependencies = [("museum", "0015_former_maker_ids")]

    operations = [
        migrations.AlterField(
            "asset", "up", models.CharField("which way is up", blank=True, choices=UPS, max_length=2)
        ),
        migrations.AddField(
            "asset", "rendered_up", models.CharField(blank=True, choices=UPS, editable=False, max_length=2)
        ),
        migrations.RunPython(make_automatic),
    ]
