from datetime import UTC, datetime

import pytest

from oracion_site.accounts.models import User


@pytest.fixture
def player(db):
    return User.objects.create_superuser("Ada", date_joined=datetime(2026, 3, 1, 23, 30, tzinfo=UTC))


@pytest.mark.parametrize(
    ("zone", "day"),
    [("Europe/Prague", 2), ("Asia/Calcutta", 2), ("America/Lima", 1), ("Europe", 1), ("../x", 1), ("", 1)],
)
def test_dates_are_in_the_readers_time_zone_or_else_in_utc(client, player, zone, day):
    client.cookies["time_zone"] = zone
    client.force_login(player)
    assert f"March {day}, 2026" in client.get("/players/Ada/").text
    admin_page = client.get(f"/admin/accounts/user/{player.pk}/change/").text
    assert f"March {day}, 2026" in admin_page
    assert "js/time-zone.js" in admin_page
