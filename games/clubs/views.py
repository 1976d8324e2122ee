"""A club's pages and POSTs. To anybody who is not a member, a club does not exist."""

from collections.abc import Callable

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext

from games.clubs import membership
from games.clubs.forms import ClubForm
from games.clubs.models import Club, Membership
from games.clubs.seasons import season_table
from games.refusals import cleaned, refusal_added_to, refusal_shown
from games.tournaments.forms import NicknameForm
from games.tournaments.models import name_of
from games.tournaments.views.common import only_for_organisers
from games.tournaments.views.pages import MOST_LISTED, new_tournament, qr_response
from oracion_site.web.caching import uncached_page
from oracion_site.web.errors import NotFoundError
from oracion_site.web.forms import form_action, form_page, posted, render_form
from oracion_site.web.visitors import ensure_user_id


def _own_membership(request: HttpRequest, club_id: str) -> Membership:
    own = Membership.objects.filter(club=club_id, user=request.user.pk or 0).select_related("club")
    if not (member := own.first()):
        raise membership.no_such_club()
    return member


def _organised(request: HttpRequest, club_id: str) -> Club:
    if not (member := _own_membership(request, club_id)).is_organiser:
        raise only_for_organisers()
    return member.club


@form_page("tournament")
def index(request: HttpRequest) -> HttpResponse:
    form = ClubForm(posted(request), initial={"nickname": getattr(request.user, "nickname", "")})
    if form.is_valid():
        with refusal_added_to(form):
            club = membership.create(user := ensure_user_id(request), form.cleaned_data["name"])
            form.save_nickname(user)
            return redirect(club)
    clubs = Club.objects.filter(memberships__user=request.user.pk or 0).order_by("name")
    return render_form(request, "clubs/index.html", form, clubs=clubs)


@form_page("tournament")
def invitation(request: HttpRequest, invitation: str) -> HttpResponse:
    """A GET joins nobody, since chat programs fetch links to preview them."""
    if not (club := Club.objects.filter(invitation=invitation).first()):
        raise NotFoundError(
            gettext("This invitation has been replaced, or its club deleted. Ask for a new one.")
        )
    if club.memberships.filter(user=request.user.pk or 0).exists():
        return redirect(club)
    form = NicknameForm(posted(request), initial={"nickname": getattr(request.user, "nickname", "")})
    if form.is_valid():
        with refusal_added_to(form):
            membership.join(club.pk, user := ensure_user_id(request))
            form.save_nickname(user)
            return redirect(club)
    return render_form(request, "clubs/invitation.html", form, club=club)


@uncached_page
def page(request: HttpRequest, club_id: str) -> HttpResponse:
    own = _own_membership(request, club_id)
    club = own.club
    seasons = range(1, club.season + 1)
    season = next((one for one in seasons if str(one) == request.GET.get("season")), club.season)
    listed = club.tournaments.for_listing()
    context = {
        "club": club,
        "own": own,
        "members": [(one, name_of(one.user)) for one in club.memberships.select_related("user")],
        "unfinished": listed.unfinished(),
        "finished": listed.filter(season=season).exclude(finished_at=None)[:MOST_LISTED],
        "season": season,
        "seasons": seasons,
        "table": season_table(club, season),
        "link": request.build_absolute_uri(reverse("clubs:invitation", args=[club.invitation])),
    }
    return render(request, "clubs/page.html", context)


@uncached_page
def qr_code(request: HttpRequest, club_id: str) -> HttpResponse:
    club = _organised(request, club_id)
    return qr_response(request, reverse("clubs:invitation", args=[club.invitation]))


@form_page("new-game")
def new_club_tournament(request: HttpRequest, club_id: str) -> HttpResponse:
    club = _organised(request, club_id)
    return new_tournament(request, club=club, season=club.season)


@form_action("tournament")
def leave(request: HttpRequest, club_id: str) -> HttpResponse:
    own = _own_membership(request, club_id)
    with refusal_shown(request):
        membership.remove(club_id, own.user_id)
        return redirect("clubs:index")
    return redirect(own.club)


@form_action("tournament")
def change_member(
    request: HttpRequest, club_id: str, member_id: int, change: Callable[[str, int], None]
) -> HttpResponse:
    club = _organised(request, club_id)
    with refusal_shown(request):
        if not (member := club.memberships.filter(pk=member_id).first()):
            raise ValidationError(gettext("That member has left the club."))
        change(club.pk, member.user_id)
    return redirect(club)


@form_action("tournament")
def rename(request: HttpRequest, club_id: str) -> HttpResponse:
    club = _organised(request, club_id)
    with refusal_shown(request):
        membership.rename(club.pk, cleaned(ClubForm(request.POST))["name"])
    return redirect(club)


@form_action("tournament")
def replace_invitation(request: HttpRequest, club_id: str) -> HttpResponse:
    club = _organised(request, club_id)
    membership.replace_invitation(club.pk)
    messages.success(request, gettext("There is a new invitation link, and the old one no longer works."))
    return redirect(club)


@form_action("tournament")
def end_season(request: HttpRequest, club_id: str) -> HttpResponse:
    club = _organised(request, club_id)
    if request.POST.get("season") == str(club.season):
        with refusal_shown(request):
            membership.end_season(club.pk, club.season)
    return redirect(club)


@form_action("tournament")
def delete(request: HttpRequest, club_id: str) -> HttpResponse:
    club = _organised(request, club_id)
    membership.delete(club)
    messages.success(request, gettext("Deleted “%(name)s”.") % {"name": club})
    return redirect("clubs:index")
