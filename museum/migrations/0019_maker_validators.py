import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("museum", "0018_highlights_as_a_set"),
    ]

    operations = [
        migrations.AlterField(
            model_name="maker",
            name="life_dates",
            field=models.CharField(
                blank=True,
                help_text="Such as “1606–1669”.",
                max_length=100,
                validators=[
                    django.core.validators.RegexValidator(
                        "^[^|]+$", "Leave out the bar, which parts a maker's details."
                    )
                ],
            ),
        ),
        migrations.AlterField(
            model_name="maker",
            name="name",
            field=models.CharField(
                max_length=200,
                validators=[
                    django.core.validators.RegexValidator(
                        "^[^|]+$", "Leave out the bar, which parts a maker's details."
                    )
                ],
            ),
        ),
        migrations.AlterField(
            model_name="maker",
            name="other_names",
            field=models.TextField(
                blank=True,
                help_text="One a line. Search and imports know them too.",
                validators=[
                    django.core.validators.RegexValidator(
                        "^[^|]+$", "Leave out the bar, which parts a maker's details."
                    )
                ],
            ),
        ),
        migrations.AlterField(
            model_name="maker",
            name="uri",
            field=models.URLField(
                blank=True,
                help_text="Their web address in a list such as the Getty's ULAN or Wikidata.",
                max_length=500,
                validators=[
                    django.core.validators.URLValidator(["http", "https"]),
                    django.core.validators.RegexValidator(
                        "^[^|]+$", "Leave out the bar, which parts a maker's details."
                    ),
                ],
                verbose_name="outside URI",
            ),
        ),
    ]
