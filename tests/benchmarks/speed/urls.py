from django.http import HttpResponse
from django.urls import path

from oracion_site.urls import urlpatterns as site

urlpatterns = [path("empty/", lambda request: HttpResponse()), *site]
