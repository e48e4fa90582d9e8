"""Where the user's things are kept."""

import os
from pathlib import Path

import platformdirs

APP = "Creature Designer"


def library_folder(given: Path | None = None) -> Path:
    chosen = given or os.environ.get("CREATURE_DESIGNER_LIBRARY")
    return Path(chosen or platformdirs.user_documents_path() / APP).expanduser().absolute()


def state_folder() -> Path:
    """Settings, drafts and the index: nothing that belongs in a synced library."""
    chosen = os.environ.get("CREATURE_DESIGNER_STATE")
    return Path(chosen or platformdirs.user_data_path("creature-designer", appauthor=False))
