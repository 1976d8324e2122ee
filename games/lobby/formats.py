"""The mode and format of a game that people arrange themselves, which is casual or rated."""

from collections import defaultdict
from collections.abc import Iterable

from cards.models import Format
from games.models import Challenge
from games.modes import CASUAL, RATED, policy_of
from games.play.formats import are_legal


def mode_for(*, rated: bool) -> str:
    return RATED if rated else CASUAL


def format_for(kind: str, *, rated: bool) -> Format:
    return policy_of(mode_for(rated=rated)).format(kind)


def with_illegal_decks(challenges: Iterable[Challenge]) -> set[str]:
    """Return the ids of the challenges whose decks are no longer legal. A quick match needs Standard."""
    by_format: dict[tuple[str, bool], list[Challenge]] = defaultdict(list)
    for challenge in challenges:
        by_format[challenge.kind, challenge.rated is not False].append(challenge)
    illegal: set[str] = set()
    for (kind, rated), alike in by_format.items():
        verdicts = are_legal([one.deck for one in alike], format_for(kind, rated=rated))
        illegal.update(one.pk for one, legal in zip(alike, verdicts, strict=True) if not legal)
    return illegal
