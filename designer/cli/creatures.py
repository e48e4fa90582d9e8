"""The commands check, show and convert. One that partly fails returns False."""

from dataclasses import replace
from pathlib import Path

from designer.cli.console import Console, print_errors, warn
from designer.convert.to_d20 import to_d20
from designer.convert.to_sage import to_sage
from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter
from designer.export import emblems, formats
from designer.export.printables import printables_in
from designer.export.text import plain
from designer.games.d20.models import D20Creature
from designer.games.d20.rules import at_level
from designer.games.registry import GAMES, Creature
from designer.games.variants import Variant
from designer.i18n import tr, tr_plural
from designer.model.errors import InputError, Problem
from designer.model.record import GAME_NAMES
from designer.model.stat_block import joined
from designer.storage import disk, portraits, records
from designer.storage.adventures import resolve_stored_adventure
from designer.storage.catalogues import load_theme
from designer.storage.lookup import is_catalogue, sage_templates, yaml_files
from designer.storage.records import StoredRecord
from designer.storage.resolving import CreatureResolver


def check(console: Console) -> bool:
    good = bad = 0
    for given in console.arguments.paths:
        try:
            paths = console.library.expand(given, yaml_files)
        except InputError as error:
            print_errors([error])
            paths, bad = [], bad + 1
        for path in paths:
            try:
                if is_catalogue(path):
                    load_theme(path)
                else:
                    warn(_warnings(console, records.load(path)))
                good += 1
            except InputError as error:
                print_errors(error.problems)
                bad += 1
    passed = tr_plural("{count} file OK", "{count} files OK", good)
    failed = tr_plural("{count} with errors", "{count} with errors", bad)
    print(joined(passed, failed if bad else ""))
    return not bad


def _warnings(console: Console, stored: StoredRecord) -> list[Problem]:
    console.library.whole(stored)
    record = stored.record
    if isinstance(record, Variant):
        record = CreatureResolver(console.library).merged(record, stored.path.parent)
    warnings = record.warnings()
    if record.type == "fight":
        from designer.tracker.tracker import table_of  # late, because it loads the simulator

        table_of(console.library, stored)
    if isinstance(stored.record, Encounter):
        console.library.resolve_stored_encounter(stored)
    if isinstance(stored.record, Adventure) and (
        broken := resolve_stored_adventure(console.library, stored).broken
    ):
        raise InputError(*broken.values())
    warnings += emblems.warnings(record)
    for field, pictured in portraits.pictured_in(stored.record).items():
        if portrait := portraits.path_of(pictured, stored.path.parent):
            try:
                portraits.load(portrait, longest=64)
            except InputError as error:
                warnings.append(Problem(str(error), (*field, "image")))
    warnings += portraits.warnings_in(stored.record, stored.path.parent, console.library.folder)
    return [*stored.warnings, *(stored.located(warnings) if warnings else [])]


def show(console: Console) -> None:
    arguments, loaded = console.arguments, console.load(console.arguments.path)
    if len(loaded) > 1:
        loaded = [stored for stored in loaded if stored.record.type == "creature"]
    printables = [
        replace(printable, level=arguments.level or printable.level)
        for stored in loaded
        for printable in printables_in(console.library, stored)
    ]
    if not printables:
        raise InputError(Problem(tr("there are no creatures here"), file=arguments.path))
    systems = {arguments.game, *(printable.system for printable in printables)} - {None}
    if arguments.level and not any(GAMES[system].has_levels for system in systems):
        warn([tr("SAGE has no levels, so --level does nothing")])
    if not arguments.json:
        blocks = [block for each in printables for block in each.blocks(arguments.game or "own")]
        print(plain.write(blocks), end="")
        return
    shown = [
        printable.numbers(arguments.game or printable.system)
        for printable in printables
        if isinstance(printable.source, Creature)
    ]
    if not shown:
        message = tr("--json shows creatures; for heroes use export --format json")
        raise InputError(Problem(message, file=arguments.path))
    is_single = loaded[0].record.type == "creature" and console.library.find(arguments.path, Path())
    print(formats.to_json(shown[0] if is_single else shown), end="")


def convert(console: Console) -> None:
    arguments, stored = console.arguments, console.one()
    if isinstance(stored.record, Encounter | Adventure):
        from designer.cli import encounters

        encounters.convert(console, stored)
        return
    source, matched = console.library.whole(stored), ""
    if not isinstance(source, Creature):
        raise disk.refuse(
            stored.path,
            tr("its type is {type}, which cannot be converted", type=source.type),
        )
    if source.system == arguments.to:
        raise disk.refuse(
            stored.path, tr("it is already a {game} creature", game=GAME_NAMES[source.system])
        )
    converted: Creature
    if isinstance(source, D20Creature):
        if arguments.match_threat:
            from designer.analysis.search.match import match_threat
            from designer.text.searches import match_report

            match = match_threat(source, sage_templates(), arguments.seed, console.progress)
            source, matched = match.creature, f"\n\n{match_report(match)}"
        result = to_sage(at_level(source))
        converted, report = result.creature, result.report
    elif arguments.match_threat:
        raise InputError(tr("--match-threat works only with --to sage"))
    else:
        converted, report = to_d20(source)
    console.save(converted, stored)
    print(f"{report}{matched}")
