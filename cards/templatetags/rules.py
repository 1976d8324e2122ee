"""The frames of the rules pages: a numbered rule, and a ruling inside it."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

register = template.Library()


@register.simple_block_tag
def rule(content: SafeString, number: str) -> SafeString:
    frame = '<div class="rule" id="{0}"><a class="rule-number" href="#{0}">{0}</a>{1}</div>'
    return format_html(frame, number, content)


@register.simple_block_tag
def ruling(content: SafeString) -> SafeString:
    return format_html('<p class="ruling"><b>{}</b> {}</p>', gettext("Ruling"), content)
