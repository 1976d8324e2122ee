"""Whether a card may enter the catalogue: the one check behind the form, imports and publishing."""

import difflib
from collections.abc import Iterator

from cards import glass
from cards.faces.pictures import subjects, upload_exists
from cards.spec.card import CatalogueCard
from cards.spec.dead_abilities import dead_abilities
from cards.spec.games import VOCABULARIES
from cards.spec.validation import Problem, card_problems, face_problems


def problems(card: CatalogueCard) -> list[Problem]:
    rules = card_problems(VOCABULARIES[card.game], card) or dead_abilities(card)
    return [*rules, *face_problems(card), *_picture_problems(card)]


def _picture_problems(card: CatalogueCard) -> Iterator[Problem]:
    if card.picture.startswith(glass.PREFIX):
        try:
            glass.parse(card.picture)
        except glass.LineError as error:
            yield Problem("picture", str(error))
    elif card.picture and card.picture not in subjects():
        typed = card.picture[:40]
        like = sorted((name for name in subjects() if typed in name), key=len)
        like = like or [name for name in subjects() if name[:2] == typed[:2]]
        close = difflib.get_close_matches(typed, like[:200], 1, cutoff=0.5)
        yield Problem(
            "picture", f"OpenMoji has no “{typed}”." + (f" Did you mean “{close[0]}”?" if close else "")
        )
    if card.upload and not upload_exists(card.upload):
        message = "This site has no such picture. Copy the other site's uploads folder here, or leave it out."
        yield Problem("upload", message)
