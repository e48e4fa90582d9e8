"""Exports creatures and heroes in any of the formats."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from designer.export.options import PrintOptions
from designer.export.printables import Printable
from designer.export.text import homebrewery, markdown, plain, rpg_cards, statblocks
from designer.games.registry import Creature
from designer.i18n import ENGLISH, in_language, tr
from designer.model.base import as_data
from designer.model.errors import InputError
from designer.model.progress import Progress, map_with_progress, no_progress
from designer.model.stat_block import StatBlock

if TYPE_CHECKING:
    from designer.export.synopses import Synopsis

_TEXT_WRITERS = {
    "text": plain.write,
    "markdown": markdown.write,
    "homebrewery": homebrewery.write,
    "statblocks": statblocks.write,
    "rpg-cards": rpg_cards.write,
}


@dataclass(frozen=True)
class Exported:
    data: bytes
    warnings: list[str] = field(default_factory=list)


def export(
    name: str,
    printables: Sequence[Printable],
    options: PrintOptions,
    library: Path,
    progress: Progress = no_progress,
    synopses: Callable[[], Sequence["Synopsis"]] = tuple,
) -> Exported:
    """Exports in the format `name`. Only a booklet calls `synopses`, for its encounters."""
    if name not in ("booklet", "standees"):
        printables = [each for each in printables if each.copies and not each.paper_only]
    if not printables and name != "booklet":
        raise InputError(tr("there is nothing to export"))
    if name in _TEXT_WRITERS:
        blocks = map_with_progress(lambda each: each.blocks(options.game), printables, progress)
        return Exported(_TEXT_WRITERS[name]([block for own in blocks for block in own]).encode())
    if name == "json":
        return _json(printables, options.game, progress)
    if name == "csv":
        return _csv(printables, options.game)
    # Imported late, because reportlab is slow to load.
    from designer.export.pdf import booklet, cards, raster, standees
    from designer.export.pdf.typesetter import Typesetter

    typesetter = Typesetter(options, library)
    if name == "booklet":
        printed = booklet.booklet(typesetter, printables, progress, synopses())
    else:
        make = cards.face_by_face if name == "png" else standees.standees
        printed = make(typesetter, printables, progress)
    return Exported(raster.png(printed.pdf) if name == "png" else printed.pdf, printed.warnings)


def to_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def _json(printables: Sequence[Printable], game: str, progress: Progress) -> Exported:
    with in_language(ENGLISH):
        entries = map_with_progress(
            lambda each: [_json_entry(each, block) for block in each.blocks(game)],
            printables,
            progress,
        )
    return Exported(to_json([entry for own in entries for entry in own]).encode())


def _json_entry(printable: Printable, block: StatBlock) -> dict[str, Any]:
    source, entry = printable.source, dict[str, Any](system=block.system)
    entry |= {"name": block.name} if printable.is_hero else printable.numbers(block.system)
    entry["block"] = {
        "rank": block.rank.value,
        "subtitle": block.subtitle,
        "numbers": {stat.label: stat.value for stat in block.numbers},
        "stats": [{"key": s.key, "label": s.label, "value": s.value} for s in block.numbers],
        "attacks": [
            {"name": a.name, "note": a.note, "test": a.test.value, "damage": a.damage.value}
            for a in block.attacks
        ],
        "passages": [{"name": p.name, "note": p.note, "text": p.text} for p in block.prose],
        "description": block.description,
    }
    is_changed = printable.level or printable.row
    if isinstance(source, Creature) and source.system == block.system and not is_changed:
        entry["record"] = as_data(source) | {"image": ""}
    return entry


def _csv(printables: Sequence[Printable], game: str) -> Exported:
    from designer.storage.importers import spreadsheet

    creatures = [each.source for each in printables if isinstance(each.source, Creature)]
    if not creatures:
        raise InputError(tr("a spreadsheet holds creatures, and there are none here"))
    data, warnings = spreadsheet.write(creatures)
    if game != "own" or any(printable.level for printable in printables):
        warnings.append(
            tr("a row holds a creature as it is stored, in its own game and at its own level")
        )
    if heroes := [printable.name for printable in printables if printable.is_hero]:
        warnings.append(tr("a row cannot hold a hero; left out: {names}", names=", ".join(heroes)))
    return Exported(data, warnings)
