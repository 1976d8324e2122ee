"""Which decks a game admits."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext

from cards import decks
from cards.models import Card, Format
from cards.spec import legality
from games.models import Game
from games.play.errors import PlayError


def check_still_legal(game: Game, lists: Sequence[list[str]]) -> None:
    """Since these decks were brought, staff may have retired or banned a card."""
    if not all(are_legal(lists, game.policy.format(game.kind))):
        raise PlayError(gettext("A deck of this game is no longer legal. Start a new game instead."))


def are_legal(lists: Sequence[list[str]], rules: Format) -> Iterator[bool]:
    """Whether each list of card ids is legal now. The number of queries does not depend on the lists."""
    playable = Card.objects.playable().filter(slug__in=set().union(*lists))
    specs = {version.spec.id: version.spec for version in decks.published_versions(playable)}
    limits = decks.limits(rules)
    for counts in map(Counter, lists):
        cards = [(specs[card_id], count) for card_id, count in counts.items() if card_id in specs]
        yield not legality.faults(rules.game, cards, limits, list(counts.keys() - specs.keys()))
