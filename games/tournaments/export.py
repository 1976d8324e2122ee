"""A tournament's results as CSV, and a user's part in tournaments for their own data."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cards.exchange.tables import guard
from games.tournaments.board import Board
from games.tournaments.models import Entry, Tournament


def pairings_rows(board: Board) -> Iterator[Sequence[Any]]:
    """Yield a row for each player in each round. A match that has not ended has no score."""
    yield "round", "player", "opponent", "score"
    columns = ("round", "first", "second", "first_score", "second_score")
    for number, first, second, *scores in board.tournament.matches.values_list(*columns):
        yield number, board.names.get(first), board.names.get(second), scores[0]
        if second:
            yield number, board.names.get(second), board.names.get(first), scores[1]


def standings_rows(board: Board) -> Iterator[Sequence[Any]]:
    yield "rank", "player", "points", "buchholz", "sonneborn_berger"
    for one in board.standings:
        yield one.rank, board.names[one.player], one.points, one.buchholz, one.sonneborn_berger


def as_csv(rows: Iterable[Sequence[Any]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(map(_cell, row) for row in rows)
    text = file.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Without the mark, Excel garbles accents.


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return guard(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def personal_data(user_id: int) -> dict[str, Any]:
    entries = Entry.objects.filter(user=user_id).select_related("tournament")
    organised = Tournament.objects.filter(organiser=user_id)
    return {
        "tournaments": [_entry(entry) for entry in entries],
        "organised_tournaments": list(
            organised.values("id", "name", "kind", "system", "status", "created_at")
        ),
    }


def _entry(entry: Entry) -> dict[str, Any]:
    results = entry.tournament.matches.of(entry).results()
    return {
        "id": entry.tournament_id,
        "name": entry.tournament.name,
        "state": entry.state,
        "deck": {"name": entry.deck_name, "cards": entry.deck},
        "pool": entry.pool,
        "scores": [
            {"round": result.round, "score": score}
            for result in results
            for player, _, score in result.sides()
            if player == entry.pk
        ],
        "rank": entry.rank,
    }
