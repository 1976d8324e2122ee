import pytest

from games.bots.tally import Estimate
from games.lab.charts import Figure, Gauge
from games.lab.page import ReportPage
from games.lab.verdicts import Verdict, card_measure, deck_measure
from tests.cards.samples import published
from tests.games.lab.helpers import HOPELESS, ally, card_report, creature, deck_report, idle_action, make_deck


@pytest.mark.parametrize(
    ("score", "margin", "verdict"),
    [
        (0.60, 0.04, Verdict.STRONG),
        (0.60, 0.06, Verdict.UNCLEAR),
        (0.40, 0.04, Verdict.WEAK),
        (0.40, 0.06, Verdict.UNCLEAR),
        (0.52, 0.02, Verdict.FAIR),
        (0.54, 0.02, Verdict.UNCLEAR),
        (0.46, 0.02, Verdict.UNCLEAR),
        (0.50, 0.10, Verdict.UNCLEAR),
    ],
)
def test_only_a_whole_interval_gives_a_verdict(score, margin, verdict):
    assert deck_measure(Estimate(score, margin)).verdict is verdict


def test_more_copies_may_change_more():
    change = Estimate(0.03, 0.005)
    assert [card_measure(change, copies).verdict for copies in (1, 3)] == [Verdict.STRONG, Verdict.FAIR]


def test_half_the_margin_takes_four_times_the_games():
    assert deck_measure(Estimate(0.57, 0.04)).games_to_tell(100) in (400, 401)


def test_an_interval_is_shown_within_what_is_possible():
    gauge = Gauge(deck_measure(Estimate(1, 0.1)), is_change=False)
    assert (gauge.figure.interval, gauge.low, gauge.high) == ("90.0% to 100.0%", "90.00%", "100.00%")
    assert Figure(Estimate(-0.0001, 0.02), is_change=True).value == "0.0"


def test_an_overpowered_draft_looks_too_strong(run):
    assert ReportPage(run(card_report(creature("Titan", "3d20"), 100))).verdict is Verdict.STRONG


@pytest.mark.slow
def test_a_useless_draft_looks_too_weak(run):
    idle_action("Nap")
    make_deck("Meadow", {"hare": 8, "nap": 7})  # With nothing but Creatures, a bad one could stay in hand.
    gnat = creature("Gnat", "1d6", abilities=HOPELESS)
    assert ReportPage(run(card_report(gnat, 200, "meadow"))).verdict is Verdict.WEAK


@pytest.mark.slow
def test_an_overpowered_ally_looks_too_strong(run):
    assert ReportPage(run(card_report(ally("Giant", 1, 9, 9), 100, "court"))).verdict is Verdict.STRONG


def test_a_small_sample_cannot_tell_a_card_from_its_twin(run):
    assert ReportPage(run(card_report(creature("Twin", "2d6"), 40))).verdict is Verdict.UNCLEAR


def test_a_draft_plays_against_its_own_published_version(run):
    page = ReportPage(run(card_report(creature("Hare", "3d20"), 100)))
    assert (page.card.number, page.replaced_name, page.verdict) == (2, "version 1", Verdict.STRONG)


def test_a_strong_deck_looks_so_from_both_sides(run):
    creature("Titan", "3d20", published)
    make_deck("Giants", {"titan": 15})
    page = ReportPage(run(deck_report(20, "giants")))
    assert page.verdict is Verdict.STRONG
    giants, field, _ = page.heat_map
    assert (giants.cells[1], giants.cells[2].lean, field.cells[1].lean) == (None, "up", "down")
