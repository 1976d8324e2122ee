"""A real SMTP server on loopback."""

from contextlib import contextmanager
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from django.core.cache import cache

from oracion_site.server import environment
from tests.services import free_port


class MailServer:
    def __init__(self):
        self.port, self.received, self.reply = free_port(), [], "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd names its hooks)
        if self.reply.startswith("250"):
            self.received.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.reply

    @contextmanager
    def running(self):
        controller = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=60)
        controller.start()
        try:
            yield
        finally:
            controller.stop()


def use_mail_server(settings, monkeypatch):
    server = MailServer()
    monkeypatch.setenv("EMAIL_URL", f"smtp://127.0.0.1:{server.port}")
    for name, value in (environment.mail_server("EMAIL_URL") | {"EMAIL_ENABLED": True}).items():
        setattr(settings, name, value)
    cache.clear()
    return server
