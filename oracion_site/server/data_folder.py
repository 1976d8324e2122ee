"""The folder that holds what a site stores: database, uploads and secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from oracion_site.server import environment


def open_data_folder() -> Path:
    named = environment.text("ORACION_DATA_DIR")
    folder = Path(named or user_data_path("oracion")).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"cannot write to the data folder {folder} ({error.strerror}). Set ORACION_DATA_DIR to another."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    """Read the site's key, making it on the first run."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            _make_key(path)
        key = path.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"cannot use the secret key {path} ({error.strerror}).") from error
    if not key:
        raise ImproperlyConfigured(f"the secret key {path} is empty. Restore it, or delete it for a new one.")
    return key


def replace_secret_key(folder: Path, key: str) -> None:
    path = folder / "secret_key"
    path.touch(0o600)
    path.write_text(key)


def _make_key(path: Path) -> None:
    """Write a key whole and then link it into place, so that processes which start together agree on one."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            os.link(draft.name, path)
