"""Finding, following and challenging a player."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.lobby.formats import mode_for
from games.lobby.forms import ChallengeForm
from games.lobby.views.start import new_game_page
from games.people import challenges, follows
from games.players.views import account_named
from games.refusals import refusal_added_to, refusal_shown
from oracion_site.web.caching import uncached_page
from oracion_site.web.forms import form_action, form_page, posted
from oracion_site.web.visitors import ensure_user_id

_LONGEST_SEARCH = 60


@uncached_page
def friends(request: HttpRequest) -> HttpResponse:
    viewer = request.user.pk or 0
    text = "".join(filter(str.isprintable, request.GET.get("q", "")[:_LONGEST_SEARCH])).strip()
    followed, online = follows.followed_by(viewer), follows.online_for(viewer)
    context = {
        "text": text,
        "found": follows.search(text) if text else [],
        "followed": sorted(followed, key=lambda player: player.pk not in online),
        "online": online,
    }
    return render(request, "people/friends.html", context)


@form_action("follow")
def follow(request: HttpRequest, username: str) -> HttpResponse:
    player = account_named(username)
    with refusal_shown(request):
        follows.follow(ensure_user_id(request), player.pk)
    return redirect(player if "to_profile" in request.POST else "people:friends")


@form_action("follow")
def unfollow(request: HttpRequest, username: str) -> HttpResponse:
    player = account_named(username)
    follows.unfollow(request.user.pk or 0, player.pk)
    return redirect(player if "to_profile" in request.POST else "people:friends")


@form_page("new-game")
def challenge(request: HttpRequest, username: str) -> HttpResponse:
    player, form = account_named(username), ChallengeForm(posted(request), request.user)
    if form.is_valid():
        with refusal_added_to(form):
            terms, entrant = form.terms(), form.entrant(ensure_user_id(request))
            terms["mode"] = mode_for(rated=terms.pop("rated"))
            return redirect(challenges.challenge(form.cleaned_data["game"], entrant, player.pk, **terms))
    return new_game_page(request, form, request.path, "people/challenge.html", player=player)
