"""The balance lab's pages."""

from datetime import date
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST

from cards.admin.pages import found_or_404
from cards.models import Card, Deck
from games.lab import reports
from games.lab.forms import CardReportForm, DeckReportForm
from games.lab.page import ReportPage
from games.models import BalanceReport
from games.refusals import refusal_added_to
from oracion_site.web.forms import posted
from oracion_site.web.idempotency import idempotent

_TEMPLATES = "admin/games/balancereport"


@admin.register(BalanceReport)
class BalanceReportAdmin(admin.ModelAdmin[BalanceReport]):
    list_display = ["subject", "finding", "question", "author", "started"]
    list_filter = ["game", "status"]
    list_select_related = ["author", "version"]
    search_fields = ["subject"]

    class Media:
        css = {"all": ["lab/verdict.css"]}

    def has_change_permission(self, request: HttpRequest, obj: BalanceReport | None = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        cancel = self.admin_site.admin_view(require_POST(idempotent(self.cancel_view)))
        return [path("<object_id>/cancel/", cancel, name="games_balancereport_cancel"), *super().get_urls()]

    @method_decorator(idempotent)
    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        if not request.GET.get("card") and not request.GET.get("deck"):
            cards = Card.objects.exclude(latest=None).order_by("game", "name_en").only("game", "name_en")
            decks = Deck.objects.offered_to(request.user.pk).order_by("game", "name_en")
            return self._page(request, "choose.html", "New balance report", cards=cards, decks=decks)
        form, name = _form_for(request)
        if form.is_valid():
            with refusal_added_to(form):
                report = form.start()
                self.log_addition(request, report, "Started.")
                return redirect("admin:games_balancereport_change", report.pk)
        return self._page(request, "start.html", f"New report on {name}", form=form)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        report = found_or_404(BalanceReport.objects.all(), object_id)
        template = "live.html" if "live" in request.GET else "report.html"
        return self._page(request, template, str(report), report=report, page=ReportPage(report))

    def cancel_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        report = found_or_404(BalanceReport.objects.all(), object_id)
        if reports.cancel(report):
            self.log_change(request, report, "Cancelled.")
        else:
            messages.warning(request, "The report had already ended.")
        return redirect("admin:games_balancereport_change", report.pk)

    @admin.display
    def finding(self, report: BalanceReport) -> str:
        return render_to_string(f"{_TEMPLATES}/finding.html", {"report": report, "page": ReportPage(report)})

    @admin.display(description="measured")
    def question(self, report: BalanceReport) -> str:
        if report.version:
            return f"Version {report.version.number} in {report.plan.lineups[0].name}"
        return "The deck"

    @admin.display(ordering="created_at")
    def started(self, report: BalanceReport) -> date:
        return timezone.localdate(report.created_at)

    def _page(self, request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
        context |= self.admin_site.each_context(request) | {"title": title, "opts": self.opts}
        return render(request, f"{_TEMPLATES}/{template}", context)


def _form_for(request: HttpRequest) -> tuple[CardReportForm | DeckReportForm, str]:
    """Return the form and the name of its subject. The address may suggest a value for each field."""
    data, initial = posted(request), request.GET.dict()
    if key := request.GET.get("card"):
        card = found_or_404(Card.objects.exclude(latest=None), key)
        return CardReportForm(card.latest, request.user.pk, data, initial=initial), card.name_en
    deck = found_or_404(Deck.objects.offered_to(request.user.pk), request.GET["deck"], "[A-Za-z0-9]+")
    return DeckReportForm(deck, request.user.pk, data, initial=initial), deck.name_en
