import re
import unicodedata
from typing import Any

from django import forms
from django.contrib.auth import get_user_model
from django.utils.translation import gettext, gettext_lazy

from games.models.chat import LONGEST_LINE

# Control characters, and those that turn the text after them around.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


class LineField(forms.CharField):
    """Takes one line of printable text."""

    def to_python(self, value: Any) -> str:
        words = _UNPRINTABLE.sub(" ", super().to_python(value) or "").split()
        return unicodedata.normalize("NFC", " ".join(words))


class LineForm(forms.Form):
    text = LineField(
        max_length=LONGEST_LINE, error_messages={"required": gettext_lazy("Type something first.")}
    )


class BlockForm(forms.Form):
    username = forms.CharField(max_length=150, label=gettext_lazy("Username"))

    def clean_username(self) -> Any:
        users = get_user_model()
        try:
            return users.objects.get_by_natural_key(self.cleaned_data["username"])
        except users.DoesNotExist:
            raise forms.ValidationError(gettext("Nobody has that name.")) from None
