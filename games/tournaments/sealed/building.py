"""Writes sealed pools and decks. A refused edit raises ValidationError, and changes nothing."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from cards import catalogue
from cards.decks.wording import finding_text
from cards.spec import legality
from cards.spec.card import CatalogueCard
from games.tournaments.locking import changing, locked, now
from games.tournaments.models import Entry, Tournament
from games.tournaments.sealed.pools import open_pool
from games.tournaments.sealed.suggestion import suggest

DECK_NAMES = {"en": "Sealed deck", "cs": "Balíček z boosterů", "fr": "Deck scellé"}


class LockedDeckError(ValidationError):
    def __init__(self) -> None:
        super().__init__(gettext("Your deck is locked, and can no longer be changed."))


def open_packs(tournament: Tournament, entry_id: int) -> None:
    """Give an entry its pool, for a caller who holds the tournament. A computer builds at once."""
    if entry := tournament.entries.filter(pk=entry_id, pool=[]).first():
        entry.pool = open_pool(tournament.kind, tournament.packs, list(_cards(tournament).values()))
        entry.deck_names = DECK_NAMES
        entry.save()
        if entry.computer:
            complete_deck(tournament, entry_id)


def complete_deck(tournament: Tournament, entry_id: int) -> None:
    """Lock a deck whose time is up, for a caller who holds the tournament. An illegal one is filled up."""
    if entry := tournament.entries.building().filter(pk=entry_id).first():
        if problems(tournament, entry.deck):
            _fill_up(tournament, entry)
        entry.builds_until = None
        entry.save()


def add_card(tournament_id: str, user_id: int, card_id: str) -> None:
    with _editing(tournament_id, user_id) as entry:
        if entry.deck.count(card_id) >= entry.pool.count(card_id):
            raise ValidationError(gettext("Your packs have no more copies of that card."))
        entry.deck = sorted([*entry.deck, card_id])


def remove_card(tournament_id: str, user_id: int, card_id: str) -> None:
    with _editing(tournament_id, user_id) as entry:
        if card_id in entry.deck:
            entry.deck.remove(card_id)


def fill_up(tournament_id: str, user_id: int) -> None:
    with _editing(tournament_id, user_id) as entry:
        _fill_up(entry.tournament, entry)


def lock_in(tournament_id: str, user_id: int) -> None:
    with changing(tournament_id) as tournament:
        if entry := tournament.entries.building().filter(user=user_id).first():
            if found := problems(tournament, entry.deck):
                raise ValidationError(" ".join(found))
            complete_deck(tournament, entry.pk)


def problems(tournament: Tournament, deck: list[str]) -> list[str]:
    """Return why a deck is not legal. The pool replaces a format's limits on copies and rarities."""
    cards = _cards(tournament)
    held = [(cards[card_id], count) for card_id, count in Counter(deck).items()]
    faults = legality.faults(tournament.kind, held, legality.Limits(tournament.deck_size, len(deck)))
    return [finding_text(fault, {}) for fault in faults]


@contextmanager
def _editing(tournament_id: str, user_id: int) -> Iterator[Entry]:
    """Change a deck in silence, since nobody else may see it."""
    with locked(tournament_id) as tournament:
        if not (entry := tournament.entries.filter(user=user_id, builds_until__gt=now()).first()):
            raise LockedDeckError
        yield entry
        entry.save(update_fields=["deck"])


def _fill_up(tournament: Tournament, entry: Entry) -> None:
    cards = _cards(tournament)
    pool, chosen = ([cards[card_id] for card_id in ids] for ids in (entry.pool, entry.deck))
    entry.deck = sorted(card.id for card in suggest(tournament.kind, pool, tournament.deck_size, chosen))


def _cards(tournament: Tournament) -> dict[str, CatalogueCard]:
    return {card_id: one.spec for card_id, one in catalogue.versions(tournament.cards.values()).items()}
