from django.urls import path

from cards import pictures

app_name = "cards"
urlpatterns = [
    path("pictures/subjects/<name>.svg", pictures.serve_subject, name="subject"),
    path("pictures/uploads/<name>", pictures.serve_upload, name="upload"),
]
