"""The page where a player composes their avatar."""

from functools import lru_cache
from random import Random
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards import glass
from cards.faces.stained_glass import portrait_url
from cards.glass.avatars import FEATURES, avatar_features, avatar_line, random_features
from games.play.handover import show_new_name
from oracion_site.accounts.avatar_labels import FEATURE_LABELS, WORD_LABELS
from oracion_site.accounts.models import User
from oracion_site.web.idempotency import idempotent
from oracion_site.web.rate_limits import count_request
from oracion_site.web.visitors import is_stale, say_login_has_ended

# Thumbnails put the player's head on this figure, so that no hat hides the hair and few choices change them.
_PLAIN_FIGURE = avatar_features(glass.parse("glass:cup-window tunic man/tan calm cropped/brown"))
_HEAD = ("face", "skin", "hair", "hair_colour")


class AvatarForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, words in FEATURES.items():
            self.fields[name] = forms.ChoiceField(
                label=FEATURE_LABELS[name],
                choices=[(word, WORD_LABELS[word]) for word in words],
                required="" not in words,
                widget=forms.RadioSelect,
            )


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@idempotent
def compose(request: HttpRequest) -> HttpResponse:
    """Show the avatar that the form or the address describes, or else the stored one. Only Save stores it."""
    user, posted = request.user, request.method == "POST"
    if not isinstance(user, User) or is_stale(request):
        if posted:
            say_login_has_ended(request)
        else:
            messages.info(request, gettext("To choose an avatar, log in, or first play a game as a guest."))
        return redirect_to_login(request.get_full_path())
    if not posted and "shuffle" in request.GET:
        return redirect(reverse("accounts:avatar", query=random_features(Random())))
    stored = avatar_features(glass.parse(user.avatar_line))
    form = AvatarForm(request.POST if posted else stored | request.GET.dict())
    if form.is_valid() and posted:
        if "preview" in request.POST:
            return redirect(reverse("accounts:avatar", query=form.cleaned_data))
        count_request(request, "account")
        user.avatar = avatar_line(form.cleaned_data)
        user.save(update_fields=["avatar"])
        show_new_name(user.pk)
        messages.success(request, gettext("Your avatar is saved."))
        return redirect("accounts:settings")
    shown = stored | form.cleaned_data
    head = {name: shown[name] for name in _HEAD}
    context = {
        "form": form,
        "preview": portrait_url(avatar_line(shown)),
        "groups": [
            (form[name], zip(form[name], _thumbnails(name, **head), strict=True)) for name in FEATURES
        ],
    }
    return render(request, "accounts/avatar.html", context)


@lru_cache(maxsize=1024)
def _thumbnails(feature: str, **head: str) -> list[str]:
    return [portrait_url(avatar_line(_PLAIN_FIGURE | head | {feature: word})) for word in FEATURES[feature]]
