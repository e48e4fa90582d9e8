"""The commands cards, sheet, calibrate and export."""

from dataclasses import replace

from designer.analysis.adventure_verdict import verdict_for_paper
from designer.analysis.verdict import verdict
from designer.cli.console import Console, say, warn
from designer.encounter.adventures import Adventure
from designer.encounter.maps import Map
from designer.encounter.models import Encounter
from designer.export import formats
from designer.export.map_files import export_map
from designer.export.options import PrintOptions, remembered
from designer.export.pdf import calibration, packet
from designer.export.pdf import cards as deck
from designer.export.pdf import sheet as encounter_sheet
from designer.export.pdf.hero_sheets import hero_sheets
from designer.export.pdf.maps import map_sheet
from designer.export.pdf.pen import Printed
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import Printable, printables_in
from designer.export.round_tokens import round_tokens
from designer.export.selection import at_level, without_repeated_summons
from designer.export.synopses import Synopsis, synopses_of
from designer.games.registry import Party
from designer.i18n import decimal, tr
from designer.model.base import build, field_specs
from designer.model.errors import InputError, Problem
from designer.storage import disk, packs, records
from designer.storage.adventures import resolve_stored_adventure
from designer.storage.lookup import with_whole_path
from designer.storage.packs.packing import pack
from designer.storage.records import StoredRecord
from designer.text.packs import contents


def cards(console: Console) -> None:
    copies = console.arguments.copies
    printables = [
        replace(printable, copies=printable.copies * copies)
        for printable in _printables(console, _load(console))
    ]
    typesetter = _typesetter(console)
    options = typesetter.options
    if options.backs in ("long", "short") and (options.offset_x or options.offset_y):
        say(
            tr(
                "The backs are moved {right} mm right and {down} mm down.",
                right=decimal(options.offset_x),
                down=decimal(options.offset_y),
            )
        )
    _write(console, deck.on_paper(typesetter, printables, console.progress))


def sheet(console: Console) -> None:
    stored, typesetter, seed = console.one(), _typesetter(console), console.arguments.seed
    library, progress = console.library, console.progress
    if isinstance(stored.record, Adventure):
        adventure = resolve_stored_adventure(library, stored)
        printables = printables_in(library, stored, for_table=True)
        odds = verdict_for_paper(adventure, seed, progress)
        make = packet.kit if console.arguments.kit or console.arguments.parts else packet.packet
        _write(console, make(typesetter, odds, printables))
    elif isinstance(stored.record, Map):
        _write(console, map_sheet(typesetter, with_whole_path(stored.record, stored.path.parent)))
    elif console.arguments.kit or console.arguments.parts:
        flag = "--kit" if console.arguments.kit else "--parts"
        raise disk.refuse(stored.path, tr("{flag} is for an adventure", flag=flag))
    elif isinstance(stored.record, Party):
        _write(console, hero_sheets(typesetter, printables_in(library, stored)))
    elif isinstance(stored.record, Encounter):
        result = verdict(library.resolve_stored_encounter(stored), seed=seed, progress=progress)
        _write(console, encounter_sheet.sheet(typesetter, result))
    else:
        message = tr(
            "its type is {type}; name an encounter, a party, an adventure or a map",
            type=stored.record.type,
        )
        raise disk.refuse(stored.path, message)


def calibrate(console: Console) -> None:
    _write(console, calibration.calibration_page(_typesetter(console)))


def export(console: Console) -> None:
    name, folder = console.arguments.format, console.library.folder
    loaded = _load(console)
    files = [stored for group in loaded for stored in group]
    if name == "pack":
        _export_packs(console, files)
        return
    if name == "tokens":
        _export_tokens(console, _printables(console, loaded))
        return
    if name == "uvtt" or (name == "png" and all(s.record.type == "map" for s in files)):
        _export_maps(console, files)
        return

    def synopses() -> list[Synopsis]:
        unique = {stored.path.resolve(): stored for stored in files}
        return [
            synopsis
            for stored in unique.values()
            for synopsis in synopses_of(console.library, stored.record, stored.path.parent)
        ]

    printables, options = _printables(console, loaded), _options(console)
    exported = formats.export(name, printables, options, folder, console.progress, synopses)
    console.write(exported.data, exported.warnings)


def _export_packs(console: Console, files: list[StoredRecord]) -> None:
    for stored in map(records.load_as_written, (each.path for each in files)):
        packed = pack(console.library, stored.record, stored.path.parent, stored, console.progress)
        name = disk.file_stem(stored.record.name) + packs.SUFFIX
        console.write_into_folder(name, packed.data, packed.warnings)
        say(tr("It holds {contents}.", contents=contents(packed.records, packed.pictures)))


def _export_tokens(console: Console, printables: list[Printable]) -> None:
    typesetter = _typesetter(console)
    for name, png in round_tokens(typesetter, printables):
        console.write_into_folder(f"{disk.file_stem(name)}.png", png)
    warn(typesetter.warnings())


def _export_maps(console: Console, files: list[StoredRecord]) -> None:
    arguments = console.arguments
    maps = [with_whole_path(s.record, s.path.parent) for s in files if isinstance(s.record, Map)]
    if not maps:
        raise InputError(Problem(tr("there is no map here"), file=arguments.paths[0]))
    for map_ in maps:
        exported = export_map(_typesetter(console), map_, arguments.format, arguments.pixels)
        console.write_into_folder(f"{disk.file_stem(map_.name)}.{arguments.format}", *exported)


def _load(console: Console) -> list[list[StoredRecord]]:
    """The records of each path that was given."""
    return [console.load(given) for given in console.arguments.paths]


def _printables(console: Console, loaded: list[list[StoredRecord]]) -> list[Printable]:
    """The creatures and heroes to print.

    A folder's fights are skipped, or creatures would repeat.
    """
    printables, level = [], console.arguments.level
    for group in loaded:
        kept = [stored for stored in group if not isinstance(stored.record, Encounter | Adventure)]
        for stored in kept or group:
            printables += at_level(printables_in(console.library, stored, for_table=True), level)
    return without_repeated_summons(printables)


def _options(console: Console) -> PrintOptions:
    """The print options from the flags.

    Of the print dialog's settings, only the printer's offset applies.
    """
    given = {
        k: v
        for k, v in vars(console.arguments).items()
        if k in field_specs(PrintOptions) and v is not None
    }
    saved = remembered().model_dump(include={"offset_x", "offset_y"})
    both = {"backs": "long"} if given.get("game") == "both" and "backs" in console.arguments else {}
    try:
        return build(PrintOptions, saved | both | given)
    except InputError as error:
        flags = (
            Problem(p.message, ("--" + str(p.field[0]).replace("_", "-"),)) for p in error.problems
        )
        raise InputError(*flags) from None


def _typesetter(console: Console) -> Typesetter:
    return Typesetter(_options(console), console.library.folder)


def _write(console: Console, printed: Printed) -> None:
    console.write(printed.pdf, printed.warnings, printed.summary)
