"""The folder that holds what a site stores: database, uploads and secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def open_data_folder() -> Path:
    folder = Path(os.environ.get("ORACION_DATA_DIR") or user_data_path("oracion")).expanduser().resolve()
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
    if not path.exists():
        # Written whole and then linked, so that processes which start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()
