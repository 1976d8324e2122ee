"""Static files live under an address that changes with their content, so browsers may keep them for ever.

The edition is a folder and not part of each name, so relative imports in scripts and styles carry it too.
"""

import hashlib
import re
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

_ANY_EDITION = re.compile(r"^/static/([0-9a-f]{10}/)?")


def edition_of(folder: Path, packages: Iterable[str]) -> str:
    digest = hashlib.sha256(" ".join(map(version, packages)).encode())
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> Any:
        asked = request.path_info
        if not asked.startswith("/static/"):
            return self.get_response(request)
        # A page that was opened before an upgrade still gets its files, but may not keep them.
        request.path_info = _ANY_EDITION.sub(self.static_prefix, asked)
        response = super().__call__(request)
        lasting = request.path_info == asked and response.status_code < 400 and not settings.DEBUG
        response["Cache-Control"] = "public, max-age=31536000, immutable" if lasting else "no-cache"
        return response

    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponse:
        """Whole, since the files are small and `Pages` does not stream."""
        streamed = super().serve(static_file, request)
        response = HttpResponse(streamed.getvalue(), status=streamed.status_code, headers=streamed.headers)
        if streamed.file_to_stream:
            streamed.file_to_stream.close()
        return response
