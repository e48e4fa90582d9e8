"""Where the user's library and settings are kept."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from designer.core.problems import Refusal
from designer.library import disk

APP = "Creature Designer"


def library_folder(given: Path | None = None) -> Path:
    chosen = given or os.environ.get("CREATURE_DESIGNER_LIBRARY") or recall("window").get("library")
    return Path(os.path.expanduser(chosen or platformdirs.user_documents_path() / APP)).absolute()


def state_folder() -> Path:
    """Settings, drafts and the index: nothing that belongs in a synced library."""
    chosen = os.environ.get("CREATURE_DESIGNER_STATE")
    return Path(chosen or platformdirs.user_data_path("creature-designer", appauthor=False))


def recall(name: str) -> dict[str, Any]:
    """Settings kept between runs. Losing them costs nothing but convenience."""
    try:
        return dict(json.loads((state_folder() / f"{name}.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def remember(name: str, values: dict[str, Any]) -> None:
    with suppress(Refusal):
        disk.make_folder(state_folder())
        text = json.dumps(recall(name) | values, indent=2)
        disk.write_bytes(state_folder() / f"{name}.json", text.encode())
