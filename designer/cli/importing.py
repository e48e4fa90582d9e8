"""The command import. It returns False if it partly fails."""

import sys
from pathlib import Path

from designer.cli.console import Console, print_errors, say, warn
from designer.i18n import mark, tr, tr_plural
from designer.model.fields import quoted
from designer.model.progress import sub_progress
from designer.model.record import RecordType
from designer.storage import disk, packs
from designer.storage.importers import reading
from designer.storage.importers.imported import MAX_IMPORT_BYTES
from designer.storage.importers.saving import IfExists, ImportPlan
from designer.storage.index import Index
from designer.storage.maps import importing as maps
from designer.storage.packs import unpacking
from designer.storage.packs.reading import read as read_pack
from designer.text.encounters import labelled
from designer.text.maps import size_of
from designer.text.packs import arrival, contents, name_of


def import_file(console: Console) -> bool:
    path = Path(console.arguments.path)
    if path.suffix.lower() == packs.SUFFIX:
        return _import_pack(console, path)
    if maps.is_map_file(path):
        return _import_map(console, path)
    return _import_creatures(console)


def _import_pack(console: Console, path: Path) -> bool:
    library, into = console.library, console.arguments.into or console.library.folder
    entries = [
        entry for folder in {library.folder, into} for entry in Index(folder, library).scan()
    ]
    plan = unpacking.plan(read_pack(path, console.progress), library, into, entries)
    for item in plan.items:
        kind = RecordType(item.record.type).label
        say(labelled(f"{kind} {quoted(name_of(item))}", arrival(item)))
    held = contents((item.record for item in plan.items), plan.pictures)
    message = mark("Imported {contents} into {folder}.")
    if plan.is_already_there:
        message = mark("This pack is already in {folder}, so nothing was written.")
    print(plan.carry_out(console.progress))
    say(tr(message, contents=held, folder=plan.folder))
    return True


def _import_map(console: Console, path: Path) -> bool:
    imported, folder = maps.read(path), console.arguments.into or console.library.folder
    print(maps.save(imported, folder, console.arguments.overwrite).path)
    size = size_of(imported.map)
    say(
        tr("Imported the map “{name}”: {size}.", name=imported.map.name, size=size), *imported.notes
    )
    return True


def _import_creatures(console: Console) -> bool:
    arguments = console.arguments
    folder = arguments.into or console.library.folder
    stage = sub_progress(console.progress, 0, 0.3)
    if arguments.path == "-":
        pasted = disk.decode(
            sys.stdin.buffer.read(MAX_IMPORT_BYTES + 1), Path(tr("standard input"))
        )
        source = reading.read_text(pasted, tr("standard input"), stage)
    else:
        source = reading.read(Path(arguments.path), stage)
    existing = IfExists.REPLACE if arguments.overwrite else IfExists.SKIP
    plan = ImportPlan.make(
        console.library, source, folder, sub_progress(console.progress, 0.3, 0.3)
    )
    result = plan.save(existing, sub_progress(console.progress, 0.3, 1))
    for imported in source.creatures:
        if imported.report:
            print(f"{imported.record.name}\n{imported.report}\n")
    for path in result.written:
        print(path)
    warn([*source.warnings, *source.notes])
    skipped = [
        tr("{path}: this creature is already there; give --overwrite to replace it", path=path)
        for path in result.skipped
    ]
    errors = [*source.refused, *result.failed, *skipped]
    print_errors(errors)
    say(
        tr_plural(
            "Imported {count} creature into {folder}.",
            "Imported {count} creatures into {folder}.",
            len(result.written),
            folder=folder,
        )
    )
    if result.unchanged:
        say(
            tr_plural(
                "Already there and unchanged: {count} creature.",
                "Already there and unchanged: {count} creatures.",
                len(result.unchanged),
            )
        )
    return not errors
