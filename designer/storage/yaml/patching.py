"""Rewrites only what changed in a file, so that its comments, order and layout stay."""

import re
from collections.abc import Sequence
from itertools import pairwise
from textwrap import dedent, indent
from typing import Any

from designer.model.base import Model, as_data, field_as_data, field_specs
from designer.model.item_history import origins
from designer.storage.yaml import writing
from designer.storage.yaml.parsing import YamlNode, parse

Span = tuple[int, int]
Edit = tuple[int, int, str]

_REST_OF_LINE = re.compile(r"[ ,]*(?:#.*)?")


def patched(text: str, old: Model, new: Model) -> str:
    source = _Patcher(text)
    return source.applied(0, len(source.text), source.mapping(source.root, old, new))


def comments_in(text: str) -> list[str]:
    source = _Patcher(text)
    return source.comments(0, len(source.text))


class _Patcher:
    def __init__(self, text: str) -> None:
        self.text = text if text.endswith("\n") else text + "\n"
        self.root = parse(self.text)

    def applied(self, start: int, end: int, edits: list[Edit]) -> str:
        pieces = []
        for first, last, text in sorted(edits, key=lambda edit: edit[:2]):
            pieces += [self.text[start:first], text]
            start = last
        return "".join(pieces) + self.text[start:end]

    def comments(self, start: int, end: int) -> list[str]:
        inside = (node for node in self.root.scalars() if start <= node.start < end)
        between = self.applied(start, end, [(*self.words_of(node), "") for node in inside])
        return re.findall(r"#.*", between)

    def words_of(self, scalar: YamlNode) -> tuple[int, int]:
        """The span of a scalar's text.

        A block scalar's first line is left out, as it may hold a comment.
        """
        headed = self.text[scalar.start : scalar.end][:1] in ("|", ">")
        start = self.text.index("\n", scalar.start) if headed else scalar.start
        return start, max(start, self.end_of(scalar))

    def end_of(self, node: YamlNode) -> int:
        return node.start + len(self.text[node.start : node.end].rstrip())

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def line_end(self, node: YamlNode) -> int:
        return self.text.index("\n", self.end_of(node)) + 1

    def margin(self, node: YamlNode) -> str:
        return " " * (node.start - self.line_start(node.start))

    def mapping(self, node: YamlNode, old: Model, new: Model) -> list[Edit]:
        edits, added, removed = [], {}, []
        for key, spec in field_specs(type(new)).items():
            was, now = getattr(old, spec.attribute), getattr(new, spec.attribute)
            data = field_as_data(spec, now)
            if was == now:
                continue
            if key not in node.entries:
                added[key] = data
            elif node.flow and now is None:
                removed.append(key)
            else:
                edits += self.entry(*node.entries[key], was, now, data, node.flow)
        if node.flow and (added or removed):
            return [self.reflowed(node, edits, added, removed)]
        if added:
            margin = self.margin(next(iter(node.entries.values()))[0])
            end = self.past_comments(self.line_end(node), len(margin))
            edits.append((end, end, indent(writing.block(added), margin)))
        return edits

    def reflowed(
        self, node: YamlNode, edits: list[Edit], added: dict[str, Any], removed: list[str]
    ) -> Edit:
        pieces = [
            self.applied(key.start, value.end, [e for e in edits if key.end <= e[0] <= value.end])
            for name, (key, value) in node.entries.items()
            if name not in removed
        ]
        pieces += [f"{key}: {writing.inline(data)}" for key, data in added.items()]
        notes = "".join(f"  {comment}" for comment in self.comments(node.start, node.end))
        opening = f"{{{notes}\n{self.margin(node)} " if notes else "{"
        return node.start, node.end, opening + ", ".join(pieces) + "}"

    def entry(
        self, key: YamlNode, node: YamlNode, was: Any, now: Any, data: Any, flow: bool
    ) -> list[Edit]:
        if isinstance(was, Model) and isinstance(now, Model) and isinstance(node.value, dict):
            edits = self.mapping(node, was, now)
            if data or self.comments(key.start, self.line_end(node)) or flow:
                return edits
        elif node.items and isinstance(now, tuple) and len(node.items) == len(was):
            if (moves := self.sequence(key, node, was, now)) is not None:
                return moves
        if flow:
            return [(key.end, node.end, ": " + writing.inline(data))]
        return [self.replaced(key, node, data)]

    def replaced(self, key: YamlNode, node: YamlNode, data: Any) -> Edit:
        start, end = self.line_start(key.start), self.line_end(node)
        notes = self.comments(key.start, end)
        if data in (None, {}) and not notes and not self.text[start : key.start].strip():
            return start, end, ""
        first, *rest = writing.block({key.value: data}).splitlines()
        lines = ["  ".join([first, *notes]), *(indent(line, self.margin(key)) for line in rest)]
        return key.start, end, "\n".join(lines) + "\n"

    def past_comments(self, index: int, column: int) -> int:
        """The end of the comment lines from here on that are indented past a column."""
        deeper = re.compile(rf"(?: *\n)* {{{column + 1},}}#.*\n")
        while match := deeper.match(self.text, index):
            index = match.end()
        return index

    def sequence(
        self, key: YamlNode, node: YamlNode, was: Sequence[Any], now: Sequence[Any]
    ) -> list[Edit] | None:
        """Edits that move or delete list items with their comments, or None if not needed."""
        sources = origins(was, now)
        if len(was) == len(now) and not isinstance(was[0], Model):
            # A word has no history, so one that took another's place is that one retyped.
            sources = [
                n if source is None and n not in sources else source
                for n, source in enumerate(sources)
            ]
        if sources == [*range(len(was))] and isinstance(was[0], Model):
            pairs = zip(node.items, was, now, strict=True)
            return [edit for pair in pairs for edit in self.mapping(*pair)]
        if node.flow and not self.comments(node.start, node.end):
            return None
        spans = self.flow_spans(node) if node.flow else self.block_spans(key, node)
        margin = self.margin(key) + "  " if node.flow else self.margin(node)
        pieces = []
        for item, source in zip(now, sources, strict=True):
            if source is None:
                pieces.append(_new_item(item, margin, node.flow))
            else:
                edits = self.item(node.items[source], was[source], item)
                write = self.flow_item if node.flow else self.block_item
                pieces.append(write(node.items[source], spans[source], edits, margin))
        if node.flow:
            return [(spans[0][0], node.end, "\n" + "".join(pieces) + margin + "]")]
        if not now:
            colon = self.text.index(":", key.end) + 1
            return [(colon, colon, " []"), (spans[0][0], spans[-1][1], "")]
        return [(spans[0][0], spans[-1][1], "".join(pieces))]

    def item(self, node: YamlNode, was: Any, now: Any) -> list[Edit]:
        if isinstance(now, Model):
            return self.mapping(node, was, now)
        return [] if was == now else [(node.start, self.end_of(node), writing.inline(now))]

    def block_spans(self, key: YamlNode, node: YamlNode) -> list[Span]:
        """Each item's lines, with the comments that belong to it.

        A comment belongs to the item below it, unless it is indented under the item above, or a
        blank line parts it from the one below. One that stands apart above the first is the list's.
        """
        column, first = len(self.margin(node)), self.line_start(node.start)
        top = self.text.index("\n", key.end) + 1
        apart = re.match(r"(?s:.*)(?:^|\n) *\n", self.text[top:first])
        ends = []
        for item in node.items:
            end = self.past_comments(self.line_end(item), column)
            if item is node.items[-1]:
                end = self.past_comments(end, len(self.margin(key)))
            elif below := re.compile(r"(?: *#.*\n)+(?= *\n)").match(self.text, end):
                end = below.end()
            ends.append(end)
        return [*zip([top + (apart.end() if apart else 0), *ends[:-1]], ends, strict=True)]

    def block_item(self, node: YamlNode, span: Span, edits: list[Edit], margin: str) -> str:
        """Comments below it are indented, so that they are not taken for the next item's."""
        below = self.past_comments(self.line_end(node), len(margin))
        notes = self.comments(below, span[1])
        return self.applied(span[0], below, edits) + "".join(f"{margin}  {n}\n" for n in notes)

    def flow_spans(self, node: YamlNode) -> list[Span]:
        """Each item's text, from the end of the previous item's line to the end of its own."""
        starts = (node.start + 1, *(item.end for item in node.items))
        ends = [next(_REST_OF_LINE.finditer(self.text, start)).end() for start in starts]
        return [*pairwise([*ends[:-1], node.end - 1])]

    def flow_item(self, node: YamlNode, span: Span, edits: list[Edit], margin: str) -> str:
        above = "".join(f"{margin}{note}\n" for note in self.comments(span[0], node.start))
        beside = "".join(f"  {note}" for note in self.comments(node.end, span[1]))
        return f"{above}{margin}{self.applied(node.start, node.end, edits)},{beside}\n"


def _new_item(item: Any, margin: str, flow: bool) -> str:
    data = as_data(item) if isinstance(item, Model) else item
    if flow:
        return f"{margin}{writing.inline(data)},\n"
    if not isinstance(item, Model):
        return f"{margin}- {writing.inline(data)}\n"
    return indent(dedent(writing.block([data])), margin)
