"""A made-up language, which shows whether a sentence was translated and whether logic reads it."""

import re
from contextlib import contextmanager
from gettext import NullTranslations

from designer import i18n

_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ",
)
_KEPT = re.compile(r"(\{[^{}]*\}|<[^<>]*>|&\w+;|%\(\w+\)s)")  # placeholders and markup


def scrambled(message):
    """The message in Cyrillic letters, so that no English word is left in it."""
    pieces = _KEPT.split(message)
    return "".join(each if at % 2 else each.translate(_LETTERS) for at, each in enumerate(pieces))


class _Scrambling(NullTranslations):
    def gettext(self, message):
        return scrambled(message)

    def ngettext(self, one, many, count):
        return scrambled(one if count == 1 else many)


PSEUDO = i18n.Language("ru", _Scrambling())


@contextmanager
def pseudo_language():
    i18n.set_language(PSEUDO)
    try:
        yield
    finally:
        i18n.set_language(i18n.ENGLISH)
