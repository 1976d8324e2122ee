"""Asks before a change that has consequences, or that would overwrite a colleague's."""

import hashlib
from collections.abc import Sequence
from typing import Any, TypeVar

from django import forms
from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.utils.decorators import method_decorator

from oracion_site.web.idempotency import idempotent

M = TypeVar("M", bound=Model)


def digest(shown: object) -> str:
    """Return a hash of what a page showed. A form sends it back, and so confirms that and nothing newer."""
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:32]


class ConfirmingForm(forms.ModelForm[M]):
    """Refuses the first save while there are warnings, and keeps all that was typed."""

    based_on = forms.CharField(required=False, widget=forms.HiddenInput)
    confirmed = forms.CharField(required=False, widget=forms.HiddenInput)

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        return self._stored if field_name == "based_on" else super().get_initial_for_field(field, field_name)

    @property
    def edited(self) -> set[str]:
        return set(self.changed_data) - {"based_on", "confirmed"}

    def confirm(self, warnings: Sequence[str] = ()) -> None:
        """Refuse the form unless it confirms these warnings. Call this last in `clean`."""
        based_on = self.cleaned_data.get("based_on")
        if not self.instance._state.adding and based_on not in ("", self._stored) and self.edited:
            warnings = [
                "This was changed while you were editing, and your values would replace that.",
                *warnings,
            ]
        shown = digest((self._stored, warnings))
        if warnings and not self.errors and self.cleaned_data["confirmed"] != shown:
            self.add_error(None, [*warnings, "Nothing is saved yet. Save again to go ahead."])
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["confirmed"] = shown

    @property
    def _stored(self) -> str:
        return digest(sorted(self.initial.items()))


class ConfirmingAdmin(admin.ModelAdmin[M]):
    """Serves a ConfirmingForm for a model whose slug and game never change. A form sent twice acts once."""

    change_form_template = "admin/cards/confirming_form.html"
    actions = None
    list_filter = ["game"]

    class Media:
        css = {"all": ["studio/studio.css"]}

    def get_readonly_fields(self, request: HttpRequest, obj: M | None = None) -> list[str]:
        return [*self.readonly_fields, *(["slug", "game"] if obj else [])]

    def get_prepopulated_fields(self, request: HttpRequest, obj: M | None = None) -> dict[str, Any]:
        return {} if obj else {"slug": ["name_en"]}

    @method_decorator(idempotent)
    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return super().changeform_view(request, *args, **kwargs)
