"""The folders of data that ship with the app."""

from pathlib import Path

import designer

# A wheel holds the data folders inside the package; a checkout holds them beside it.
_PACKAGE = Path(designer.__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

BESTIARY = _ROOT / "bestiary"
DOCS = _ROOT / "docs"
EXPORTS = _ROOT / "exports"
SCHEMAS = _ROOT / "schemas"


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(BESTIARY)
