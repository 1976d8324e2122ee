from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from oracion_site.web.idempotency import FIELD, new_key

register = template.Library()


@register.simple_tag
def idempotency_key() -> str:
    """Render the hidden field that an `@idempotent` view reads, and the script that renews it."""
    return format_html(
        '<input type="hidden" name="{}" value="{}"><script type="module" src="{}"></script>',
        FIELD,
        new_key(),
        static("js/idempotency.js"),
    )
