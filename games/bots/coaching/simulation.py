"""How many mistakes the coach finds in games between computer players."""

from collections import Counter
from random import Random

from games.bots.coaching.judging import judge, share_of_effort
from games.bots.levels import choose_move
from games.bots.sight import Sight
from games.bots.simulation import Match
from games.engine import RULES
from games.engine.chance import FastChance


def count_mistakes(match: Match, numbers: range) -> Counter[int]:
    """Return the mistakes of each side, by the index of its level in the match."""
    found: Counter[int] = Counter()
    rules = RULES[match.game]
    for number in numbers:
        random = Random(f"{match.seed}:{number}:coach")
        chance, sides = FastChance(Random(random.getrandbits(64))), (number % 2, 1 - number % 2)
        decks = [match.pairings[number // 2 % len(match.pairings)][side] for side in sides]
        table, made = rules.start(decks, chance)[0], []
        while seats := rules.to_move(table):
            seat = seats[0]
            view, moves = rules.view(table, (seat,)), rules.legal_moves(table, seat)
            sight = Sight(match.game, seat, view, moves, decks[seat], match.catalogue)
            move = choose_move(match.levels[sides[seat]], sight, random)
            rules.apply(table, seat, move, chance)
            made.append((sight, move))
        counts = Counter(sight.seat for sight, _ in made)
        for sight, move in made:
            if len(sight.moves) > 1:
                verdict = judge(sight, move, random, share_of_effort(counts[sight.seat]))
                found[sides[sight.seat]] += bool(verdict.better)
    return found
