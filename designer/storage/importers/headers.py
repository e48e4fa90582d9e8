"""Which rows name the columns, and where one table's headings end and the next one's begin."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from designer.model.errors import FieldPath
from designer.storage.importers import columns
from designer.storage.importers.dnd5e import labels

Cells = Mapping[int, str]

_LONGEST_HEADING = 80
# Every creature has one of these, as a number.
_VITAL = {("base_hp",), ("stats", "quickness"), ("stats", "health")}


def meanings(text: str) -> frozenset[FieldPath]:
    """The fields that this would head, in either game."""
    return _meanings(text) if len(text) <= _LONGEST_HEADING else frozenset()


@lru_cache(maxsize=4096)
def _meanings(text: str) -> frozenset[FieldPath]:
    return frozenset(filter(None, (columns.path_of(text, game) for game in columns.MODELS)))


def known_columns(cells: Cells) -> list[int]:
    return [at for at, text in cells.items() if meanings(text)]


def vital_columns(cells: Cells) -> list[int]:
    return [at for at, text in cells.items() if meanings(text) & _VITAL]


def name_columns(cells: Cells) -> list[int]:
    names = [at for at, text in cells.items() if ("name",) in meanings(text)]
    if names or not (vital_columns(cells) or is_of_5e(cells)):
        return names
    # Beside a Name column, Monster may mean something else, such as a species.
    return [at for at, text in cells.items() if labels.label_of(text) == "Name"]


def is_header(cells: Cells) -> bool:
    """It has a name column, and another that we know."""
    names = name_columns(cells)
    return bool(names and (set(known_columns(cells)) - set(names) or is_of_5e(cells)))


def is_of_5e(cells: Cells) -> bool:
    """It has a challenge rating, or HP and an armour class, and nothing that is vital to us."""
    return not vital_columns(cells) and labels.are_a_monsters(cells.values())


def runs(cells: Cells) -> list[Cells]:
    """Split at the empty cells."""
    found: list[dict[int, str]] = []
    for at, text in cells.items():
        if at - 1 not in cells:
            found.append({})
        found[-1][at] = text
    return list(found)


def side_by_side(header: Cells) -> list[Cells]:
    """The header of each table in this row."""
    names, first = name_columns(header), min(header)
    starts = [first]
    for left, right in pairwise(names):
        after_gaps = [at for at in range(left + 1, right + 1) if at - 1 not in header]
        # With no gap between the tables, each has its name as far in as the first has.
        starts.append(max(after_gaps, default=right - (names[0] - first)))
    parts: list[Cells] = [
        {at: header[at] for at in range(start, end) if at in header}
        for start, end in pairwise([*starts, max(header) + 1])
    ]
    whole = all(is_header(part) and vital_columns(part) for part in parts)
    return parts if whole else [header]
