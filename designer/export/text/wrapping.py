"""Where a browser will break a paragraph's lines. It errs towards more lines, never fewer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from designer.export.text.typefaces import Typeface

# A browser does not break at a no-break space, so `\s` would not do.
_WORD_OR_BREAK = re.compile(r"[^ \n]+ *|\n")


@dataclass(frozen=True)
class Setting:
    """Type set in a column. Lengths are in CSS pixels."""

    typeface: Typeface
    size: float
    line_height: float
    width: float
    bold_widening: float = 1

    def length(self, text: str, bold: bool = False) -> float:
        return self.typeface.ems(text) * self.size * (self.bold_widening if bold else 1)

    def height(self, text: str, bold_until: int = 0) -> float:
        return self.line_height * sum(1 for _ in self.line_starts(text, bold_until))

    def has_overlong_word(self, text: str) -> bool:
        words = re.split(r"[ \n]", text)
        return any(self.length(word, bold=True) > self.width for word in words)

    def line_starts(self, text: str, bold_until: int = 0) -> Iterator[int]:
        """The offset at which each line starts. A word wider than a line breaks anywhere."""
        yield 0
        used = 0.0
        for found in _WORD_OR_BREAK.finditer(text):
            if found[0] == "\n":
                yield found.end()
                used = 0.0
                continue
            word, bold = found[0].rstrip(" "), found.start() < bold_until
            if used and used + self.length(word, bold) > self.width:
                yield found.start()
                used = 0.0
            for offset, letter in enumerate(word, found.start()):
                length = self.length(letter, bold)
                if used + length > self.width:
                    yield offset
                    used = 0.0
                used += length
            used += self.length(" ", bold)
