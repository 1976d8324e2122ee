from copy import deepcopy

from django.contrib.auth import get_user
from django.test import Client

from oracion_site.accounts.models import User
from tests.games.sitting import client_of, new_user, soup

PASSWORD = "seven grey herons"


def account(name="anna", **fields):
    return new_user(name, password=PASSWORD, **fields)


def guest_and_client():
    guest = User.create_guest()
    return guest, client_of(guest)


def sign_up(client, name="anna", password=PASSWORD, **fields):
    fields = {"username": name, "password1": password, "password2": password, **fields}
    return client.post("/accounts/signup/", fields)


def log_in(client, name="anna", password=PASSWORD, address="127.0.0.1", path="/accounts/login/", **fields):
    return client.post(path, {"username": name, "password": password, **fields}, REMOTE_ADDR=address)


def who(client):
    """Whom the site takes this browser for, or None."""
    user = get_user(client)
    return user if user.is_authenticated else None


def errors(response):
    assert response.status_code == 200
    return " ".join(alert.text.strip() for alert in soup(response).select("main [role=alert]"))


def twin_of(client):
    """Return the same browser, as it is if it drops the next answer."""
    twin = Client()
    twin.cookies = deepcopy(client.cookies)
    return twin
