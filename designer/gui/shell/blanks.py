"""The records that File > New starts from."""

from contextlib import suppress
from typing import Any

from designer.encounter.models import ReferenceParty
from designer.games.catalogue import Party
from designer.games.d20 import starters
from designer.games.sage import gear
from designer.games.sage.models import AVERAGE, OPTIONAL_STATS
from designer.i18n import mark, tr
from designer.model.errors import InputError
from designer.model.record import PLAYED, Record
from designer.storage import records, settings
from designer.storage.lookup import Library, reference_party

_PARTY: Any = str | ReferenceParty
_NAMES = {
    "creature": mark("New creature"),
    "party": mark("New party"),
    "encounter": mark("New encounter"),
    "adventure": mark("New adventure"),
}
_SAGE_STATS = {"basic": (6, 6, 6), "special": (8, 6, 10), "elite": (8, 8, 12)}


def blank(library: Library, kind: str, system: str, form: str = "") -> Record:
    """A new record. `form` is a d20 creature's archetype, or a SAGE creature's tier."""
    if kind == "creature" and form in tuple(starters.Archetype):
        return starters.archetype(form)
    values: dict[str, object] = {"type": kind, "system": system, "name": tr(_NAMES[kind])}
    if kind == "party":
        values["heroes"] = reference_party(system, ReferenceParty())
    elif kind in PLAYED:
        # The party that the last encounter was given, since it is likely to be the same table.
        values["party"] = _last_party(library, system)
    else:
        stats = dict(zip(("strength", "quickness", "health"), _SAGE_STATS[form], strict=True))
        stats |= dict.fromkeys(OPTIONAL_STATS if form == "elite" else (), AVERAGE)
        values |= {"tier": form, "stats": stats, "attacks": [gear.weapon("Sword", AVERAGE)]}
    return records.from_data(values)


def _last_party(library: Library, system: str) -> str | ReferenceParty:
    last = settings.setting("window", f"{system} party", _PARTY)
    if not isinstance(last, str):
        return last or ReferenceParty()
    with suppress(InputError):
        party = library.fetch(last, None, ("party",))
        if isinstance(party, Party) and party.system == system:
            return last
    return ReferenceParty()
