from collections import Counter

import pytest

from cards import catalogue
from cards.models import Card, CardSet, Format
from cards.packs import COMMON, RARE, UNCOMMON, Odds, open_pack
from cards.packs.pool import format_pool
from cards.sets import shipped_cards

POOL = list(shipped_cards("amber").values())


def some(rarity, count):
    return [card for card in POOL if card.rarity == rarity][:count]


def rarities(cards):
    return [card.rarity for card in cards]


def test_the_seed_fixes_the_pack_whatever_the_order_of_the_pool():
    pack = (COMMON, COMMON, UNCOMMON, RARE)
    opened = open_pack(pack, POOL, "one")
    assert rarities(opened) == ["common", "common", "uncommon", "rare"]
    assert opened == open_pack(pack, reversed(POOL), "one")
    assert opened != open_pack(pack, POOL, "two")


def test_rarities_come_at_the_stated_odds():
    pool = some("common", 2) + some("uncommon", 9) + some("rare", 5)
    seen = Counter(open_pack((Odds(60, 30, 10),), pool, str(seed))[0].rarity for seed in range(2000))
    assert [seen[each] / 20 for each in Odds._fields] == pytest.approx([60, 30, 10], abs=3)


def test_a_small_pool_gives_the_nearest_rarity_and_no_card_twice():
    pool = some("common", 1) + some("uncommon", 1) + some("rare", 1)
    assert rarities(open_pack((RARE,) * 5, pool, "seed")) == ["rare", "uncommon", "common"]
    assert open_pack((RARE,), [], "seed") == []


def test_a_pool_has_only_what_is_published_and_allowed(shipped):
    retired, banned = POOL[0].id, POOL[1].id
    catalogue.set_status([retired], Card.Status.RETIRED)
    standard = Format.objects.get(game="amber", slug="standard")
    standard.banned.add(Card.objects.get(slug=banned))
    assert {card.id for card in format_pool(standard)} == {card.id for card in POOL} - {retired, banned}

    standard.sets.add(CardSet.objects.create(slug="empty", game="amber", name_en="Empty"))
    assert format_pool(standard) == []
