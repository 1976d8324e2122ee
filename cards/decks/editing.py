"""The only writer of players' decks. A refused edit raises ValidationError, and changes nothing."""

from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Sum
from django.utils import timezone
from django.utils.translation import gettext

from cards.decks import is_playable
from cards.models import Card, Deck, DeckEntry
from cards.models.base import LONGEST_NAME
from cards.spec.deck_list import MOST_CARDS
from oracion_site.web.errors import NotFoundError
from oracion_site.web.visitors import lock_user

MOST_DECKS = 100


@transaction.atomic
def create(owner_id: int, game: str, name: str, cards: Mapping[str, int]) -> Deck:
    lock_user(owner_id)  # Or two requests at once could both take the last free place.
    names = list(Deck.objects.filter(owner=owner_id).values_list("name_en", flat=True))
    if len(names) >= MOST_DECKS:
        message = gettext("You have reached the limit of %(limit)d decks. Delete one to make room.")
        raise ValidationError(message, params={"limit": MOST_DECKS})
    deck = Deck.objects.create(
        owner_id=owner_id, game=game, name_en=_unused(name or gettext("New deck"), names)
    )
    replace_cards(deck, cards)
    return deck


@transaction.atomic
def replace_cards(deck: Deck, cards: Mapping[str, int]) -> None:
    _lock(deck)
    deck.entries.all().delete()
    DeckEntry.objects.bulk_create(
        DeckEntry(deck=deck, card=card, count=cards[card.slug])
        for card in Card.objects.filter(slug__in=cards)
    )


@transaction.atomic
def add_card(deck: Deck, slug: str) -> None:
    """Add one copy, even beyond a format's limits: the builder explains those, and does not enforce them."""
    _lock(deck)
    card = Card.objects.filter(slug=slug).first()
    if not (card and is_playable(card, deck.game)):
        raise ValidationError(gettext("That card cannot be added to this deck."))
    if deck.entries.aggregate(size=Sum("count", default=0))["size"] >= MOST_CARDS:
        raise ValidationError(
            gettext("A deck can hold at most %(limit)d cards."), params={"limit": MOST_CARDS}
        )
    entry = deck.entries.filter(card=card).first() or DeckEntry(deck=deck, card=card, count=0)
    entry.count += 1
    entry.save()


@transaction.atomic
def remove_card(deck: Deck, slug: str) -> None:
    _lock(deck)
    entry = deck.entries.filter(card__slug=slug).first()
    if entry and entry.count > 1:
        entry.count -= 1
        entry.save()
    elif entry:
        entry.delete()


@transaction.atomic
def rename(deck: Deck, name: str) -> None:
    _lock(deck)
    Deck.objects.filter(pk=deck.pk).update(name_en=name)


def set_shared(deck: Deck, *, shared: bool) -> None:
    """Share the deck, or make it private. That is no edit, so the time of its last edit stays."""
    if not Deck.objects.filter(pk=deck.pk).update(shared=shared):
        raise no_such_deck()


@transaction.atomic
def delete(deck: Deck) -> None:
    _lock(deck)  # Otherwise another tab could add an entry after the entries have been deleted.
    deck.delete()


def no_such_deck() -> NotFoundError:
    """Return the error for a deck that is gone, which must not be told from somebody else's private one."""
    return NotFoundError(gettext("This deck has been deleted, or it is another player’s."))


def _lock(deck: Deck) -> None:
    """Lock the deck by writing the time of the edit, so that edits from two tabs take turns."""
    if not Deck.objects.filter(pk=deck.pk).update(updated_at=timezone.now()):
        raise no_such_deck()


def _unused(name: str, taken: list[str]) -> str:
    """Return `name`, numbered if the player already has a deck of that name."""
    endings = ["", *(f" {number}" for number in range(2, MOST_DECKS + 2))]
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name not in taken)
