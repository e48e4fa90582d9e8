"""Reading creatures from a file or from pasted text, whichever kind it is."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from designer.convert.report import ImportNote
from designer.games.catalogue import Creature
from designer.model.errors import InputError, Problem, abridged
from designer.model.progress import Progress, no_progress
from designer.storage import disk, records
from designer.storage.importers import foreign, markup, own_exports, sage_text, spreadsheet
from designer.storage.importers.dnd5e import keyed, obsidian, text
from designer.storage.importers.dnd5e.translating import imported
from designer.storage.importers.imported import LIMIT, Import, Imported
from designer.storage.importers.sheet import MAX_ROWS

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".json", ".md", ".markdown", ".html", ".htm")
_OF_OTHER_TOOLS = (".xml", ".monster")
_SHEETS = (".csv", ".tsv")
_MAX_TEXT, _MAX_NAMED = 4 * disk.MB, 8
_AS_TEXT = "Its abilities come back as text. Give them effects if they are to be played."

# Where one creature stands, what it is called, and how to read it.
Entry = tuple[str, str, Callable[[str], Imported]]


def read(path: Path, progress: Progress = no_progress) -> Import:
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES + _OF_OTHER_TOOLS:
        raise disk.refuse(
            path, f"cannot import this kind of file; paste its text, or use {' '.join(SUFFIXES)}"
        )
    data = disk.read_bytes(path, LIMIT)
    try:
        if suffix == ".xlsx":
            return spreadsheet.read(data, str(path), progress)
        if suffix in _SHEETS:
            return spreadsheet.read(disk.decode(data, path), str(path), progress)
        return read_text(disk.decode(data, path), str(path), progress)
    except InputError as refusal:
        raise refusal.in_file(path) from None


def read_text(content: str, file: str = "", progress: Progress = no_progress) -> Import:
    if len(content) > LIMIT:
        raise InputError(f"too much text; the limit is {LIMIT // disk.MB} MB")
    foreign.refuse_other_tools(content)
    is_json = file.lower().endswith(".json") or re.match(r'\s*(\[\s*)?\{\s*"', content)
    entries = _in_json(content) if is_json else _in_text(content)
    if not entries:
        return spreadsheet.read(content, file, progress)
    if len(entries) > MAX_ROWS:
        raise InputError(f"too many monsters; the limit is {MAX_ROWS:,}")
    found, causes = Import(), dict[tuple[object, ...], list[tuple[str, Problem]]]()
    for number, (origin, name, make) in enumerate(entries, 1):
        progress(number / len(entries))
        try:
            found.creatures.append(make(origin))
        except InputError as refusal:
            for problem in refusal.problems:
                cause = problem.field, re.sub(r"“.*”|\d", "", problem.message)
                where = f"{origin} ({name[:60]})" if name else origin
                causes.setdefault(cause, []).append((where, problem))
    for (where, problem), *others in causes.values():
        also = f" (and in {abridged([w for w, _ in others], _MAX_NAMED)})" if others else ""
        place = f"{file}: {where}" if file else where
        found.refused.append(replace(problem, message=problem.message + also, file=place))
    return found


def _in_json(content: str) -> list[Entry]:
    try:
        data = json.loads(content, strict=False)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "nested too deeply or too long a number")
        line = getattr(error, "lineno", None)
        raise InputError(Problem(f"not valid JSON ({cause})", line=line)) from None
    if isinstance(data, dict) and not (keyed.is_monster(data) or own_exports.is_ours(data)):
        # A page of Open5e's results, or Improved Initiative's export, which is keyed by id.
        data = data.get("results") or [v for v in data.values() if keyed.is_monster(v)]
    listed = data if isinstance(data, list) else [data]
    if not any(keyed.is_monster(each) or own_exports.is_ours(each) for each in listed):
        raise InputError(
            "there are no monsters here; use JSON from 5e-bits, Open5e, Improved Initiative or "
            "our own export"
        )
    numbered = enumerate(listed[: MAX_ROWS + 1], 1)
    return [(f"monster {n}", keyed.name_of(each), partial(_keyed, each)) for n, each in numbered]


def _in_text(content: str) -> list[Entry]:
    if len(content) > _MAX_TEXT:
        return []  # only a sheet can be so long
    content = re.sub(r"(\r?\n){3,}", "\n\n", content)
    raw = content.splitlines()
    if ours := own_exports.blocks(raw):
        return _entries(raw, ours, _own_text)
    if noted := obsidian.blocks(content):
        return [(where, "", partial(_obsidian, block)) for where, block in noted]
    if spreadsheet.has_a_header(content):
        return []
    lines = list(text.with_line_breaks(markup.lines(content)))
    fifth = partial(_fifth_text, text.credit_in("\n".join(lines)))
    return _entries(lines, text.blocks(lines), fifth) or _entries(
        lines, sage_text.blocks(lines), _sage_text
    )


def _entries(
    lines: Sequence[str], blocks: list[range], make: Callable[[Sequence[str], str], Imported]
) -> list[Entry]:
    own = (lines[block.start : block.stop] for block in blocks if block)
    return [(f"block {n}", each[0], partial(make, each)) for n, each in enumerate(own, 1)]


def _keyed(data: Any, origin: str) -> Imported:
    if not own_exports.is_ours(data):
        return imported(keyed.monster(data), origin)
    creature = _creature(own_exports.from_json(data))
    return Imported(creature, origin, doubts=[] if "record" in data else _as_text(creature))


def _obsidian(block: str, origin: str) -> Imported:
    return imported(obsidian.monster(block), origin)


def _fifth_text(credit: str, lines: Sequence[str], origin: str) -> Imported:
    return imported(text.monster(lines, credit), origin)


def _sage_text(lines: Sequence[str], origin: str) -> Imported:
    values, guesses = sage_text.creature(lines)
    doubts = [ImportNote("", guess, True) for guess in guesses]
    return Imported(_creature(values), origin, "\n".join(guesses), "\n".join(lines), doubts)


def _own_text(lines: Sequence[str], origin: str) -> Imported:
    creature = _creature(own_exports.from_text(lines))
    doubts = _as_text(creature)
    return Imported(creature, origin, _AS_TEXT * bool(doubts), "\n".join(lines), doubts)


def _as_text(creature: Creature) -> list[ImportNote]:
    return [ImportNote(ability.name, _AS_TEXT, False) for ability in creature.abilities]


def _creature(values: dict[str, Any]) -> Creature:
    if not isinstance(record := records.from_data(values), Creature):
        raise InputError("only creatures are imported")
    return record
