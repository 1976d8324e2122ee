"""Cards. Staff edit a Card and its Abilities; players and games only ever read a CardVersion."""

import uuid
from functools import cached_property

import msgspec
from django.conf import settings
from django.db import models
from django.utils.translation import get_language

from cards.models.base import GAME_CHOICES, Named
from cards.spec.card import RARITIES, CatalogueCard
from cards.spec.validation import LONGEST_FLAVOUR, LONGEST_ID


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
    """The working copy of a card. Each change to it is kept as a version."""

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

    kind = models.CharField(max_length=20)
    element = models.CharField(max_length=20, blank=True)
    dice = models.CharField(max_length=40, blank=True)
    traits = models.JSONField(default=list, blank=True)
    fits = models.JSONField(default=list, blank=True)
    cost = models.SmallIntegerField(null=True, blank=True)
    level = models.SmallIntegerField(null=True, blank=True)
    strength = models.SmallIntegerField(null=True, blank=True)
    life = models.SmallIntegerField(null=True, blank=True)
    attach = models.CharField(max_length=10, blank=True)

    rarity = models.CharField(max_length=10, choices=[(word, word) for word in RARITIES], default="common")
    picture = models.CharField("OpenMoji subject", max_length=100, blank=True)
    upload = models.CharField(max_length=100, blank=True, editable=False)
    flavour_en = models.CharField("flavour", max_length=LONGEST_FLAVOUR, blank=True)
    flavour_cs = models.CharField("Czech flavour", max_length=LONGEST_FLAVOUR, blank=True)
    flavour_fr = models.CharField("French flavour", max_length=LONGEST_FLAVOUR, blank=True)

    objects = CardQuerySet.as_manager()

    class Meta:
        ordering = ["slug"]

    @property
    def has_draft(self) -> bool:
        return self.latest_id != self.published_id


class Ability(models.Model):
    card = models.ForeignKey(Card, models.CASCADE, related_name="abilities")
    order = models.PositiveSmallIntegerField(default=0)
    when = models.CharField(max_length=30)
    condition = models.CharField("if", max_length=30, blank=True)
    do = models.CharField(max_length=30)
    target = models.CharField(max_length=30)
    amount = models.SmallIntegerField(null=True, blank=True)
    per = models.CharField(max_length=30, blank=True)
    dice = models.CharField(max_length=40, blank=True)
    element = models.CharField(max_length=20, blank=True)
    keyword = models.CharField(max_length=20, blank=True)

    class Meta:
        ordering = ["order", "pk"]
        verbose_name_plural = "abilities"

    def __str__(self) -> str:
        return f"{self.when}: {self.do} {self.target}"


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
