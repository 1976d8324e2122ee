import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import cards.models.base


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Card",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name_en", models.CharField(max_length=60, verbose_name="name")),
                ("name_cs", models.CharField(blank=True, max_length=60, verbose_name="Czech name")),
                ("name_fr", models.CharField(blank=True, max_length=60, verbose_name="French name")),
                ("slug", models.SlugField(unique=True, verbose_name="id")),
                (
                    "game",
                    models.CharField(
                        choices=[("oracion", "Oracion"), ("amber", "Amber Card")], max_length=20
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("draft", "Draft"), ("published", "Published"), ("retired", "Retired")],
                        default="draft",
                        editable=False,
                        max_length=10,
                    ),
                ),
                ("as_shipped", models.BooleanField(default=False, editable=False)),
                ("kind", models.CharField(max_length=20)),
                ("element", models.CharField(blank=True, max_length=20)),
                ("dice", models.CharField(blank=True, max_length=40)),
                ("traits", models.JSONField(blank=True, default=list)),
                ("fits", models.JSONField(blank=True, default=list)),
                ("cost", models.SmallIntegerField(blank=True, null=True)),
                ("level", models.SmallIntegerField(blank=True, null=True)),
                ("strength", models.SmallIntegerField(blank=True, null=True)),
                ("life", models.SmallIntegerField(blank=True, null=True)),
                ("attach", models.CharField(blank=True, max_length=10)),
                (
                    "rarity",
                    models.CharField(
                        choices=[("common", "common"), ("uncommon", "uncommon"), ("rare", "rare")],
                        default="common",
                        max_length=10,
                    ),
                ),
                ("picture", models.CharField(blank=True, max_length=100, verbose_name="OpenMoji subject")),
                ("upload", models.CharField(blank=True, editable=False, max_length=100)),
                ("flavour_en", models.CharField(blank=True, max_length=120, verbose_name="flavour")),
                ("flavour_cs", models.CharField(blank=True, max_length=120, verbose_name="Czech flavour")),
                ("flavour_fr", models.CharField(blank=True, max_length=120, verbose_name="French flavour")),
            ],
            options={
                "ordering": ["slug"],
            },
        ),
        migrations.CreateModel(
            name="CardSet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name_en", models.CharField(max_length=60, verbose_name="name")),
                ("name_cs", models.CharField(blank=True, max_length=60, verbose_name="Czech name")),
                ("name_fr", models.CharField(blank=True, max_length=60, verbose_name="French name")),
                ("slug", models.SlugField(unique=True)),
                (
                    "game",
                    models.CharField(
                        choices=[("oracion", "Oracion"), ("amber", "Amber Card")], max_length=20
                    ),
                ),
                ("loaded_starters", models.JSONField(default=list, editable=False)),
            ],
            options={
                "verbose_name": "set",
                "ordering": ["game", "slug"],
            },
        ),
        migrations.CreateModel(
            name="Ability",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("order", models.PositiveSmallIntegerField(default=0)),
                ("when", models.CharField(max_length=30)),
                ("condition", models.CharField(blank=True, max_length=30, verbose_name="if")),
                ("do", models.CharField(max_length=30)),
                ("target", models.CharField(max_length=30)),
                ("amount", models.SmallIntegerField(blank=True, null=True)),
                ("per", models.CharField(blank=True, max_length=30)),
                ("dice", models.CharField(blank=True, max_length=40)),
                ("element", models.CharField(blank=True, max_length=20)),
                ("keyword", models.CharField(blank=True, max_length=20)),
                (
                    "card",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="abilities", to="cards.card"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "abilities",
                "ordering": ["order", "pk"],
            },
        ),
        migrations.AddField(
            model_name="card",
            name="card_set",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="cards",
                to="cards.cardset",
                verbose_name="set",
            ),
        ),
        migrations.CreateModel(
            name="CardVersion",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("number", models.PositiveIntegerField()),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("document", models.JSONField()),
                ("search_text", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "card",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="versions", to="cards.card"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="card",
            name="latest",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="cards.cardversion",
            ),
        ),
        migrations.AddField(
            model_name="card",
            name="published",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="cards.cardversion",
            ),
        ),
        migrations.CreateModel(
            name="Deck",
            fields=[
                ("name_en", models.CharField(max_length=60, verbose_name="name")),
                ("name_cs", models.CharField(blank=True, max_length=60, verbose_name="Czech name")),
                ("name_fr", models.CharField(blank=True, max_length=60, verbose_name="French name")),
                (
                    "id",
                    models.CharField(
                        default=cards.models.base.unguessable_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[("oracion", "Oracion"), ("amber", "Amber Card")], max_length=20
                    ),
                ),
                ("slug", models.SlugField(blank=True)),
                ("shared", models.BooleanField(default=False)),
                ("as_shipped", models.BooleanField(default=False, editable=False)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "cover",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="cards.card",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="decks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "starter deck",
                "ordering": ["game", "slug", "name_en"],
            },
        ),
        migrations.CreateModel(
            name="DeckEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.PositiveSmallIntegerField(default=1)),
                (
                    "card",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cards.card"
                    ),
                ),
                (
                    "deck",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="cards.deck"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "deck entries",
            },
        ),
        migrations.CreateModel(
            name="Format",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name_en", models.CharField(max_length=60, verbose_name="name")),
                ("name_cs", models.CharField(blank=True, max_length=60, verbose_name="Czech name")),
                ("name_fr", models.CharField(blank=True, max_length=60, verbose_name="French name")),
                (
                    "game",
                    models.CharField(
                        choices=[("oracion", "Oracion"), ("amber", "Amber Card")], max_length=20
                    ),
                ),
                ("slug", models.SlugField()),
                ("fewest_cards", models.PositiveSmallIntegerField()),
                ("most_cards", models.PositiveSmallIntegerField()),
                ("most_copies", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "banned",
                    models.ManyToManyField(
                        blank=True, related_name="+", to="cards.card", verbose_name="banned cards"
                    ),
                ),
            ],
            options={
                "ordering": ["game", "slug"],
            },
        ),
        migrations.CreateModel(
            name="PendingImport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=255)),
                ("data", models.BinaryField()),
                (
                    "editor",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddConstraint(
            model_name="cardversion",
            constraint=models.UniqueConstraint(fields=("card", "number"), name="one_version_a_number"),
        ),
        migrations.AddConstraint(
            model_name="deck",
            constraint=models.UniqueConstraint(
                condition=models.Q(("owner", None)), fields=("game", "slug"), name="one_starter_a_slug"
            ),
        ),
        migrations.AddConstraint(
            model_name="deckentry",
            constraint=models.UniqueConstraint(fields=("deck", "card"), name="one_entry_a_card"),
        ),
        migrations.AddConstraint(
            model_name="format",
            constraint=models.UniqueConstraint(fields=("game", "slug"), name="one_format_a_slug"),
        ),
    ]
