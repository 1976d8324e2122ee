"""Makes a form that is sent twice act once.

The form carries `{% idempotency_key %}`, and its view is `@idempotent`. The first answer is kept in the
cache, which all of a site's processes share.
"""

import hashlib
import time
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

View = TypeVar("View", bound=Callable[..., HttpResponse])

FIELD = "idempotency_key"
KEPT_SECONDS = 30  # Short, since without JavaScript the Back button shows a form with its used key.
WAIT_SECONDS = 20  # A repeat holds a thread while it waits for the first answer.
_LOCK_SECONDS = 600
_POLL_SECONDS = 0.05
_SUCCESSES = (204, 302, 303)


class _Answer(NamedTuple):
    response: HttpResponse
    messages: list[Message]
    new_session_key: str | None


def idempotent(view: View) -> View:
    """Answer a repeated POST as the first was answered, without calling the view again.

    Only a success is repeated: a redirect or a 204, with no error message. Apply this outside any
    transaction, so that the first request's work is committed before a repeat is told of it.
    """

    @wraps(view)
    def idempotent_view(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST" or not request.POST.get(FIELD):
            return view(request, *args, **kwargs)
        digest = _digest(request)
        if not _acquire(f"form-lock:{digest}"):
            text = gettext("This form was sent already, and the site is still working on it.")
            return render(request, "site/refusal.html", {"text": text}, status=409)
        try:
            if answer := cache.get(f"form-answer:{digest}"):
                return _repeat(request, answer)
            return _answer_and_keep(request, lambda: view(request, *args, **kwargs), f"form-answer:{digest}")
        finally:
            cache.delete(f"form-lock:{digest}")

    return cast(View, idempotent_view)


def _digest(request: HttpRequest) -> str:
    """Identify the browser, the address and all that was sent.

    A password cannot be guessed from the result, since the site stores neither the key nor the CSRF token.
    """
    files = []
    for field, uploads in request.FILES.lists():
        for upload in uploads:
            files.append((field, upload.name, hashlib.sha256(upload.read()).hexdigest()))
            upload.seek(0)
    sent = (request.META.get("CSRF_COOKIE"), request.get_full_path(), sorted(request.POST.lists()), files)
    return salted_hmac(__name__, ascii(sent), algorithm="sha256").hexdigest()


def _acquire(lock: str) -> bool:
    deadline = time.monotonic() + WAIT_SECONDS
    while not cache.add(lock, True, _LOCK_SECONDS):
        if time.monotonic() >= deadline:
            return False
        time.sleep(_POLL_SECONDS)
    return True


def _answer_and_keep(request: HttpRequest, respond: Callable[[], HttpResponse], key: str) -> HttpResponse:
    old_session_key = request.session.session_key
    response = respond()
    if response.status_code not in _SUCCESSES:
        return response
    waiting = _peek_at_messages(request)
    if all(message.level < messages.ERROR for message in waiting):
        if request.session.modified and not request.session.is_empty():
            request.session.save()  # A repeat may read it before the middleware has saved it.
        session_key = request.session.session_key
        new_session_key = session_key if session_key != old_session_key else None
        cache.set(key, _Answer(response, waiting, new_session_key), KEPT_SECONDS)
    return response


def _repeat(request: HttpRequest, answer: _Answer) -> HttpResponse:
    """Give the first answer's login and messages again, since the browser may have dropped its cookies."""
    if answer.new_session_key and request.session.exists(answer.new_session_key):
        request.session = type(request.session)(answer.new_session_key)
        request.session.modified = True
    others = [message for message in messages.get_messages(request) if message not in answer.messages]
    _add_messages(request, answer.messages + others)
    return answer.response


def _peek_at_messages(request: HttpRequest) -> list[Message]:
    """Return the messages that wait to be shown. Reading them uses them up, so they are added again."""
    waiting = list(messages.get_messages(request))
    _add_messages(request, waiting)
    return waiting


def _add_messages(request: HttpRequest, added: list[Message]) -> None:
    for message in added:
        messages.add_message(request, message.level, message.message, message.extra_tags or "")
