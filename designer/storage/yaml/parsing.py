"""YAML text as a tree that knows where each value stands.

Every scalar stays text: the field it belongs to decides what it means, so `name: No` is a name.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from designer.model.errors import InputError, Problem
from designer.model.fields import normalize_key

MAX_DEPTH = 20
_NOTHING = ("", "~", "null", "Null", "NULL")
_FREE_TEXT = ("name", "text", "family", "description", "treasure", "comments", "notes")
_COLON = re.compile(r"[ \t]*:")
_NUMBERED = re.compile(r" #\d.*?(?=\s+# |\s*$)", re.MULTILINE)
_TAB_AFTER_TEXT = re.compile(r"\S[^\n]*|^[ \t]+(?=#|\r?$)", re.MULTILINE)


@dataclass
class Node:
    line: int
    start: int
    end: int
    value: Any = None
    flow: bool = False
    unquoted: str | None = None  # a scalar as written, if it has no quotes
    doubt: str = ""
    items: list["Node"] = field(default_factory=list)
    entries: dict[str, tuple["Node", "Node"]] = field(default_factory=dict)

    def placed(self, problem: Problem) -> Problem:
        """With the line of its field, or of the nearest thing around it that is written."""
        node, line = self, self.line
        for step in problem.field:
            if isinstance(step, int) and step < len(node.items):
                node = node.items[step]
                line = node.line
            elif normalize_key(step) in node.entries:
                key, node = node.entries[normalize_key(step)]
                line = key.line
            else:
                break
        if node.value is None and node.unquoted:
            advice = f"YAML reads {node.unquoted} as nothing; put it in quotes if it is the text"
            return replace(problem, message=f"{problem.message}. {advice}", line=line)
        return replace(problem, line=line)

    def doubts(self) -> Iterator[Problem]:
        return (Problem(node.doubt, line=node.line) for node in self.scalars() if node.doubt)

    def scalars(self) -> Iterator["Node"]:
        if not isinstance(self.value, list | dict):
            yield self
        for child in (*self.items, *(node for pair in self.entries.values() for node in pair)):
            yield from child.scalars()


def parse(text: str) -> Node:
    try:
        roots = _documents(text)
    except InputError:
        if "\t" not in text:
            raise
        # YAML allows a tab wherever it is not indentation, but this parser does not.
        roots = _documents(_TAB_AFTER_TEXT.sub(lambda line: line[0].replace("\t", " "), text))
    roots = [root for root in roots if root.value is not None]
    if not roots:
        raise InputError("the file is empty; it needs at least a system and a name")
    if len(roots) > 1:
        raise _refusal("a second document starts here; keep one to a file", roots[1].line)
    return roots[0]


def _documents(text: str) -> list[Node]:
    try:
        stream = iter(YAML(typ="safe", pure=True).parse(text))
        return [
            _node(next(stream), stream, text, depth=1)
            for event in stream
            if isinstance(event, events.DocumentStartEvent)
        ]
    except YAMLError as error:
        raise InputError(_broken(error, text)) from None


def _node(event: Any, stream: Iterator[Any], text: str, depth: int) -> Node:
    node = Node(event.start_mark.line + 1, event.start_mark.index, event.end_mark.index)
    if isinstance(event, events.AliasEvent):
        message = "aliases (*name) are not allowed; write the value out, in quotes if it is text"
        raise _refusal(message, node.line)
    if isinstance(event, events.ScalarEvent):
        mark = text[node.start : node.start + 1]
        if mark in ("&", "!") and not text.startswith("!!", node.start) and node.end > node.start:
            message = f"YAML drops a word that starts with {mark}; put quotes round this text"
            raise _refusal(message, node.line)
        node.unquoted = None if event.style else event.value
        node.value = None if node.unquoted in _NOTHING else event.value
        return node
    if depth > MAX_DEPTH:
        raise _refusal(f"nested too deeply; the limit is {MAX_DEPTH} levels", node.line)
    node.flow = bool(event.flow_style)
    children = []
    while not isinstance(inner := next(stream), events.CollectionEndEvent):
        children.append(_node(inner, stream, text, depth + 1))
    if isinstance(event, events.MappingStartEvent):
        for key, value in zip(children[::2], children[1::2], strict=True):
            if value.unquoted == "" and not node.flow and (colon := _COLON.match(text, key.end)):
                # The parser puts a blank value after the line's end, among what follows.
                value.start = value.end = colon.end()
            if value.unquoted and normalize_key(key.value) in _FREE_TEXT:
                _keep_as_typed(value, text, node.flow)
    # The parser ends a block at whatever comes next, comments included.
    node.end = inner.end_mark.index if node.flow else children[-1].end
    if isinstance(event, events.SequenceStartEvent):
        node.items, node.value = children, [child.value for child in children]
        return node
    node.value = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise _refusal("a key must be a word, like name", key.line)
        if normalize_key(key.value) in node.entries:
            first = node.entries[normalize_key(key.value)][0].line
            raise _refusal(f"{key.value} is already given on line {first}; keep one", key.line)
        node.entries[normalize_key(key.value)] = (key, value)
        node.value[key.value] = value.value
    return node


def _keep_as_typed(node: Node, text: str, flow: bool) -> None:
    """Where YAML would take part of a referee's words for its own marks."""
    if node.unquoted == "Null":
        node.value = node.unquoted
    if not flow and node.value and (rest := _NUMBERED.match(text, node.end)):
        node.value, node.end = node.value + rest[0], rest.end()
    elif cut := re.compile(r" (#[^\s#]+)").match(text, node.end):
        node.doubt = (
            f"from “{cut[1][:40]}” on, this line is a comment. If it is part of the text, put the "
            "text in quotes; if not, put a space after the #"
        )


def _refusal(message: str, line: int) -> InputError:
    return InputError(Problem(message, line=line))


def _broken(error: YAMLError, text: str) -> Problem:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return Problem("not YAML: it holds characters that text does not")
    lines = text.split("\n")
    written = lines[min(mark.line, len(lines) - 1)]
    if "\t" in written[: mark.column + 1]:
        advice = "indent with spaces, not tabs"
    elif "\u00a0" in written:
        advice = "this line holds a no-break space; type a plain one"
    else:
        advice = (
            "check the indentation and brackets, and put quotes round text that holds “: ” or “ #”"
        )
    opened = getattr(error, "context_mark", None)
    since = f" in what starts on line {opened.line + 1}" if opened and opened.line else ""
    problem = getattr(error, "problem", "")
    return Problem(f"not valid YAML ({problem}{since}); {advice}", line=mark.line + 1)
