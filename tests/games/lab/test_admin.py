from collections import Counter

import pytest
from django.contrib.auth.models import Group, Permission
from django.urls import reverse
from django_tasks_db.models import DBTaskResult

from cards import catalogue
from cards.catalogue.editors import EDITORS_GROUP, load_editors_group
from cards.models import Card, CardVersion, Deck, Format
from cards.spec.card import Words
from games.lab import planning, reports, running
from games.models import BalanceReport
from tests.cards.admin.helpers import soup
from tests.cards.samples import FOX, drafted, published
from tests.games.lab.helpers import PLAIN, card_report, creature, deck_report, fresh, idle_action, make_deck

NEW = reverse("admin:games_balancereport_add")
LIST = reverse("admin:games_balancereport_changelist")


@pytest.fixture
def user(client, field, django_user_model):
    user = django_user_model.objects.create_user("editor", is_staff=True)
    client.force_login(user)
    return user


@pytest.fixture
def editor(client, user):
    load_editors_group()
    user.groups.add(Group.objects.get(name=EDITORS_GROUP))
    return client


def url(report, page="change"):
    return reverse(f"admin:games_balancereport_{page}", args=[report.pk])


def deck_key(slug):
    return Deck.objects.get(slug=slug).pk


def submit(client, address, **changes):
    """The form as it is offered, but for `changes`."""
    selects = soup(client.get(address)).select("#content select")
    offered = {
        select["name"]: (select.select_one("[selected]") or select.option)["value"] for select in selects
    }
    return client.post(address, offered | changes)


def lineup(report, index):
    return Counter(CardVersion.objects.get(pk=key).spec.id for key in report.plan.lineups[index].versions)


def test_a_cards_page_leads_to_a_queued_report_with_good_defaults(editor):
    card = creature("Titan", "3d20")
    link = soup(editor.get(reverse("admin:cards_card_change", args=[card.pk]))).find(
        "a", string="Balance report"
    )
    response = submit(editor, link["href"])
    report = BalanceReport.objects.get()
    assert (response.url, report.games, report.version) == (url(report), 1000, card.latest)
    assert lineup(report, 0) == {"titan": 3, "hare": 5, "stoat": 6, "otter": 1}
    assert lineup(report, 1) == {"hare": 8, "stoat": 6, "otter": 1}
    assert DBTaskResult.objects.ready().get().args_kwargs["args"] == [report.pk]


def test_a_published_card_is_offered_in_a_deck_that_has_it(editor):
    submit(editor, f"{NEW}?card={Card.objects.get(slug='otter').pk}")
    assert BalanceReport.objects.get().deck.slug == "river"


def test_h18_a_report_that_is_asked_for_twice_is_made_once(editor):
    address = f"{NEW}?deck={deck_key('field')}"
    answers = {submit(editor, address, idempotency_key="report").url for _ in range(2)}
    assert answers == {url(BalanceReport.objects.get())}


@pytest.mark.slow
@pytest.mark.parametrize("with_draft", [False, True])
def test_a_card_is_compared_with_an_earlier_version(editor, run, with_draft):
    card = creature("Hare", "1d6", published)
    if with_draft:
        creature("Hare", "3d20")
    address = f"{NEW}?card={card.pk}"
    first = soup(editor.get(address)).find("option", string="Hare, version 1")["value"]
    submit(editor, address, replaced=first, games=100)
    report = run(BalanceReport.objects.get())
    assert (report.status, report.plan.swap.replaced) == ("done", first)
    ids = [one.id for one in running.matches_of(report)[0].catalogue]
    assert len(ids) == len(set(ids))
    page = editor.get(url(report)).context["page"]
    assert (page.replaced_name, page.changed_since) == ("version 1", [])
    assert first in page.again_url


def test_try_it_passes_over_an_illegal_deck_and_keeps_to_the_format(field):
    Format.objects.update(most_copies=8)
    creature("Otter", "1d6")
    catalogue.set_status(["hare"], Card.Status.RETIRED)
    rules = Format.objects.get(game="oracion")
    assert Counter(planning.trial_deck(Card.objects.get(slug="otter").latest, rules)) == {
        "otter": 8,
        "stoat": 7,
    }
    deck = planning.trial_deck(Card.objects.get(slug="hare").latest, rules)
    assert (len(deck), deck.count("hare")) == (15, 5)


def test_try_it_says_when_no_deck_is_legal(editor):
    catalogue.set_status(["stoat"], Card.Status.RETIRED)
    assert "No legal starter deck" in editor.post(reverse("games:try_card", args=["hare"]), follow=True).text


def test_a_decks_page_leads_to_a_report(editor):
    page = soup(editor.get(reverse("admin:cards_deck_change", args=[deck_key("river")])))
    submit(editor, page.find("a", string="Balance report")["href"], games=100)
    assert [deck.name for deck in BalanceReport.objects.get().plan.lineups] == ["River", "Field"]


def test_both_decks_make_the_same_room_for_extra_copies(editor):
    submit(editor, f"{NEW}?card={creature('Titan', '3d20').pk}", replaced="otter")
    report = BalanceReport.objects.get()
    assert lineup(report, 0) == {"titan": 3, "hare": 6, "stoat": 6}
    assert lineup(report, 1) == {"otter": 3, "hare": 6, "stoat": 6}
    assert "gave up 2 Hare." in " ".join(soup(editor.get(url(report))).text.split())


def test_a_card_that_is_in_the_deck_is_taken_out_for_the_comparison(editor):
    submit(editor, f"{NEW}?card={Card.objects.get(slug='otter').pk}", deck=deck_key("field"), copies=1)
    report = BalanceReport.objects.get()
    assert (lineup(report, 0)["otter"], lineup(report, 1)) == (1, {"hare": 9, "stoat": 6})


def test_run_again_offers_the_same_choices(editor):
    card = creature("Titan", "3d20")
    submit(editor, f"{NEW}?card={card.pk}", deck=deck_key("river"), replaced="hare", copies=2, games=400)
    submit(editor, soup(editor.get(url(BalanceReport.objects.get()))).select_one("#again")["href"])
    first, second = BalanceReport.objects.all()
    assert (first.plan, first.games) == (second.plan, second.games)


@pytest.mark.slow
def test_a_page_follows_a_report_from_waiting_to_its_verdict(editor, run):
    earlier, report, seen = deck_report(20), card_report(creature("Titan", "3d20"), 60), []
    assert "Waiting for 1 earlier report" in soup(editor.get(url(report))).text
    run(earlier)
    run(report, lambda: seen.append(soup(editor.get(url(report), {"live": ""}))))
    assert [page.progress and page.progress["value"] for page in seen] == ["20", "40", None]
    assert "no verdict yet" in seen[1].text
    page = soup(editor.get(url(report)))
    assert page.select_one(".lab-verdict").text == "Looks too strong"
    assert [len(row.select("td")) for row in page.select(".lab-heat tbody tr")] == [3, 3, 3]
    assert all("±" in figure.text for figure in page.select(".lab-heat td, .lab-figures dd"))
    assert "Looks too strong" in soup(editor.get(LIST)).text


def test_an_editor_cancels_and_deletes(editor):
    report = deck_report(100)
    assert editor.get(url(report, "cancel")).status_code == 405
    assert "Cancelled after 0 of 100 games" in editor.post(url(report, "cancel"), follow=True).text
    assert "already ended" in editor.post(url(report, "cancel"), follow=True).text
    editor.post(url(report, "delete"), {"post": "yes"})
    assert "There is no report yet" in editor.get(LIST).text


def test_names_stay_text(editor, run):
    report = run(card_report(drafted(FOX, name=Words("<em>Fox</em>"), **PLAIN), 20))
    for address in (url(report), LIST, NEW, f"{NEW}?card={report.version.card_id}"):
        page = soup(editor.get(address))
        assert ("<em>Fox</em>" in page.text, page.em) == (True, None)


def test_staff_need_permissions(client, user):
    report = deck_report(100)
    assert {client.get(address).status_code for address in (NEW, LIST, url(report))} == {403}
    user.user_permissions.add(Permission.objects.get(codename="view_balancereport"))
    assert not soup(client.get(url(report))).select("#again, .lab-progress button")
    assert {client.post(address).status_code for address in (NEW, url(report, "cancel"))} == {403}
    assert fresh(report).status == "waiting"


def test_ones_own_deck_can_be_measured_but_not_anothers(editor, user, django_user_model):
    own = make_deck("Mine", {"hare": 15}, owner=user)
    other = make_deck("Secret", {"hare": 15}, owner=django_user_model.objects.create_user("player"))
    address = f"{NEW}?card={creature('Titan', '3d20').pk}"
    assert "Secret" not in editor.get(NEW).text + editor.get(address).text
    assert editor.get(NEW, {"deck": other.pk}).status_code == 404
    assert soup(submit(editor, address, deck=other.pk)).select(".errorlist")
    assert submit(editor, f"{NEW}?deck={own.pk}").status_code == 302


@pytest.mark.parametrize("junk", ["0", "\0", "9" * 40, "²", "-1"])
def test_junk_is_refused(editor, junk):
    address = f"{NEW}?card={creature('Titan', '3d20').pk}"
    assert {editor.get(NEW, {name: junk}).status_code for name in ("card", "deck")} <= {400, 404}
    assert editor.get(reverse("admin:games_balancereport_change", args=[junk])).status_code in (400, 404)
    for name in ("deck", "replaced", "copies", "games"):
        assert soup(submit(editor, address, **{name: junk})).select(f"#id_{name}[aria-invalid]")
    assert not BalanceReport.objects.exists()
    for page in ("delete", "history"):
        assert editor.get(reverse(f"admin:games_balancereport_{page}", args=[junk])).status_code < 500
    assert editor.get(LIST, {"q": junk, "status__exact": junk}).status_code < 500


def test_limits_are_named(editor, monkeypatch):
    address = f"{NEW}?deck={deck_key('field')}"
    monkeypatch.setattr(reports, "MOST_GAMES", 500)
    monkeypatch.setattr(reports, "MOST_UNFINISHED", 1)
    assert "1,000 games, and a report may have 500" in submit(editor, address).text
    assert submit(editor, address, games=400).status_code == 302
    assert "unfinished already" in submit(editor, address, games=400).text


def test_decks_that_cannot_play_are_refused_with_the_reason(editor):
    idle_action("Nap")
    lone = make_deck("Lone", {"hare": 1, "nap": 14})
    address = f"{NEW}?card={idle_action('Doze', drafted).pk}"
    assert "the rules would not allow" in submit(editor, address, deck=lone.pk, replaced="hare").text
    assert "no other legal starter deck" in submit(editor, f"{NEW}?deck={deck_key('court')}").text
    catalogue.set_status(["hare", "otter"], Card.Status.RETIRED)
    assert "cannot be played" in submit(editor, f"{NEW}?deck={lone.pk}").text
    assert "no legal deck to try the card in" in editor.get(address).text
    assert not BalanceReport.objects.exists()
