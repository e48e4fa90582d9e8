"""YAML text as a tree that knows where each value stands.

Every scalar stays text: the field it belongs to decides what it means, so `name: No` is a name.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from designer.core.fields import key_of
from designer.core.problems import FieldPath, Problem, Refusal

MOST_DEPTH = 20
_NOTHING = ("", "~", "null", "Null", "NULL")


@dataclass
class Node:
    line: int
    start: int
    end: int
    value: Any = None
    flow: bool = False
    items: list["Node"] = field(default_factory=list)
    entries: dict[str, tuple["Node", "Node"]] = field(default_factory=dict)

    def line_of(self, path: FieldPath) -> int:
        """The line of a field, or of the nearest thing around it that is written."""
        node, line = self, self.line
        for step in path:
            if isinstance(step, int) and step < len(node.items):
                node = node.items[step]
                line = node.line
            elif key_of(step) in node.entries:
                key, node = node.entries[key_of(step)]
                line = key.line
            else:
                break
        return line

    def scalars(self) -> Iterator["Node"]:
        if not isinstance(self.value, list | dict):
            yield self
        for child in (*self.items, *(node for pair in self.entries.values() for node in pair)):
            yield from child.scalars()


def parse(text: str) -> Node:
    try:
        stream = iter(YAML(typ="safe").parse(text))
        roots = [
            _node(next(stream), stream, depth=1)
            for event in stream
            if isinstance(event, events.DocumentStartEvent)
        ]
    except YAMLError as error:
        raise Refusal(_broken(error, text)) from None
    roots = [root for root in roots if root.value is not None]
    if not roots:
        raise Refusal("the file is empty; it needs at least a system and a name")
    if len(roots) > 1:
        raise _refusal("a second document starts here; keep one to a file", roots[1].line)
    return roots[0]


def _node(event: Any, stream: Iterator[Any], depth: int) -> Node:
    node = Node(event.start_mark.line + 1, event.start_mark.index, event.end_mark.index)
    if isinstance(event, events.AliasEvent):
        raise _refusal("aliases (*name) are not allowed; write the value out", node.line)
    if isinstance(event, events.ScalarEvent):
        node.value = None if not event.style and event.value in _NOTHING else event.value
        return node
    if depth > MOST_DEPTH:
        raise _refusal(f"nested too deeply; the limit is {MOST_DEPTH} levels", node.line)
    node.flow = bool(event.flow_style)
    children = []
    while not isinstance(inner := next(stream), events.CollectionEndEvent):
        children.append(_node(inner, stream, depth + 1))
    # The parser ends a block at whatever comes next, comments included.
    node.end = inner.end_mark.index if node.flow else children[-1].end
    if isinstance(event, events.SequenceStartEvent):
        node.items, node.value = children, [child.value for child in children]
        return node
    node.value = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise _refusal("a key must be a word, like name", key.line)
        if key_of(key.value) in node.entries:
            first = node.entries[key_of(key.value)][0].line
            raise _refusal(f"{key.value} is already given on line {first}; keep one", key.line)
        node.entries[key_of(key.value)] = (key, value)
        node.value[key.value] = value.value
    return node


def _refusal(message: str, line: int) -> Refusal:
    return Refusal(Problem(message, line=line))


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
        advice = "check the indentation and brackets, and put quotes round text that holds “: ”"
    opened = getattr(error, "context_mark", None)
    since = f" in what starts on line {opened.line + 1}" if opened and opened.line else ""
    problem = getattr(error, "problem", "")
    return Problem(f"not valid YAML ({problem}{since}); {advice}", line=mark.line + 1)
