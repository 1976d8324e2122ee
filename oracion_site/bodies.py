"""Daphne stores a request's whole body before the site sees any of it, so the limit must begin here."""

from typing import Any

from daphne.http_protocol import WebRequest
from django.conf import settings


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Drops a body that is too large, and leaves it to `middleware.SizeLimit` to say so."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._parsePOSTFormSubmission = False  # Django does, and off the event loop.
        self._received = 0

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._received += len(data)
        if self._received <= settings.LARGEST_REQUEST:
            super().handleContentChunk(data)

    def process(self) -> Any:
        if self._received > settings.LARGEST_REQUEST:
            self.content.truncate(0)
        if self._received:  # A body that came in chunks has no length of its own.
            self.requestHeaders.setRawHeaders(b"Content-Length", [b"%d" % self._received])
        processed = super().process()
        if self.transport is None:  # It became a socket, and would be kept for as long as that lasts.
            self.channel.requests.remove(self)
        return processed
