"""A private PostgreSQL and a private Redis, on loopback, each in a temporary folder. Use them in `with`."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest

PATIENCE = 120  # Seconds.


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what):
    give_up = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return found


class _Service:
    program: str
    stop_signal = signal.SIGTERM
    user = None

    @classmethod
    def find(cls):
        """The program's path, or None. Debian keeps PostgreSQL's off the PATH."""
        debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{cls.program}"))
        return shutil.which(cls.program) or (str(debian[-1]) if debian else None)

    @classmethod
    def or_skip(cls):
        if not cls.find():
            pytest.skip(f"{cls.program} is not installed. The tests start their own, so it need not run.")
        return cls()

    def __enter__(self):
        assert self.find(), f"{self.program} is not installed."
        parent = "/tmp" if self.user else None  # Our own TMPDIR may be closed to that user.
        self.folder = Path(tempfile.mkdtemp(prefix=f"oracion-{self.program}-", dir=parent))
        self.port = free_port()
        self.set_up()
        return self.start()

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def set_up(self):
        pass

    def start(self):
        """Also after `stop`, with the same port and data."""
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=output, stderr=output
            )
        wait_until(lambda: self.process.poll() is not None or self.answers(), self.program)
        assert self.process.poll() is None, log.read_text()
        return self

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    @contextmanager
    def away(self):
        self.stop()
        try:
            yield
        finally:
            self.start()


class PostgreSQL(_Service):
    program = "postgres"
    stop_signal = signal.SIGINT  # A fast shutdown, as a service manager's restart is.
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It refuses to run as root.

    def __init__(self, *, durable=False):
        """A benchmark wants it `durable`: waiting for the disk, as a real one does."""
        self._fsync = "on" if durable else "off"
        self._numbers = count(1)

    def set_up(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        initdb = Path(self.find()).resolve().with_name("initdb")
        options = ["--username=oracion", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [initdb, "data", *options], cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )

    def command(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-c", f"fsync={self._fsync}"]
        return [self.find(), "-D", "data", *options]

    def url(self, name="postgres"):
        return f"postgresql://oracion@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The URL of an empty database."""
        name = f"site{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(_Service):
    """It saves its data when it stops, as Debian's does."""

    program = "redis-server"

    def command(self):
        return [self.find(), "--bind", "127.0.0.1", "--port", str(self.port), "--save", "3600 1"]

    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port)) as connection:
                connection.sendall(b"PING\r\n")
                return connection.recv(16).startswith(b"+PONG")
        except OSError:
            return False
