"""Reading a file of creatures, whichever kind it is."""

import json
from dataclasses import replace
from pathlib import Path

from designer.convert.from_5e import from_5e
from designer.core.problems import Problem, Refusal
from designer.core.progress import Progress, unwatched
from designer.library import disk
from designer.library.importers import spreadsheet
from designer.library.importers.imported import LIMIT, Import, Imported
from designer.library.importers.sheet import MOST_ROWS

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".json")


def read(path: Path, progress: Progress = unwatched) -> Import:
    if path.suffix.lower() not in SUFFIXES:
        raise disk.refuse(
            path, "cannot import this kind of file; use .csv, .xlsx, or 5e monsters as .json"
        )
    return (_fifth if path.suffix.lower() == ".json" else spreadsheet.read)(path, progress)


def _fifth(path: Path, progress: Progress) -> Import:
    try:
        data = json.loads(disk.decode(disk.read_bytes(path, LIMIT), path), strict=False)
    except (ValueError, RecursionError) as error:
        message = (
            f"not valid JSON ({getattr(error, 'msg', 'nested too deeply or too long a number')})"
        )
        raise Refusal(
            Problem(message, file=str(path), line=getattr(error, "lineno", None))
        ) from None
    monsters = data if isinstance(data, list) else [data]
    if not any(isinstance(monster, dict) and "challenge_rating" in monster for monster in monsters):
        raise disk.refuse(
            path, "there are no 5e monsters here; use the 5e-bits layout, with challenge_rating"
        )
    if len(monsters) > MOST_ROWS:
        raise disk.refuse(path, f"too many monsters; the limit is {MOST_ROWS:,}")
    found = Import()
    for number, monster in enumerate(monsters, 1):
        progress(number / len(monsters))
        origin = f"monster {number}"
        try:
            creature, report = from_5e(monster)
            found.creatures.append(Imported(creature, origin, str(report)))
        except Refusal as refusal:
            name = (
                f" ({monster['name']})" if isinstance(monster, dict) and "name" in monster else ""
            )
            found.refused += [replace(p, file=f"{path}: {origin}{name}") for p in refusal.problems]
    return found
