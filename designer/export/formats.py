"""Every format that `export` and the Export menu offer. A writer is loaded when it is used."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from designer.export.options import PrintOptions
from designer.export.subjects import Subject
from designer.games.catalogue import Creature
from designer.model.base import as_data
from designer.model.errors import Refusal
from designer.model.progress import Progress, each, unwatched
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
    subjects: Sequence[Subject],
    options: PrintOptions,
    library: Path,
    progress: Progress = unwatched,
    synopses: Callable[[], Sequence["Synopsis"]] = tuple,
) -> Exported:
    """`synopses` gives the encounters and adventures, which only a booklet asks for."""
    if name not in ("booklet", "standees"):
        subjects = [subject for subject in subjects if subject.copies and not subject.paper_only]
    if not subjects and name != "booklet":
        raise Refusal("there is nothing to export")
    if name == "csv":
        return _csv(subjects, options.game)
    if name in ("png", "booklet", "standees"):
        from designer.export.pdf import booklet, cards, raster, standees
        from designer.export.pdf.typesetter import Typesetter

        typesetter = Typesetter(options, library)
        if name == "booklet":
            printed = booklet.booklet(typesetter, subjects, progress, synopses())
        else:
            make = cards.face_by_face if name == "png" else standees.standees
            printed = make(typesetter, subjects, progress)
        return Exported(raster.png(printed.pdf) if name == "png" else printed.pdf, printed.warnings)
    blocks = each(lambda subject: subject.blocks(options.game), subjects, progress)
    pairs = [(s, block) for s, own in zip(subjects, blocks, strict=True) for block in own]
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


def _described(subject: Subject, block: StatBlock) -> dict[str, Any]:
    source = subject.source
    return {
        "system": block.system,
        **(subject.numbers(block.system) if isinstance(source, Creature) else {"name": block.name}),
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
        **({"record": as_data(source) | {"image": ""}} if _is_as_stored(subject, block) else {}),
    }


def _is_as_stored(subject: Subject, block: StatBlock) -> bool:
    source = subject.source
    is_changed = subject.level or subject.row
    return isinstance(source, Creature) and source.system == block.system and not is_changed


def _csv(subjects: Sequence[Subject], game: str) -> Exported:
    creatures = [subject.source for subject in subjects if isinstance(subject.source, Creature)]
    if not creatures:
        raise Refusal("a spreadsheet holds creatures, and there are none here")
    from designer.storage.importers import spreadsheet

    data, notes = spreadsheet.write(creatures)
    if game != "own" or any(subject.level for subject in subjects):
        notes.append("a row holds a creature as it is stored, in its own game and at its own level")
    heroes = [
        subject.source.name for subject in subjects if not isinstance(subject.source, Creature)
    ]
    if heroes:
        notes.append(f"a row cannot hold a hero; left out: {', '.join(heroes)}")
    return Exported(data, notes)
