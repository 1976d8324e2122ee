from collections import Counter
from functools import cached_property

from django.utils.translation import get_language, gettext

from cards import catalogue
from cards.decks.summary import DeckSummary, Row, Verdict
from cards.models import CardVersion, Deck, Format
from cards.spec.deck_shape import list_order
from games.tournaments.models import Entry
from games.tournaments.sealed.building import problems


class SealedSummary(DeckSummary):
    """What the builder says about a sealed deck, in the versions that its tournament pinned."""

    def __init__(self, entry: Entry) -> None:
        self._entry, tournament = entry, entry.tournament
        self._versions = catalogue.versions(tournament.cards[card_id] for card_id in set(entry.pool))
        rows = [Row(self._versions[card_id], count, False) for card_id, count in Counter(entry.deck).items()]
        sealed = Format(game=tournament.kind, name_en=gettext("Sealed"), fewest_cards=tournament.deck_size)
        super().__init__(Deck(game=tournament.kind), [sealed], rows)

    @cached_property
    def verdicts(self) -> list[Verdict]:
        found = problems(self._entry.tournament, self._entry.deck)
        return [Verdict(self._formats[0], found, found)]

    @property
    def playable(self) -> bool:
        return not self.verdicts[0].problems

    @property
    def tiles(self) -> list[tuple[CardVersion, int, int]]:
        """Return each card of the pool, with its copies in the deck and in the pool."""
        pool = sorted(self._versions.values(), key=lambda version: list_order(version.spec, get_language()))
        return [(one, self.counts.get(one.spec.id, 0), self._entry.pool.count(one.spec.id)) for one in pool]
