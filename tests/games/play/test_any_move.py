"""Whatever is posted as a move is made if it is legal, and otherwise refused without a trace."""

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import RULES
from tests.games.sitting import client_of, play_on, post_move, real_table, start_game, stored

WORDS = [
    "play",
    "deploy",
    "pass",
    "keep",
    "ohr",
    "cabal",
    "discard",
    "end",
    "a1",
    "b9",
    "b:",
    "a-1",
    "",
    "\0",
]


@pytest.mark.slow
@pytest.mark.parametrize("kind", RULES)
def test_any_text_as_a_move(shipped, kind):
    game = play_on(start_game(kind), moves=6)
    seat = game.seats.get(index=game.to_move[0])
    client, before = client_of(seat.user), stored(game)
    legal = RULES[kind].legal_moves(real_table(game), seat.index)
    sentences = st.lists(st.sampled_from([*WORDS, *seat.deck]), max_size=4).map(" ".join)
    counts = st.just(seat.moves_made) | st.integers() | st.text(max_size=3)

    @settings(max_examples=120)
    @given(move=st.sampled_from(legal) | sentences | st.text(max_size=300), count=counts)
    def check(move, count):
        with transaction.atomic():
            status = post_move(client, game, move, count).status_code
            if status == 200:
                assert move.strip() in legal
            else:
                assert status in (409, 422)
                assert move not in legal or count != seat.moves_made
                assert stored(game) == before
            transaction.set_rollback(True)

    check()
