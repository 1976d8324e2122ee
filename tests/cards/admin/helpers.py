from bs4 import BeautifulSoup
from django.urls import reverse

from cards.exchange.columns import LISTS, cells_of


def url(page, *args):
    return reverse(f"admin:cards_{page}", args=args)


def soup(response):
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser")


def form_data(entry, **changes):
    cells = cells_of(entry)
    return cells | {name: cells.get(name, "").split() for name in LISTS} | changes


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


def notices(response):
    return " ".join(notice.text for notice in soup(response).select(".messagelist li"))
