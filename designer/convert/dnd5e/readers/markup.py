"""Turns pasted text and imported values into plain lines, without Markdown, HTML or bad letters."""

import re
from collections.abc import Mapping
from html.parser import HTMLParser
from typing import Any

from ftfy import fix_text
from markdown_it import MarkdownIt
from markdown_it.token import Token

from designer.model.fields import key_as_words
from designer.model.stat_block import joined

_MARKDOWN = MarkdownIt("commonmark", {"breaks": True}).enable("table").disable("code")
_BLOCKS = MarkdownIt("commonmark").disable("inline")
_IS_MARKED_UP = re.compile(
    r"\*\*|(?<!\S)[*_]{1,3}\w[^\n*_]{0,90}[*_]|^#+ |^> ?|</\w+>|^\|.*\||\A---\n|^```|^~~~|"
    r"\[\[|^\{\{",
    re.MULTILINE,
)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_OWN_LINE = {"p", "div", "br", "hr", "li", "tr", "dt", "blockquote", *_HEADINGS}
_BOLD = {"b", "strong"}
_UNSEEN = {"script", "style", "title"}
_MAX_LINE_LENGTH = 20_000
# Homebrewery's frames and breaks, and Obsidian's properties, callouts, dice and links.
_DIALECTS = {
    r"^(:+|\\(page|column)\w*|_{3,})[ \t]*$": "",
    r"\{\{[^\s{}]{1,80} ([^{}\n]{0,200})\}\}": r"\1",
    r"\A---\n\w+:(?s:.{0,5000}?)\n---$": "",
    r"^(```ad-[\w-]+\n)title: ?": r"\1",
    r"^\^\w+$": "",
    r"`dice:[^`\n]{0,80}text\(([^`\n]{1,20})\)`": r"\1",
    r"`dice: ?([^`|\n]{1,20})[^`\n]{0,80}`": r"\1",
    r" ?:: ?": " ",
    r"\[![\w-]{1,20}\][+-]?": "",
    r"\[\[(?:[^\[\]|\n]{0,200}[|#])?([^\[\]|\n]{1,200})\]\]": r"\1",
}


_FRAME = re.compile(
    r"^(?:\{\{(?P<style>[^\s}]*)|(?P<close>\}\})|(?:```+|~~~+)[^`\n]*)[ \t]*$", re.M
)
_SUMMARY_KEYS = ("value", "Value", "average", "as_string", "name", "Name")
_MAX_DEPTH = 6


class MarkupLine(str):
    """A line of plain text, and what its markup said about it."""

    level = 0  # of a heading, from 1 to 6
    depth = 0  # how many quotations, code blocks and monster frames it lies in
    bold = ""  # the words in bold that it opens with
    is_after_break = False  # a rule, or the start of a quotation, stands just above it

    @classmethod
    def like(cls, whole: str, part: str) -> "MarkupLine":
        """A part of a line, at the same depth as the whole line."""
        line = cls(part)
        line.depth = whole.depth if isinstance(whole, MarkupLine) else 0
        return line


def plain(text: str) -> str:
    return "\n".join(lines(text))


def lines(text: str) -> list[str]:
    """The text's lines, without empty ones. If the text has markup, they are `MarkupLine`s."""
    if not text.isascii() or "&" in text or "\x1b" in text:
        text = fix_text(text.replace("Â\xad", "")).replace("\xad", "")
    text = re.sub(r"-?[‐‑]", "-", text.replace("\r\n", "\n"))
    if not _IS_MARKED_UP.search(text):
        return list(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    for pattern, replacement in _DIALECTS.items():
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    collector = _LineCollector()
    if text.lstrip().lower().startswith(("<!d", "<html")):
        collector.feed(text)
    else:
        collector.feed(_MARKDOWN.render(_cut(_frames_as_quotations(text))))
    collector.end_line()
    return collector.lines


def code_blocks(text: str, language: str) -> list[str]:
    if not re.search(rf"(```|~~~) ?{language}", text):
        return []
    fences = (token for token in _BLOCKS.parse(text) if token.type == "fence")
    per_fence = (
        [f.content] if f.info.strip() == language else _nested(f, language) for f in fences
    )
    return [block for blocks in per_fence for block in blocks]


def _nested(fence: Token, language: str) -> list[str]:
    """The code blocks inside an Obsidian admonition, a longer fence round other Markdown."""
    return code_blocks(fence.content, language) if 3 < len(fence.markup) < 8 else []


def _cut(text: str) -> str:
    return "\n".join(line[:_MAX_LINE_LENGTH] for line in text.splitlines())


def _frames_as_quotations(text: str) -> str:
    """Turns code blocks and Homebrewery frames into quotations, so that their Markdown is read."""
    frames, is_fenced = list[str](), False

    def tag(match: re.Match[str]) -> str:
        nonlocal is_fenced
        if match["close"]:
            return f"\n</{frames.pop()}>\n" if frames else ""
        if match["style"] is not None:
            frames.append("blockquote" if "monster" in match["style"] else "div")
            return f"\n<{frames[-1]}>\n"
        is_fenced = not is_fenced
        return "\n<blockquote>\n" if is_fenced else "\n</blockquote>\n"

    return _FRAME.sub(tag, text)


class _LineCollector(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._pieces, self._bold = list[str](), ""
        self._is_unseen = self._keeps_lines = self._opens_bold = self._is_after_break = False
        self._level = self._depth = 0

    def end_line(self) -> None:
        if line := MarkupLine(" ".join("".join(self._pieces).split())):
            line.level, line.depth, line.bold = self._level, self._depth, self._bold
            line.is_after_break, self._is_after_break = self._is_after_break, False
            self.lines.append(line)
        self._pieces, self._bold, self._opens_bold = [], "", False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_unseen, self._keeps_lines = tag in _UNSEEN, self._keeps_lines or tag == "pre"
        if tag in _OWN_LINE:
            self.end_line()
        elif tag in _BOLD:
            self._opens_bold = len(self._pieces) < 9 and not "".join(self._pieces).strip()
        elif tag in ("td", "th", "dd"):
            self._pieces.append(" ")
        self._level = _HEADINGS.get(tag, self._level)
        self._is_after_break |= tag in ("hr", "blockquote")
        self._depth += tag == "blockquote"

    def handle_endtag(self, tag: str) -> None:
        self._is_unseen, self._keeps_lines = False, self._keeps_lines and tag != "pre"
        if tag in _OWN_LINE - {"dt"}:
            self.end_line()
        elif tag in _BOLD and self._opens_bold:
            self._bold, self._opens_bold = " ".join("".join(self._pieces).split()), False
        self._level = 0 if tag in _HEADINGS else self._level
        self._depth -= tag == "blockquote"

    def handle_data(self, data: str) -> None:
        if self._is_unseen:
            return
        *whole, last = data.split("\n") if self._keeps_lines else [data]
        for line in whole:
            self._pieces.append(line)
            self.end_line()
        self._pieces.append(last)


def value_text(value: Any, whole: bool = False, depth: int = 0) -> str:
    """Any JSON or YAML value as a stat block would print it.

    A mapping is shown by its name or its value alone, unless `whole` is set.
    """
    if value is None or value is False or depth > _MAX_DEPTH:
        return ""
    if isinstance(value, list):
        return joined(*(value_text(item, whole, depth + 1) for item in value))
    if not isinstance(value, Mapping):
        return plain(value) if isinstance(value, str) else str(value)
    if not whole and (key := next((key for key in _SUMMARY_KEYS if key in value), None)):
        rest = (value_text(value.get(extra), whole, depth + 1) for extra in ("Notes", "Modifier"))
        return joined(value_text(value[key], whole, depth + 1), *rest, by=" ")
    unit = " m" if str(value.get("unit")).startswith("m") else ""
    pairs = (
        (key, value_text(item, whole, depth + 1)) for key, item in value.items() if key != "unit"
    )
    entries = ((key_as_words(str(key)), text) for key, text in pairs if text not in ("", "0"))
    return joined(*(f"{key} {text}{unit}" for key, text in entries))
