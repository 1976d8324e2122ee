"""Begins and ends rounds, and the tournament itself. Whoever writes here holds the tournament."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from random import Random

from games.models import Block, Rating
from games.tournaments.locking import now
from games.tournaments.models import Entry, Match, Tournament
from games.tournaments.pairing import SYSTEMS
from games.tournaments.pairing.field import Field, Pairing, Result
from games.tournaments.pairing.standings import Standing, standings

BREAK = timedelta(seconds=20)  # Between rounds that start by themselves.
# So that an organiser who has gone does not keep the decks secret for ever.
LONGEST_BREAK = timedelta(days=7)


def next_field(tournament: Tournament) -> Field:
    present = dict(tournament.entries.playing().filter(builds_until=None).values_list("pk", "user"))
    entry_of = {user: pk for pk, user in present.items() if user}
    blocks = Block.objects.filter(user__in=entry_of, blocked__in=entry_of).values_list("user", "blocked")
    if tournament.round:
        seeds = list(tournament.entries.exclude(seed=None).order_by("seed").values_list("pk", flat=True))
    else:
        seeds = _by_rating(tournament, present)
    return Field(
        round=tournament.round + 1,
        seeds=seeds,
        present=list(present),
        results=tournament.matches.results(),
        blocks=[(entry_of[one], entry_of[other]) for one, other in blocks],
        lot=f"{tournament.pk} {tournament.round}",
    )


def begin(tournament: Tournament, field: Field, pairings: Sequence[Pairing]) -> None:
    """Store the round's matches, whose games `progress` then starts. With none, the tournament ends early."""
    if not pairings:
        end(tournament, Tournament.Status.OVER if tournament.round else Tournament.Status.CANCELLED)
        return
    if not tournament.round:
        seeded = [Entry(pk=pk, seed=seed) for seed, pk in enumerate(field.seeds, 1)]
        Entry.objects.bulk_update(seeded, ["seed"])
        tournament.rounds = tournament.rounds or SYSTEMS[tournament.system].rounds(len(seeded))
    tournament.round, tournament.next_round_at = field.round, None
    Match.objects.bulk_create(_match(tournament, field, pairing) for pairing in pairings)
    end_if_complete(tournament)


def end_if_complete(tournament: Tournament) -> None:
    if tournament.matches.open().exists():
        return
    if tournament.has_rounds_left:
        call_next(tournament, BREAK)
    else:
        end(tournament, Tournament.Status.OVER)


def call_next(tournament: Tournament, pause: timedelta) -> None:
    tournament.next_round_at = now() + (pause if tournament.automatic else LONGEST_BREAK)


def end(tournament: Tournament, status: Tournament.Status) -> None:
    tournament.status, tournament.finished_at = status, now()
    tournament.builds_until = tournament.next_round_at = None
    tournament.entries.update(builds_until=None)
    if status == Tournament.Status.OVER:
        store_ranks(tournament)


def store_ranks(tournament: Tournament) -> None:
    ranked = [
        Entry(pk=one.player, rank=one.rank, points=one.points)
        for one in standings_of([], tournament.matches.results())
    ]
    Entry.objects.bulk_update(ranked, ["rank", "points"])


def standings_of(waiting: Sequence[int], results: Sequence[Result]) -> list[Standing]:
    """Rank all who have a result, and those who still wait for their first."""
    played = (player for result in results for player, _, _ in result.sides())
    return standings(sorted({*waiting, *played}), results)


def _by_rating(tournament: Tournament, present: Mapping[int, int | None]) -> list[int]:
    """Return the entries with the best rated first. Lots decide between equals."""
    rated = Rating.objects.filter(user__tournament_entries__tournament=tournament, kind=tournament.kind)
    ratings: dict[int | None, float] = dict(rated.values_list("user", "mu"))
    drawn = Random(tournament.pk).sample(sorted(present), len(present))
    return sorted(drawn, key=lambda pk: -ratings.get(present[pk], Rating.START))


def _match(tournament: Tournament, field: Field, pairing: Pairing) -> Match:
    table, first, second = pairing
    match = Match(tournament=tournament, round=field.round, table=table, first_id=first, second_id=second)
    if second is None:
        match.forfeited = first not in field.present
        match.first_score, match.second_score = float(not match.forfeited), 0
    return match
