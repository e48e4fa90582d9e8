"""The game-neutral stat block that the window, the cards and every export draw."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from designer.model.derived import Derived, Source
from designer.model.record import GAME_NAMES


class Grade(StrEnum):
    """A creature's importance, in either game. It sets the colour of its stat block."""

    COMMON = "common"
    STRONG = "strong"
    BOSS = "boss"
    HERO = "hero"


@dataclass(frozen=True)
class Stat:
    """A labelled value. Code finds it by `key`; `label` and `value` are only for reading."""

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
    """An attack in a stat block. `note` gives its range and type, and `text` any extra rules."""

    name: str
    note: str
    test: Stat
    damage: Stat
    text: str = ""


@dataclass(frozen=True)
class Passage:
    """A named paragraph of a stat block, such as an ability or a list of skills."""

    name: str
    text: str
    note: str = ""
    is_fact: bool = False  # its name and text read as one phrase: “Resists fire”
    key: str = ""  # the record's field, if the passage shows one
    entries: tuple[tuple[str, str], ...] = ()  # for a list: each name, and what it does
    is_printed: bool = True  # False if it adds too little to be worth room on paper

    @property
    def heading(self) -> str:
        return f"{self.name} ({self.note})" if self.note else self.name

    @property
    def run_in(self) -> str:
        """The heading with the full stop that it needs at the start of a paragraph."""
        return (
            f"{self.heading}." if self.heading[-1].isalnum() and not self.is_fact else self.heading
        )


@dataclass(frozen=True)
class StatBlock:
    """A creature or hero, ready to be drawn. Its text is in the language that it was made in."""

    system: str
    roll_heading: str
    name: str
    rank: Stat
    grade: Grade
    subtitle: str
    hp: int
    tiles: tuple[Stat, ...]  # the four numbers that are drawn large
    stats: tuple[Stat, ...]
    details: tuple[Stat, ...]  # the small print
    attacks: tuple[AttackLine, ...]
    passages: tuple[Passage, ...]
    family: str = ""
    description: str = ""
    emblem: str = ""  # as its file gives it
    luck: int = 0
    printed_details: tuple[Stat, ...] = ()  # in place of the details, on paper

    @property
    def on_paper(self) -> "StatBlock":
        """The shorter form of the block that cards and sheets print."""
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
        """Every passage, starting with the attacks' own text."""
        return passages((attack.name, attack.text) for attack in self.attacks) + self.passages

    def workings(self) -> list[Stat]:
        """Every value that has a working to show."""
        lines = (entry for attack in self.attacks for entry in (attack.test, attack.damage))
        return [entry for entry in (self.rank, *self.numbers, *lines) if entry.working]


def passages(pairs: Iterable[tuple[str, str]], facts: bool = False) -> tuple[Passage, ...]:
    """A passage for each (name, text) pair whose text is not empty."""
    return tuple(Passage(name, text, is_fact=facts) for name, text in pairs if text)


def joined(*parts: str | None, by: str = ", ") -> str:
    """Joins the parts that are not empty."""
    return by.join(part for part in parts if part)
