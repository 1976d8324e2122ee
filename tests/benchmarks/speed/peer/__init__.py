"""boardgame.io with its FlatFile store, installed in a temporary folder. It needs Node.js."""

import atexit
import json
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

_PACKAGES = ["boardgame.io@0.50.2", "node-persist@3.1.0", "socket.io-client@4.8.4"]


def measure(what):
    """The milliseconds of each move, until the opponent had it ("latency") or everybody ("crowd")."""
    done = subprocess.run(
        ["node", "measure.js", what], cwd=_installed(), stdout=subprocess.PIPE, check=True, timeout=300
    )
    return json.loads(done.stdout)


@cache
def _installed():
    folder = tempfile.mkdtemp(prefix="oracion-peer-")
    atexit.register(shutil.rmtree, folder)
    for script in Path(__file__).parent.glob("*.js"):
        shutil.copy(script, folder)
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, *_PACKAGES], check=True)
    return folder
