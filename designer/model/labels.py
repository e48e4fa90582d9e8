"""Labels that are kept apart from the keys that they name, and are translated when they are read.

The simulator imports this module, so it loads nothing heavy.
"""

from enum import StrEnum
from typing import Self
from unicodedata import combining, normalize

from designer.i18n import tr


class LabelledEnum(StrEnum):
    """An enum whose value is the key that files hold: `FIRE = "fire", mark("Fire"), mark("fire")`.

    The second item is the label. The third is needed only by members that sentences name.
    """

    english: str  # the label, untranslated
    _word: str

    def __new__(cls, key: str, label: str = "", word: str = "") -> Self:
        member = str.__new__(cls, key)
        member._value_, member.english, member._word = key, label or key, word or label or key
        return member

    @property
    def label(self) -> str:
        """The member's name where it stands alone, as in a menu or a heading: “Fire”."""
        return tr(self.english)

    @property
    def word(self) -> str:
        """The member's name inside a sentence: “fire”."""
        return tr(self._word)


class Translated:
    """A class attribute that is translated each time it is read: `x = Translated(mark("HP"))`."""

    def __init__(self, message: str) -> None:
        self._message = message

    def __get__(self, instance: object, owner: type) -> str:
        return tr(self._message)


def capitalised(text: str) -> str:
    """The text with a capital first letter, and the rest left as it is."""
    return text[:1].upper() + text[1:]


def as_sentence(text: str) -> str:
    """The text with a capital first letter and a full stop."""
    return capitalised(text) + ("." if text[-1:].isalnum() or text.endswith(("”", "»")) else "")


def folded(text: str) -> str:
    """Text without case or accents, so that a search for “fee” finds “Fée”."""
    if text.isascii():
        return text.lower()
    plain = text.casefold().replace("œ", "oe").replace("æ", "ae").replace("’", "'")
    return "".join(letter for letter in normalize("NFKD", plain) if not combining(letter))
