"""check, show, convert and import. A command returns False when only part of it went well."""

import sys
from pathlib import Path

from designer.cli.console import Console, say, warn
from designer.convert.to_d20 import to_d20
from designer.convert.to_sage import to_sage
from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter
from designer.export import emblems, formats
from designer.export.subjects import printables_in
from designer.export.text import plain
from designer.games.catalogue import GAMES, Creature
from designer.games.d20.models import D20Creature
from designer.games.d20.rules import at_level
from designer.games.variants import Variant
from designer.model.errors import InputError, Problem, counted
from designer.model.progress import sub_progress
from designer.model.record import GAME_NAMES
from designer.storage import disk, portraits, records
from designer.storage.adventures import resolve_stored_adventure
from designer.storage.importers.imported import LIMIT
from designer.storage.lookup import sage_templates
from designer.storage.records import StoredRecord
from designer.storage.resolving import CreatureResolver


def check(console: Console) -> bool:
    good = bad = 0
    for given in console.arguments.paths:
        try:
            paths = console.library.expand(given)
        except InputError as refusal:
            say(f"error: {refusal}")
            paths, bad = [], bad + 1
        for path in paths:
            try:
                warn(_warnings(console, records.load(path)))
                good += 1
            except InputError as refusal:
                say(*(f"error: {problem}" for problem in refusal.problems))
                bad += 1
    print(f"{counted(good, 'file')} OK" + (f", {bad:,} with errors" if bad else ""))
    return not bad


def _warnings(console: Console, stored: StoredRecord) -> list[Problem]:
    console.library.whole(stored)
    record = stored.record
    if isinstance(record, Variant):
        record = CreatureResolver(console.library).merged(record, stored.path.parent)
    warnings = record.warnings()
    if isinstance(stored.record, Encounter):
        console.library.resolve_stored_encounter(stored)
    if isinstance(stored.record, Adventure) and (
        broken := resolve_stored_adventure(console.library, stored).broken
    ):
        raise InputError(*broken.values())
    warnings += emblems.warnings(record)
    for at, pictured in portraits.pictured_in(stored.record).items():
        if portrait := portraits.path_of(pictured, stored.path.parent):
            try:
                portraits.load(portrait, longest=64)
            except InputError as refusal:
                warnings.append(Problem(str(refusal), (*at, "image")))
    warnings += portraits.warnings_in(stored.record, stored.path.parent, console.library.folder)
    return [*stored.doubts, *(stored.located(warnings) if warnings else [])]


def show(console: Console) -> None:
    arguments, found = console.arguments, console.load(console.arguments.path)
    if len(found) > 1:
        found = [stored for stored in found if stored.record.type == "creature"]
    printables = [
        s.at(arguments.level) for stored in found for s in printables_in(console.library, stored)
    ]
    if not printables:
        raise InputError(Problem("there are no creatures here", file=arguments.path))
    systems = {
        system
        for printable in printables
        for system in (arguments.game, printable.system)
        if system
    }
    if arguments.level and not any(GAMES[system].has_levels for system in systems):
        warn(["SAGE has no levels, so --level does nothing"])
    if not arguments.json:
        print(
            plain.write([b for s in printables for b in s.blocks(arguments.game or "own")]), end=""
        )
        return
    shown = [
        printable.numbers(arguments.game or printable.system)
        for printable in printables
        if isinstance(printable.source, Creature)
    ]
    if not shown:
        raise InputError(
            Problem(
                "--json shows creatures; for heroes use export --format json", file=arguments.path
            )
        )
    lone = found[0].record.type == "creature" and console.library.find(arguments.path, Path())
    print(formats.to_json(shown[0] if lone else shown), end="")


def convert(console: Console) -> None:
    arguments, stored = console.arguments, console.one()
    if isinstance(stored.record, Encounter | Adventure):
        from designer.cli import adventures, encounters

        (encounters if isinstance(stored.record, Encounter) else adventures).convert(
            console, stored
        )
        return
    source, matched = console.library.whole(stored), ""
    if not isinstance(source, Creature):
        raise disk.refuse(
            stored.path,
            f"its type is {source.type}; a party cannot be converted",
        )
    if source.system == arguments.to:
        raise disk.refuse(stored.path, f"it is already a {GAME_NAMES[source.system]} creature")
    converted: Creature
    if isinstance(source, D20Creature):
        if arguments.match_threat:
            from designer.analysis.search.match import match_threat

            match = match_threat(source, sage_templates(), arguments.seed, console.progress)
            source, matched = match.creature, f"\n\n{match}"
        result = to_sage(at_level(source))
        converted, report = result.creature, result.report
    elif arguments.match_threat:
        raise InputError("--match-threat works only with --to sage")
    else:
        converted, report = to_d20(source)
    console.save(converted, stored)
    print(f"{report}{matched}")


def import_creatures(console: Console) -> bool:
    from designer.storage.importers import reading  # its readers are slow to load
    from designer.storage.importers.saving import IfThere, ImportPlan

    arguments = console.arguments
    folder = arguments.into or console.library.folder
    stage = sub_progress(console.progress, 0, 0.3)
    if arguments.path == "-":
        pasted = disk.decode(sys.stdin.buffer.read(LIMIT + 1), Path("standard input"))
        found = reading.read_text(pasted, "standard input", stage)
    else:
        found = reading.read(Path(arguments.path), stage)
    existing = IfThere.REPLACE if arguments.overwrite else IfThere.SKIP
    plan = ImportPlan.make(console.library, found, folder, sub_progress(console.progress, 0.3, 0.3))
    done = plan.save(existing, sub_progress(console.progress, 0.3, 1))
    for imported in found.creatures:
        if imported.report:
            print(f"{imported.record.name}\n{imported.report}\n")
    for path in done.written:
        print(path)
    warn([*found.warnings, *found.notes])
    there = [
        f"{path}: this creature is already there; give --overwrite to replace it"
        for path in done.skipped
    ]
    errors = [*found.refused, *done.failed, *there]
    say(*(f"error: {error}" for error in errors))
    say(f"Imported {counted(len(done.written), 'creature')} into {folder}.")
    if done.unchanged:
        say(f"Already there and unchanged: {counted(len(done.unchanged), 'creature')}.")
    return not errors
