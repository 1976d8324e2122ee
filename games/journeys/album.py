"""The cards that a user has found in packs."""

from itertools import groupby
from typing import NamedTuple

from django.db.models import Count

from cards import decks
from cards.models import Card, CardSet, CardVersion
from cards.spec.card import RARITIES
from games.journeys.models import Find


class Shelf(NamedTuple):
    """One rarity of one set. A card that has not been found has the count 0."""

    rarity: str
    cards: list[tuple[CardVersion, int]]

    @property
    def found(self) -> int:
        return sum(count > 0 for _, count in self.cards)


def found_cards(user_id: int | None) -> dict[str, int]:
    """Return how often each card has been found, by id."""
    finds = Find.objects.filter(journey__user=user_id or 0)
    return dict(finds.values_list("card__slug").annotate(Count("pk")).order_by("card__slug"))


def album(user_id: int | None, game: str) -> list[tuple[CardSet, list[Shelf]]]:
    """Return the published cards by set and rarity. A retired card stays only for those who found it."""
    found, cards = found_cards(user_id), Card.objects.filter(game=game)
    versions = decks.published_versions(cards.playable() | cards.filter(slug__in=found))
    versions.sort(key=lambda version: (RARITIES.index(version.spec.rarity), version.spec.id))
    sets = []
    for card_set in CardSet.objects.filter(game=game).order_by("pk"):
        in_set = [(each, found.get(each.spec.id, 0)) for each in versions if each.spec.set == card_set.slug]
        by_rarity = groupby(in_set, lambda pair: pair[0].spec.rarity)
        if shelves := [Shelf(rarity, list(pairs)) for rarity, pairs in by_rarity]:
            sets.append((card_set, shelves))
    return sets
