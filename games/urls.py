from django.urls import URLPattern, URLResolver, include, path, re_path

from games.chat import views as chat
from games.chat.urls import chat_patterns
from games.coach import views as coach
from games.engine import RULES
from games.game_files import views as files
from games.lab import views as lab
from games.lessons import views as lessons
from games.lobby.views import challenges, lobby, start
from games.players import views as players
from games.views import actions, replay, table

app_name = "games"

_one_game: list[URLPattern | URLResolver] = [
    path("", table.table, name="table"),
    path("move/", actions.move, name="move"),
    path("keep-and-end/", actions.keep_and_end_turn, name="keep_and_end_turn"),
    path("standing-pass/", actions.start_standing_pass, name="start_standing_pass"),
    path("standing-pass/stop/", actions.stop_standing_pass, name="stop_standing_pass"),
    path("concede/", actions.concede, name="concede"),
    path("call-off/", actions.call_off, name="call_off"),
    path("computers/", start.seat_computers, name="seat_computers"),
    path("rematch/", actions.rematch, name="rematch"),
    path("rematch/wait/", actions.wait_for_rematch, name="wait_for_rematch"),
    path("rematch/withdraw/", actions.withdraw_rematch, name="withdraw_rematch"),
    path("randomness/", actions.randomness, name="randomness"),
    path("hurry/<int:move_count>/", actions.hurry, name="hurry"),
    path("hint/", actions.hint, name="hint"),
    path("log/<int:before>/", table.log, name="log"),
    path("piles/<int:seat>/<slug:name>/", table.pile, name="pile"),
    path("fairness/", table.fairness, name="fairness"),
    path("replay/", replay.replay, name="replay"),
    path("replay/piles/<int:seat>/<slug:name>/", replay.pile, name="replay_pile"),
    path("review/", replay.review, name="review"),
    path("coach/", coach.coach, name="coach"),
    path("try-again/<int:at>/", coach.try_again, name="try_again"),
    path("file/", files.game_file, name="file"),
    path("chat/", include(chat_patterns(chat.table_venue, "game_id"))),
]

_challenges = [
    path("quick/", challenges.quick_match, name="quick_match"),
    path("new/", challenges.new_challenge, name="new_challenge"),
    path("<slug:challenge_id>/", challenges.challenge, name="challenge"),
    path("<slug:challenge_id>/withdraw/", challenges.withdraw, name="withdraw"),
    path("<slug:challenge_id>/computer/", challenges.play_computer, name="play_computer"),
]

urlpatterns = [
    path("", lobby.home, name="home"),
    path("games/", lobby.live_games, name="live"),
    path("games/mine/", lobby.own_games, name="own_games"),
    path("games/new/", start.new_game, name="new"),
    re_path(f"^games/exhibition/(?P<kind>{'|'.join(RULES)})/$", start.exhibition, name="exhibition"),
    path("games/try/<slug:slug>/", lab.try_card, name="try_card"),
    path("games/<slug:game_id>/", include(_one_game)),
    path("learn/<slug:kind>/", lessons.start_lesson, name="lesson"),
    path("invitations/<slug:code>/", start.invitation, name="invitation"),
    path("invitations/<slug:code>/decline/", start.decline, name="decline"),
    path("challenges/", include(_challenges)),
    path("blocks/", chat.blocks, name="blocks"),
    path("blocks/<int:block_id>/undo/", chat.unblock, name="unblock"),
    path("players/", players.leaderboard, name="leaderboard"),
    path("players/<str:username>/", players.profile, name="profile"),
]
