from typing import Any

from django.db import migrations


def make_set(apps: Any, schema_editor: Any) -> None:
    """With its history, which can still be undone."""
    database = schema_editor.connection.alias
    lists, sets, members, revisions = (
        apps.get_model("museum", name).objects.using(database)
        for name in ("Highlights", "ExhibitSet", "Member", "Revision")
    )
    ids = lists.values_list("exhibit_ids", flat=True).first() or []
    history = revisions.filter(subject="highlights")
    if not (ids or history.exists()):
        return
    made = sets.create(name="Highlights", opens_search=True)
    for position, pk in enumerate(ids, 1):
        members.create(exhibit_set=made, key=str(pk), exhibit_id=pk, position=position)
    for revision in list(history):
        sides = revision.values.get("exhibit_ids")
        values = {"members": [[str(pk) for pk in side] for side in sides]} if sides else {}
        revisions.filter(pk=revision.pk).update(subject="exhibitset", subject_id=made.pk, values=values)


class Migration(migrations.Migration):
    dependencies = [("museum", "0017_sets")]

    operations = [
        migrations.RunPython(make_set, migrations.RunPython.noop),
        migrations.DeleteModel(name="Highlights"),
    ]
