from django import template
from django.utils.safestring import SafeString

from cards import faces
from cards.text import rules_text, words

register = template.Library()

register.simple_tag(faces.version_face, name="card_face")
register.simple_tag(faces.render_face, name="unsaved_face")
register.simple_tag(faces.version_glossary, name="card_glossary")
register.simple_tag(faces.render_die, name="die")
register.simple_tag(faces.render_constant, name="constant")
register.simple_tag(faces.render_symbol, name="symbol")
register.filter("rules_text", rules_text)
register.filter("label", words.label)


@register.simple_tag
def card_back() -> SafeString:
    return faces.BACK
