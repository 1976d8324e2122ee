import pytest

from games.bots.simulation import play_match
from games.lab import running
from tests.games.lab.helpers import fresh, make_field


@pytest.fixture
def field(db):
    make_field()


@pytest.fixture
def run(field, monkeypatch):
    """Run a report's task in this process, calling `between` after each round that is stored."""

    def run(report, between=lambda: None):
        def play_rounds(matches, numbers):
            for start in range(0, len(numbers), 20):
                yield [play_match(match, numbers[start : start + 20]) for match in matches]
                between()

        monkeypatch.setattr(running, "play_rounds", play_rounds)
        running.run_report.call(report.pk)
        return fresh(report)

    return run
