"""A match, from its first game to its score. The caller holds the tournament."""

from collections.abc import Sequence

from games import play
from games.models import Game, Seat
from games.play.deadlines import NO_SHOW
from games.tournaments import rounds
from games.tournaments.models import Entry, Match, Tournament
from games.tournaments.pairing import KNOCKOUT

UNRATED_MODE, RATED_MODE = "tournament", "rated-tournament"


def play_on(tournament: Tournament, match: Match) -> None:
    """Start the match's next game, unless a player has gone, who then forfeits."""
    if not all(entry.is_playing for entry in match.players):
        forfeit(tournament, match, [entry for entry in match.players if not entry.is_playing])
        return
    brought = {card_id for entry in match.players for card_id in entry.deck}
    is_rated = tournament.rated and not any(entry.computer for entry in match.players)
    match.running_game = play.create_game(
        tournament.kind,
        [play.Entrant.waiting_in(entry) for entry in match.players],
        mode=RATED_MODE if is_rated else UNRATED_MODE,
        clock=tournament.clock,
        listed=tournament.listed,
        first_move_wait=tournament.no_show_wait,
        cards={card_id: tournament.cards[card_id] for card_id in sorted(brought)},
    )
    match.save()
    match.games.add(match.running_game)


def count_game(tournament: Tournament, match: Match, game: Game, seats: Sequence[Seat]) -> None:
    match.running_game = None
    if not match.is_open:  # An organiser decided it a moment ago.
        match.save()
    elif game.reason == NO_SHOW:
        absent = [entry for entry, seat in zip(match.players, seats, strict=True) if seat.score != 1]
        tournament.entries.playing().filter(pk__in=[one.pk for one in absent]).update(
            state=Entry.State.ABSENT
        )
        forfeit(tournament, match, absent)
    else:
        match.first_wins += seats[0].score == 1
        match.second_wins += seats[1].score == 1
        match.draws += seats[0].score == seats[1].score
        if (score := _first_score(tournament, match)) is None:
            play_on(tournament, match)
        else:
            decide(tournament, match, score, 1 - score)


def forfeit(tournament: Tournament, match: Match, losers: Sequence[Entry]) -> None:
    match.forfeited = True
    decide(tournament, match, float(match.first not in losers), float(match.second not in losers))


def decide(tournament: Tournament, match: Match, first_score: float, second_score: float) -> None:
    was_open = match.is_open
    match.first_score, match.second_score = first_score, second_score
    match.save()
    if was_open:
        rounds.end_if_complete(tournament)


def _first_score(tournament: Tournament, match: Match) -> float | None:
    """Return the first player's score, or None while the games that are left could change it."""
    lead = match.first_wins - match.second_wins
    left = max(tournament.best_of - match.first_wins - match.second_wins - match.draws, 0)
    if abs(lead) > left:
        return float(lead > 0)
    return None if left or tournament.system == KNOCKOUT else 0.5
