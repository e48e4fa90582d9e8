"""Rewrites only what changed in a file, so that its comments, order and layout stay."""

import re
from collections.abc import Sequence
from textwrap import dedent, indent
from typing import Any

from designer.core.model import Model, plain, slim, specs
from designer.library import yaml_text
from designer.library.yaml_tree import Node, parse

Edit = tuple[int, int, str]


def patched(text: str, old: Model, new: Model) -> str:
    source = _Source(text)
    return source.applied(0, len(source.text), source.mapping(source.root, old, new))


def comments_in(text: str) -> list[str]:
    source = _Source(text)
    return source.comments(0, len(source.text))


class _Source:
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

    def words_of(self, scalar: Node) -> tuple[int, int]:
        """A block scalar's first line may hold a comment."""
        headed = self.text[scalar.start : scalar.end][:1] in ("|", ">")
        start = self.text.index("\n", scalar.start) if headed else scalar.start
        return start, max(start, self.end_of(scalar))

    def end_of(self, node: Node) -> int:
        return node.start + len(self.text[node.start : node.end].rstrip())

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def line_end(self, node: Node) -> int:
        return self.text.index("\n", self.end_of(node)) + 1

    def margin(self, node: Node) -> str:
        return " " * (node.start - self.line_start(node.start))

    def mapping(self, node: Node, old: Model, new: Model) -> list[Edit]:
        edits, added, removed = [], {}, []
        for key, spec in specs(type(new)).items():
            was, now = getattr(old, spec.attribute), getattr(new, spec.attribute)
            data = plain(spec, now)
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
            end = self.line_end(node)
            edits.append((end, end, indent(yaml_text.block(added), margin)))
        return edits

    def reflowed(
        self, node: Node, edits: list[Edit], added: dict[str, Any], removed: list[str]
    ) -> Edit:
        pieces = [
            self.applied(key.start, value.end, [e for e in edits if key.end <= e[0] <= value.end])
            for name, (key, value) in node.entries.items()
            if name not in removed
        ]
        pieces += [f"{key}: {yaml_text.inline(data)}" for key, data in added.items()]
        notes = "".join(f"  {comment}" for comment in self.comments(node.start, node.end))
        opening = f"{{{notes}\n{self.margin(node)} " if notes else "{"
        return node.start, node.end, opening + ", ".join(pieces) + "}"

    def entry(self, key: Node, node: Node, was: Any, now: Any, data: Any, flow: bool) -> list[Edit]:
        if isinstance(was, Model) and isinstance(now, Model) and isinstance(node.value, dict):
            edits = self.mapping(node, was, now)
            if data or self.comments(key.start, self.line_end(node)) or flow:
                return edits
        elif node.items and now and isinstance(now[0], Model):
            if not node.flow:
                return [self.sequence(node, was, now)]
            if len(was) == len(now):
                pairs = zip(node.items, was, now, strict=True)
                return [edit for pair in pairs for edit in self.mapping(*pair)]
        if flow:
            return [(key.end, node.end, ": " + yaml_text.inline(data))]
        return [self.replaced(key, node, data)]

    def replaced(self, key: Node, node: Node, data: Any) -> Edit:
        start, end = self.line_start(key.start), self.line_end(node)
        notes = self.comments(key.start, end)
        if data in (None, {}) and not notes and not self.text[start : key.start].strip():
            return start, end, ""
        first, *rest = yaml_text.block({key.value: data}).splitlines()
        lines = ["  ".join([first, *notes]), *(indent(line, self.margin(key)) for line in rest)]
        return key.start, end, "\n".join(lines) + "\n"

    def sequence(self, node: Node, was: Sequence[Model], now: Sequence[Model]) -> Edit:
        """Items move with their comments. Those above a deleted item stay."""
        ends = [self.line_end(item) for item in node.items]
        starts = [self.line_start(node.start), *ends[:-1]]
        margin = re.split(r"\S", self.text[starts[0] :], maxsplit=1)[0]
        origins = _origins(was, now)
        pieces = [
            indent(dedent(yaml_text.block([slim(item)])), margin)
            if at is None
            else self.applied(starts[at], ends[at], self.mapping(node.items[at], was[at], item))
            for item, at in zip(now, origins, strict=True)
        ]
        for at in reversed(range(len(was))):
            if at not in origins:
                above = self.comments(starts[at], node.items[at].start)
                pieces.insert(at, "".join(f"{margin}{comment}\n" for comment in above))
        return starts[0], ends[-1], "".join(pieces)


def _origins(was: Sequence[Model], now: Sequence[Model]) -> list[int | None]:
    """For each new item, the old one it came from: its equal, its namesake, or its place's."""
    old, new = ([(item, next(iter(item)), at) for at, item in enumerate(s)] for s in (was, now))
    origins: list[int | None] = [None] * len(now)
    for clue in range(3):
        for index, clues in enumerate(new):
            if origins[index] is None:
                free = (at for at in range(len(was)) if at not in origins)
                origins[index] = next((at for at in free if old[at][clue] == clues[clue]), None)
    return origins
