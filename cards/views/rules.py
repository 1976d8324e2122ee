from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.catalogue.search import Search
from cards.spec.amber import STRONG_AGAINST
from cards.spec.games import GAME_NAMES, VOCABULARIES
from cards.spec.oracion import ADVANTAGE_OVER
from cards.text import glossary


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAME_NAMES:
        raise Http404
    # Whichever card of each kind comes first, so that no edit by staff can leave a hole in the page.
    examples = {version.spec.kind: version for version in reversed(Search(game=game).results())}
    context = {
        "game": game,
        "game_name": GAME_NAMES[game],
        "games": GAME_NAMES,
        "examples": [examples[kind] for kind in VOCABULARIES[game].kinds if kind in examples],
        "elements": VOCABULARIES[game].elements,
        "advantages": ADVANTAGE_OVER,
        "strong_against": STRONG_AGAINST,
        "terms": glossary(game),
    }
    return render(request, f"rules/{game}.html", context)
