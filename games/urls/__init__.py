from games.urls import actions, lobby, players, table

app_name = "games"

# The lobby's come first, since "games/new/" also looks like a table's address.
urlpatterns = [*lobby.urlpatterns, *actions.urlpatterns, *table.urlpatterns, *players.urlpatterns]
