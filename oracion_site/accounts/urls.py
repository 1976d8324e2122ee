from django.urls import path
from django.views.generic import TemplateView

from oracion_site.accounts import avatars, resets, views

app_name = "accounts"

urlpatterns = [
    path("", views.overview, name="settings"),
    path("signup/", views.sign_up, name="signup"),
    path("login/", views.log_in_page, name="login"),
    path("logout/", views.log_out, name="logout"),
    path("password/", views.change_password, name="password"),
    path("email/", views.change_email, name="email"),
    path("avatar/", avatars.compose, name="avatar"),
    path("data/", views.download, name="download"),
    path("delete/", views.delete, name="delete"),
    path("reset/", resets.ResetView.as_view(), name="reset"),
    path("reset/sent/", TemplateView.as_view(template_name="accounts/reset_sent.html"), name="reset_sent"),
    path("reset/<uidb64>/<token>/", resets.ResetConfirmView.as_view(), name="reset_confirm"),
]
