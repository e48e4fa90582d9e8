"""The game-neutral stat block that the window, the cards and every export draw."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from designer.model.derived import Derived, Source
from designer.model.record import GAME_NAMES


class Grade(StrEnum):
    """How a stat block is coloured."""

    COMMON = "common"
    STRONG = "strong"
    BOSS = "boss"
    HERO = "hero"


@dataclass(frozen=True)
class Stat:
    key: str
    label: str
    value: str
    working: str = ""
    source: Source | None = None
    pinned: bool = False

    @classmethod
    def of(
        cls, key: str, label: str, derived: Derived[Any], shown: Callable[[Any], str] = str
    ) -> "Stat":
        return cls(key, label, shown(derived.value), derived.working, derived.source)


@dataclass(frozen=True)
class AttackLine:
    name: str
    note: str
    test: Stat
    damage: Stat
    text: str = ""


@dataclass(frozen=True)
class Passage:
    name: str
    text: str
    note: str = ""
    is_fact: bool = False  # its name and text read as one phrase: “Resists fire”
    key: str = ""  # where it stands for one field of the record
    entries: tuple[tuple[str, str], ...] = ()  # where it is a list: each name, and what it does
    is_printed: bool = True  # else it is left off paper, where room is short and it adds nothing

    @property
    def heading(self) -> str:
        return f"{self.name} ({self.note})" if self.note else self.name

    @property
    def run_in(self) -> str:
        """The heading as it opens a paragraph."""
        return (
            f"{self.heading}." if self.heading[-1].isalnum() and not self.is_fact else self.heading
        )


@dataclass(frozen=True)
class StatBlock:
    system: str
    roll_heading: str
    name: str
    rank: Stat
    grade: Grade
    subtitle: str
    hp: int
    tiles: tuple[Stat, ...]
    stats: tuple[Stat, ...]
    details: tuple[Stat, ...]
    attacks: tuple[AttackLine, ...]
    passages: tuple[Passage, ...]
    family: str = ""
    description: str = ""
    emblem: str = ""  # as its file gives it
    luck: int = 0
    printed_details: tuple[Stat, ...] = ()  # in place of the details, on paper

    @property
    def on_paper(self) -> "StatBlock":
        kept = tuple(passage for passage in self.passages if passage.is_printed)
        return replace(self, details=self.printed_details or self.details, passages=kept)

    @property
    def game(self) -> str:
        return GAME_NAMES[self.system]

    @property
    def numbers(self) -> tuple[Stat, ...]:
        return self.tiles + self.stats + self.details

    @property
    def prose(self) -> tuple[Passage, ...]:
        """Every named piece of text, the attacks' own first."""
        return passages((attack.name, attack.text) for attack in self.attacks) + self.passages

    def workings(self) -> list[Stat]:
        lines = (entry for attack in self.attacks for entry in (attack.test, attack.damage))
        return [entry for entry in (self.rank, *self.numbers, *lines) if entry.working]


def passages(pairs: Iterable[tuple[str, str]], facts: bool = False) -> tuple[Passage, ...]:
    """Passages for those (name, text) pairs that have text."""
    return tuple(Passage(name, text, is_fact=facts) for name, text in pairs if text)


def joined(*parts: str | None, by: str = ", ") -> str:
    return by.join(part for part in parts if part)
