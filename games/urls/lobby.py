from django.urls import path, re_path

from games.engine import RULES
from games.views import challenges, chat, lobby, start, try_card

_LINE = "games/<slug:game_id>/chat/<int:line_id>"

urlpatterns = [
    path("", lobby.home, name="home"),
    path("games/", lobby.live_games, name="live"),
    path("games/new/", start.new_game, name="new"),
    re_path(f"^games/exhibition/(?P<kind>{'|'.join(RULES)})/$", start.exhibition, name="exhibition"),
    path("games/try/<slug:slug>/", try_card.try_card, name="try_card"),
    path("invitations/<slug:code>/", start.invitation, name="invitation"),
    path("challenges/quick/", challenges.quick_match, name="quick_match"),
    path("challenges/new/", challenges.new_challenge, name="new_challenge"),
    path("challenges/<slug:challenge_id>/", challenges.challenge, name="challenge"),
    path("challenges/<slug:challenge_id>/withdraw/", challenges.withdraw, name="withdraw"),
    path("challenges/<slug:challenge_id>/computer/", challenges.play_computer, name="play_computer"),
    path("games/<slug:game_id>/chat/", chat.chat, name="chat"),
    path("games/<slug:game_id>/chat/mute/", chat.set_muted, {"muted": True}, name="mute"),
    path("games/<slug:game_id>/chat/unmute/", chat.set_muted, {"muted": False}, name="unmute"),
    path(f"{_LINE}/block/", chat.object_to_line, {"how": "block"}, name="block"),
    path(f"{_LINE}/report/", chat.object_to_line, {"how": "report"}, name="report"),
    path("blocks/", chat.blocks, name="blocks"),
    path("blocks/<int:block_id>/undo/", chat.unblock, name="unblock"),
]
