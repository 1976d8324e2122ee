"""Publishing and retiring, for one card or many."""

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from cards import catalogue
from cards.admin.editor import card_or_404
from cards.admin.pages import log, require
from cards.models import Card, Deck
from cards.review import problems

_MOST_NAMED = 5


@admin.action(description="Publish the selected cards", permissions=["change"])
@transaction.atomic
def publish_selected(_: object, request: HttpRequest, chosen: QuerySet[Card]) -> None:
    waiting = [
        card
        for card in chosen.select_related("latest")
        if card.has_draft or card.status != Card.Status.PUBLISHED
    ]
    # A draft was sound when it was saved, but an upgrade may have changed the vocabulary since.
    unsound = [card for card in waiting if not card.latest or problems(card.latest.spec)]
    if unsound:
        names = ", ".join(card.name_en for card in unsound[:_MOST_NAMED])
        messages.error(request, f"Nothing was published. Open and correct these first: {names}.")
        return
    catalogue.publish_all(card.slug for card in waiting)
    log(request, waiting, "Published.")
    messages.success(request, f"Published {len(waiting)} card{pluralize(len(waiting))}.")


@admin.action(description="Retire the selected cards", permissions=["change"])
@transaction.atomic
def retire_selected(_: object, request: HttpRequest, chosen: QuerySet[Card]) -> None:
    cards = list(chosen.exclude(status=Card.Status.RETIRED))
    catalogue.set_status([card.slug for card in cards], Card.Status.RETIRED)
    log(request, cards, "Retired.")
    messages.success(
        request, f"Retired {len(cards)} card{pluralize(len(cards))}. Publishing brings a card back."
    )
    if starters := Deck.objects.starters().filter(entries__card__in=cards).distinct():
        names = ", ".join(deck.name_en for deck in starters)
        messages.warning(
            request, f"These starter decks cannot be played until you replace a retired card: {names}."
        )


@require_POST
def retire(request: HttpRequest, key: str) -> HttpResponse:
    require(request, "change")
    card = card_or_404(key)
    retire_selected(None, request, Card.objects.filter(pk=card.pk))
    return redirect("admin:cards_card_change", card.pk)
