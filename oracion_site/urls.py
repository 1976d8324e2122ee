from django.contrib import admin
from django.urls import include, path, re_path

from oracion_site import views
from oracion_site.accounts.logins import merges_guest
from oracion_site.web import fonts

urlpatterns = [
    path("", include("games.urls")),  # First, since most requests are moves.
    path("healthz", views.health, name="health"),
    path("static/<slug:version>/latin/<slug:name>.woff", fonts.serve_font, name="font"),
    re_path("^static/(?:[0-9a-f]{10}/)?(?P<name>.+)$", views.moved_static_file),
    path("accounts/", include("oracion_site.accounts.urls")),
    path("admin/login/", merges_guest(admin.site.login)),
    path("admin/", admin.site.urls),
    path("language/", include("django.conf.urls.i18n")),
    path("journeys/", include("games.journeys.urls")),
    path("", include("games.people.urls")),
    path("clubs/", include("games.clubs.urls")),
    path("tournaments/", include("games.tournaments.urls")),
    path("", include("cards.urls")),
]

handler404 = "oracion_site.web.errors.not_found"
