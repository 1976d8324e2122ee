"""Which decks a game admits."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext

from cards import decks
from cards.models import Card, Format
from cards.spec import legality
from games.models import Game, Seat
from games.play.errors import PlayError


def format_for(kind: str, *, rated: bool) -> Format:
    return Format.objects.get(game=kind, slug=Format.STANDARD if rated else Format.OPEN)


def check_still_legal(game: Game, seats: Iterable[Seat]) -> None:
    """Since these decks were brought, staff may have retired or banned a card."""
    rules = format_for(game.kind, rated=game.rated)
    if not all(_is_legal(seat.deck, rules) for seat in seats):
        raise PlayError(gettext("A deck of this game is no longer legal. Start a new game instead."))


def _is_legal(deck: list[str], rules: Format) -> bool:
    counts = Counter(deck)
    playable = decks.published_versions(Card.objects.playable().filter(slug__in=counts))
    cards = [(version.spec, counts.pop(version.spec.id)) for version in playable]
    return not legality.faults(rules.game, cards, decks.limits(rules), list(counts))
