"""Turns what staff ask for into a plan."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from django.core.exceptions import ValidationError

from cards import decks
from cards.models import CardVersion, Deck, Format
from cards.spec.card import CardSpec
from cards.spec.legality import faults, rulebook_limits
from games.lab.plan import Lineup, Plan, Swap

_SHARE_OF_DECK = 3  # A third of the deck, so that a card on trial soon turns up.


def deck_plan(deck: Deck, starters: Sequence[Deck]) -> Plan:
    """Plan for every pair of decks to play, so that the deck's scores have something to be compared with."""
    others = [other for other in starters if other != deck]
    if not others:
        raise ValidationError("There is no other legal starter deck for this one to play against.")
    lineups = [_lineup(one.name_en, decks.copies(one)) for one in (deck, *others)]
    return Plan(lineups, list(combinations(range(len(lineups)), 2)))


def card_plan(
    card: CardVersion, deck: Deck, replaced: CardVersion, copies: int, starters: Sequence[Deck]
) -> Plan:
    """Plan for two decks that differ only in `copies` places to play each starter deck."""
    if not starters:
        raise ValidationError("There is no legal starter deck to play against.")
    kept, dropped = decks.copies(deck), []
    for _ in range(copies):
        kept.remove(leaving := _next_to_leave(kept, card, replaced))
        if leaving not in (card, replaced):
            dropped.append(str(leaving.pk))
    lineups = []
    for version in (card, replaced):
        _check_playable(deck, version, cards := kept + [version] * copies)
        lineups.append(_lineup(deck.name_en, cards))
    lineups += [_lineup(starter.name_en, decks.copies(starter)) for starter in starters]
    pairings = [(side, other) for other in range(2, len(lineups)) for side in (0, 1)]
    return Plan(lineups, pairings, Swap(str(card.pk), str(replaced.pk), copies, dropped))


def trial_deck(card: CardVersion, rules: Format) -> list[str]:
    """Return the cards' ids of a legal starter deck, in which this card takes up to a third of the places."""
    limits = decks.limits(rules)
    limits = replace(limits, banned=set(limits.banned) - {card.spec.id})  # Staff may try a banned card.
    if starters := decks.playable_decks(None, rules.game, rules):
        home = [
            card if one.card_id == card.card_id else one for one in decks.copies(best_deck(card, starters))
        ]
        places = range(0, len(home), _SHARE_OF_DECK)
        for taken in range(len(places), -1, -1):
            cards = [card.spec if index in places[:taken] else one.spec for index, one in enumerate(home)]
            if card.spec in cards and not faults(rules.game, list(Counter(cards).items()), limits):
                return sorted(one.id for one in cards)
    raise ValidationError("No legal starter deck has room for this card. Correct a starter deck first.")


def best_deck(card: CardVersion, choices: Sequence[Deck]) -> Deck:
    """Return the deck that suits a card best: one that has it, or else the most of its element."""
    elements = {card.spec.element, *card.spec.fits} - {None}

    def fit(deck: Deck) -> tuple[int, int]:
        held = [version.spec for version in decks.copies(deck)]
        return sum(one.id == card.spec.id for one in held), sum(one.element in elements for one in held)

    return max(choices, key=fit)


def most_alike(card: CardVersion, deck: Deck) -> CardVersion | None:
    """Return the card that a player would take out for this one. A draft replaces its published version."""
    others = [(other, count) for other, count in decks.contents(deck) if other != card]
    closest = min(others, key=lambda one: (_unlikeness(card.spec, one[0].spec), -one[1]), default=None)
    return closest[0] if closest else None


def _unlikeness(card: CardSpec, other: CardSpec) -> tuple[int, ...]:
    return (
        card.id != other.id,
        card.kind != other.kind,
        ("ex" in card.traits) != ("ex" in other.traits),
        abs((card.cost or 0) - (other.cost or 0)) + abs((card.level or 0) - (other.level or 0)),
        card.element != other.element,
        card.traits != other.traits,
    )


def _next_to_leave(cards: list[CardVersion], card: CardVersion, replaced: CardVersion) -> CardVersion:
    """Choose what to take out: one of the two cards, or else a spare copy of the same kind."""
    counts = Counter(cards)
    return min(
        counts,
        key=lambda other: (
            other.card_id != card.card_id,
            other != replaced,
            other.spec.kind != replaced.spec.kind,
            -counts[other],
        ),
    )


def _check_playable(deck: Deck, version: CardVersion, cards: list[CardVersion]) -> None:
    if faults(deck.game, [(one.spec, 1) for one in cards], rulebook_limits(deck.game)):
        raise ValidationError(
            f"With “{version.spec.name.en}” in those places, the rules would not allow “{deck.name_en}”. "
            "Replace another card, or fewer copies."
        )


def _lineup(name: str, cards: list[CardVersion]) -> Lineup:
    return Lineup(name, [str(version.pk) for version in cards])
