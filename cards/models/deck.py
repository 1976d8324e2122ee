from django.conf import settings
from django.db import models
from django.utils.translation import get_language

from cards.models.base import GAME_CHOICES, Named, unguessable_id
from cards.models.card import Card, CardSet
from cards.spec.card import Words

LONGEST_PLAN = 140

_ALL_COPIES = "In a deck, with every copy counted. For no limit, leave this empty."


class Format(Named):
    """What a deck must meet beyond the rulebook. Each game has "open" and "standard"."""

    OPEN = "open"
    STANDARD = "standard"

    game = models.CharField(max_length=20, choices=GAME_CHOICES)
    slug = models.SlugField()
    fewest_cards = models.PositiveSmallIntegerField()
    most_cards = models.PositiveSmallIntegerField()
    most_copies = models.PositiveSmallIntegerField(null=True, blank=True)
    banned = models.ManyToManyField(Card, blank=True, related_name="+", verbose_name="banned cards")
    sets = models.ManyToManyField(
        CardSet, blank=True, related_name="formats", help_text="With none ticked, every set is allowed."
    )
    most_uncommons = models.PositiveSmallIntegerField(null=True, blank=True, help_text=_ALL_COPIES)
    most_rares = models.PositiveSmallIntegerField(null=True, blank=True, help_text=_ALL_COPIES)

    class Meta:
        ordering = ["game", "slug"]
        constraints = [models.UniqueConstraint(fields=["game", "slug"], name="one_format_a_slug")]


class DeckQuerySet(models.QuerySet["Deck"]):
    def starters(self) -> "DeckQuerySet":
        return self.filter(owner=None)

    def offered_to(self, user_id: int | None) -> "DeckQuerySet":
        """Keep the starter decks and the user's own."""
        return self.filter(models.Q(owner=None) | models.Q(owner=user_id))

    def visible_to(self, user_id: int | None) -> "DeckQuerySet":
        return self.filter(models.Q(owner=None) | models.Q(owner=user_id) | models.Q(shared=True))


class Deck(Named):
    """A player's deck or, without an owner, a starter deck. A player's has only the first name."""

    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id, editable=False)
    game = models.CharField(max_length=20, choices=GAME_CHOICES)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="decks")
    slug = models.SlugField(blank=True)  # Starter decks only, as is the plan.
    plan_en = models.CharField(
        "plan", max_length=LONGEST_PLAN, blank=True, help_text="How it wins, in a sentence."
    )
    plan_cs = models.CharField("Czech plan", max_length=LONGEST_PLAN, blank=True)
    plan_fr = models.CharField("French plan", max_length=LONGEST_PLAN, blank=True)
    cover = models.ForeignKey(Card, models.SET_NULL, null=True, blank=True, related_name="+")
    shared = models.BooleanField(default=False)
    as_shipped = models.BooleanField(default=False, editable=False)
    updated_at = models.DateTimeField(auto_now=True)

    objects = DeckQuerySet.as_manager()

    class Meta:
        verbose_name = "starter deck"  # Only the admin site uses this name, and it has no others.
        ordering = ["game", "slug", "name_en"]
        constraints = [
            models.UniqueConstraint(
                fields=["game", "slug"], condition=models.Q(owner=None), name="one_starter_a_slug"
            )
        ]

    @property
    def plan(self) -> str:
        return Words(self.plan_en, self.plan_cs, self.plan_fr).in_language(get_language())


class DeckEntry(models.Model):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="entries")
    card = models.ForeignKey(Card, models.PROTECT, related_name="+")
    count = models.PositiveSmallIntegerField(default=1)

    class Meta:
        verbose_name_plural = "deck entries"
        constraints = [models.UniqueConstraint(fields=["deck", "card"], name="one_entry_a_card")]

    def __str__(self) -> str:
        return f"{self.count} {self.card}"
