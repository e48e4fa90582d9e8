"""The records that File > New starts from."""

from contextlib import suppress
from typing import Any

from designer.encounter.models import ReferenceParty
from designer.games.catalogue import GAMES, Party
from designer.i18n import mark, tr
from designer.model.errors import InputError
from designer.model.record import Record
from designer.storage import records, settings
from designer.storage.lookup import Library, reference_party

_PARTY: Any = str | ReferenceParty
_NAMES = {
    "party": mark("New party"),
    "encounter": mark("New encounter"),
    "adventure": mark("New adventure"),
}


def blank(library: Library, kind: str, system: str, starter: str = "") -> Record:
    """A new record. A creature is made from one of its game's starters, by default the first."""
    if kind == "creature":
        return GAMES[system].new_creature(starter or GAMES[system].starters[0])
    values: dict[str, object] = {"type": kind, "system": system, "name": tr(_NAMES[kind])}
    if kind == "party":
        return records.from_data(values | {"heroes": reference_party(system, ReferenceParty())})
    # The party that the last encounter was given, since it is likely to be the same table.
    return records.from_data(values | {"party": _last_party(library, system)})


def _last_party(library: Library, system: str) -> str | ReferenceParty:
    last = settings.setting("window", f"{system} party", _PARTY)
    if not isinstance(last, str):
        return last or ReferenceParty()
    with suppress(InputError):
        party = library.fetch(last, None, ("party",))
        if isinstance(party, Party) and party.system == system:
            return last
    return ReferenceParty()
