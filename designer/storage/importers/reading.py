"""Reads creatures from a file or from pasted text, choosing the reader by its content."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from designer.analysis.workers import WORKERS
from designer.convert.dnd5e.french import blocks as french
from designer.convert.dnd5e.readers import keyed, markup, obsidian, text, unsupported
from designer.convert.report import ImportNote
from designer.games.registry import Creature
from designer.i18n import mark, number, shortened_list, tr
from designer.model.errors import InputError, Problem
from designer.model.progress import Progress, no_progress
from designer.storage import disk, records
from designer.storage.importers import csv_cells, own_exports, sage_text, spreadsheet
from designer.storage.importers.imported import MAX_IMPORT_BYTES, Import, Imported, without_values
from designer.storage.importers.sheet import MAX_ROWS
from designer.storage.json_text import parse_json
from designer.storage.yaml import parsing

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".json", ".md", ".markdown", ".html", ".htm")
_UNSUPPORTED_SUFFIXES = (".xml", ".monster")
_SHEETS = (".csv", ".tsv")
_MAX_TEXT, _MAX_NAMED = 4 * disk.MB, 8
_AS_TEXT = mark("Its abilities come back as text. Give them effects if they are to be played.")
_NO_MONSTERS = mark(
    "there are no monsters here; use JSON from 5e-bits, Open5e, Improved Initiative or our own "
    "export"
)

# One creature in the input: where it stands, its name, and a function that reads it.
_Candidate = tuple[str, str, Callable[[str], Imported]]


def read(path: Path, progress: Progress = no_progress) -> Import:
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES + _UNSUPPORTED_SUFFIXES:
        message = mark("cannot import this kind of file; paste its text, or use {suffixes}")
        raise disk.refuse(path, tr(message, suffixes=" ".join(SUFFIXES)))
    data = disk.read_bytes(path, MAX_IMPORT_BYTES)
    try:
        if suffix == ".xlsx":
            return spreadsheet.read(data, str(path), progress)
        if suffix in _SHEETS:
            return spreadsheet.read(disk.decode(data, path), str(path), progress)
        return read_text(disk.decode(data, path), str(path), progress)
    except InputError as error:
        raise error.in_file(path) from None


def read_text(content: str, file: str = "", progress: Progress = no_progress) -> Import:
    if len(content) > MAX_IMPORT_BYTES:
        limit = MAX_IMPORT_BYTES // disk.MB
        raise InputError(tr("too much text; the limit is {limit} MB", limit=limit))
    unsupported.refuse_other_tools(content)
    is_json = file.lower().endswith(".json") or re.match(r'\s*(\[\s*)?\{\s*"', content)
    candidates = _in_json(content) if is_json else _in_text(content)
    if not candidates:
        return spreadsheet.read(content, file, progress)
    if len(candidates) > MAX_ROWS:
        raise InputError(tr("too many monsters; the limit is {limit}", limit=number(MAX_ROWS)))
    result, causes = Import(), dict[tuple[object, ...], list[tuple[str, Problem]]]()
    outcomes = WORKERS.each(_read_one, candidates, progress)
    for (origin, name, _), outcome in zip(candidates, outcomes, strict=True):
        if isinstance(outcome, Imported):
            result.creatures.append(outcome)
            continue
        for problem in outcome:
            cause = problem.field, without_values(problem.message)
            where = f"{origin} ({name[:60]})" if name else origin
            causes.setdefault(cause, []).append((where, problem))
    for (where, problem), *others in causes.values():
        message = problem.message
        if others:
            places = shortened_list([place for place, _ in others], _MAX_NAMED)
            message = tr("{message} (and in {places})", message=message, places=places)
        place = f"{file}: {where}" if file else where
        result.refused.append(replace(problem, message=message, file=place))
    return result


def _read_one(candidate: _Candidate) -> Imported | Sequence[Problem]:
    origin, _, read_one = candidate
    try:
        return read_one(origin)
    except InputError as error:
        return error.problems


def _in_json(content: str) -> list[_Candidate]:
    data = parse_json(content)
    if isinstance(data, dict) and not (keyed.is_monster(data) or own_exports.is_ours(data)):
        # A page of Open5e's results, or Improved Initiative's export, which is keyed by id.
        data = data.get("results") or [v for v in data.values() if keyed.is_monster(v)]
    items = data if isinstance(data, list) else [data]
    if not any(keyed.is_monster(item) or own_exports.is_ours(item) for item in items):
        raise InputError(tr(_NO_MONSTERS))
    numbered = enumerate(items[: MAX_ROWS + 1], 1)
    return [
        (tr("monster {number}", number=n), keyed.name_of(item), partial(_keyed, item))
        for n, item in numbered
    ]


def _in_text(content: str) -> list[_Candidate]:
    if len(content) > _MAX_TEXT:
        return []  # only a sheet can be so long
    content = re.sub(r"(\r?\n){3,}", "\n\n", content)
    raw = content.replace("\N{NO-BREAK SPACE}", " ").splitlines()
    if ours := own_exports.blocks(raw):
        return _candidates(raw, ours, _own_text)
    if statblocks := obsidian.blocks(content):
        return [(where, "", partial(_obsidian, block)) for where, block in statblocks]
    if csv_cells.first_header(content)[1]:
        return []
    lines = list(text.with_line_breaks(markup.lines(content)))
    credit = text.credit_in("\n".join(lines))
    if in_french := french.find(lines):
        return _candidates(lines, in_french, partial(_french_5e_text, credit))
    read_5e = partial(_5e_text, credit)
    monsters = _candidates(lines, text.blocks(lines), read_5e)
    return monsters or _candidates(lines, sage_text.blocks(lines), _sage_text)


def _candidates(
    lines: Sequence[str], blocks: list[range], read_one: Callable[[Sequence[str], str], Imported]
) -> list[_Candidate]:
    own = (lines[block.start : block.stop] for block in blocks if block)
    return [
        (tr("block {number}", number=n), item[0], partial(read_one, item))
        for n, item in enumerate(own, 1)
    ]


def _keyed(data: Any, origin: str) -> Imported:
    if not own_exports.is_ours(data):
        return Imported.of_5e(keyed.monster(data), origin)
    creature = _creature(own_exports.from_json(data))
    return Imported(creature, origin, notes=[] if "record" in data else _as_text(creature))


def _obsidian(block: str, origin: str) -> Imported:
    return Imported.of_5e(obsidian.monster(block, lambda yaml: parsing.parse(yaml).value), origin)


def _french_5e_text(credit: str, lines: Sequence[str], origin: str) -> Imported:
    return Imported.of_5e(french.monster(lines, credit), origin)


def _5e_text(credit: str, lines: Sequence[str], origin: str) -> Imported:
    return Imported.of_5e(text.monster(lines, credit), origin)


def _sage_text(lines: Sequence[str], origin: str) -> Imported:
    values, guesses = sage_text.creature(lines)
    notes = [ImportNote("", guess, True) for guess in guesses]
    return Imported(_creature(values), origin, "\n".join(guesses), "\n".join(lines), notes)


def _own_text(lines: Sequence[str], origin: str) -> Imported:
    creature = _creature(own_exports.from_text(lines))
    notes = _as_text(creature)
    return Imported(creature, origin, tr(_AS_TEXT) * bool(notes), "\n".join(lines), notes)


def _as_text(creature: Creature) -> list[ImportNote]:
    return [ImportNote(ability.name, tr(_AS_TEXT), False) for ability in creature.abilities]


def _creature(values: dict[str, Any]) -> Creature:
    if not isinstance(record := records.from_data(values), Creature):
        raise InputError(tr("only creatures are imported"))
    return record
