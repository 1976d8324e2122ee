"""Posts to a chat, and the page of blocks. A script gets a notice, and the lines by its socket."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from games.chat import actions
from games.chat.conversation import lines_before
from games.chat.forms import BlockForm, LineForm
from games.chat.venues import Venue
from games.models import Block, ChatLine
from games.views.table import snapshot_for
from oracion_site.web.forms import form_action, form_page, posted, render_form
from oracion_site.web.partials import is_partial, notice_html
from oracion_site.web.visitors import ensure_user_id, say_login_has_ended


@form_page("chat")
def chat(request: HttpRequest, venue: Venue) -> HttpResponse:
    """Take a line, or show the chat on a page of its own: without JavaScript a waiting table reloads."""
    if request.method != "POST":
        return render(request, "games/chat/page.html", {"venue": venue})
    form = LineForm(request.POST)
    if not form.is_valid():
        return _refuse(request, venue, str(form.errors["text"][0]))
    actions.say(venue, ensure_user_id(request), form.cleaned_data["text"])
    return _done(request, venue)


@form_action("chat")
def set_muted(request: HttpRequest, venue: Venue, muted: bool) -> HttpResponse:
    actions.set_muted(venue, ensure_user_id(request), muted=muted)
    return _done(request, venue)


@form_action("chat")
def object_to_line(request: HttpRequest, venue: Venue, line_id: int, how: str) -> HttpResponse:
    line = ChatLine.objects.standing().filter(pk=line_id, **venue.fields).select_related("author").first()
    if not (line and line.author) or (line.by_spectator and not venue.hears_spectators(request.user.pk)):
        return _refuse(request, venue, gettext("That line is no longer here."), 404)
    try:
        if how == "block":
            actions.block(ensure_user_id(request), line.author.pk, venue)
            return _done(request, venue, _now_blocked(line.author))
        actions.report(line, ensure_user_id(request))
        return _done(request, venue, gettext("Thank you. The staff will look at this line."))
    except ValidationError as error:
        return _refuse(request, venue, error.messages[0])


@form_page("chat")
def blocks(request: HttpRequest) -> HttpResponse:
    form = BlockForm(posted(request), label_suffix="")
    if form.is_valid():
        other = form.cleaned_data["username"]
        try:
            actions.block(ensure_user_id(request), other.pk)
        except ValidationError as error:
            form.add_error("username", error)
        else:
            messages.success(request, _now_blocked(other))
            return redirect("games:blocks")
    own = Block.objects.filter(user=request.user.pk or 0).select_related("blocked").order_by("-pk")
    reported = next((one for one in own if str(one.pk) == request.GET.get("report")), None)
    lines = reported and lines_before(reported)
    return render_form(request, "games/chat/blocks.html", form, blocks=own, reported=reported, lines=lines)


@require_POST
def unblock(request: HttpRequest, block_id: int) -> HttpResponse:
    if viewer := request.user.pk:
        actions.unblock(viewer, block_id)
    else:
        say_login_has_ended(request)
    return redirect("games:blocks")


def table_venue(request: HttpRequest, game_id: str) -> Venue:
    game = snapshot_for(request, game_id)
    if not game.policy.has_chat:
        raise Http404
    return Venue.at_table(game)


def _now_blocked(user: object) -> str:
    text = gettext("%(name)s is blocked: you will not see their lines, or be paired with them.")
    return f"{text % {'name': user}} {gettext('You can still report them, under “Blocked players”.')}"


def _done(request: HttpRequest, venue: Venue, notice: str = "") -> HttpResponse:
    if is_partial(request):
        return HttpResponse(notice_html(notice))
    if notice:
        messages.success(request, notice)
    if "from_blocks" in request.POST:
        return redirect("games:blocks")
    return redirect(f"{venue.url}chat/" if "alone" in request.POST else venue.url)


def _refuse(request: HttpRequest, venue: Venue, notice: str, status: int = 422) -> HttpResponse:
    if is_partial(request):
        return HttpResponse(notice_html(notice), status=status)
    if "from_blocks" in request.POST:
        messages.error(request, notice)
        return redirect("games:blocks")
    context = {"venue": venue, "chat_notice": notice, "unsent": request.POST.get("text", "")}
    context["page_url"] = f"{venue.url}chat/"
    return render(request, "games/chat/page.html", context, status=status)
