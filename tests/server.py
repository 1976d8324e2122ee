"""The real server in a process of its own, since pytest-django's `live_server` has no WebSockets."""

import os
import subprocess
import sys
import threading
from pathlib import Path

MANAGE = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]

_LONGEST_SECONDS = 300  # For a start or a command: only so that one which is stuck fails.
_SITE_SETTINGS = ("ORACION_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DEFAULT_FROM_EMAIL")
_TEST_SETTINGS = ("ORACION_TESTS_", "ORACION_CHROMIUM")


def without_site_settings(environment):
    """Whoever runs the tests may have a real site's settings in their shell."""
    return {
        name: value
        for name, value in environment.items()
        if name.startswith(_TEST_SETTINGS) or not name.startswith(_SITE_SETTINGS)
    }


class Server:
    """In `with`, it is started and then killed."""

    def __init__(self, data_dir, *, program=MANAGE, **settings):
        self.data_dir, self.program = Path(data_dir), program
        self.env = without_site_settings(os.environ) | {"ORACION_DATA_DIR": str(data_dir), **settings}
        self.env["DJANGO_SETTINGS_MODULE"] = settings.get("DJANGO_SETTINGS_MODULE", "oracion_site.settings")
        self.log = self.data_dir / "server.log"
        self.port = 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    def start(self, *options):
        """On a free port the first time, and on the same one after that."""
        self.data_dir.mkdir(parents=True, exist_ok=True)
        with self.log.open("a") as log:
            command = [*self.program, "serve", "--port", str(self.port), *options]
            self.process = subprocess.Popen(
                command, env=self.env, stdout=subprocess.PIPE, stderr=log, text=True
            )
        watchdog = threading.Timer(_LONGEST_SECONDS, self.process.kill)
        watchdog.start()
        line = self.process.stdout.readline()
        watchdog.cancel()
        assert "http://" in line, self.log.read_text()
        self.url = line.split()[-1].rstrip("/")
        self.port = int(self.url.rsplit(":", 1)[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def command(self, *arguments, check=True):
        """Run `oracion` with the server's settings, whether or not the server is running."""
        command = [*self.program, *map(str, arguments)]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=_LONGEST_SECONDS)
        assert not check or done.returncode == 0, done.stderr
        return done

    def run(self, code):
        """Run Python against the server's database, and return what it prints."""
        return self.command("shell", "-v0", "-c", code).stdout.strip()


def refusal(server, *arguments):
    """The one line with which a command, by default `serve`, fails."""
    done = server.command(*(arguments or ("serve", "--port", 0)), check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    return done.stderr
