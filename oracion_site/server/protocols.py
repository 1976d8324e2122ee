"""The two limits that Daphne has no setting for: a request's body, and what a socket leaves unread."""

import socket
from functools import lru_cache
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

LARGEST_INCOMING = 1024  # Bytes in a socket's message. Pages send nothing but "ping".
MOST_UNREAD = 64 * 1024  # Bytes in the operating system. Twisted's own buffer holds as many again.


class LimitedRequest(WebRequest):  # type: ignore[misc]
    """Drops a body that is too large, which Daphne would store whole. A middleware then answers 413."""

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
    This is the transport's pull producer, and so is told whenever that buffer has emptied.
    """

    buffered = 0  # Bytes given to Twisted since then.

    def connectionMade(self) -> None:  # noqa: N802
        super().connectionMade()
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MOST_UNREAD)
        self.unregisterProducer()  # Until now that was the HTTP connection which became this socket.
        self.registerProducer(self, streaming=False)

    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        if self.buffered > MOST_UNREAD:
            # A page that is only slow reconnects, and gets the present table instead of all the past ones.
            self.dropConnection(abort=True)
        elif self.state == self.STATE_OPEN:
            self.sendPreparedMessage(_prepared(self.factory, content))

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        sent = 0 if self.buffered else self.transport.writeSomeData(data)
        if isinstance(sent, int) and sent < len(data):  # Anything but a number says that the peer has gone.
            self.buffered += len(data) - sent
            super().sendData(data[sent:], *args, **kwargs)

    def resumeProducing(self) -> None:  # noqa: N802
        self.buffered = 0
        if self.transport.disconnecting:  # Twisted closes a connection only once it has no producer.
            self.unregisterProducer()

    def stopProducing(self) -> None:  # noqa: N802
        """Twisted calls this when the connection is lost, which Daphne handles."""


@lru_cache(maxsize=16)
def _prepared(factory: Any, text: str) -> Any:
    """Frame a message once, however many sockets get it."""
    return factory.prepareMessage(text.encode())
