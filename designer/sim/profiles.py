"""What both games need to turn a record into a profile."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

from designer.model.base import Model
from designer.model.fields import DAMAGE_TYPES
from designer.model.translating import with_texts
from designer.sim.hooks import Action
from designer.sim.profile import AttackProfile

T = TypeVar("T", AttackProfile, Action)
U = TypeVar("U")
_HALF = 12  # letters of a key
_NOT_PLAYED = {"description", "treasure", "comments", "original", "image", "image_crop", "emblem"}
_NOT_PLAYED |= {"flies", "theme", "wounds", "luck_spent", "used"}
_NOT_PLAYED |= {"tactics"}  # which belongs to the figure, since a row can change it


def key_of_record(record: Model, summoned: Sequence[str], *also: object) -> str:
    """A key that is the same for two records if they fight in the same way.

    It orders the figures. Its first half has no words in it, so that a seed gives the same fights
    in every language.
    """
    # Without the defaults, a new field changes no seed's results.
    numbers, whole = (
        f"{also} {keys} {each.model_dump(exclude=_NOT_PLAYED, exclude_defaults=True)}"
        for each, keys in (
            (with_texts(record, lambda _: "-"), [key[:_HALF] for key in summoned]),
            (record, summoned),
        )
    )
    return "".join(hashlib.sha256(text.encode()).hexdigest()[:_HALF] for text in (numbers, whole))


def numbered(items: list[T]) -> list[T]:
    for index, item in enumerate(items):
        item.index = index
    return items


def type_bits(*damage_types: str | None) -> int:
    return sum(1 << DAMAGE_TYPES.words.index(name) for name in damage_types if name)


def with_attributes(target: U, **values: object) -> U:
    """Sets attributes that the object already has, and returns it."""
    for name, value in values.items():
        getattr(target, name)  # so that a misspelt name fails
        setattr(target, name, value)
    return target
