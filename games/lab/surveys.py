"""What each card adds to a starter deck, from the tallies of a survey, as `simulate` reports it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from games.bots.simulation import WITHOUT
from games.bots.tally import Estimate, Tally

Tallies = Mapping[str, Mapping[str, Tally]]  # By card, and then by deck.
Effects = dict[str, dict[str, Estimate]]


def gather(results: Iterable[Mapping[tuple[int, str], Tally]], slugs: Sequence[str]) -> Tallies:
    tallies: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))
    for result in results:
        for (host, card), tally in result.items():
            tallies[card][slugs[host]] += tally
    return tallies


def effects_of_adding(tallies: Tallies) -> Effects:
    usual = _by_deck(tallies)
    return {
        card: {slug: tally.score.minus(usual[slug].score) for slug, tally in sorted(row.items())}
        for card, row in sorted(tallies.items())
    }


def effects_of_keeping(tallies: Tallies) -> Effects:
    """Compare each deck's games in which it had a card with those in which that card was blank."""
    return {
        card: {
            slug: tally.score.minus(blanked[slug].score)
            for slug, tally in sorted(row.items())
            if slug in blanked
        }
        for card, row in sorted(tallies.items())
        if (blanked := tallies.get(WITHOUT + card))
    }


def best_and_worst_decks(tallies: Tallies) -> Iterator[str]:
    yield "Change of score with two copies, against two of an average card: overall, best and worst deck"
    effects = effects_of_adding(tallies)
    overall = {
        card: sum(row.values(), Tally()).score.minus(Estimate(0.5, 0)) for card, row in tallies.items()
    }
    for card in sorted(effects, key=lambda card: overall[card], reverse=True):
        ranked = sorted(effects[card].items(), key=lambda item: item[1], reverse=True)
        ends = "".join(f"{percent(effect, '+'):>16} {slug:<14}" for slug, effect in (ranked[0], ranked[-1]))
        yield f"{card:<26}{percent(overall[card], '+'):>14}{ends}".rstrip()


def best_decks(effects: Effects) -> Iterator[str]:
    yield "Score with a card, less that with blanks in its place, in the deck where it does most"
    best = [
        (*max((effect, slug) for slug, effect in row.items()), card) for card, row in effects.items() if row
    ]
    for effect, slug, card in sorted(best, reverse=True):
        yield f"{card:<26}{percent(effect, '+'):>14} {slug}"


def percent(estimate: Estimate, sign: str = "") -> str:
    return f"{estimate.value:{sign}.1%} ± {estimate.margin * 100:.1f}"


def _by_deck(tallies: Tallies) -> dict[str, Tally]:
    totals: dict[str, Tally] = defaultdict(Tally)
    for row in tallies.values():
        for slug, tally in row.items():
            totals[slug] += tally
    return totals
