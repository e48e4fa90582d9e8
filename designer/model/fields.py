"""Field types. Each reads what people type or says what is allowed.

Validation, the form, the JSON Schema and spreadsheet columns all come from these.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from designer.i18n import mark, number, tr
from designer.model.dice import Dice, plain_signs, signed
from designer.model.labels import LabelledEnum

_SEPARATORS = re.compile(r"[\s_-]+")


def normalize_key(written: object) -> str:
    """A key or a fixed word in our spelling, whatever its letter case and separators."""
    return _normalized(str(written))


@lru_cache(maxsize=4096)  # every file has the same few keys
def _normalized(text: str) -> str:
    return _SEPARATORS.sub("_", text.strip().lower()).replace("armor", "armour")


def key_as_words(key: str) -> str:
    """A key with spaces for its underscores. It is not translated: to show a key, use a label."""
    return key.replace("_", " ")


def closest_match(written: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that a misspelt one was probably meant to be."""
    by_key = {normalize_key(word): word for word in known}
    close = get_close_matches(normalize_key(written)[:60], by_key, n=1, cutoff=likeness)
    return by_key[close[0]] if close else None


def quoted(value: object) -> str:
    """A value as an error message names it."""
    if isinstance(value, dict):
        return tr("a set of keys")
    if isinstance(value, list | tuple):
        return tr("a list")
    return tr("“{value}”", value=str(value)[:40]) if value != "" else tr("an empty value")


def not_allowed(message: str, value: object, **values: object) -> ValueError:
    """The error for a bad value, which fills the message's `{value}`."""
    return ValueError(tr(message, value=quoted(value), **values))


class FieldType:
    """A type of field. `read` takes a value as people write it, or raises ValueError."""

    def read(self, value: Any) -> Any:
        raise NotImplementedError

    def write(self, value: Any) -> Any:
        return value

    def schema(self) -> dict[str, Any]:
        raise NotImplementedError

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            self.read, serialization=core_schema.plain_serializer_function_ser_schema(self.write)
        )

    def __get_pydantic_json_schema__(
        self, _: CoreSchema, __: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return self.schema()


@dataclass(frozen=True)
class IntField(FieldType):
    low: int
    high: int

    def shown(self, value: int) -> str:
        """The number as text. It has a sign if the field can be negative."""
        return signed(value) if self.low < 0 and value else str(value)

    def read(self, value: Any) -> int:
        # Spreadsheets also write 2.00, 2,0 and 2.00E+00.
        text = re.sub(r"(?<=^[+-]) ", "", plain_signs(str(value)).strip().replace(",", "."))
        written = re.fullmatch(r"[+-]?\d{1,12}(\.\d{1,2}|(\.\d+)?[eE]\+0?\d)?", text)
        if not written or not float(text).is_integer():
            message = mark("{value} is not allowed; use a whole number from {low} to {high}")
            raise self._error(message, quoted(value))
        whole = int(float(text))
        if not self.low <= whole <= self.high:
            message = mark("{value} is out of range; use a whole number from {low} to {high}")
            raise self._error(message, self.shown(whole))
        return whole

    def _error(self, message: str, value: str) -> ValueError:
        low, high = self.shown(self.low), self.shown(self.high)
        return ValueError(tr(message, value=value, low=low, high=high))

    def clamp(self, value: int) -> int:
        return max(self.low, min(self.high, value))

    def schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


@dataclass(frozen=True)
class EnumField(FieldType):
    """A choice among a few fixed words. The form labels those that are `LabelledEnum` members."""

    words: tuple[str, ...]

    @classmethod
    def of(cls, words: type[StrEnum]) -> "EnumField":
        return cls(tuple(words))

    def read(self, value: Any) -> str:
        if (word := normalize_key(value)) in self.words:
            return self.words[self.words.index(word)]
        raise not_allowed(
            mark("{value} is not allowed; use one of: {words}"), value, words=", ".join(self.words)
        )

    def write(self, value: str) -> str:
        return str(value)

    def schema(self) -> dict[str, Any]:
        return {"enum": list(self.words)}


@dataclass(frozen=True)
class TextField(FieldType):
    max_length: int
    required: bool = False
    multiline: bool = False

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise not_allowed(
                mark("{value} is not allowed; write text, in quotes if need be"), value
            )
        text = unicodedata.normalize("NFC", "\n".join(value.splitlines())).strip()
        text = re.sub(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]", "", text)
        text = text.strip() if self.multiline else " ".join(text.split())
        if self.required and not text:
            raise ValueError(tr("this cannot be empty"))
        if len(text) > self.max_length:
            message = mark("{length} characters is too long; use at most {limit}")
            raise ValueError(tr(message, length=number(len(text)), limit=number(self.max_length)))
        return text

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": self.max_length}


@dataclass(frozen=True)
class BoolField(FieldType):
    def read(self, value: Any) -> bool:
        word = normalize_key(value)
        if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
            raise not_allowed(mark("{value} is not allowed; use true or false"), value)
        return word in ("true", "yes", "on", "1")

    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


@dataclass(frozen=True)
class DiceField(FieldType):
    written: Callable[[Dice], str] = str

    def read(self, value: Any) -> Dice:
        return value if isinstance(value, Dice) else Dice.parse(str(value))

    def write(self, value: Dice) -> str:
        return self.written(value)

    def schema(self) -> dict[str, Any]:
        return {"type": ["string", "integer"], "examples": [self.written(Dice(2, 6, 1))]}


@dataclass(frozen=True)
class ListField(FieldType):
    """A list of words or short texts, which may also be written with commas."""

    item_type: FieldType
    max_items: int = 30
    repeats: bool = False

    def read(self, value: Any) -> tuple[Any, ...]:
        if isinstance(value, Mapping):
            raise ValueError(tr("write a list, like [one, two]"))
        written = value if isinstance(value, list | tuple) else re.split("[,;]", str(value))
        items = [self.item_type.read(item) for item in written if item and str(item).strip()]
        if len(items) > self.max_items:
            raise ValueError(tr("list at most {limit}", limit=self.max_items))
        return tuple(items if self.repeats else dict.fromkeys(items))

    def write(self, value: tuple[Any, ...]) -> list[Any]:
        return [self.item_type.write(item) for item in value]

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.item_type.schema(), "maxItems": self.max_items}


class DamageKind(LabelledEnum):
    """[book] The d20 game's damage types. [house] The last three are ours."""

    BLUNT = "blunt", mark("Blunt"), mark("blunt")
    SLASHING = "slashing", mark("Slashing"), mark("slashing")
    PIERCING = "piercing", mark("Piercing"), mark("piercing")
    FIRE = "fire", mark("Fire"), mark("fire")
    ICE = "ice", mark("Ice"), mark("ice")
    LIGHTNING = "lightning", mark("Lightning"), mark("lightning")
    EARTH = "earth", mark("Earth"), mark("earth")
    WIND = "wind", mark("Wind"), mark("wind")
    HOLY = "holy", mark("Holy"), mark("holy")
    DARKNESS = "darkness", mark("Darkness"), mark("darkness")
    POISON = "poison", mark("Poison (house)"), mark("poison")
    ACID = "acid", mark("Acid (house)"), mark("acid")
    WATER = "water", mark("Water (house)"), mark("water")


def damage_words(damage_types: Iterable[str | None]) -> str:
    """Damage types as a stat block lists them: “fire, ice”. A None is left out."""
    return ", ".join(DamageKind(key).word for key in damage_types if key)


DAMAGE_TYPES = EnumField.of(DamageKind)
NAME = TextField(200, required=True)
MAX_TAGS = 30
PER_ROUND = IntField(1, 6)

Name = Annotated[str, NAME]
Line = Annotated[str, TextField(200)]
Text = Annotated[str, TextField(130_000, multiline=True)]
Flag = Annotated[bool, BoolField()]
Tags = Annotated[tuple[str, ...], ListField(NAME, MAX_TAGS)]
PerRound = Annotated[int, PER_ROUND]
Range = Annotated[int, IntField(1, 999)]
DamageType = Annotated[str, DAMAGE_TYPES]
DamageTypes = Annotated[tuple[str, ...], ListField(DAMAGE_TYPES)]
