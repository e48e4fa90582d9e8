"""Translation. Every sentence that a user reads goes through `tr` or `tr_plural`.

A message is a whole sentence or label in English, with named placeholders. gettext looks it up,
and Babel writes lists and numbers. This module imports nothing else of the project, so that every
package can use it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
FOLDER = Path(__file__).with_name("translations")
MESSAGES, BESTIARY = "messages", "bestiary"  # the two files of each language


@dataclass(frozen=True)
class Language:
    locale: str  # for Babel and Qt
    translations: NullTranslations
    bestiary: NullTranslations | None = None  # the names and text of what ships with the app


class _Translations(GNUTranslations):
    _catalog: dict[str, str]

    def originals(self) -> dict[str, str]:
        """Maps each translation, in lower case, to its English."""
        return {text.casefold(): english for english, text in self._catalog.items() if english}


ENGLISH = Language("en_GB", NullTranslations())

_default = ENGLISH
_override = ContextVar[Language | None]("language", default=None)


@cache
def language_codes() -> tuple[str, ...]:
    return ("en", *sorted(path.parent.name for path in FOLDER.glob(f"*/{MESSAGES}.mo")))


@cache
def language_named(name: str) -> Language:
    """The language of a code such as `fr` or `fr-CA`. It is English if there is no translation."""
    code = code_of(name)
    if code not in language_codes()[1:]:
        return ENGLISH
    return (
        language_named(code)
        if code != name
        else Language(code, _load(code, MESSAGES), _load(code, BESTIARY))
    )


def code_of(name: str) -> str:
    """The language in a locale's name: `fr` for `fr_CA.UTF-8`."""
    return re.split("[-_.@]", name.strip().lower())[0]


def language() -> Language:
    return _override.get() or _default


def set_language(chosen: Language) -> None:
    """Sets the language of the whole program, in every thread."""
    global _default
    _default = chosen


@contextmanager
def in_language(chosen: Language) -> Iterator[None]:
    """Uses another language inside the block. JSON, for one, is always in English."""
    token = _override.set(chosen)
    try:
        yield
    finally:
        _override.reset(token)


def call_in_language(name: str, work: Callable[[], T]) -> T:
    """Does some work in a language. A worker process needs this, since it starts in English."""
    with in_language(language_named(name)):
        return work()


def tr(message: str, /, **values: object) -> str:
    """Translates a message and fills in its placeholders: `tr("Wrote {path}.", path=path)`."""
    text = language().translations.gettext(message) if message else ""
    return text.format(**values) if values else text


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, in the form that suits `count`, which fills the placeholder `{count}`."""
    return language().translations.ngettext(one, many, count).format(count=number(count), **values)


def tr_name(text: str) -> str:
    """Translates a name or a text of the bestiary. Any other text stays as it is."""
    bestiary = language().bestiary
    return bestiary.gettext(text) if bestiary and text else text


def in_english(name: str) -> str:
    """Undoes `tr_name`, whichever language it was in. Any other text stays as it is."""
    return _english_names().get(name.casefold(), name)


def mark(message: str) -> str:
    """Marks a message in a table or a constant for extraction. Pass it to `tr` where it is used."""
    return message


def number(value: float, decimals: int = 0) -> str:
    """A number with the language's separators: 20,000 or 3.5."""
    if not decimals and 0 <= value < 1000:
        return f"{value:.0f}"  # the same everywhere, and the window need not load Babel to start
    return _number(f"{value:.{decimals}f}", decimals, language().locale)


def decimal(value: float) -> str:
    """A number with as many decimals as it needs: 4 or 3.5."""
    decimals = len(f"{value:g}".partition(".")[2])
    return f"{value:g}" if language() is ENGLISH else number(value, decimals)


def percent(share: float, decimals: int = 0) -> str:
    """A share from 0 to 1 as a percentage: 45%."""
    from babel.numbers import format_percent

    rounded = f"{100 * share:.{decimals}f}"
    return format_percent(
        float(rounded) / 100, locale=language().locale, decimal_quantization=False
    )


def and_list(items: Iterable[str]) -> str:
    """Items joined as “a, b and c”."""
    return _joined(list(items), "standard")


def or_list(items: Iterable[str]) -> str:
    """Items joined as “a, b or c”."""
    return _joined(list(items), "or")


def shortened_list(items: Sequence[str], limit: int) -> str:
    """The first items, and a count of the rest: “a, b and 3 more”."""
    if len(items) <= limit:
        return and_list(items)
    return and_list([*items[:limit], tr_plural("{count} more", "{count} more", len(items) - limit)])


@lru_cache(maxsize=1024)
def _number(digits: str, decimals: int, locale: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(digits, ("#,##0." + "0" * decimals).rstrip("."), locale)


def _joined(items: list[str], style: str) -> str:
    if len(items) < 2:
        return "".join(items)
    from babel.lists import format_list

    return format_list(items, style, language().locale)  # type: ignore[arg-type]


@cache
def _load(code: str, name: str) -> _Translations:
    with (FOLDER / code / f"{name}.mo").open("rb") as file:
        return _Translations(file)


@cache
def _english_names() -> dict[str, str]:
    each = (_load(code, BESTIARY).originals() for code in language_codes()[1:])
    return {text: english for originals in each for text, english in originals.items()}
