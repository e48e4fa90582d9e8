"""From a creature's file to the whole creature: its base, its templates and what it summons."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from designer.games.catalogue import GAMES, Creature
from designer.games.variants import Variant
from designer.model.base import with_values
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.links import Link, relinked
from designer.model.record import GAME_NAMES, Record
from designer.storage import disk, records

R = TypeVar("R", bound=Record)

MAX_LINKED = 100
DEEPEST = 12
_BASE = ("based_on",)


class Finder(Protocol):
    def creature_file(
        self, reference: str, beside: Path | None, field: FieldPath
    ) -> tuple[Path, Creature | Variant]: ...

    def rebased(self, reference: str, old: Path | None, new: Path | None) -> str: ...


@dataclass(frozen=True)
class _Chain:
    """The files that have led to this one, by one kind of link."""

    words: str
    steps: tuple[tuple[Path, str], ...] = ()

    def then(self, path: Path, name: str, field: FieldPath, depth: int = 1) -> "_Chain":
        """`depth` counts this file and those that are known to follow it."""
        files, names = [file for file, _ in self.steps], [each for _, each in self.steps]
        if path.resolve() in files:
            circle = f" {self.words} ".join([*names[files.index(path.resolve()) :], name])
            raise _Endless(Problem(f"this would never end: {circle}", field))
        if len(files) + depth > DEEPEST:
            raise _Endless(Problem(f"a chain of these may be at most {DEEPEST} long", field))
        return replace(self, steps=(*self.steps, (path.resolve(), name)))


class _Endless(InputError):
    pass


_NO_BASES, _NO_SUMMONERS = _Chain("is based on"), _Chain("summons")


class CreatureResolver:
    """A Refusal names a field of the record that was given, whichever file is at fault."""

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self.files: set[Path] = set()  # that it has read
        self._summoned: dict[Path, Creature] = {}
        self._depths: dict[Path, int] = {}  # of each summoned creature's longest chain

    def whole(self, record: Record, folder: Path | None, chain: _Chain = _NO_SUMMONERS) -> Creature:
        creature = GAMES[record.system].templated(self.merged(record, folder))
        return self.linked(creature, folder, chain)

    def linked(self, record: R, folder: Path | None, chain: _Chain = _NO_SUMMONERS) -> R:
        def found(field: FieldPath, link: Link) -> Link:
            path, summoned = self._read(link, folder, field)
            key = path.resolve()
            longer = chain.then(path, summoned.name, field, self._depths.get(key, 1))
            if key not in self._summoned:
                complete = partial(self.whole, summoned, path.parent, longer)
                self._summoned[key] = blaming(field, path, complete)
            depth = self._depths.setdefault(key, 1)
            for summoner, _ in chain.steps[-1:]:
                self._depths[summoner] = max(self._depths.get(summoner, 1), depth + 1)
            return Link(link.reference, self._summoned[key])

        return relinked(record, found)

    def merged(self, record: Record, folder: Path | None, chain: _Chain = _NO_BASES) -> Creature:
        """With its base's fields, but with its templates still to apply."""
        if isinstance(record, Variant):
            return record.merged_with(self.base_of(record, folder, chain))
        assert isinstance(record, Creature)
        return record

    def base_of(self, variant: Variant, folder: Path | None, chain: _Chain = _NO_BASES) -> Creature:
        """As it would be written in the variant's folder."""
        path, found = self._read(variant.based_on, folder, _BASE)
        if found.system != variant.system:
            theirs, ours = GAME_NAMES[found.system], GAME_NAMES[variant.system]
            message = f"“{found.name}” is a {theirs} creature; a {ours} one needs a {ours} base"
            raise InputError(Problem(message, _BASE))
        longer = chain.then(path, found.name, _BASE)
        base = blaming(_BASE, path, lambda: self.merged(found, path.parent, longer))
        if base.image and folder:
            portrait = disk.relative(path.parent / base.image.replace("\\", "/"), folder)
            base = with_values(base, image=portrait.as_posix())
        return base.repointed(lambda use: self._finder.rebased(use, path.parent, folder))

    def _read(
        self, link: Link, folder: Path | None, field: FieldPath
    ) -> tuple[Path, Creature | Variant]:
        path, record = self._finder.creature_file(link.reference, folder, field)
        self.files.add(path.resolve())
        if len(self.files) > MAX_LINKED:
            message = f"its bases and summons, and theirs, may be at most {MAX_LINKED} in all"
            raise _Endless(Problem(message, field))
        return path, record


def blaming(field: FieldPath, other: Path, complete: Callable[[], R]) -> R:
    """Reports what is wrong with another file, with its line, at the field that names it."""
    try:
        return complete()
    except _Endless as refusal:
        raise _Endless(replace(refusal.problems[0], field=field)) from None
    except InputError as refusal:
        stored = records.load(other)
        (cause,) = stored.located(refusal.problems[:1])
        raise InputError(
            Problem(f"“{stored.record.name}” cannot be used: {cause}", field)
        ) from None
