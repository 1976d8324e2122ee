from functools import partial

from django.urls import include, path

from games.clubs import membership, views

app_name = "clubs"

_MEMBER_CHANGES = {
    "remove": membership.remove,
    "appoint": partial(membership.set_organiser, is_organiser=True),
    "dismiss": partial(membership.set_organiser, is_organiser=False),
}

_one_club = [
    path("", views.page, name="page"),
    path("qr.svg", views.qr_code, name="qr_code"),
    path("tournaments/new/", views.new_club_tournament, name="new_tournament"),
    path("leave/", views.leave, name="leave"),
    path("rename/", views.rename, name="rename"),
    path("replace-invitation/", views.replace_invitation, name="replace_invitation"),
    path("end-season/", views.end_season, name="end_season"),
    path("delete/", views.delete, name="delete"),
    *(
        path(f"members/<int:member_id>/{name}/", views.change_member, {"change": change}, name=name)
        for name, change in _MEMBER_CHANGES.items()
    ),
]

urlpatterns = [
    path("", views.index, name="index"),
    path("join/<slug:invitation>/", views.invitation, name="invitation"),
    path("<slug:club_id>/", include(_one_club)),
]
