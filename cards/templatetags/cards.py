from django import template
from django.utils.safestring import SafeString

from cards import faces
from cards.text import words

register = template.Library()

register.simple_tag(faces.version_face, name="card_face")
register.simple_tag(faces.version_glossary, name="card_glossary")
register.simple_tag(faces.render_die, name="die")
register.simple_tag(faces.render_constant, name="constant")
register.simple_tag(faces.render_symbol, name="symbol")
register.filter("label", words.label)


@register.simple_tag
def card_back() -> SafeString:
    return faces.BACK
