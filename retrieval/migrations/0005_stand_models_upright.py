"""Without their jobs, models are rendered again at the worker's next start, and so stood upright."""

from typing import Any

from django.db import migrations


def render_again(apps: Any, schema_editor: Any) -> None:
    jobs = apps.get_model("retrieval", "Job").objects.using(schema_editor.connection.alias)
    jobs.filter(descriptor="renditions", asset__kind="mesh", asset__up__in=["", "+y"]).delete()


class Migration(migrations.Migration):
    dependencies = [("retrieval", "0004_site_job"), ("museum", "0016_automatic_way_up")]

    operations = [migrations.RunPython(render_again)]
