"""Messages of Django's own that players meet, named here so that our catalogues translate them instead.

Django's Czech lacks the first, and words the others formally where the site is familiar.
"""

from django.utils.translation import gettext_lazy, ngettext_lazy

_MESSAGES = (
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
    gettext_lazy("Enter a valid email address."),
    gettext_lazy("Select a valid choice. %(value)s is not one of the available choices."),
)
