"""The field types that name cells of a map."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from designer.games.ground import Cell
from designer.i18n import mark, tr
from designer.model.fields import FieldType, IntField, not_allowed

MAX_CELLS_ACROSS = 200
_COORDINATE = IntField(0, MAX_CELLS_ACROSS - 1)


@dataclass(frozen=True)
class CellField(FieldType):
    """One cell, as `[x, y]`, or with a `count` of 2 the side between two, as `[x1, y1, x2, y2]`."""

    count: int = 1

    def read(self, value: Any) -> tuple[int, ...]:
        numbers = re.split(r"[\s,;]+", value.strip()) if isinstance(value, str) else value
        if not isinstance(numbers, list | tuple) or len(numbers) != 2 * self.count:
            example = "[3, 2]" if self.count == 1 else "[3, 2, 4, 2]"
            raise not_allowed(
                mark("{value} is not allowed; write it like {example}"), value, example=example
            )
        # Most are numbers already, and a large map is checked after each stroke of the editor.
        return tuple(
            n if type(n) is int and 0 <= n <= _COORDINATE.high else _COORDINATE.read(n)
            for n in numbers
        )

    def write(self, value: tuple[int, ...]) -> list[int]:
        return list(value)

    def schema(self) -> dict[str, Any]:
        length = {"minItems": 2 * self.count, "maxItems": 2 * self.count}
        return {"type": "array", "items": _COORDINATE.schema(), **length}


@dataclass(frozen=True)
class CellsField(FieldType):
    """A list of cells or of sides. A single one may be written without the outer brackets."""

    item: CellField
    max_items: int

    def read(self, value: Any) -> tuple[tuple[int, ...], ...]:
        is_list = isinstance(value, list | tuple)
        is_single = not is_list or (value and all(str(n).isdigit() for n in value))
        items = [value] if is_single else value
        if len(items) > self.max_items:
            raise ValueError(tr("list at most {limit}", limit=self.max_items))
        return tuple(map(self.item.read, items))

    def write(self, value: tuple[tuple[int, ...], ...]) -> list[list[int]]:
        return [list(item) for item in value]

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.item.schema(), "maxItems": self.max_items}


OneCell = Annotated[Cell, CellField()]
Cells = Annotated[tuple[Cell, ...], CellsField(CellField(), 200)]


def written(cell: tuple[int, ...]) -> str:
    """A cell or a side as a file has it: “[3, 2]”."""
    return str(list(cell))
