from django.urls import path

from games.views import files

urlpatterns = [path("games/<slug:game_id>/file/", files.game_file, name="file")]
