"""All that a tournament's page shows, as plain values that can be compared. No deck is read here."""

from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.utils.translation import gettext

from games.engine import RULES
from games.engine.protocol import SPECTATOR
from games.models import Game, Seat
from games.play.pinned import pinned
from games.play.portraits import portrait_of
from games.tournaments.models import Entry, Match, Tournament, distinct_names
from games.tournaments.organising import with_illegal_decks
from games.tournaments.pairing import KNOCKOUT
from games.tournaments.pairing.standings import Standing
from games.tournaments.rounds import standings_of

_SCORES = {"oracion": "deaths", "amber": "life"}  # What a player's bar at the table shows.


class Status(NamedTuple):
    status: str
    round: int
    rounds: int | None
    players: int
    building: int  # Players whom the first round waits for.
    playing: int  # Matches that the round waits for.
    builds_until: datetime | None
    next_round_at: datetime | None  # None if it waits for an organiser.


class Row(NamedTuple):
    standing: Standing
    name: str
    note: str
    avatar: str
    points: str  # These three are the standing's, written with fractions.
    buchholz: str
    sonneborn_berger: str


class Side(NamedTuple):
    entry: int
    name: str
    score: str  # Empty until the match has ended.
    wins: int
    running: str  # The score of the running game.


class Table(NamedTuple):
    match: int
    sides: tuple[Side, ...]  # One for a bye, and none for a place in a bracket that is still empty.
    is_open: bool = False
    game: str | None = None  # The running game, or else the last one.
    note: str = ""
    shows_wins: bool = False


class Own(NamedTuple):
    """One viewer's place in the tournament, and what they can do."""

    state: str
    is_organiser: bool
    starts_round: int | None  # The round that they can start now.
    entry: int | None = None
    game: str | None = None
    opponent: str = ""
    builds_until: datetime | None = None
    rank: int | None = None

    @property
    def can_withdraw(self) -> bool:
        return self.state in ("entered", "illegal", "building", "bye", "waiting")


class Board:
    """Reads a tournament in a fixed number of queries. Its names are in the language that is active."""

    def __init__(self, tournament: Tournament, round_shown: int = 0, *, with_scores: bool = False) -> None:
        self._scores = running_scores(tournament) if with_scores else {}
        self.tournament, self.round = tournament, round_shown or tournament.round
        self.entries = {entry.pk: entry for entry in tournament.entries.without_cards()}
        self.names = distinct_names(self.entries.values())
        self.organisers, self.illegal = tournament.organisers(), with_illegal_decks(tournament)
        self.results = tournament.matches.results()
        # Rounds that were paired since the tournament was read wait for the next reading.
        paired = tournament.matches.filter(round__lte=tournament.round)
        shown = paired if tournament.system == KNOCKOUT else paired.filter(round=self.round)
        self.matches = list(shown)
        played = Match.games.through.objects.filter(match__in=shown).order_by("pk")
        self._last_games = dict(played.values_list("match", "game"))
        waiting = [pk for pk, entry in self.entries.items() if entry.is_playing and tournament.is_unfinished]
        self.standings = [one for one in standings_of(waiting, self.results) if one.player in self.entries]
        self._by_user = {entry.user_id: entry for entry in self.entries.values() if entry.user_id}
        self._latest = {pk: match for match in self.matches for pk in (match.first_id, match.second_id)}

    @property
    def rounds(self) -> range:
        return range(1, self.tournament.round + 1)

    @property
    def status(self) -> Status:
        tournament = self.tournament
        present = [entry for entry in self.entries.values() if entry.is_playing]
        return Status(
            tournament.status,
            tournament.round,
            tournament.rounds,
            len(present),
            sum(bool(entry.builds_until) for entry in present),
            sum(match.is_open for match in self.matches),
            tournament.builds_until,
            tournament.next_round_at if tournament.automatic else None,
        )

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(map(self._row, self.standings))

    @cached_property
    def tables(self) -> tuple[Table, ...]:
        return tuple(self._table(match) for match in self.matches if match.round == self.round)

    @cached_property
    def bracket(self) -> tuple[tuple[Table, ...], ...]:
        """Return each round of a knockout, with empty places for the matches to come."""
        rounds = (self.tournament.rounds or 0) if self.tournament.system == KNOCKOUT else 0
        known = {(match.round, match.table): self._table(match) for match in self.matches} if rounds else {}
        return tuple(
            tuple(known.get((r, n), Table(0, ())) for n in range(1, 2 ** (rounds - r) + 1))
            for r in range(1, rounds + 1)
        )

    def own(self, user_id: int | None) -> Own:
        tournament, is_organiser = self.tournament, user_id in self.organisers
        is_due = tournament.status == Tournament.Status.OPEN or bool(tournament.next_round_at)
        starts_round = tournament.round + 1 if is_organiser and is_due else None
        if not (user_id and (entry := self._by_user.get(user_id))):
            welcome = "late" if tournament.round else "invited"
            return Own(welcome if tournament.takes_entries else "watching", is_organiser, starts_round)
        match = self._latest.get(entry.pk)
        game = match.running_game_id if match and match.is_open and tournament.is_unfinished else None
        opponent = match and game and (match.first_id if match.second_id == entry.pk else match.second_id)
        return Own(
            "playing" if game else self._state(entry, match),
            is_organiser,
            starts_round,
            entry.pk,
            game,
            self.names[opponent] if isinstance(opponent, int) else "",
            entry.builds_until,
            entry.rank,
        )

    def note_on(self, entry: Entry) -> str:
        if entry.state == Entry.State.ABSENT:
            return gettext("away")
        if entry.state == Entry.State.REMOVED:
            return gettext("removed")
        if not entry.is_playing:
            return gettext("withdrawn")
        return gettext("building") if entry.builds_until else ""

    def _state(self, entry: Entry, match: Match | None) -> str:
        tournament = self.tournament
        if not tournament.is_unfinished:
            return "ended"
        if tournament.system == KNOCKOUT and tournament.round and not _is_through(entry, match):
            return "out"
        if entry.state != Entry.State.PLAYING:
            return entry.state
        if tournament.status == Tournament.Status.OPEN:
            return "illegal" if entry.pk in self.illegal else "entered"
        if entry.builds_until:
            return "building"
        return "bye" if match and match.round == tournament.round and not match.second_id else "waiting"

    def _row(self, standing: Standing) -> Row:
        entry = self.entries[standing.player]
        on_podium = self.tournament.status == Tournament.Status.OVER and standing.rank <= 3
        avatar = portrait_of(Seat(user=entry.user, computer=entry.computer)) if on_podium else ""
        merits = map(in_fractions, (standing.points, standing.buchholz, standing.sonneborn_berger))
        return Row(standing, self.names[entry.pk], self.note_on(entry), avatar, *merits)

    def _table(self, match: Match) -> Table:
        both = zip(
            (match.first_id, match.second_id),
            (match.first_score, match.second_score),
            (match.first_wins, match.second_wins),
            map(str, self._scores.get(match.pk, ("", ""))),
            strict=True,
        )
        sides = tuple(
            Side(pk, self.names[pk], "" if score is None else in_fractions(score), wins, running)
            for pk, score, wins, running in both
            if pk
        )
        note = gettext("corrected") if match.corrected else gettext("forfeit") if match.forfeited else ""
        is_open = match.is_open and self.tournament.is_unfinished
        game = self._last_games.get(match.pk)
        return Table(match.pk, sides, is_open, game, note, bool(game) and self.tournament.best_of > 1)


def in_fractions(points: float) -> str:
    whole, quarters = divmod(round(4 * points), 4)
    return f"{whole or ''}{('', '¼', '½', '¾')[quarters]}" or "0"


def _is_through(entry: Entry, match: Match | None) -> bool:
    return bool(match and (match.first_score if match.first_id == entry.pk else match.second_score) != 0)


def running_scores(tournament: Tournament) -> dict[int, tuple[int, ...]]:
    """Return the score of each match's running game, as a spectator sees it."""
    running = tournament.matches.filter(running_game__status=Game.Status.PLAYING)
    versions = tuple(tournament.cards.values())
    positions = running.values_list("pk", "running_game__position")
    return {pk: _score(tournament.kind, versions, position) for pk, position in positions}


@lru_cache(maxsize=512)
def _score(kind: str, versions: tuple[str, ...], position: str) -> tuple[int, ...]:
    view = RULES[kind].view(pinned(versions).table(kind, position), SPECTATOR)
    return tuple(getattr(player, _SCORES[kind]) for player in view.players)
