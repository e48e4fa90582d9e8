"""Loads the simulator's compiled modules in place of their source, if they were built from it.

A build lies apart from the source and holds its fingerprint, so that an edit is never hidden by an
old build: until the next one, the simulator runs as plain Python.
"""

import hashlib
import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

PACKAGE = Path(__file__).parent
BUILD = PACKAGE / "_build"
FINGERPRINT = "fingerprint.txt"
# These modules are not in the loop that plays fights, so they are not compiled.
_LEFT_PLAIN = {
    *("__init__", "loader", "build_hook", "events", "commands", "state_json"),
    *("profiles", "ability_builder", "power_list", "placing", "places"),
}


def sources() -> dict[str, Path]:
    """The modules that are compiled, by name."""
    paths = (path for path in sorted(PACKAGE.rglob("*.py")) if path.stem not in _LEFT_PLAIN)
    return {
        ".".join(("designer", "sim", *path.relative_to(PACKAGE).with_suffix("").parts)): path
        for path in paths
    }


def fingerprint() -> str:
    digest = hashlib.sha256(EXTENSION_SUFFIXES[0].encode())
    for name, path in sorted(sources().items()):
        digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()


def is_fresh() -> bool:
    built = BUILD / FINGERPRINT
    return built.is_file() and built.read_text() == fingerprint()


def use_build_if_fresh() -> bool:
    if os.environ.get("CREATURE_DESIGNER_PLAIN") or not is_fresh():
        return False
    sys.meta_path.insert(0, _BuildFinder())
    return True


class _BuildFinder:
    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if not name.startswith("designer.sim."):
            return None
        path = BUILD / (name + EXTENSION_SUFFIXES[0])
        return spec_from_file_location(name, path) if path.is_file() else None
