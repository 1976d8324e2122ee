"""How a view tells of a refusal: a ValidationError or a PlayError, which has changed nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import HttpRequest

from games.play import PlayError


@contextmanager
def refusal_shown(request: HttpRequest) -> Iterator[None]:
    """Turn a refusal into a message on the next page. The view goes on after the block."""
    try:
        yield
    except (ValidationError, PlayError) as error:
        messages.error(request, _text_of(error))


@contextmanager
def refusal_added_to(form: BaseForm) -> Iterator[None]:
    """Turn a refusal into an error of the form. The view goes on after the block."""
    try:
        yield
    except (ValidationError, PlayError) as error:
        form.add_error(None, _text_of(error))


def cleaned(form: BaseForm) -> dict[str, Any]:
    """Return a form's values, or raise its errors, each with its field's label."""
    if not form.is_valid():
        raise ValidationError([f"{field.label}: {error}" for field in form for error in field.errors])
    return form.cleaned_data


def _text_of(error: ValidationError | PlayError) -> str:
    return " ".join(error.messages) if isinstance(error, ValidationError) else str(error)
