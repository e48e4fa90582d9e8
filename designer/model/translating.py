"""Translates the records that ship with the app. A user's own records are never translated.

A file may name an attack, an ability or a hero in one language and be opened in another, so such
names are compared by `name_key`.
"""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from designer.i18n import in_english, language, tr_name
from designer.model.base import Model, field_specs, with_values
from designer.model.fields import normalize_key

M = TypeVar("M", bound=Model)
# The keys whose values are words for people. The rest are keys, references or numbers.
_WORDED = {
    *("name", "text", "description", "treasure", "notes", "comments"),
    *("with", "weapons", "without", "minion", "boss", "armour"),
}


def translated(model: M) -> M:
    return with_texts(model, tr_name) if language().bestiary else model


def with_texts(model: M, change: Callable[[str], str]) -> M:
    """A copy of a model in which `change` has been applied to every name and text."""

    def changed(value: object, is_worded: bool) -> object:
        if isinstance(value, Model):
            return with_texts(value, change)
        if isinstance(value, tuple):
            return tuple(changed(item, is_worded) for item in value)
        return change(value) if is_worded and value and isinstance(value, str) else value

    values = {}
    for key, spec in field_specs(type(model)).items():
        old = getattr(model, spec.attribute)
        if (spec.part or key in _WORDED) and (new := changed(old, key in _WORDED)) != old:
            values[key] = new
    return with_values(model, **values) if values else model


def name_key(name: str) -> str:
    """A key that is the same for a name in every language and letter case. “Loup 2” is “wolf_2”."""
    numbered = re.fullmatch(r"(.+) (\d+)", name := name.strip())
    return normalize_key(
        f"{in_english(numbered[1])} {numbered[2]}" if numbered else in_english(name)
    )


def as_spelt_in(known: Collection[str], name: str) -> str:
    """The known name that `name` stands for, or else `name` itself.

    Its own spelling comes first, since one creature may have both an Arc and a Bow.
    """
    matches = (
        each for key in (normalize_key, name_key) for each in known if key(each) == key(name)
    )
    return name if name in known else next(matches, name)
