"""Says what a pack holds, and what of it clashes with the referee's own files."""

from collections import Counter
from collections.abc import Iterable

from designer.i18n import and_list, mark, tr, tr_name, tr_plural
from designer.model.record import Record
from designer.storage.packs.unpacking import Arrival, Item

_ARRIVALS = {
    Arrival.NEW: mark("New to you"),
    Arrival.SHIPPED: mark("Comes with the app"),
    Arrival.SAME: mark("You have the same"),
    Arrival.CLASH: mark("You have another of this name. Both are kept."),
}


def contents(records: Iterable[Record], pictures: int = 0) -> str:
    """A count of each kind: “1 adventure, 4 encounters and 9 creatures”."""
    n = Counter(record.type for record in records)
    counts = {
        tr_plural("{count} adventure", "{count} adventures", n["adventure"]): n["adventure"],
        tr_plural("{count} encounter", "{count} encounters", n["encounter"]): n["encounter"],
        tr_plural("{count} creature", "{count} creatures", n["creature"]): n["creature"],
        tr_plural("{count} party", "{count} parties", n["party"]): n["party"],
        tr_plural("{count} map", "{count} maps", n["map"]): n["map"],
        tr_plural("{count} picture", "{count} pictures", pictures): pictures,
    }
    return and_list(text for text, count in counts.items() if count)


def arrival(item: Item) -> str:
    return tr(_ARRIVALS[item.arrival])


def name_of(item: Item) -> str:
    """The name that the library will show. What comes with the app is translated there."""
    return tr_name(item.record.name) if item.arrival is Arrival.SHIPPED else item.record.name
