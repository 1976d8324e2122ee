"""Which decks a game admits."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext

from cards import decks
from cards.models import Card, Format
from cards.spec import legality
from games.models import Challenge, Game
from games.modes import CASUAL, RATED, policy_of
from games.play.errors import PlayError


def format_for(kind: str, *, rated: bool) -> Format:
    return policy_of(RATED if rated else CASUAL).format(kind)


def check_still_legal(game: Game, lists: Sequence[list[str]]) -> None:
    """Since these decks were brought, staff may have retired or banned a card."""
    if not all(are_legal(lists, game.policy.format(game.kind))):
        raise PlayError(gettext("A deck of this game is no longer legal. Start a new game instead."))


def with_illegal_decks(challenges: Iterable[Challenge]) -> set[str]:
    """The ids of the challenges whose decks are no longer legal. A quick match needs a Standard deck."""
    by_format: dict[tuple[str, bool], list[Challenge]] = defaultdict(list)
    for challenge in challenges:
        by_format[challenge.kind, challenge.rated is not False].append(challenge)
    illegal: set[str] = set()
    for (kind, rated), alike in by_format.items():
        verdicts = are_legal([one.deck for one in alike], format_for(kind, rated=rated))
        illegal.update(one.pk for one, legal in zip(alike, verdicts, strict=True) if not legal)
    return illegal


def are_legal(lists: Sequence[list[str]], rules: Format) -> Iterator[bool]:
    """Whether each list of card ids is legal now. The number of queries does not depend on the lists."""
    playable = Card.objects.playable().filter(slug__in=set().union(*lists))
    specs = {version.spec.id: version.spec for version in decks.published_versions(playable)}
    limits = decks.limits(rules)
    for counts in map(Counter, lists):
        cards = [(specs[card_id], count) for card_id, count in counts.items() if card_id in specs]
        yield not legality.faults(rules.game, cards, limits, list(counts.keys() - specs.keys()))
