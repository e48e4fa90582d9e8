"""Which item of a list became which, however it was moved, renamed or edited."""

from collections.abc import Callable, Sequence
from typing import Any

from designer.model.base import Model, original


def origins(was: Sequence[Any], now: Sequence[Any]) -> list[int | None]:
    """For each item of the new list, its place in the old one. None for a newcomer."""
    firsts = {id(original(item)) for item in was if isinstance(item, Model)}
    edited_from_was = any(id(original(item)) in firsts for item in now if isinstance(item, Model))
    clues: list[Callable[[Any, Any], bool]] = [
        lambda old, new: _related(old, new) and old == new,
        lambda old, new: _related(old, new) and _name(old) == _name(new),
        _related,
        lambda old, new: old == new,
        lambda old, new: _name(old) == _name(new),
    ]
    if not edited_from_was:
        # As in a restored draft, which has no history to go by.
        clues.append(_alike_but_for_name)
    found: list[int | None] = [None] * len(now)
    free = dict(enumerate(was))
    for alike in clues:
        for index, new in enumerate(now):
            if found[index] is None:
                found[index] = at = next((at for at, old in free.items() if alike(old, new)), None)
                if at is not None:
                    del free[at]
    return found


def new_names(was: Sequence[Model], now: Sequence[Model]) -> dict[str, str]:
    """Each old name, in lower case, of an item that is now called something else."""
    pairs = (
        (was[at], new) for at, new in zip(origins(was, now), now, strict=True) if at is not None
    )
    return {
        _name(old).casefold(): _name(new)
        for old, new in pairs
        if _name(old).casefold() != _name(new).casefold()
    }


def _related(old: Any, new: Any) -> bool:
    return isinstance(old, Model) and original(old) is original(new)


def _name(item: Any) -> Any:
    """An item with no name, such as an encounter's row, is known by its first field."""
    if not isinstance(item, Model):
        return item
    return getattr(item, "name", None) or next(iter(item))[1]


def _alike_but_for_name(old: Any, new: Any) -> bool:
    """Two blank items are no sign of anything."""
    if not isinstance(old, Model):
        return False
    first, second = (
        item.model_dump(exclude={"name"}, exclude_defaults=True) for item in (old, new)
    )
    return bool(first) and first == second
