"""Every format that `export` and the Export menu offer. A writer is loaded when it is used."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from designer.export.options import PrintOptions
from designer.export.subjects import Printable
from designer.games.catalogue import Creature
from designer.model.base import as_data
from designer.model.errors import InputError
from designer.model.progress import Progress, map_with_progress, no_progress
from designer.model.stat_block import StatBlock

if TYPE_CHECKING:
    from designer.export.synopses import Synopsis

# name: (title, file suffix)
FORMATS = {
    "text": ("Plain text", ".txt"),
    "markdown": ("Markdown", ".md"),
    "json": ("JSON", ".json"),
    "png": ("Card image", ".png"),
    "homebrewery": ("Homebrewery", ".md"),
    "statblocks": ("Fantasy Statblocks (Obsidian)", ".md"),
    "rpg-cards": ("RPG Cards", ".json"),
    "csv": ("Spreadsheet (CSV)", ".csv"),
    "booklet": ("Bestiary booklet", ".pdf"),
    "standees": ("Standees", ".pdf"),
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
    """`synopses` gives the encounters and adventures, which only a booklet asks for."""
    if name not in ("booklet", "standees"):
        printables = [
            printable for printable in printables if printable.copies and not printable.paper_only
        ]
    if not printables and name != "booklet":
        raise InputError("there is nothing to export")
    if name == "csv":
        return _csv(printables, options.game)
    if name in ("png", "booklet", "standees"):
        from designer.export.pdf import booklet, cards, raster, standees
        from designer.export.pdf.typesetter import Typesetter

        typesetter = Typesetter(options, library)
        if name == "booklet":
            printed = booklet.booklet(typesetter, printables, progress, synopses())
        else:
            make = cards.face_by_face if name == "png" else standees.standees
            printed = make(typesetter, printables, progress)
        return Exported(raster.png(printed.pdf) if name == "png" else printed.pdf, printed.warnings)
    blocks = map_with_progress(
        lambda printable: printable.blocks(options.game), printables, progress
    )
    pairs = [(s, block) for s, own in zip(printables, blocks, strict=True) for block in own]
    if name == "json":
        return Exported(to_json([_described(*pair) for pair in pairs]).encode())
    return Exported(_as_text(name, [block for _, block in pairs]).encode())


def _as_text(name: str, blocks: Sequence[StatBlock]) -> str:
    from designer.export.text import homebrewery, markdown, plain, rpg_cards, statblocks

    writers = {
        "text": plain.write,
        "markdown": markdown.write,
        "homebrewery": homebrewery.write,
        "statblocks": statblocks.write,
        "rpg-cards": rpg_cards.write,
    }
    return writers[name](blocks)


def to_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def _described(printable: Printable, block: StatBlock) -> dict[str, Any]:
    source = printable.source
    return {
        "system": block.system,
        **(
            printable.numbers(block.system)
            if isinstance(source, Creature)
            else {"name": block.name}
        ),
        "block": {
            "rank": block.rank.value,
            "subtitle": block.subtitle,
            "numbers": {entry.label: entry.value for entry in block.numbers},
            "stats": [{"key": s.key, "label": s.label, "value": s.value} for s in block.numbers],
            "attacks": [
                {"name": a.name, "note": a.note, "test": a.test.value, "damage": a.damage.value}
                for a in block.attacks
            ],
            "passages": [{"name": p.name, "note": p.note, "text": p.text} for p in block.prose],
            "description": block.description,
        },
        **({"record": as_data(source) | {"image": ""}} if _is_as_stored(printable, block) else {}),
    }


def _is_as_stored(printable: Printable, block: StatBlock) -> bool:
    source = printable.source
    is_changed = printable.level or printable.row
    return isinstance(source, Creature) and source.system == block.system and not is_changed


def _csv(printables: Sequence[Printable], game: str) -> Exported:
    creatures = [
        printable.source for printable in printables if isinstance(printable.source, Creature)
    ]
    if not creatures:
        raise InputError("a spreadsheet holds creatures, and there are none here")
    from designer.storage.importers import spreadsheet

    data, notes = spreadsheet.write(creatures)
    if game != "own" or any(printable.level for printable in printables):
        notes.append("a row holds a creature as it is stored, in its own game and at its own level")
    heroes = [
        printable.source.name
        for printable in printables
        if not isinstance(printable.source, Creature)
    ]
    if heroes:
        notes.append(f"a row cannot hold a hero; left out: {', '.join(heroes)}")
    return Exported(data, notes)
