"""A stat block divided among the cards or columns that it needs, for tools that only clip."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from designer.export.text.wrapping import Setting
from designer.model.stat_block import joined

_LONGEST_REMINDER = 40
_FEWEST_LINES = 2


@dataclass(frozen=True)
class Paragraph:
    role: Literal["numbers", "attack", "note", "aside"]
    heading: str
    text: str

    @property
    def whole(self) -> str:
        return joined(self.heading, self.text, by=" ")


@dataclass(frozen=True)
class Fixture:
    """Markup of a known height that is never divided, such as a table."""

    lines: tuple[str, ...]
    height: float


Piece = Paragraph | Fixture


@dataclass(frozen=True)
class Layout:
    setting: Setting
    # Takes the piece before, which is None at the top of a part.
    space_above: Callable[[Piece | None, Paragraph], float]

    def height(self, pieces: Sequence[Piece]) -> float:
        return sum(map(self._height, [None, *pieces], pieces))

    def divide(self, pieces: Sequence[Piece], first: float, later: float) -> list[list[Piece]]:
        """Into parts of these heights. A paragraph is cut only if no part could hold it."""
        parts: list[list[Piece]] = [[]]
        waiting, left = deque(pieces), first
        while waiting:
            piece, part = waiting.popleft(), parts[-1]
            before = part[-1] if part else None
            height = self._height(before, piece)
            if height <= left:
                part.append(piece)
                left -= height
                continue
            if isinstance(piece, Paragraph) and self._height(None, piece) > later:
                room = left - self.space_above(before, piece)
                if halves := self._cut(piece, room):
                    part.append(halves[0])
                    piece = halves[1]
            if not part and left == later:
                part.append(piece)  # No part has more room than this one.
            else:
                waiting.appendleft(piece)
            if waiting:
                parts.append([])
                left = later
        return parts

    def _height(self, before: Piece | None, piece: Piece) -> float:
        if isinstance(piece, Fixture):
            return piece.height
        lines = self.setting.height(piece.whole, len(piece.heading))
        return self.space_above(before, piece) + lines

    def _cut(self, paragraph: Paragraph, room: float) -> tuple[Paragraph, Paragraph] | None:
        """What fits and the rest, unless too little fits to be worth starting."""
        lines = int(room // self.setting.line_height)
        if lines < _FEWEST_LINES:
            return None
        starts = self.setting.line_starts(paragraph.whole, len(paragraph.heading))
        text_start = len(paragraph.whole) - len(paragraph.text)
        cut = next(islice(starts, lines, None), 0) - text_start
        if cut <= 0:
            return None
        start, rest = paragraph.text[:cut].rstrip(), paragraph.text[cut:].lstrip()
        heading = continued(paragraph.heading) if paragraph.heading else ""
        return replace(paragraph, text=start), Paragraph(paragraph.role, heading, rest)


def continued(heading: str) -> str:
    """The heading over the rest of something, kept short so that it leaves room for the rest."""
    name = heading.removesuffix(" (continued)").removesuffix(".")
    if len(name) > _LONGEST_REMINDER:
        name = name[: _LONGEST_REMINDER - 1] + "…"
    return f"{name} (continued)"
