import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("museum", "0016_automatic_way_up"),
    ]

    operations = [
        migrations.CreateModel(
            name="ExhibitSet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200, unique=True)),
                ("notes", models.TextField(blank=True, verbose_name="staff notes")),
                ("opens_search", models.BooleanField(default=False, verbose_name="highlights")),
                ("published", models.BooleanField(default=False, verbose_name="published as an exhibition")),
                ("slug", models.SlugField(blank=True, verbose_name="address")),
                ("introduction", models.TextField(blank=True)),
                ("chinese_name", models.CharField(blank=True, max_length=200, verbose_name="Chinese name")),
                ("chinese_introduction", models.TextField(blank=True, verbose_name="Chinese introduction")),
            ],
            options={
                "verbose_name": "set",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=70)),
                ("exhibit_id", models.BigIntegerField(db_index=True)),
                ("position", models.PositiveIntegerField()),
                ("note", models.TextField(blank=True, verbose_name="staff note")),
                ("caption", models.TextField(blank=True, verbose_name="public caption")),
            ],
            options={
                "ordering": ["exhibit_set_id", "position"],
            },
        ),
        migrations.AlterField(
            model_name="revision",
            name="subject",
            field=models.CharField(
                choices=[
                    ("exhibit", "Exhibit"),
                    ("term", "Term"),
                    ("maker", "Maker"),
                    ("sitepage", "Page"),
                    ("exhibitset", "Set"),
                ],
                max_length=20,
            ),
        ),
        migrations.AddConstraint(
            model_name="exhibitset",
            constraint=models.UniqueConstraint(
                condition=models.Q(("slug", ""), _negated=True),
                fields=("slug",),
                name="one_set_an_address",
                violation_error_message="Another set has this address.",
            ),
        ),
        migrations.AddField(
            model_name="partner",
            name="exhibit_set",
            field=models.ForeignKey(
                blank=True,
                help_text="The partner shows only its members, and nothing while it is empty. "
                "With terms above, an exhibit needs both.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="museum.exhibitset",
                verbose_name="only this set",
            ),
        ),
        migrations.AddField(
            model_name="siteprofile",
            name="kiosk_set",
            field=models.ForeignKey(
                blank=True,
                help_text="The kiosk shows only its members, and nothing while it is empty. "
                "With terms above, an exhibit needs both.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="museum.exhibitset",
                verbose_name="only this set",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="exhibit_set",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="members", to="museum.exhibitset"
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("exhibit_set", "key"), name="one_member_each"),
        ),
    ]
