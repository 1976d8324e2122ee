from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from oracion_site.web.idempotency import FIELD

register = template.Library()


@register.simple_tag
def idempotency_key() -> str:
    """Render the hidden field that an `@idempotent` view reads, and the script that renews it.

    Its first value need not be random, since the form's CSRF token already differs each time it is rendered.
    """
    field = '<input type="hidden" name="{}" value="first"><script type="module" src="{}"></script>'
    return format_html(field, FIELD, static("js/idempotency.js"))
