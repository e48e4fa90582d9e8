"""Kinds of field. Each is declared once; the checks, the form and the schema all read it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from designer.model.dice import Dice, plain_signs, signed

_SEPARATORS = re.compile(r"[\s_-]+")


def normalize_key(written: object) -> str:
    """A key or fixed word as we spell it, whatever its case and separators."""
    return _SEPARATORS.sub("_", str(written).strip().lower()).replace("armor", "armour")


def key_as_words(key: str) -> str:
    return key.replace("_", " ")


def closest_match(written: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    by_key = {normalize_key(word): word for word in known}
    close = get_close_matches(normalize_key(written)[:60], by_key, n=1, cutoff=likeness)
    return by_key[close[0]] if close else None


def quoted(value: object) -> str:
    if isinstance(value, list | tuple | dict):
        return "a list" if not isinstance(value, dict) else "a set of keys"
    return f"“{str(value)[:40]}”" if value != "" else "an empty value"


class FieldType:
    """Reads a value as people write it, or says what is allowed."""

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

    def shown(self, number: int) -> str:
        return signed(number) if self.low < 0 and number else str(number)

    def read(self, value: Any) -> int:
        allowed = f"use a whole number from {self.shown(self.low)} to {self.shown(self.high)}"
        # Spreadsheets also write 2.00, 2,0 and 2.00E+00.
        text = re.sub(r"(?<=^[+-]) ", "", plain_signs(str(value)).strip().replace(",", "."))
        written = re.fullmatch(r"[+-]?\d{1,12}(\.\d{1,2}|(\.\d+)?[eE]\+0?\d)?", text)
        if not written or not float(text).is_integer():
            raise ValueError(f"{quoted(value)} is not allowed; {allowed}")
        number = int(float(text))
        if not self.low <= number <= self.high:
            raise ValueError(f"{self.shown(number)} is out of range; {allowed}")
        return number

    def clamp(self, number: int) -> int:
        return max(self.low, min(self.high, number))

    def schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


@dataclass(frozen=True)
class EnumField(FieldType):
    """One of a few fixed words."""

    words: tuple[str, ...]

    @classmethod
    def of(cls, words: type[StrEnum]) -> "EnumField":
        return cls(tuple(words))

    def read(self, value: Any) -> str:
        if (word := normalize_key(value)) in self.words:
            return self.words[self.words.index(word)]
        raise ValueError(f"{quoted(value)} is not allowed; use one of: {', '.join(self.words)}")

    def write(self, value: str) -> str:
        return str(value)

    def schema(self) -> dict[str, Any]:
        return {"enum": list(self.words)}


@dataclass(frozen=True)
class TextField(FieldType):
    longest: int
    required: bool = False
    lines: bool = False

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise ValueError(f"{quoted(value)} is not allowed; write text, in quotes if need be")
        text = unicodedata.normalize("NFC", "\n".join(value.splitlines())).strip()
        text = re.sub(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]", "", text)
        text = text.strip() if self.lines else " ".join(text.split())
        if self.required and not text:
            raise ValueError("this cannot be empty")
        if len(text) > self.longest:
            raise ValueError(f"{len(text):,} characters is too long; use at most {self.longest:,}")
        return text

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": self.longest}


@dataclass(frozen=True)
class BoolField(FieldType):
    def read(self, value: Any) -> bool:
        word = normalize_key(value)
        if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
            raise ValueError(f"{quoted(value)} is not allowed; use true or false")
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

    each: FieldType
    most: int = 30
    repeats: bool = False

    def read(self, value: Any) -> tuple[Any, ...]:
        if isinstance(value, Mapping):
            raise ValueError("write a list, like [one, two]")
        written = value if isinstance(value, list | tuple) else re.split("[,;]", str(value))
        items = [self.each.read(item) for item in written if item and str(item).strip()]
        if len(items) > self.most:
            raise ValueError(f"list at most {self.most}")
        return tuple(items if self.repeats else dict.fromkeys(items))

    def write(self, value: tuple[Any, ...]) -> list[Any]:
        return [self.each.write(item) for item in value]

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.each.schema(), "maxItems": self.most}


DAMAGE_TYPES = EnumField(
    (
        *("blunt", "slashing", "piercing"),
        *("fire", "ice", "lightning", "earth", "wind", "holy", "darkness"),
    )
)
NAME = TextField(200, required=True)
MAX_TAGS = 30
PER_ROUND = IntField(1, 6)

Name = Annotated[str, NAME]
Line = Annotated[str, TextField(200)]
Text = Annotated[str, TextField(130_000, lines=True)]
Flag = Annotated[bool, BoolField()]
Tags = Annotated[tuple[str, ...], ListField(NAME, MAX_TAGS)]
PerRound = Annotated[int, PER_ROUND]
Range = Annotated[int, IntField(1, 999)]
DamageType = Annotated[str, DAMAGE_TYPES]
DamageTypes = Annotated[tuple[str, ...], ListField(DAMAGE_TYPES)]
