import sqlite3
from ipaddress import ip_network

import pytest
from django.db import OperationalError, connection
from django.templatetags.static import static

from oracion_site.server.proxies import apply_proxy_headers
from oracion_site.server.static_files import static_version
from oracion_site.web.outages import is_outage


@pytest.mark.parametrize(
    ("peer", "forwarded", "visitor"),
    [
        ("10.0.0.1", "203.0.113.7", "203.0.113.7"),
        ("10.0.0.1", "192.0.2.1, 203.0.113.7, 10.0.0.2", "203.0.113.7"),
        ("::ffff:10.0.0.1", "2001:db8::1", "2001:db8::1"),
        ("10.0.0.1", "192.0.2.1, unknown", "10.0.0.1"),
        ("198.51.100.9", "203.0.113.7", "198.51.100.9"),
    ],
)
def test_only_a_trusted_proxy_is_believed(settings, peer, forwarded, visitor):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    meta = {"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": forwarded, "HTTP_X_FORWARDED_PROTO": "https"}
    apply_proxy_headers(meta)
    assert meta["REMOTE_ADDR"] == visitor
    assert ("HTTP_X_FORWARDED_PROTO" in meta) == ("10.0.0.1" in peer)


def test_another_host_name_is_told_what_to_set_but_may_ask_for_health(client, db):
    assert b"ORACION_HOSTS" in client.get("/", headers={"Host": "other.example"}).content
    assert client.get("/healthz", headers={"Host": "other.example"}).status_code == 200


def test_only_the_present_version_of_a_static_file_is_kept_for_ever(client, db):
    present = client.get(static("css/page.css"))
    assert "immutable" in present["Cache-Control"]
    assert present["Content-Type"].startswith("text/css")
    for path in ("/static/0123456789/css/page.css", "/static/css/page.css"):
        other = client.get(path)
        assert (other.status_code, other["Location"]) == (302, static("css/page.css"))
        assert "no-cache" in other["Cache-Control"]
    missing = client.get(static("css/none.css"))
    assert (missing.status_code, "immutable" in missing.get("Cache-Control", "")) == (404, False)


def test_the_version_follows_the_files(tmp_path):
    versions = []
    for text in ("a {}", "b {}", "a {}"):
        (tmp_path / "page.css").write_text(text)
        versions.append(static_version(tmp_path, ["django"]))
    assert versions[0] == versions[2] != versions[1]


@pytest.mark.parametrize(("headers", "waits"), [({}, True), ({"HX-Request": "true"}, False)])
def test_an_outage_is_answered_with_a_message(client, db, headers, waits):
    def away(*query):
        raise OperationalError("connection refused")

    with connection.execute_wrapper(away):
        response = client.get("/cards/", headers=headers)
        assert client.get("/healthz").status_code == 503
    assert response.status_code == 503
    assert b"cannot reach its database" in response.content
    assert (b"come-back.js" in response.content) == waits


@pytest.mark.parametrize(("query", "outage"), [("BEGIN IMMEDIATE", True), ("SELECT nonsense", False)])
def test_a_wrong_query_is_no_outage(tmp_path, query, outage):
    holder, other = (sqlite3.connect(tmp_path / "db", timeout=0) for _ in range(2))
    holder.execute("BEGIN IMMEDIATE")
    with pytest.raises(sqlite3.OperationalError) as failed:
        other.execute(query)
    error = OperationalError()
    error.__cause__ = failed.value
    assert is_outage(error) == outage
    holder.close()
    other.close()
