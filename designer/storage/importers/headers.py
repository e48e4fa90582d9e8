"""Finds the header rows of a sheet, and where one table's headings end and the next one's begin."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from designer.convert.dnd5e.readers import labels
from designer.model.errors import FieldPath
from designer.storage.importers import columns

Cells = Mapping[int, str]

_MAX_HEADING_LENGTH = 80
_VITAL = {("base_hp",), ("stats", "quickness"), ("stats", "health")}


@lru_cache(maxsize=4096)
def fields_for(text: str) -> frozenset[FieldPath]:
    """The fields that a column with this heading would hold, in either game."""
    games = columns.MODELS if len(text) <= _MAX_HEADING_LENGTH else ()
    return frozenset(filter(None, (columns.path_of(text, game) for game in games)))


def known_columns(cells: Cells) -> list[int]:
    return [column for column, text in cells.items() if fields_for(text)]


def vital_columns(cells: Cells) -> list[int]:
    """The columns for Base HP, Quickness or Health. Every creature has a number in one of them."""
    return [column for column, text in cells.items() if fields_for(text) & _VITAL]


def name_columns(cells: Cells) -> list[int]:
    names = [column for column, text in cells.items() if ("name",) in fields_for(text)]
    if names or not (vital_columns(cells) or is_5e(cells)):
        return names
    # Beside a Name column, Monster may mean something else, such as a species.
    return [column for column, text in cells.items() if labels.label_of(text) == "Name"]


def is_header(cells: Cells) -> bool:
    """Checks whether a row has a name column and at least one other known column."""
    names = name_columns(cells)
    return bool(names and (set(known_columns(cells)) - set(names) or is_5e(cells)))


def is_5e(cells: Cells) -> bool:
    """Checks whether a header has CR, or HP and AC, and none of our own vital columns."""
    return not vital_columns(cells) and labels.are_monster_keys(cells.values())


def split_at_gaps(cells: Cells) -> list[Cells]:
    """Splits a row's cells into groups at the empty cells."""
    groups: list[dict[int, str]] = []
    for column, text in cells.items():
        if column - 1 not in cells:
            groups.append({})
        groups[-1][column] = text
    return list(groups)


def side_by_side(header: Cells) -> list[Cells]:
    """Splits a header row into the headers of the tables that stand side by side in it."""
    names, first = name_columns(header), min(header)
    starts = [first]
    for left, right in pairwise(names):
        after_gaps = [column for column in range(left + 1, right + 1) if column - 1 not in header]
        # With no gap between the tables, each has its name as far in as the first has.
        starts.append(max(after_gaps, default=right - (names[0] - first)))
    parts: list[Cells] = [
        {column: header[column] for column in range(start, end) if column in header}
        for start, end in pairwise([*starts, max(header) + 1])
    ]
    are_tables = all(is_header(part) and vital_columns(part) for part in parts)
    return parts if are_tables else [header]
