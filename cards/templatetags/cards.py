from django import template
from django.utils.safestring import SafeString

from cards import faces, words
from cards.models import CardVersion
from cards.text import card_terms

register = template.Library()

register.simple_tag(faces.version_face, name="card_face")
register.simple_tag(faces.render_die, name="die")
register.simple_tag(faces.render_symbol, name="symbol")
register.filter("label", words.label)


@register.simple_tag
def card_back() -> SafeString:
    return faces.BACK


@register.inclusion_tag("cards/face_glossary.html")
def card_glossary(version: CardVersion) -> dict[str, object]:
    return {"terms": card_terms(version.spec, version.spec.game)}
