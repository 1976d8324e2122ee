"""What a report's page shows."""

from collections import Counter
from functools import cached_property
from urllib.parse import urlencode

from django.urls import reverse

from cards.models import CardVersion
from games.lab import charts
from games.lab.forms import SAMPLES
from games.lab.verdicts import Findings, Verdict
from games.models import BalanceReport


class ReportPage:
    def __init__(self, report: BalanceReport) -> None:
        self.report = report
        self.swap = report.plan.swap
        self.findings = Findings(report.plan, report.tallies)

    @property
    def verdict(self) -> Verdict | None:
        """Give the verdict once the games stop: whoever watched for one would in time see a false one."""
        ended = self.report.status in (BalanceReport.Status.DONE, BalanceReport.Status.CANCELLED)
        return self.findings.measure.verdict if ended and self.report.played else None

    @property
    def sample_to_tell(self) -> int | None:
        needed = self.findings.measure.games_to_tell(self.report.played)
        return next((games for games in SAMPLES if games > needed), None)

    @cached_property
    def gauge(self) -> charts.Gauge:
        return charts.Gauge(self.findings.measure, is_change=bool(self.swap))

    @cached_property
    def heat_map(self) -> list[charts.Row]:
        return (charts.card_heat_map if self.swap else charts.deck_heat_map)(self.findings)

    @property
    def lengths(self) -> list[tuple[str, str, str]]:
        """Return a name, the mean length and its margin, for the subject's games and for those to compare."""
        other = self.findings.tally(1) if self.swap else self.findings.everything
        names = ("With the card", "Without it") if self.swap else ("This deck", "All decks")
        return [
            (name, f"{tally.length.value:.1f}", f"±{tally.length.margin:.1f}")
            for name, tally in zip(names, (self.findings.tally(0), other), strict=True)
        ]

    @property
    def toss(self) -> charts.Figure:
        return charts.Figure(self.findings.everything.toss_winner_score)

    @property
    def reports_ahead(self) -> int:
        return BalanceReport.objects.unfinished().filter(pk__lt=self.report.pk).count()

    @property
    def card(self) -> CardVersion | None:
        return self._versions[self.swap.card] if self.swap else None

    @property
    def replaced(self) -> CardVersion | None:
        return self._versions[self.swap.replaced] if self.swap else None

    @property
    def replaced_name(self) -> str:
        assert self.replaced
        return f"version {self.replaced.number}" if self._compares_versions else self.replaced.spec.name.en

    @property
    def dropped(self) -> list[tuple[CardVersion, int]]:
        return self._counted(self.swap.dropped if self.swap else [])

    @property
    def deck_list(self) -> list[tuple[CardVersion, int]]:
        return self._counted(self.report.plan.lineups[0].versions)

    @property
    def changed_since(self) -> list[str]:
        """Name the cards that staff have given a newer version than the one which played."""
        changed = set()
        for version in self._versions.values():
            if self._compares_versions and version == self.replaced:
                continue  # It was chosen for being older.
            present = version.card.latest if version == self.card else version.card.published
            if present and present.number > version.number and present != self.card:
                changed.add(version.spec.name.en)
        return sorted(changed)

    @property
    def again_url(self) -> str | None:
        """Return the address of the form, filled in as it was for this report."""
        query: dict[str, object] = {"deck": self.report.deck_id or "", "games": self.report.games}
        if self.verdict is Verdict.UNCLEAR:
            query["games"] = max(self.sample_to_tell or 0, self.report.games)
        if self.swap and self.card and self.replaced:
            query |= {
                "card": self.card.card_id,
                "replaced": self.replaced.pk if self._compares_versions else self.replaced.spec.id,
                "copies": self.swap.copies,
            }
        elif not self.report.deck_id:
            return None
        return f"{reverse('admin:games_balancereport_add')}?{urlencode(query)}"

    @property
    def _compares_versions(self) -> bool:
        return bool(self.card and self.replaced and self.card.card_id == self.replaced.card_id)

    @cached_property
    def _versions(self) -> dict[str, CardVersion]:
        pinned = CardVersion.objects.filter(pk__in=self.report.plan.versions)
        return {str(one.pk): one for one in pinned.select_related("card__latest", "card__published")}

    def _counted(self, keys: list[str]) -> list[tuple[CardVersion, int]]:
        counts = Counter(self._versions[key] for key in keys)
        return sorted(counts.items(), key=lambda entry: entry[0].spec.name.en)
