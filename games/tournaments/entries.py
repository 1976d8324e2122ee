"""A player enters, withdraws and comes back. A refusal raises ValidationError, and changes nothing."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from games.play import Entrant
from games.tournaments.locking import changing, now
from games.tournaments.models import MOST_PLAYERS, Entry, Tournament
from games.tournaments.pairing import SWISS

MOST_ENTRIES = 20  # Of one user, in unfinished tournaments.


def join(tournament_id: str, user_id: int, brought: Entrant | None) -> None:
    """Enter the user, or take them back. Until the start, entering again changes their deck."""
    with changing(tournament_id) as tournament:
        if not (entry := tournament.entries.filter(user=user_id).first()):
            _check_own_limit(user_id)
            add_entry(tournament, Entry(user_id=user_id), brought)
        elif entry.state == Entry.State.REMOVED:
            raise ValidationError(gettext("An organiser has removed you from this tournament."))
        elif not tournament.is_unfinished:
            raise ValidationError(gettext("This tournament has ended."))
        elif tournament.round and tournament.system != SWISS and not entry.seed:
            raise ValidationError(gettext("This tournament takes no more players."))
        else:
            if brought and tournament.status == Tournament.Status.OPEN:
                _bring(entry, brought)
            entry.state = Entry.State.PLAYING
            entry.save()


def add_entry(tournament: Tournament, entry: Entry, brought: Entrant | None) -> None:
    """Store a new entry, for a caller who holds the tournament."""
    check_takes_entries(tournament)
    check_room(tournament)
    entry.tournament = tournament
    if brought:
        if tournament.cards and not tournament.cards.keys() >= set(brought.deck):
            raise ValidationError(
                gettext("This deck has cards that were not legal when the tournament began.")
            )
        _bring(entry, brought)
    elif tournament.status == Tournament.Status.RUNNING:
        entry.builds_until = tournament.builds_until or now() + tournament.build_time
    entry.save()


def check_takes_entries(tournament: Tournament) -> None:
    if not tournament.takes_entries:
        raise ValidationError(gettext("This tournament takes no more players."))


def check_room(tournament: Tournament) -> None:
    if tournament.entries.exclude(state=Entry.State.REMOVED).count() >= MOST_PLAYERS:
        raise ValidationError(gettext("A tournament has at most %(most)d players.") % {"most": MOST_PLAYERS})


def withdraw(tournament_id: str, user_id: int) -> None:
    """Stop pairing the user. Their running game goes on, since conceding is no side effect (H21)."""
    with changing(tournament_id) as tournament:
        own = tournament.entries.filter(user=user_id).exclude(state=Entry.State.REMOVED)
        if tournament.status == Tournament.Status.OPEN:
            own.delete()
        elif tournament.is_unfinished:
            own.update(state=Entry.State.WITHDRAWN)


def withdraw_everywhere(user_id: int) -> None:
    """Before an account is deleted, so that conceding one game of a match does not start the next."""
    unfinished = Tournament.objects.unfinished().filter(entries__user=user_id)
    for tournament_id in unfinished.order_by("pk").values_list("pk", flat=True):
        withdraw(tournament_id, user_id)


def keep_one_entry(guest_id: int, account_id: int) -> None:
    """Before a guest is merged: where both have entered, the entry that is in play stays theirs."""
    shared = Tournament.objects.filter(entries__user=guest_id).filter(entries__user=account_id)
    for tournament_id in shared.order_by("pk").values_list("pk", flat=True):
        with changing(tournament_id) as tournament:
            _drop_one(tournament, list(tournament.entries.filter(user__in=(guest_id, account_id))))


def _drop_one(tournament: Tournament, both: list[Entry]) -> None:
    def claim(entry: Entry) -> tuple[bool, ...]:
        """Logging in is no way round a removal."""
        played = tournament.matches.of(entry)
        return entry.state == Entry.State.REMOVED, played.open().exists(), entry.is_playing, played.exists()

    for dropped in sorted(both, key=claim)[:-1]:
        if tournament.matches.of(dropped).exists():
            dropped.user = None
            dropped.save()
        else:
            dropped.delete()


def _check_own_limit(user_id: int) -> None:
    entered = Entry.objects.playing().filter(user=user_id, tournament__status__in=Tournament.UNFINISHED)
    if entered.count() >= MOST_ENTRIES:
        text = gettext("You can play in at most %(most)d tournaments at once. Withdraw from one first.")
        raise ValidationError(text % {"most": MOST_ENTRIES})


def _bring(entry: Entry, brought: Entrant) -> None:
    entry.deck, entry.deck_names, entry.source_deck = brought.deck, brought.deck_names, brought.source_deck
