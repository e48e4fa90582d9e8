"""Resolves a creature: merges its base, applies its templates, and finds what it summons."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from designer.games.registry import GAMES, Creature
from designer.games.variants import Variant
from designer.i18n import mark, tr
from designer.model.base import with_values
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.links import Link, with_links
from designer.model.record import GAME_NAMES, Record
from designer.storage import disk, records

R = TypeVar("R", bound=Record)

MAX_LINKED = 100
MAX_CHAIN_LENGTH = 12
_BASE = ("based_on",)


class Finder(Protocol):
    def creature_file(
        self, reference: str, beside: Path | None, field: FieldPath
    ) -> tuple[Path, Creature | Variant]: ...

    def rebased(self, reference: str, old: Path | None, new: Path | None) -> str: ...


@dataclass(frozen=True)
class _Chain:
    """The chain of bases, or of summoners, that leads to a file."""

    link_message: str
    steps: tuple[tuple[Path, str], ...] = ()

    def then(self, path: Path, name: str, field: FieldPath, depth: int = 1) -> "_Chain":
        """The chain extended by a file. Raises an error if it loops or grows too long.

        `depth` counts that file and those that are known to follow it.
        """
        files, names = [file for file, _ in self.steps], [step_name for _, step_name in self.steps]
        if path.resolve() in files:
            circle = name
            for earlier in reversed(names[files.index(path.resolve()) :]):
                circle = tr(self.link_message, creature=earlier, other=circle)
            raise _ChainError(Problem(tr("this would never end: {circle}", circle=circle), field))
        if len(files) + depth > MAX_CHAIN_LENGTH:
            message = tr("a chain of these may be at most {limit} long", limit=MAX_CHAIN_LENGTH)
            raise _ChainError(Problem(message, field))
        return replace(self, steps=(*self.steps, (path.resolve(), name)))


class _ChainError(InputError):
    pass


_NO_BASES = _Chain(mark("{creature} is based on {other}"))
_NO_SUMMONERS = _Chain(mark("{creature} summons {other}"))


class CreatureResolver:
    """Resolves creatures.

    An error names a field of the given record, whichever file is at fault.
    """

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self.files: set[Path] = set()  # every file read so far
        self._summoned: dict[Path, Creature] = {}
        self._depths: dict[Path, int] = {}  # the longest chain below each summoned creature

    def whole(self, record: Record, folder: Path | None, chain: _Chain = _NO_SUMMONERS) -> Creature:
        """The creature with its base, templates and summons."""
        creature = GAMES[record.system].with_templates(self.merged(record, folder))
        return self.linked(creature, folder, chain)

    def linked(self, record: R, folder: Path | None, chain: _Chain = _NO_SUMMONERS) -> R:
        """The record with the creature of each summons filled in."""

        def resolve(field: FieldPath, link: Link) -> Link:
            path, summoned = self._read(link, folder, field)
            key = path.resolve()
            longer = chain.then(path, summoned.name, field, self._depths.get(key, 1))
            if key not in self._summoned:
                complete = partial(self.whole, summoned, path.parent, longer)
                self._summoned[key] = reporting_at(field, path, complete)
            depth = self._depths.setdefault(key, 1)
            for summoner, _ in chain.steps[-1:]:
                self._depths[summoner] = max(self._depths.get(summoner, 1), depth + 1)
            return Link(link.reference, self._summoned[key])

        return with_links(record, resolve)

    def merged(self, record: Record, folder: Path | None, chain: _Chain = _NO_BASES) -> Creature:
        """The creature merged with its base, before its templates are applied."""
        if isinstance(record, Variant):
            return record.merged_with(self.base_of(record, folder, chain))
        assert isinstance(record, Creature)
        return record

    def base_of(self, variant: Variant, folder: Path | None, chain: _Chain = _NO_BASES) -> Creature:
        """A variant's base, with its paths made relative to the variant's folder."""
        path, record = self._read(variant.based_on, folder, _BASE)
        if record.system != variant.system:
            theirs, ours = GAME_NAMES[record.system], GAME_NAMES[variant.system]
            message = tr(
                "“{name}” is a {theirs} creature; a {ours} one needs a {ours} base",
                name=record.name,
                theirs=theirs,
                ours=ours,
            )
            raise InputError(Problem(message, _BASE))
        longer = chain.then(path, record.name, _BASE)
        base = reporting_at(_BASE, path, lambda: self.merged(record, path.parent, longer))
        if base.image and folder:
            portrait = disk.relative(path.parent / base.image.replace("\\", "/"), folder)
            base = with_values(base, image=portrait.as_posix())
        return base.with_references(lambda use: self._finder.rebased(use, path.parent, folder))

    def _read(
        self, link: Link, folder: Path | None, field: FieldPath
    ) -> tuple[Path, Creature | Variant]:
        path, record = self._finder.creature_file(link.reference, folder, field)
        self.files.add(path.resolve())
        if len(self.files) > MAX_LINKED:
            message = tr(
                "its bases and summons, and theirs, may be at most {limit} in all", limit=MAX_LINKED
            )
            raise _ChainError(Problem(message, field))
        return path, record


def reporting_at(field: FieldPath, other: Path, complete: Callable[[], R]) -> R:
    """Calls `complete`, and reports any error in the file `other` at the field that names it."""
    try:
        return complete()
    except _ChainError as error:
        raise _ChainError(replace(error.problems[0], field=field)) from None
    except InputError as error:
        stored = records.load(other)
        (cause,) = stored.located(error.problems[:1])
        message = tr("“{name}” cannot be used: {cause}", name=stored.record.name, cause=cause)
        raise InputError(Problem(message, field)) from None
