from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0002_store_cards_once"),
    ]

    operations = [
        migrations.AddField(
            model_name="deck",
            name="plan_cs",
            field=models.CharField(blank=True, max_length=140, verbose_name="Czech plan"),
        ),
        migrations.AddField(
            model_name="deck",
            name="plan_en",
            field=models.CharField(
                blank=True, help_text="How it wins, in a sentence.", max_length=140, verbose_name="plan"
            ),
        ),
        migrations.AddField(
            model_name="deck",
            name="plan_fr",
            field=models.CharField(blank=True, max_length=140, verbose_name="French plan"),
        ),
        migrations.AddField(
            model_name="format",
            name="most_rares",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="In a deck, with every copy counted. For no limit, leave this empty.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="format",
            name="most_uncommons",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="In a deck, with every copy counted. For no limit, leave this empty.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="format",
            name="sets",
            field=models.ManyToManyField(
                blank=True,
                help_text="With none ticked, every set is allowed.",
                related_name="formats",
                to="cards.cardset",
            ),
        ),
    ]
