"""Translation. Every sentence that a user reads goes through `tr` or `tr_plural`.

A message is a whole sentence or label in English, with named placeholders. gettext looks it up,
and Babel writes lists and numbers. This module imports nothing else of the project, so that every
package can use it.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations


@dataclass(frozen=True)
class Language:
    locale: str  # for Babel
    translations: NullTranslations


ENGLISH = Language("en_GB", NullTranslations())

_default = ENGLISH
_override = ContextVar[Language | None]("language", default=None)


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


def tr(message: str, /, **values: object) -> str:
    """Translates a message and fills in its placeholders: `tr("Wrote {path}.", path=path)`."""
    text = language().translations.gettext(message) if message else ""
    return text.format(**values) if values else text


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, in the form that suits `count`, which fills the placeholder `{count}`."""
    return language().translations.ngettext(one, many, count).format(count=number(count), **values)


def mark(message: str) -> str:
    """Marks a message in a table or a constant for extraction. Pass it to `tr` where it is used."""
    return message


def number(value: float, decimals: int = 0) -> str:
    """A number with the language's separators: 20,000 or 3.5."""
    if not decimals and 0 <= value < 1000:
        return f"{value:.0f}"  # the same everywhere, and the window need not load Babel to start
    return _number(f"{value:.{decimals}f}", decimals, language().locale)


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
