"""Publishing and retiring, for one card or many."""

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import reverse

from cards import catalogue
from cards.admin.confirming import digest
from cards.admin.pages import card_or_404, log, require, studio_page
from cards.catalogue.consequences import consequences
from cards.catalogue.review import problems
from cards.models import Card

_MOST_NAMED = 5


@admin.action(description="Publish the selected cards", permissions=["change"])
def publish_selected(_: object, request: HttpRequest, chosen: QuerySet[Card]) -> HttpResponse | None:
    waiting = [card for card in chosen if card.has_draft or card.status != Card.Status.PUBLISHED]
    if not waiting:
        messages.info(request, "The selected cards are published already.")
        return None
    # A draft was sound when it was saved, but an upgrade may have changed the vocabulary since.
    if unsound := [card for card in waiting if problems(card.newest)]:
        messages.error(request, f"Nothing was published. Open and correct these first: {_names(unsound)}.")
        return None
    warnings = consequences(published=[card.newest for card in waiting])
    if warnings and (page := _ask_first(request, "Publish", waiting, warnings, request.get_full_path())):
        return page
    with transaction.atomic():
        # A draft that was saved since the check is left for its author to publish.
        checked = set(
            Card.objects.select_for_update().filter(latest__in=[card.latest_id for card in waiting])
        )
        catalogue.publish_all(card.slug for card in checked)
        log(request, checked, "Published.")
    if checked:
        messages.success(request, f"Published {len(checked)} card{pluralize(len(checked))}.")
    if skipped := [card for card in waiting if card not in checked]:
        messages.warning(request, f"Not published, since a newer draft was just saved: {_names(skipped)}.")
    return None


@admin.action(description="Retire the selected cards", permissions=["change"])
def retire_selected(_: object, request: HttpRequest, chosen: QuerySet[Card]) -> HttpResponse | None:
    return _retire(request, list(chosen), request.get_full_path())


def retire(request: HttpRequest, key: str) -> HttpResponse:
    require(request, "change")
    card = card_or_404(key)
    back = reverse("admin:cards_card_change", args=[card.pk])
    return _retire(request, [card], back) or redirect(back)


def _retire(request: HttpRequest, chosen: list[Card], back: str) -> HttpResponse | None:
    if not (cards := [card for card in chosen if card.status != Card.Status.RETIRED]):
        messages.info(request, f"The card{pluralize(len(chosen), ' is,s are')} retired already.")
        return None
    slugs = [card.slug for card in cards]
    if page := _ask_first(request, "Retire", cards, consequences(retired=slugs), back):
        return page
    with transaction.atomic():
        catalogue.set_status(slugs, Card.Status.RETIRED)
        log(request, cards, "Retired.")
    messages.success(
        request, f"Retired {len(cards)} card{pluralize(len(cards))}. Publishing brings a card back."
    )
    return None


def _ask_first(
    request: HttpRequest, verb: str, cards: list[Card], warnings: list[str], back: str
) -> HttpResponse | None:
    """Return the page that asks, unless the request confirms these very cards and warnings."""
    shown = digest(([card.latest_id for card in cards], warnings))
    if request.POST.get("confirmed") == shown:
        return None
    return studio_page(
        request,
        "confirm.html",
        f"{verb} {len(cards)} card{pluralize(len(cards))}?",
        verb=verb,
        cards=cards,
        warnings=warnings,
        confirmed=shown,
        selected=request.POST.getlist(ACTION_CHECKBOX_NAME),
        back=back,
    )


def _names(cards: list[Card]) -> str:
    more = len(cards) - _MOST_NAMED
    return ", ".join(card.name_en for card in cards[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
