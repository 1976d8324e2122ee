"""A card's versions, what changed in each, and going back to one."""

from django.contrib import messages
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from cards import catalogue
from cards.admin.pages import card_or_404, log, require, require_view, studio_page
from cards.catalogue.review import problems
from cards.exchange.columns import differences
from cards.models import Card

_PAGE_SIZE = 20


def history(request: HttpRequest, key: str) -> HttpResponse:
    require_view(request)
    card = card_or_404(key)
    newest_first = card.versions.select_related("author").order_by("-number")
    page = Paginator(newest_first, _PAGE_SIZE).get_page(request.GET.get("page"))
    earlier = {
        each.number: each.spec for each in card.versions.filter(number__in=[v.number - 1 for v in page])
    }
    steps = [
        (version, differences(earlier[version.number - 1], version.spec) if version.number > 1 else [])
        for version in page
    ]
    actions = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(Card), object_id=card.pk)
    return studio_page(
        request,
        "history.html",
        f"History of {card.name_en}",
        card=card,
        steps=steps,
        page=page,
        actions=actions.select_related("user")[:_PAGE_SIZE],
    )


@require_POST
def revert(request: HttpRequest, key: str, number: int) -> HttpResponse:
    require(request, "change")
    card = card_or_404(key)
    version = get_object_or_404(card.versions, number=number)
    if found := problems(version.spec):
        messages.error(
            request, f"Version {number} is no longer a valid card. {found[0].field}: {found[0].message}"
        )
        return redirect("admin:cards_card_history", card.pk)
    card = catalogue.store(version.spec, request.user.pk)
    log(request, [card], f"Reverted to version {number}.")
    outcome = "It is a draft until you publish it." if card.has_draft else "That is what was last published."
    messages.success(request, f"“{card.name_en}” is back at version {number}. {outcome}")
    return redirect("admin:cards_card_change", card.pk)
