from django.contrib import admin
from django.urls import include, path

from oracion_site import views

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("admin/", admin.site.urls),
    path("language/", include("django.conf.urls.i18n")),
    path("", include("cards.urls")),
    path("", include("games.urls")),
]
