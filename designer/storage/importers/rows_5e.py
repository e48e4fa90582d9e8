"""A 5e monster from each row of a table."""

import re

from designer.convert.dnd5e.monster import CHALLENGE
from designer.model.errors import InputError
from designer.storage.importers.dnd5e import keyed
from designer.storage.importers.dnd5e.labels import MODIFIER, SAVE, label_of, score_in
from designer.storage.importers.dnd5e.translating import imported
from designer.storage.importers.imported import Imported
from designer.storage.importers.remarks import Remarks
from designer.storage.importers.sheet import SheetRow
from designer.storage.importers.tables import Table


def unknown_headings(table: Table) -> list[str]:
    titles = table.header.cells.values()
    return [
        title for title in titles if not (label_of(title) or score_in(title, f"{MODIFIER}|{SAVE}"))
    ]


def from_row(table: Table, row: SheetRow, origin: str, refused: Remarks) -> Imported | None:
    titles = table.header.cells
    try:
        for at, fault in row.faults.items():
            if label_of(titles.get(at, "")):
                raise InputError(f"{titles[at]}: {fault}")
        values = {titles[at]: text for at, text in row.cells.items()}
        rating = next((text for key, text in values.items() if label_of(key) == CHALLENGE), "")
        if re.fullmatch(r"\d{4}-\d\d-\d\d", rating):
            raise InputError(
                f"{CHALLENGE}: the sheet has made a date of it; type it as 0.25 or '1/4"
            )
        return imported(keyed.monster(values), origin)
    except InputError as refusal:
        problem = refusal.problems[0]
        cause = problem.field, re.sub(r"“.*”|\d", "", problem.message)
        label = ".".join(map(str, problem.field))
        refused.add(problem.message, table.sheet, row.number, None, label, cause)
        return None
