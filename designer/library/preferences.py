"""What the app remembers between runs. Losing it costs nothing but convenience."""

import json
from contextlib import suppress
from typing import Any

from designer.core.problems import Refusal
from designer.library import disk, places


def recall(name: str) -> dict[str, Any]:
    try:
        return dict(json.loads((places.state_folder() / f"{name}.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def remember(name: str, values: dict[str, Any]) -> None:
    with suppress(Refusal):
        disk.make_folder(places.state_folder())
        text = json.dumps(recall(name) | values, indent=2)
        disk.write_bytes(places.state_folder() / f"{name}.json", text.encode())
