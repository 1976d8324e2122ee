"""Static files live under a folder whose name changes with their content, so browsers keep them for ever.

A hash in each file's name would need `collectstatic` at every start, and would rewrite the scripts' imports.
"""

import hashlib
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path


def static_version(folder: Path, packages: Iterable[str]) -> str:
    digest = hashlib.sha256(" ".join(map(version, packages)).encode())
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
