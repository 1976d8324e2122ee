"""The two limits that Daphne has no setting for: a request's body, and what a socket leaves unread."""

import socket
from functools import lru_cache
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

MOST_UNREAD = 64 * 1024  # Bytes in the operating system. Twisted's own buffer holds as many again.


class LimitedRequest(WebRequest):  # type: ignore[misc]
    """Drops a body that is too large, which Daphne would store whole. `SizeLimit` then answers with a 413."""

    received = 0

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        if self.received <= settings.LARGEST_REQUEST:
            super().handleContentChunk(data)

    def process(self) -> Any:
        if self.received > settings.LARGEST_REQUEST:
            self.content.truncate(0)
        if self.received:  # A body that came in chunks has no Content-Length.
            self.requestHeaders.setRawHeaders(b"Content-Length", [b"%d" % self.received])
        return super().process()


class LimitedHTTPFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: Any) -> Any:  # noqa: N802
        protocol = super().buildProtocol(address)
        # Twisted would otherwise parse each form on the event loop, before Django parses it again.
        protocol.requestFactory = lambda *args: LimitedRequest(*args, parsePOSTFormSubmission=False)
        return protocol


class LimitedWebSocketProtocol(WebSocketProtocol):  # type: ignore[misc]
    """Drops a socket that does not read, and writes to the others at once.

    Twisted would buffer each write until the loop's next turn, which makes a crowd several times slower.
    As the transport's producer, this is told when that buffer has emptied.
    """

    buffered: int | None = None  # Bytes given to Twisted since its buffer was empty, once that is known.

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MOST_UNREAD)

    def connectionMade(self) -> None:  # noqa: N802
        super().connectionMade()
        self.unregisterProducer()  # Until now it was the HTTP connection that became this socket.
        self.registerProducer(self, streaming=True)
        self.transport.bufferSize = 0

    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        if self.buffered and self.buffered > MOST_UNREAD:
            # A page that is only slow reconnects, and gets the present table instead of all the past ones.
            self.dropConnection(abort=True)
        elif self.state == self.STATE_OPEN:
            self.sendPreparedMessage(_prepared(self.factory, content))

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        sent = self.transport.writeSomeData(data) if self.buffered == 0 else 0
        if isinstance(sent, int) and sent < len(data):  # Anything but a number says that the peer has gone.
            self.buffered = (self.buffered or 0) + len(data) - sent
            super().sendData(data[sent:], *args, **kwargs)

    def resumeProducing(self) -> None:  # noqa: N802
        self.buffered = 0

    def pauseProducing(self) -> None:  # noqa: N802
        """Nothing is held back, since `serverSend` drops a socket that falls too far behind."""

    stopProducing = pauseProducing  # noqa: N815


@lru_cache(maxsize=16)
def _prepared(factory: Any, text: str) -> Any:
    """Frame a message once, however many sockets get it."""
    return factory.prepareMessage(text.encode())
