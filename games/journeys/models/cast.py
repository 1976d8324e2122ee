"""The opponents and starting decks, as staff edit them. A journey copies them when it begins."""

from typing import Any

from django.db import models

from cards import glass
from cards.models.base import GAME_CHOICES, Named
from cards.models.deck import LONGEST_PLAN
from cards.spec.card import Words
from games.journeys import cast

LONGEST_LINE = 160


class NamedDeck(Named):
    game = models.CharField(max_length=20, choices=GAME_CHOICES)
    slug = models.SlugField()
    plan_en = models.CharField("plan", max_length=LONGEST_PLAN, help_text="How the deck wins, in a sentence.")
    plan_cs = models.CharField("Czech plan", max_length=LONGEST_PLAN, blank=True)
    plan_fr = models.CharField("French plan", max_length=LONGEST_PLAN, blank=True)
    cards = models.JSONField(default=dict, editable=False)  # The count of each card id.
    in_use = models.BooleanField(default=True, help_text="Untick this to leave it out of new journeys.")
    as_shipped = models.BooleanField(default=False, editable=False)  # Until then an upgrade may update it.

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["game", "slug"], name="one_%(class)s_a_slug")]

    def _words(self, field: str) -> Words:
        return Words(*(getattr(self, f"{field}_{language}") for language in Words.__struct_fields__))

    def _deck_fields(self) -> dict[str, Any]:
        return {"slug": self.slug, "name": self.names, "plan": self._words("plan"), "cards": self.cards}


class StartingDeck(NamedDeck):
    class Meta(NamedDeck.Meta):
        ordering = ["game", "slug"]

    @property
    def spec(self) -> cast.StartingDeck:
        return cast.StartingDeck(**self._deck_fields())


class Opponent(NamedDeck):
    rank = models.PositiveSmallIntegerField(
        choices=[(1, "Early"), (2, "Midway"), (3, "Late"), (cast.BOSS, "Boss")],
        default=1,
        help_text="Where on the road it waits. That and the difficulty decide its level.",
    )
    portrait = models.CharField(
        max_length=100,  # As a Seat's.
        help_text=f"A stained-glass line, such as “{glass.PREFIX}cup-window robe/blue elder sly hood”.",
    )
    greeting_en = models.CharField("greeting", max_length=LONGEST_LINE, help_text="Said before a game.")
    greeting_cs = models.CharField("Czech greeting", max_length=LONGEST_LINE, blank=True)
    greeting_fr = models.CharField("French greeting", max_length=LONGEST_LINE, blank=True)
    farewell_en = models.CharField("farewell", max_length=LONGEST_LINE, help_text="Said when beaten.")
    farewell_cs = models.CharField("Czech farewell", max_length=LONGEST_LINE, blank=True)
    farewell_fr = models.CharField("French farewell", max_length=LONGEST_LINE, blank=True)
    in_play = models.JSONField(default=list, editable=False)  # Card ids.

    class Meta(NamedDeck.Meta):
        ordering = ["game", "rank", "slug"]

    @property
    def spec(self) -> cast.Opponent:
        return cast.Opponent(
            **self._deck_fields(),
            rank=self.rank,
            portrait=self.portrait,
            greeting=self._words("greeting"),
            farewell=self._words("farewell"),
            in_play=tuple(self.in_play),
        )
