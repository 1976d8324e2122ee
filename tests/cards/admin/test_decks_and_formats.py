import pytest

from cards import decks
from cards.catalogue.shipped import load_shipped
from cards.models import CardSet, Deck, Format
from tests.cards.admin.helpers import hidden_fields, notices, soup, url
from tests.cards.samples import FOX, GUARD, published

pytestmark = pytest.mark.usefixtures("shipped")

FOXES = {"name_en": "Foxes", "slug": "foxes", "game": "oracion", "deck_list": "15 Test Fox"}
LIMITS = {"name_en": "Standard", "fewest_cards": 20, "most_cards": 60, "most_copies": 3}


def refused(response):
    return response.context["adminform"].form.errors


def save_despite_warnings(client, address, data):
    response = client.post(address, data)
    return (
        client.post(address, data | hidden_fields(soup(response)))
        if response.status_code == 200
        else response
    )


def test_a_starter_deck_is_made_from_a_list_and_shows_its_legality(editor):
    fox = published(FOX)
    assert "not legal in Standard" in notices(editor.post(url("deck_add"), FOXES, follow=True))
    deck = Deck.objects.starters().get(slug="foxes")
    assert (deck.cover, list(deck.entries.values_list("card", "count"))) == (fox, [(fox.pk, 15)])
    page = soup(editor.get(url("deck_change", deck.pk)))
    assert page.select_one("textarea").text.strip() == "15 Test Fox"
    assert [verdict.text for verdict in page.select(".studio-state")] == [
        "Legal in Open",
        "Not legal in Standard",
    ]


@pytest.mark.parametrize("cards", ["15 Test Foxx", "15 Test Guard", "", "# nothing"])
def test_a_list_that_cannot_be_read_is_refused(editor, cards):
    published(FOX)
    published(GUARD)
    assert refused(editor.post(url("deck_add"), FOXES | {"deck_list": cards})).keys() == {"deck_list"}


def test_two_starter_decks_cannot_share_a_slug(editor):
    published(FOX)
    editor.post(url("deck_add"), FOXES)
    assert refused(editor.post(url("deck_add"), FOXES)).keys() == {"slug"}


def test_a_shipped_deck_stays_shipped_until_it_is_edited(editor):
    published(FOX)
    deck = Deck.objects.filter(game="oracion").first()
    page = url("deck_change", deck.pk)
    untouched = {
        name: value or "" for name, value in editor.get(page).context["adminform"].form.initial.items()
    }
    assert editor.post(page, untouched).status_code == 302
    assert Deck.objects.get(pk=deck.pk).as_shipped
    editor.post(page, untouched | {"deck_list": "15 Test Fox"})
    load_shipped()
    assert list(deck.entries.values_list("card__slug", "count")) == [(FOX.id, 15)]


def test_starter_decks_can_be_deleted_for_good_but_not_a_games_last(editor):
    amber = Deck.objects.filter(game="amber")
    answers = [editor.post(url("deck_delete", deck.pk), {"post": "yes"}).status_code for deck in amber.all()]
    load_shipped()
    assert (set(answers[:-1]), answers[-1], amber.count()) == ({302}, 403, 1)


@pytest.mark.parametrize(
    ("field", "value"), [("fewest_cards", 19), ("most_cards", 101), ("most_cards", 19), ("most_copies", 0)]
)
def test_a_format_is_never_looser_than_the_rulebook(editor, field, value):
    page = url("format_change", Format.objects.get(game="amber", slug="standard").pk)
    assert refused(editor.post(page, LIMITS | {field: value})).keys() == {field}


def test_open_and_standard_cannot_be_lost(editor):
    for rules in Format.objects.all():
        save_despite_warnings(
            editor, url("format_change", rules.pk), LIMITS | {"slug": "other", "game": "amber"}
        )
        assert editor.post(url("format_delete", rules.pk), {"post": "yes"}).status_code == 403
    assert (
        sorted(Format.objects.values_list("slug", "most_cards"))
        == [("open", 60)] * 2 + [("standard", 60)] * 2
    )


def test_a_format_of_ones_own_can_be_added_once_and_deleted(editor):
    data = LIMITS | {"slug": "small", "game": "amber"}
    editor.post(url("format_add"), data)
    assert refused(editor.post(url("format_add"), data))
    editor.post(url("format_delete", Format.objects.get(slug="small").pk), {"post": "yes"})
    assert not Format.objects.filter(slug="small").exists()


def test_h24_a_ban_first_names_the_starter_decks_that_it_stops(editor):
    deck = Deck.objects.filter(game="amber").first()
    page = url("format_change", Format.objects.get(game="amber", slug="standard").pk)
    assert refused(editor.post(page, LIMITS | {"banned": published(FOX).pk})).keys() == {"banned"}
    ban = LIMITS | {"banned": deck.cover_id}
    assert deck.name_en in str(refused(editor.post(page, ban)))
    assert not Format.objects.exclude(banned=None).exists()
    save_despite_warnings(editor, page, ban)
    assert Format.objects.exclude(banned=None).exists()


def test_h24_a_starter_deck_that_nobody_could_play_is_asked_about(editor):
    published(FOX)
    data = FOXES | {"deck_list": "3 Test Fox"}
    assert "could not be played" in str(refused(editor.post(url("deck_add"), data)))
    assert save_despite_warnings(editor, url("deck_add"), data).status_code == 302


def test_h19_a_stale_form_does_not_undo_a_colleagues_ban_unasked(editor):
    rules = Format.objects.get(game="amber", slug="standard")
    page = url("format_change", rules.pk)
    data = LIMITS | hidden_fields(soup(editor.get(page)))
    assert editor.post(page, data).status_code == 302
    data |= hidden_fields(soup(editor.get(page)))
    rules.banned.add(published(GUARD))
    assert "changed while you were editing" in str(refused(editor.post(page, data)))
    assert rules.banned.exists()


def test_a_set_stays_while_an_old_version_names_it(editor):
    assert refused(editor.post(url("cardset_add"), {"name_en": "New", "slug": "New_", "game": "oracion"}))
    editor.post(url("cardset_add"), {"name_en": "New", "slug": "new", "game": "oracion"})
    published(FOX)
    published(FOX, set="new")
    for slug, answer in ((FOX.set, 403), (GUARD.set, 302)):
        assert (
            editor.post(url("cardset_delete", CardSet.objects.get(slug=slug).pk), {"post": "yes"}).status_code
            == answer
        )


def test_a_format_can_be_limited_to_sets_and_rarities(editor):
    rules = Format.objects.get(game="oracion", slug="open")
    published(FOX)
    editor.post(url("deck_add"), FOXES)
    foxes, woods = Deck.objects.get(slug="foxes"), CardSet.objects.get(slug=FOX.set)
    other = Deck.objects.filter(game="oracion").exclude(pk=foxes.pk).first()
    page, data = url("format_change", rules.pk), {"name_en": "Open", "fewest_cards": 15, "most_cards": 99}
    assert refused(editor.post(page, data | {"sets": CardSet.objects.get(slug=GUARD.set).pk})).keys() == {
        "sets"
    }
    assert "from a set that this format does not allow" in str(
        refused(editor.post(page, data | {"sets": woods.pk}))
    )
    for most, problems in (15, []), (14, ["Rare cards: 15, and the limit is 14."]):
        save_despite_warnings(
            editor, page, data | {"sets": woods.pk, "most_rares": most, "most_uncommons": 0}
        )
        rules = Format.objects.get(pk=rules.pk)
        assert decks.problems(foxes, rules) == problems
        assert decks.problems(other, rules)


def test_a_set_stays_while_a_format_is_limited_to_it(editor):
    empty = CardSet.objects.create(slug="empty", game="amber", name_en="Empty")
    Format.objects.get(game="amber", slug="standard").sets.add(empty)
    assert editor.post(url("cardset_delete", empty.pk), {"post": "yes"}).status_code == 403


def test_the_deck_picker_shows_a_starters_plan_in_the_readers_language(editor):
    published(FOX)
    editor.post(url("deck_add"), FOXES | {"plan_en": "Outfox <them>.", "plan_cs": "Přelsti je."})
    for language, plan in ("cs", "Přelsti je."), ("fr", "Outfox <them>."):
        page = soup(editor.get("/games/new/?game=oracion", headers={"Accept-Language": language}))
        assert plan in page.select_one(".deck-picker").text
