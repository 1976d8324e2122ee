"""Stores what the engine did, and works out who is waited for next."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from cards.models import Card
from games.engine import RULES, RULES_FOR_MORE
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.fair import Draw, FairChance
from games.engine.handicap import Handicap
from games.engine.shortcuts import PASS, ends_standing_pass
from games.engine.storage import dump
from games.models import Game, Move, Seat
from games.modes import Step
from games.play.clocks import run_clocks
from games.play.endings import finish
from games.play.locking import LockedGame
from games.play.pace import computer_pause
from games.play.pinned import pinned, position_of
from games.play.snapshot import RECENT_MOVES

LONGEST_IDLE = timedelta(days=7)  # Without a clock.


def step_due(game: Game, table: Any) -> Step | None:
    """What the game's script asks for. If an upgrade has changed the script, the game goes on without it."""
    step = game.policy.step(game.kind, game.move_count)
    return step if step and step.move in RULES[game.kind].legal_moves(table, step.seat) else None


def deal(locked: LockedGame) -> None:
    """Pins each card as it is published now (H13, H14), unless the game came with a version of it."""
    game = locked.game
    brought = {card_id for seat in locked.seats for card_id in (*seat.deck, *seat.in_play)}
    in_decks = Card.objects.filter(slug__in=brought)
    game.cards = {
        slug: str(version) for slug, version in in_decks.values_list("slug", "published")
    } | game.cards
    game.status = Game.Status.PLAYING
    cards, chance = pinned(game.cards.values()).cards, game.policy.chance(game, locked.seats, None)
    if game.position:  # It goes on from where another game stood.
        record(locked, None, "", position_of(game), [], chance)
        return
    handicaps = {
        seat.index: Handicap(tuple(cards[card_id] for card_id in seat.in_play), seat.behind)
        for seat in locked.seats
        if seat.in_play or seat.behind
    }
    table, events = RULES[game.kind].start(
        [[cards[card_id] for card_id in seat.deck] for seat in locked.seats], chance, handicaps
    )
    record(locked, None, "", table, events, chance)


def record(
    locked: LockedGame, mover: Seat | None, move: str, table: Any, events: Sequence[Event], chance: Chance
) -> None:
    game, rules = locked.game, RULES[locked.game.kind]
    if mover:
        mover.moves_made += 1
    if move:
        game.move_count += 1
    draws: list[Draw] = []
    if isinstance(chance, FairChance):
        draws, game.stream_at = chance.draws, chance.at
    game.position = dump(table)
    game.recent = [*game.recent, dump(events)][-RECENT_MOVES:]
    Move.objects.create(
        game=game,
        number=game.move_count,
        seat=mover.index if mover else None,
        move=move,
        events=game.recent[-1],
        position=game.position,
        draws=dump(draws),
    )
    if outcome := rules.outcome(table):
        finish(locked, outcome)
        return
    if len(locked.seats) > 2:
        for seat, place in zip(locked.seats, RULES_FOR_MORE[game.kind].places(table), strict=True):
            seat.place = place
    step = step_due(game, table)
    game.to_move = [step.seat] if step else list(rules.to_move(table))
    for seat in locked.seats:
        seat.standing_pass = seat.standing_pass and not ends_standing_pass(events, seat.index)
    computer_is_next = any(_server_moves_for(locked.seats[index], table) for index in game.to_move)
    pause = computer_pause(events, in_a_hurry=people_are_out(locked.seats))
    game.computer_moves_at = locked.now + pause if computer_is_next else None
    game.expires_at = locked.now + LONGEST_IDLE
    run_clocks(locked, mover, events)


def people_are_out(seats: Sequence[Seat]) -> bool:
    """Whether the game had people, and only computers are left to finish it."""
    people = [seat for seat in seats if not seat.computer]
    return bool(people) and all(seat.place for seat in people)


def _server_moves_for(seat: Seat, table: Any) -> bool:
    if seat.standing_pass:
        return PASS in RULES[seat.game.kind].legal_moves(table, seat.index)
    return bool(seat.computer)
