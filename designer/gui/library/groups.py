"""Puts the library's entries under headings, by whose they are and what they hold."""

from collections.abc import Iterable

from designer.gui.library.entry_list import Heading
from designer.i18n import mark, tr
from designer.storage import settings
from designer.storage.index import Entry

_TITLES = {
    "my ": mark("Files with errors"),
    "my fight": mark("My fights at the table"),
    "my creature": mark("My creatures"),
    "my party": mark("My parties"),
    "my encounter": mark("My encounters"),
    "my adventure": mark("My adventures"),
    "my map": mark("My maps"),
    "shipped adventure": mark("Sample adventures"),
    "shipped encounter": mark("Sample encounters"),
    "shipped map": mark("Sample maps"),
    "shipped party": mark("Sample parties"),
    "shipped creature": mark("Bestiary"),
}
_FOLDED_AT_FIRST = ["shipped adventure", "shipped encounter", "shipped map", "shipped party"]


class Groups:
    def __init__(self) -> None:
        folded = settings.setting("window", "folded", list[str])
        self._folded = set(_FOLDED_AT_FIRST if folded is None else folded)

    def toggle(self, heading: Heading) -> None:
        self._folded ^= {heading.key}
        settings.remember("window", {"folded": sorted(self._folded)})

    def rows(self, entries: Iterable[Entry]) -> list[Entry | Heading]:
        members: dict[str, list[Entry]] = {key: [] for key in _TITLES}
        for entry in entries:
            is_shipped = entry.is_shipped and entry.type
            members[f"{'shipped' if is_shipped else 'my'} {entry.type}"].append(entry)
        rows: list[Entry | Heading] = []
        for key, group in members.items():
            if group:
                is_folded = key in self._folded
                rows.append(Heading(key, tr(_TITLES[key]), len(group), is_folded))
                rows += [] if is_folded else group
        return rows
