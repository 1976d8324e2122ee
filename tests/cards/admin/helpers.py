from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from cards.admin.card_fields import TICKED
from cards.exchange.columns import cells_of


def url(page, *args):
    return reverse(f"admin:cards_{page}", args=args)


def soup(response):
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser")


def form_data(entry, **changes):
    cells = cells_of(entry)
    return cells | {name: cells.get(name, "").split() for name in TICKED} | changes


def as_shown(page):
    """What a browser would send if the form were saved untouched."""
    data = {}
    for control in page.select("#editor input[name], #editor option[selected]"):
        if control.get("type") not in ("radio", "checkbox") or control.has_attr("checked"):
            data.setdefault(control.get("name") or control.parent["name"], []).append(
                control.get("value", "")
            )
    return data


def errors(page):
    return {
        field["id"].removeprefix("field_"): error.text
        for field in page.select(".studio-field")
        for error in field.select(".studio-error p")
    }


def shown(page):
    return {field["id"].removeprefix("field_") for field in page.select(".studio-field:not([hidden])")}


def act(client, action, *cards):
    data = {"action": action, "_selected_action": [card.pk for card in cards]}
    return client.post(url("card_changelist"), data, follow=True)


def preview(client, data, name="cards.csv"):
    return soup(client.post(url("card_import"), {"file": SimpleUploadedFile(name, data)}))


def hidden_fields(page):
    data = {}
    for field in page.select("#content input[type=hidden]:not([name=idempotency_key])"):
        data.setdefault(field["name"], []).append(field.get("value", ""))
    return data


def confirm(client, page, address=None):
    return client.post(address or url("card_import"), hidden_fields(page), follow=True)


def warnings(page):
    return " ".join(warning.text for warning in page.select(".studio-warnings li"))


def notices(response):
    return " ".join(notice.text for notice in soup(response).select(".messagelist li"))
