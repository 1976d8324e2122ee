"""What the views of the studio and the balance lab share."""

import re
from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from cards.models import Card


def may(request: HttpRequest, *actions: str) -> bool:
    """Return whether the user may do all of these to cards."""
    return request.user.has_perms([f"cards.{action}_card" for action in actions])


def require(request: HttpRequest, *actions: str) -> None:
    if not may(request, *actions):
        raise PermissionDenied


def require_view(request: HttpRequest) -> None:
    """Refuse a user who may not view cards. As elsewhere in admin, whoever may change may also view."""
    if not may(request, "change"):
        require(request, "view")


def found_or_404(queryset: QuerySet[Any], key: str, pattern: str = "[0-9]{1,18}") -> Any:
    if not re.fullmatch(pattern, key):
        raise Http404
    return get_object_or_404(queryset, pk=key)


def card_or_404(key: str) -> Card:
    card: Card = found_or_404(Card.objects.select_related("latest", "published"), key)
    return card


def studio_page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    context |= {"title": title, "opts": Card._meta}
    return render(request, f"admin/cards/card/{template}", admin.site.each_context(request) | context)


def log(request: HttpRequest, cards: Iterable[Card], message: str, flag: int = CHANGE) -> None:
    LogEntry.objects.log_actions(request.user.pk, list(cards), flag, message)  # type: ignore[arg-type]


def state_of(card: Card) -> str:
    pending = card.published_id and card.has_draft
    return f"{card.get_status_display()}{', with a draft' if pending else ''}"
