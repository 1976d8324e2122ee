"""What an organiser does. A refusal raises ValidationError, and changes nothing."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext

from cards import decks
from cards.models import Card
from cards.packs.pool import format_pool
from games.play import Entrant
from games.play.formats import are_legal
from games.tournaments import entries, matches, progress, rounds
from games.tournaments.locking import changing, now
from games.tournaments.models import FEWEST_PLAYERS, Entry, Tournament
from games.tournaments.pairing import KNOCKOUT
from games.tournaments.sealed.pools import check_packs
from oracion_site.web.errors import NotFoundError
from oracion_site.web.transactions import write_transaction
from oracion_site.web.visitors import lock_user

MOST_ORGANISED = 10  # Unfinished tournaments of one organiser.
MOST_COMPUTERS = 16


@write_transaction()
def create(organiser_id: int, **terms: Any) -> Tournament:
    """Make a tournament. `terms` are its fields."""
    lock_user(organiser_id)  # Or two requests at once could both take the last free place.
    if Tournament.objects.unfinished().filter(organiser=organiser_id).count() >= MOST_ORGANISED:
        text = gettext("You can run at most %(most)d tournaments at once. Finish or cancel one first.")
        raise ValidationError(text % {"most": MOST_ORGANISED})
    return Tournament.objects.create(organiser_id=organiser_id, due_at=now(), **terms)


def start(tournament_id: str, after_round: int | None = None) -> None:
    """Start the tournament, or its next round. A page names the round that it showed, in case it is stale."""
    with changing(tournament_id) as tournament:
        if not tournament.is_unfinished:
            raise ValidationError(gettext("This tournament has ended."))
        if after_round not in (None, tournament.round):
            return
        if tournament.status == Tournament.Status.OPEN:
            _begin(tournament)
        elif tournament.next_round_at:
            tournament.next_round_at = now()
        elif tournament.round:
            raise ValidationError(gettext("This round is still being played."))
    progress.claim(tournament_id)
    progress.attend(tournament_id)


def end_building(tournament_id: str) -> None:
    """Cut the time for sealed decks short, and call the first round."""
    with changing(tournament_id) as tournament:
        if tournament.builds_until:
            tournament.builds_until = tournament.next_round_at = now()
            tournament.entries.building().update(builds_until=tournament.builds_until)


def add_computers(tournament_id: str, level: str, size: int, starters: Sequence[Entrant]) -> None:
    """Fill the tournament up to `size` players. With constructed decks they take the starters in turn."""
    with changing(tournament_id) as tournament:
        present = tournament.entries.exclude(computer="").count()
        missing = size - tournament.entries.playing().count()
        entries.check_takes_entries(tournament)
        if missing <= 0:
            raise ValidationError(gettext("The tournament already has that many players."))
        if present + missing > MOST_COMPUTERS:
            text = gettext("A tournament has at most %(most)d computer players.")
            raise ValidationError(text % {"most": MOST_COMPUTERS})
        if not (starters or tournament.packs):
            raise ValidationError(
                gettext("No starter deck is legal in this format, so the computer has none.")
            )
        for number in range(present, present + missing):
            brought = None if tournament.packs else starters[number % len(starters)]
            entries.add_entry(tournament, Entry(computer=level), brought)


def remove(tournament_id: str, entry_id: int) -> None:
    """Shut a player out. They forfeit the match that they are playing."""
    with changing(tournament_id) as tournament:
        if not (entry := _unfinished_entry(tournament, entry_id)):
            return
        if entry.computer and not tournament.round:
            entry.delete()
            return
        entry.state = Entry.State.REMOVED
        entry.save()
        if match := tournament.matches.open().of(entry).first():
            matches.forfeit(tournament, match, [entry])


def readmit(tournament_id: str, entry_id: int) -> None:
    with changing(tournament_id) as tournament:
        if (entry := _unfinished_entry(tournament, entry_id)) and entry.state == Entry.State.REMOVED:
            entries.check_room(tournament)
            entry.state = Entry.State.PLAYING
            entry.save()


def correct(tournament_id: str, match_id: int, first_score: float, second_score: float) -> None:
    """Give a match its scores. Rounds that were paired since, and ratings, stay as they are."""
    with changing(tournament_id) as tournament:
        match = tournament.matches.exclude(second=None).filter(pk=match_id).first()
        if not match or tournament.status == Tournament.Status.CANCELLED:
            raise ValidationError(gettext("This match has no result to correct."))
        if (match.first_score, match.second_score) == (first_score, second_score):
            return
        if tournament.system == KNOCKOUT and match.round < tournament.round:
            raise ValidationError(gettext("The bracket has moved on, so this result can no longer change."))
        if tournament.system == KNOCKOUT and first_score == 0.5:
            raise ValidationError(gettext("A knockout match cannot be drawn."))
        match.corrected, match.forfeited = True, False
        matches.decide(tournament, match, first_score, second_score)
        if tournament.status == Tournament.Status.OVER:
            rounds.store_ranks(tournament)


def cancel(tournament_id: str) -> None:
    with changing(tournament_id) as tournament:
        if tournament.status == Tournament.Status.OVER:
            raise ValidationError(gettext("This tournament has ended."))
        rounds.end(tournament, Tournament.Status.CANCELLED)


def delete(tournament_id: str) -> None:
    """Delete a tournament, after calling off its running games. Its finished games stay."""
    with suppress(NotFoundError):
        with suppress(ValidationError):
            cancel(tournament_id)
        progress.attend(tournament_id)
        Tournament.objects.filter(pk=tournament_id).delete()


def leave_tournaments(instance: Any, **signal: Any) -> None:
    """Let the tournaments of a user who is being deleted do without them. A club has other organisers."""
    for pk in instance.organised_tournaments.unfinished().filter(club=None).values_list("pk", flat=True):
        transaction.on_commit(partial(_do_without_organiser, pk))


def with_illegal_decks(tournament: Tournament) -> set[int]:
    """Return the entries whose decks staff have made illegal. That matters only until the start."""
    if tournament.packs or tournament.status != Tournament.Status.OPEN:
        return set()
    lists = dict(tournament.entries.playing().values_list("pk", "deck"))
    verdicts = are_legal(list(lists.values()), tournament.deck_rules)
    return {pk for pk, is_legal in zip(lists, verdicts, strict=True) if not is_legal}


def _begin(tournament: Tournament) -> None:
    if tournament.entries.playing().count() < FEWEST_PLAYERS:
        text = gettext("A tournament needs at least %(fewest)d players. You can fill it up with computers.")
        raise ValidationError(text % {"fewest": FEWEST_PLAYERS})
    if illegal := with_illegal_decks(tournament):
        names = ", ".join(map(str, tournament.entries.without_cards().filter(pk__in=illegal)))
        text = gettext("These players must choose another deck, since theirs is no longer legal: %(names)s.")
        raise ValidationError(text % {"names": names})
    rules = tournament.deck_rules
    allowed = {card.id for card in format_pool(rules)}
    # Somebody who is removed or banned now may be let back in, with the deck that they entered.
    allowed.update(*tournament.entries.values_list("deck", flat=True))
    versions = decks.published_versions(Card.objects.filter(slug__in=allowed))
    tournament.cards = {version.spec.id: str(version.pk) for version in versions}
    tournament.status = Tournament.Status.RUNNING
    if tournament.packs:
        check_packs(tournament.packs, rules)
        tournament.deck_size, tournament.builds_until = rules.fewest_cards, now() + tournament.build_time
        tournament.entries.update(builds_until=tournament.builds_until)
    else:
        tournament.next_round_at = now()


def _unfinished_entry(tournament: Tournament, entry_id: int) -> Entry | None:
    if not tournament.is_unfinished:
        raise ValidationError(gettext("This tournament has ended."))
    return tournament.entries.filter(pk=entry_id).first()


def _do_without_organiser(tournament_id: str) -> None:
    with changing(tournament_id) as tournament:
        tournament.automatic = True
        if tournament.status == Tournament.Status.OPEN:
            rounds.end(tournament, Tournament.Status.CANCELLED)
        elif tournament.next_round_at:
            rounds.call_next(tournament, rounds.BREAK)
