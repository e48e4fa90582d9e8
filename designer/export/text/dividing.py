"""Divides a stat block among cards or columns, for tools that clip whatever does not fit.

A browser does the real wrapping, so this is a cautious count of lines. Lengths are in CSS pixels.
"""

import re
import textwrap
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from designer.i18n import tr
from designer.model.stat_block import joined

_MAX_REPEATED_HEADING = 40
_MIN_LINES_BEFORE_A_CUT = 2
# These count as two letters: capitals, m, w, the widest signs, and the scripts after Cyrillic.
_WIDE = re.compile("[A-ZÀ-ÞΑ-ΩЀ-Я@%&mw\u2190-\U0010ffff\u0530-\u1dff]")


@dataclass(frozen=True)
class Paragraph:
    role: Literal["numbers", "attack", "note", "aside"]
    heading: str
    text: str


@dataclass(frozen=True)
class Markup:
    """Finished markup of a known height that is never divided, such as a table."""

    lines: tuple[str, ...]
    height: float


Piece = Paragraph | Markup


@dataclass(frozen=True)
class TextColumn:
    letters: int  # how many surely fit on a line
    line_height: float
    gap: float = 0  # above a paragraph
    attack_gap: float = 0

    def line_count(self, text: str) -> int:
        lines = _WIDE.sub("xx", text).split("\n")
        return sum(len(textwrap.wrap(line, self.letters)) or 1 for line in lines)

    def has_overlong_word(self, text: str) -> bool:
        # Half a line is enough, since a word may be all m's.
        return any(len(word) > self.letters / 2 for word in text.split())

    def height(self, *pieces: Piece) -> float:
        return sum(map(self._height, pieces))

    def divide(self, pieces: Sequence[Piece], first: float, later: float) -> list[list[Piece]]:
        """Divides pieces into parts: one of the height `first`, and the rest of the height `later`.

        A paragraph is cut only if no part could hold it.
        """
        parts: list[list[Piece]] = [[]]
        room = first
        for piece in pieces:
            heading = piece.heading if isinstance(piece, Paragraph) else ""
            while self.height(piece) > room:
                is_too_long = self.height(piece) > later
                if isinstance(piece, Paragraph) and is_too_long and (cut := self._cut(piece, room)):
                    parts[-1].append(replace(piece, text=piece.text[:cut].rstrip()))
                    piece = Paragraph(piece.role, continued(heading), piece.text[cut:].lstrip())
                elif not parts[-1] and room == later:
                    break  # no part has more room than this one
                parts.append([])
                room = later
            parts[-1].append(piece)
            room -= self.height(piece)
        return parts

    def _height(self, piece: Piece) -> float:
        if isinstance(piece, Markup):
            return piece.height
        gap = self.attack_gap if piece.role == "attack" else self.gap
        return gap + self.line_height * self.line_count(joined(piece.heading, piece.text, by=" "))

    def _cut(self, paragraph: Paragraph, room: float) -> int:
        """How many letters of a paragraph's text fit, ending between words where possible."""
        if room < self.gap + _MIN_LINES_BEFORE_A_CUT * self.line_height:
            return 0
        text = paragraph.text
        fitting = bisect_right(
            range(1, len(text)), room, key=lambda n: self.height(replace(paragraph, text=text[:n]))
        )
        return max(0, *(text.rfind(space, 0, fitting + 1) for space in " \n")) or fitting


def continued(heading: str) -> str:
    """The heading over the rest of a divided text, kept short so that it leaves room."""
    name = heading.removesuffix(".")
    if len(name) > _MAX_REPEATED_HEADING:
        name = name[: _MAX_REPEATED_HEADING - 1] + "…"
    return name and tr("{name} (continued)", name=name)
