"""What `simulate` can measure. Each function plays its games, and writes its figures as text or JSON."""

from collections import Counter, defaultdict
from itertools import combinations
from typing import Any

from django.core.management import CommandError

from games.bots.coaching.simulation import count_mistakes
from games.bots.placings import Placings, play_for_places
from games.bots.simulation import play_match, survey_blanks, survey_cards
from games.bots.tally import Tally
from games.journeys.cast import shipped_cast
from games.journeys.characters import site_cast
from games.journeys.rules.difficulty import DIFFICULTIES
from games.journeys.rules.road import NoRoadError
from games.journeys.rules.run import Run
from games.journeys.rules.simulation import Tour, play_journeys, summary
from games.lab import surveys
from games.lab.surveys import percent
from games.management.simulator import Simulator


def match(sim: Simulator) -> None:
    tally = sum((batch.result for batch in sim.run(play_match, [sim.single_match()])), Tally())
    _report(sim, tally, {}, [f"{' against '.join(sim.options['bots'])} scores {percent(tally.score)}"])


def places(sim: Simulator) -> None:
    total = sum((batch.result for batch in sim.run(play_for_places, [sim.single_match()])), Placings())
    sides = range(sim.players)
    wins, from_toss = ([counts[side] for side in sides] for counts in (total.wins, total.wins_from_toss))
    places = [[total.places[side, place + 1] for place in sides] for side in sides]
    names = zip(sim.options["bots"], sim.options["decks"] or [""] * sim.players, strict=True)
    lines = [
        f"{' with '.join(filter(None, name))} has {percent(total.share_of_wins(won))} of the wins; "
        f"places {' / '.join(f'{count:,}' for count in counts_of_places)}"
        for name, won, counts_of_places in zip(names, wins, places, strict=True)
    ]
    shares = ", ".join(percent(total.share_of_wins(won)) for won in from_toss)
    lines.append(f"{total.games:,} games: {total.draws:,} drawn")
    lines.append(f"Shares of the wins, going round from the toss winner: {shares}")
    figures = {"wins": wins, "draws": total.draws, "places": places, "wins_from_toss": from_toss}
    _write_totals(sim, total, figures, lines)


def coach(sim: Simulator) -> None:
    batches = sim.run(count_mistakes, [sim.single_match()])
    found, games = sum((batch.result for batch in batches), Counter[int]()), sim.options["games"]
    figures = {"games": games, "mistakes": [found[0], found[1]], "cpu_seconds": sim.cpu_seconds}
    lines = [
        f"{bot}: {found[side] / games:.2f} mistakes a game" for side, bot in enumerate(sim.options["bots"])
    ]
    sim.write(figures, lines)


def matrix(sim: Simulator) -> None:
    pairs = list(combinations(sim.field.decks, 2))
    results: dict[str, dict[str, Tally]] = {slug: defaultdict(Tally) for slug in sim.field.decks}
    total = Tally()
    for batch in sim.run(play_match, [sim.match([pair]) for pair in pairs]):
        one, other = pairs[batch.match]
        results[one][other] += batch.result
        results[other][one] += batch.result.swapped()
        total += batch.result
    scores = {
        slug: {other: tally.score.value for other, tally in row.items()} for slug, row in results.items()
    }
    width = max(map(len, results)) + 2
    lines = ["".join(f"{slug:>{width}}" for slug in ("", *results)) + "  against the field"]
    for slug, row in scores.items():
        cells = [f"{row[other]:.1%}" if other in row else "-" for other in results]
        overall = sum(results[slug].values(), Tally()).score
        lines.append("".join(f"{cell:>{width}}" for cell in (slug, *cells)) + f"  {percent(overall)}")
    _report(sim, total, {"scores": scores}, lines)


def journeys(sim: Simulator) -> None:
    game, level, picks, seed = (sim.options[name] for name in ("game", "bots", "picks", "seed"))
    cast = (site_cast if sim.options["site"] else shipped_cast)(game)
    difficulties = sorted(set(sim.options["journeys"] or DIFFICULTIES))
    tours = [Tour(game, each, level[0], picks, cast, sim.field.cards, seed) for each in difficulties]
    runs: list[list[Run]] = [[] for _ in tours]
    try:
        for batch in sim.run(play_journeys, tours, "journeys"):
            runs[batch.match] += batch.result
    except NoRoadError:
        raise CommandError("There are no opponents or no starting decks for journeys.") from None
    results = dict(zip(difficulties, map(summary, runs), strict=True))
    lines = []
    for difficulty, result in results.items():
        share = Tally(wins=result["cleared"], losses=result["journeys"] - result["cleared"]).score
        lines.append(
            f"Difficulty {difficulty}: {level[0]} with {picks} picks clears {percent(share)} "
            f"of {result['journeys']:,} journeys, in {result['games']:,} games"
        )
    sim.write({"difficulties": results, "cpu_seconds": sim.cpu_seconds}, lines)


def survey(sim: Simulator) -> None:
    slugs, blanks = list(sim.field.decks), sim.options["blanks"]
    batches = sim.run(
        survey_blanks if blanks else survey_cards, [sim.match([(each, each) for each in slugs])]
    )
    tallies = surveys.gather((batch.result for batch in batches), slugs)
    effects = (surveys.effects_of_keeping if blanks else surveys.effects_of_adding)(tallies)
    lines = surveys.best_decks(effects) if blanks else surveys.best_and_worst_decks(tallies)
    sim.write({"games": sim.options["games"], "effects": effects}, lines)


def _report(sim: Simulator, tally: Tally, extra: dict[str, Any], lines: list[str]) -> None:
    lines.append(f"{tally.games:,} games: {tally.wins:,} won, {tally.losses:,} lost, {tally.draws:,} drawn")
    if len(set(sim.options["bots"])) == 1:  # Two levels share their deals, so the margin would not hold.
        lines.append(f"The toss winner scores {percent(tally.toss_winner_score)}")
    _write_totals(sim, tally, {"wins": [tally.wins, tally.losses], "draws": tally.draws, **extra}, lines)


def _write_totals(sim: Simulator, total: Tally | Placings, figures: dict[str, Any], lines: list[str]) -> None:
    counts = {"games": total.games, "decisions": total.decisions, "cpu_seconds": sim.cpu_seconds}
    length, speed = total.decisions / total.games, total.decisions / max(sim.cpu_seconds, 1e-9)
    sim.write(counts | figures, [*lines, f"{length:.1f} decisions a game, {speed:,.0f} a CPU second"])
