"""A socket's limits, and its frames: each is built and compressed once, however many people get it."""

import socket
import struct
import time
import zlib
from functools import lru_cache
from typing import Any

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.ws_protocol import WebSocketProtocol

LARGEST_INCOMING = 1024  # Bytes. Pages send nothing but "ping".
MOST_INCOMING_A_MINUTE = 60
MOST_UNREAD = 64 * 1024  # Bytes in the operating system, and as many again here.

_WHOLE_TEXT, _COMPRESSED = 0x81, 0x40  # The first byte of a frame: RFC 6455 and RFC 7692.


class Wire(WebSocketProtocol):  # type: ignore[misc]
    _minute_ends, _heard = 0.0, 0

    def connectionMade(self) -> None:  # noqa: N802
        super().connectionMade()
        self.maxFramePayloadSize = self.maxMessagePayloadSize = LARGEST_INCOMING
        self.perMessageCompressionAccept = _accept_compression
        # Left alone, the operating system would hold megabytes for each person who does not read.
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MOST_UNREAD)

    def connectionLost(self, reason: Any) -> None:  # noqa: N802
        super().connectionLost(reason)
        self.is_closed.addCallback(lambda _: None)  # It holds this socket, until a rare full collection.

    def onMessage(self, payload: bytes, isBinary: bool) -> None:  # noqa: N802, N803
        if (now := time.monotonic()) > self._minute_ends:
            self._minute_ends, self._heard = now + 60, 0
        self._heard += 1
        if self._heard > MOST_INCOMING_A_MINUTE:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, isBinary)

    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        if binary:
            super().serverSend(content, binary)
        elif self.state == self.STATE_OPEN:
            self._write(_frame(content, self._perMessageCompress is not None))

    def _write(self, frame: bytes) -> None:
        transport = self.transport
        unread = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        if unread > MOST_UNREAD:
            # A reader who is only slow comes back, and gets the present table instead of all the past ones.
            self.dropConnection(abort=True)
            return
        # Twisted would wait for the loop's next turn, which costs five times what the sending does.
        sent = 0 if unread else transport.writeSomeData(frame)
        if isinstance(sent, int) and sent < len(frame):
            transport.write(frame[sent:])


def _accept_compression(offers: list[Any]) -> PerMessageDeflateOfferAccept | None:
    """Each message is compressed on its own, so that the same bytes suit every socket."""
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer) and not offer.request_max_window_bits:
            return PerMessageDeflateOfferAccept(offer, no_context_takeover=True)  # type: ignore[no-untyped-call]
    return None


@lru_cache(maxsize=16)
def _frame(text: str, compressed: bool) -> bytes:
    first, payload = _WHOLE_TEXT, text.encode()
    if compressed:
        packer = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
        first, payload = (
            first | _COMPRESSED,
            (packer.compress(payload) + packer.flush(zlib.Z_SYNC_FLUSH))[:-4],
        )
    if len(payload) < 126:
        return struct.pack("!BB", first, len(payload)) + payload
    if len(payload) < 2**16:
        return struct.pack("!BBH", first, 126, len(payload)) + payload
    return struct.pack("!BBQ", first, 127, len(payload)) + payload
