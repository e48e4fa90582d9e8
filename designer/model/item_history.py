"""Matches the items of a list before and after an edit that moved, renamed or changed them.

This is how comments, pins and a hero's wounds follow a rename.
"""

from collections.abc import Callable, Sequence
from typing import Any

from designer.model.base import Model, original


def origins(before: Sequence[Any], after: Sequence[Any]) -> list[int | None]:
    """For each item of the new list, its index in the old list, or None if it was added."""
    originals = {id(original(item)) for item in before if isinstance(item, Model)}
    has_history = any(id(original(item)) in originals for item in after if isinstance(item, Model))
    tests: list[Callable[[Any, Any], bool]] = [  # the surest first
        lambda old, new: _related(old, new) and old == new,
        lambda old, new: _related(old, new) and _name(old) == _name(new),
        _related,
        lambda old, new: old == new,
        lambda old, new: _name(old) == _name(new),
    ]
    if not has_history:  # as in a restored draft
        tests.append(_equal_but_for_name)
    indexes: list[int | None] = [None] * len(after)
    unmatched = dict(enumerate(before))
    for matches in tests:
        for position, new in enumerate(after):
            if indexes[position] is None:
                index = next((i for i, old in unmatched.items() if matches(old, new)), None)
                if index is not None:
                    indexes[position] = index
                    del unmatched[index]
    return indexes


def new_names(before: Sequence[Model], after: Sequence[Model]) -> dict[str, str]:
    """The new name of each renamed item, by its old name in lower case."""
    pairs = zip(origins(before, after), after, strict=True)
    names = ((_name(before[index]), _name(new)) for index, new in pairs if index is not None)
    return {old.casefold(): new for old, new in names if old.casefold() != new.casefold()}


def _related(old: Any, new: Any) -> bool:
    """True if both items were edited from the same original."""
    return isinstance(old, Model) and original(old) is original(new)


def _name(item: Any) -> Any:
    """An item's name. For one that has none, such as an encounter's row, its first field."""
    if not isinstance(item, Model):
        return item
    return getattr(item, "name", None) or next(iter(item))[1]


def _equal_but_for_name(old: Any, new: Any) -> bool:
    """True if two items differ only in name. Two blank items do not count."""
    if not isinstance(old, Model):
        return False
    first, second = (
        item.model_dump(exclude={"name"}, exclude_defaults=True) for item in (old, new)
    )
    return bool(first) and first == second
