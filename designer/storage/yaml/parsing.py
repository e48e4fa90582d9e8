"""Parses YAML into a tree that records where each value stands.

Every scalar stays text: the field it belongs to decides what it means, so `name: No` is a name.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from ruamel.yaml import events
from ruamel.yaml.error import YAMLError

from designer.i18n import tr
from designer.model.errors import InputError, Problem
from designer.model.fields import normalize_key
from designer.storage.yaml.ruamel_yaml import YAML

MAX_DEPTH = 20
_NOTHING = ("", "~", "null", "Null", "NULL")
_FREE_TEXT = ("name", "text", "family", "description", "treasure", "comments", "notes")
_PARSED_DIFFERENTLY = re.compile("[\t\x85\u2028\u2029\ufeff\ud800-\udfff]")
_COLON = re.compile(r"[ \t]*:")
_NUMBERED = re.compile(r" #\d.*?(?=\s+# |\s*$)", re.MULTILINE)
_TAB_AFTER_TEXT = re.compile(r"\S[^\n]*|^[ \t]+(?=#|\r?$)", re.MULTILINE)


@dataclass
class YamlNode:
    line: int
    start: int
    end: int
    value: Any = None
    flow: bool = False
    unquoted: str | None = None  # a scalar as written, if it has no quotes
    warning: str = ""
    items: list["YamlNode"] = field(default_factory=list)
    entries: dict[str, tuple["YamlNode", "YamlNode"]] = field(default_factory=dict)

    def locate(self, problem: Problem) -> Problem:
        """The problem with the line of its field, or of the nearest enclosing field in the file."""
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
            message = tr(
                "{message}. YAML reads {text} as nothing; put it in quotes if it is the text",
                message=problem.message,
                text=node.unquoted,
            )
            return replace(problem, message=message, line=line)
        return replace(problem, line=line)

    def warnings(self) -> Iterator[Problem]:
        return (Problem(node.warning, line=node.line) for node in self.scalars() if node.warning)

    def scalars(self) -> Iterator["YamlNode"]:
        if not isinstance(self.value, list | dict):
            yield self
        for child in (*self.items, *(node for pair in self.entries.values() for node in pair)):
            yield from child.scalars()


def parse(text: str) -> YamlNode:
    try:
        roots = _documents(text)
    except InputError:
        if "\t" not in text:
            raise
        # YAML allows a tab wherever it is not indentation, but this parser does not.
        roots = _documents(_TAB_AFTER_TEXT.sub(lambda line: line[0].replace("\t", " "), text))
    roots = [root for root in roots if root.value is not None]
    if not roots:
        raise InputError(tr("the file is empty; it needs at least a system and a name"))
    if len(roots) > 1:
        raise _error_at(tr("a second document starts here; keep one to a file"), roots[1].line)
    return roots[0]


def _documents(text: str) -> list[YamlNode]:
    """The compiled parser is seven times as fast, but knows only the narrower YAML 1.1."""
    if not _PARSED_DIFFERENTLY.search(text):
        with suppress(YAMLError):
            return _roots(YAML(typ="safe"), text)
    try:
        return _roots(YAML(typ="safe", pure=True), text)
    except YAMLError as error:
        raise InputError(_syntax_problem(error, text)) from None


def _roots(parser: YAML, text: str) -> list[YamlNode]:
    stream = iter(parser.parse(text))
    return [
        _node(next(stream), stream, text, depth=1)
        for event in stream
        if isinstance(event, events.DocumentStartEvent)
    ]


def _node(event: Any, stream: Iterator[Any], text: str, depth: int) -> YamlNode:
    node = YamlNode(event.start_mark.line + 1, event.start_mark.index, event.end_mark.index)
    if isinstance(event, events.AliasEvent):
        message = tr(
            "aliases (*name) are not allowed; write the value out, in quotes if it is text"
        )
        raise _error_at(message, node.line)
    if isinstance(event, events.ScalarEvent):
        sign = text[node.start : node.start + 1]
        if sign in ("&", "!") and not text.startswith("!!", node.start) and node.end > node.start:
            message = tr(
                "YAML drops a word that starts with {sign}; put quotes round this text", sign=sign
            )
            raise _error_at(message, node.line)
        node.unquoted = None if event.style else event.value
        node.value = None if node.unquoted in _NOTHING else event.value
        return node
    if depth > MAX_DEPTH:
        raise _error_at(
            tr("nested too deeply; the limit is {limit} levels", limit=MAX_DEPTH), node.line
        )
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
            raise _error_at(tr("a key must be a word, like name"), key.line)
        if normalize_key(key.value) in node.entries:
            first = node.entries[normalize_key(key.value)][0].line
            raise _error_at(
                tr("{key} is already given on line {line}; keep one", key=key.value, line=first),
                key.line,
            )
        node.entries[normalize_key(key.value)] = (key, value)
        node.value[key.value] = value.value
    return node


def _keep_as_typed(node: YamlNode, text: str, flow: bool) -> None:
    """Restores text that YAML would take for its own syntax, such as “Null” or “Guard #2”."""
    if node.unquoted == "Null":
        node.value = node.unquoted
    if not flow and node.value and (rest := _NUMBERED.match(text, node.end)):
        node.value, node.end = node.value + rest[0], rest.end()
    elif cut := re.compile(r" (#[^\s#]+)").match(text, node.end):
        node.warning = tr(
            "from “{text}” on, this line is a comment. If it is part of the text, put the text in "
            "quotes; if not, put a space after the #",
            text=cut[1][:40],
        )


def _error_at(message: str, line: int) -> InputError:
    return InputError(Problem(message, line=line))


def _syntax_problem(error: YAMLError, text: str) -> Problem:
    position = getattr(error, "problem_mark", None)
    if position is None:
        return Problem(tr("not YAML: it holds characters that text does not"))
    lines = text.split("\n")
    written = lines[min(position.line, len(lines) - 1)]
    if "\t" in written[: position.column + 1]:
        advice = tr("indent with spaces, not tabs")
    elif "\u00a0" in written:
        advice = tr("this line holds a no-break space; type a plain one")
    else:
        advice = tr(
            "check the indentation and brackets, and put quotes round text that holds “: ” or “ #”"
        )
    opened, problem = getattr(error, "context_mark", None), getattr(error, "problem", "")
    if opened and opened.line:
        problem = tr(
            "{problem} in what starts on line {line}", problem=problem, line=opened.line + 1
        )
    return Problem(
        tr("not valid YAML ({problem}); {advice}", problem=problem, advice=advice),
        line=position.line + 1,
    )
