"""The real server in a process of its own, since pytest-django's `live_server` has no WebSockets."""

import os
import subprocess
import sys
from pathlib import Path

MANAGE = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]


class Server:
    def __init__(self, data_dir, **settings):
        self.data_dir = Path(data_dir)
        self.log = self.data_dir / "server.log"
        self.env = os.environ | {"ORACION_DATA_DIR": str(data_dir), **settings}
        self.env["DJANGO_SETTINGS_MODULE"] = "oracion_site.settings"
        self.port = 0

    def start(self):
        """On a free port the first time, and on the same one after that."""
        with self.log.open("a") as log:
            command = [*MANAGE, "serve", "--port", str(self.port)]
            self.process = subprocess.Popen(
                command, env=self.env, stdout=subprocess.PIPE, stderr=log, text=True
            )
        line = self.process.stdout.readline()
        assert "http://" in line, self.log.read_text()
        self.url = line.split()[-1].rstrip("/")
        self.port = int(self.url.rsplit(":", 1)[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def run(self, code):
        """Run Python against the server's database, and return what it prints."""
        done = subprocess.run(
            [*MANAGE, "shell", "-v0", "-c", code], env=self.env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()
