"""check, show, convert and import. A command returns False when only part of it went well."""

import sys
from pathlib import Path

from designer.cli.console import Console, say, warn
from designer.convert.to_d20 import to_d20
from designer.convert.to_sage import to_sage
from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter
from designer.export import emblems, formats
from designer.export.subjects import subjects_in
from designer.export.text import plain
from designer.games.catalogue import GAMES, Creature
from designer.games.d20 import models as d20
from designer.games.d20.rules import at_level
from designer.games.variants import Variant
from designer.model.errors import Problem, Refusal, counted
from designer.model.progress import part
from designer.model.record import GAME_NAMES
from designer.storage import disk, portraits, records
from designer.storage.adventures import staged_outing
from designer.storage.importers.imported import LIMIT
from designer.storage.lookup import sage_templates
from designer.storage.records import Stored
from designer.storage.resolving import Completion


def check(console: Console) -> bool:
    good = bad = 0
    for given in console.arguments.paths:
        try:
            paths = console.library.expand(given)
        except Refusal as refusal:
            say(f"error: {refusal}")
            paths, bad = [], bad + 1
        for path in paths:
            try:
                warn(_warnings(console, records.load(path)))
                good += 1
            except Refusal as refusal:
                say(*(f"error: {problem}" for problem in refusal.problems))
                bad += 1
    print(f"{counted(good, 'file')} OK" + (f", {bad:,} with errors" if bad else ""))
    return not bad


def _warnings(console: Console, stored: Stored) -> list[Problem]:
    console.library.whole(stored)
    record = stored.record
    if isinstance(record, Variant):
        record = Completion(console.library).merged(record, stored.path.parent)
    warnings = record.warnings()
    if isinstance(stored.record, Encounter):
        console.library.staged(stored)
    if isinstance(stored.record, Adventure) and (
        broken := staged_outing(console.library, stored).broken
    ):
        raise Refusal(*broken.values())
    warnings += emblems.warnings(record)
    for at, pictured in portraits.pictured_in(stored.record).items():
        if portrait := portraits.path_of(pictured, stored.path.parent):
            try:
                portraits.load(portrait, longest=64)
            except Refusal as refusal:
                warnings.append(Problem(str(refusal), (*at, "image")))
    warnings += portraits.warnings_in(stored.record, stored.path.parent, console.library.folder)
    return [*stored.doubts, *(stored.located(warnings) if warnings else [])]


def show(console: Console) -> None:
    arguments, found = console.arguments, console.load(console.arguments.path)
    if len(found) > 1:
        found = [stored for stored in found if stored.record.type == "creature"]
    subjects = [
        s.at(arguments.level) for stored in found for s in subjects_in(console.library, stored)
    ]
    if not subjects:
        raise Refusal(Problem("there are no creatures here", file=arguments.path))
    systems = {
        system for subject in subjects for system in (arguments.game, subject.system) if system
    }
    if arguments.level and not any(GAMES[system].has_levels for system in systems):
        warn(["SAGE has no levels, so --level does nothing"])
    if not arguments.json:
        print(plain.write([b for s in subjects for b in s.blocks(arguments.game or "own")]), end="")
        return
    shown = [
        subject.numbers(arguments.game or subject.system)
        for subject in subjects
        if isinstance(subject.source, Creature)
    ]
    if not shown:
        raise Refusal(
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
    if isinstance(source, d20.Creature):
        if arguments.match_threat:
            from designer.analysis.search.match import match_threat

            match = match_threat(source, sage_templates(), arguments.seed, console.progress)
            source, matched = match.creature, f"\n\n{match}"
        result = to_sage(at_level(source))
        converted, report = result.creature, result.report
    elif arguments.match_threat:
        raise Refusal("--match-threat works only with --to sage")
    else:
        converted, report = to_d20(source)
    console.save(converted, stored)
    print(f"{report}{matched}")


def import_creatures(console: Console) -> bool:
    from designer.storage.importers import reading  # its readers are slow to load
    from designer.storage.importers.saving import IfThere, ImportPlan

    arguments = console.arguments
    folder = arguments.into or console.library.folder
    stage = part(console.progress, 0, 0.3)
    if arguments.path == "-":
        pasted = disk.decode(sys.stdin.buffer.read(LIMIT + 1), Path("standard input"))
        found = reading.read_text(pasted, "standard input", stage)
    else:
        found = reading.read(Path(arguments.path), stage)
    existing = IfThere.REPLACE if arguments.overwrite else IfThere.SKIP
    plan = ImportPlan.make(console.library, found, folder, part(console.progress, 0.3, 0.3))
    done = plan.save(existing, part(console.progress, 0.3, 1))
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
