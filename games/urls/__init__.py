from games.urls import actions, files, lobby, players, table

app_name = "games"

# The lobby's come first, since "games/new/" also looks like a table's address.
urlpatterns = [
    *lobby.urlpatterns,
    *actions.urlpatterns,
    *table.urlpatterns,
    *files.urlpatterns,
    *players.urlpatterns,
]
