"""Cards. A Card is an identity and a status, and all that it says is in its CardVersions."""

import uuid
from functools import cached_property

import msgspec
from django.conf import settings
from django.db import models
from django.utils.translation import get_language

from cards.models.base import GAME_CHOICES, Named
from cards.spec.card import CatalogueCard
from cards.spec.validation import LONGEST_ID


class CardSet(Named):
    slug = models.SlugField(unique=True)
    game = models.CharField(max_length=20, choices=GAME_CHOICES)
    # The slugs of its shipped starter decks that were ever loaded. One that staff deleted stays away.
    loaded_starters = models.JSONField(default=list, editable=False)

    class Meta:
        verbose_name = "set"
        ordering = ["game", "slug"]


class CardQuerySet(models.QuerySet["Card"]):
    def playable(self) -> "CardQuerySet":
        return self.filter(status=Card.Status.PUBLISHED).select_related("published")

    def with_draft(self) -> "CardQuerySet":
        return self.filter(models.Q(published=None) | ~models.Q(published=models.F("latest")))


class Card(Named):
    """A card in the catalogue. Its names and set repeat those of its newest version, for lists."""

    class Status(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"
        RETIRED = "retired"

    slug = models.SlugField("id", max_length=LONGEST_ID, unique=True)
    game = models.CharField(max_length=20, choices=GAME_CHOICES)
    card_set = models.ForeignKey(CardSet, models.PROTECT, related_name="cards", verbose_name="set")
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT, editable=False)
    # What players get, and the newest version. While they differ, the card has a draft.
    published = models.ForeignKey("CardVersion", models.SET_NULL, null=True, editable=False, related_name="+")
    latest = models.ForeignKey("CardVersion", models.SET_NULL, null=True, editable=False, related_name="+")
    # True until staff change a shipped card. Until then an upgrade may update it.
    as_shipped = models.BooleanField(default=False, editable=False)

    objects = CardQuerySet.as_manager()

    class Meta:
        ordering = ["slug"]

    @property
    def has_draft(self) -> bool:
        return self.latest_id != self.published_id

    @property
    def newest(self) -> CatalogueCard:
        """Return the card as it was last saved. A card is always stored together with its first version."""
        assert self.latest
        return self.latest.spec


class CardVersion(models.Model):
    """A card as it was at one time. It never changes, so games pin it and any process may cache it."""

    FORMAT = 1

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    card = models.ForeignKey(Card, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=FORMAT)
    document = models.JSONField()  # A CatalogueCard.
    search_text = models.TextField(blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["card", "number"], name="one_version_a_number")]

    def __str__(self) -> str:
        return f"{self.name}, version {self.number}"

    @cached_property
    def spec(self) -> CatalogueCard:
        return msgspec.convert(self.document, CatalogueCard)

    @property
    def name(self) -> str:
        return self.spec.name.in_language(get_language())
