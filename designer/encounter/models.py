"""An encounter, as its file holds it."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import Discriminator, Field, Tag, model_validator

from designer.core.fields import Flag, Name, Prose, Text, Whole, Word
from designer.core.model import AS_KEYS, AS_TEXT, Model, with_values
from designer.core.problems import FieldError, Problem
from designer.core.record import GAME_NAMES, SYSTEMS, Record
from designer.encounter.settings import MOST_FIGURES, Settings, keys_of
from designer.games.d20.abilities import Level
from designer.games.sage.models import Stat

COUNT = Whole(1, MOST_FIGURES)
PARTY_SIZE = Whole(1, 100)

Reference = Annotated[str, Prose(1000, required=True)]


class Side(StrEnum):
    FOE = "foe"
    ALLY = "ally"


class ReferenceParty(Model):
    level: Level = 1
    size: Annotated[int, PARTY_SIZE] = 4


class Row(Model):
    creature: Reference
    count: Annotated[int, COUNT] = 1
    level: Level | None = Field(None, description="Without one, the creature's own.")
    side: Annotated[Side, Word.of(Side)] = Side.FOE
    pinned: Flag = Field(False, description="Suggest and Rebalance leave this row as it is.")

    @property
    def is_ally(self) -> bool:
        return self.side is Side.ALLY


class HeroState(Model):
    """How one hero comes to this fight."""

    name: Name
    absent: Flag = False
    wounds: Annotated[int, Whole(0, 9999)] = Field(0, description="HP already lost.")
    luck: Stat | None = Field(None, description="Luck points left.")


def _party_form(value: Any) -> str:
    return AS_KEYS if isinstance(value, dict | ReferenceParty) else AS_TEXT


class Encounter(Record):
    type: Annotated[str, Word(("encounter",))] = "encounter"
    system: Annotated[str, SYSTEMS]
    party: Annotated[
        Annotated[Reference, Tag(AS_TEXT)] | Annotated[ReferenceParty, Tag(AS_KEYS)],
        Discriminator(_party_form),
    ]
    heroes: tuple[HeroState, ...] = Field((), max_length=100)
    distance: Annotated[int, Whole(0, 999)] = Field(
        0,
        title="Distance (squares)",
        description="Squares (or metres) between the sides at the start. At 0 they are engaged.",
    )
    creatures: tuple[Row, ...] = Field((), max_length=MOST_FIGURES)
    rules: Settings = Settings.model_construct()
    notes: Text = ""

    @model_validator(mode="after")
    def _not_too_many(self) -> Self:
        if (figures := sum(row.count for row in self.creatures)) > MOST_FIGURES:
            message = f"{figures:,} figures is too many; a fight holds at most {MOST_FIGURES}"
            raise FieldError(message, "creatures")
        return self

    def after_edit(self, before: Self) -> Self:
        """Wounds and absences belong to the heroes, so they go when other heroes come."""
        old, new = (
            getattr(encounter.party, "size", encounter.party) for encounter in (before, self)
        )
        return with_values(self, heroes=()) if old != new else self

    def references(self) -> list[str]:
        party = [self.party] if isinstance(self.party, str) else []
        return party + [row.creature for row in self.creatures]

    def repointed(self, change: Callable[[str], str]) -> Self:
        """With each of its references changed."""
        rows = [with_values(row, creature=change(row.creature)) for row in self.creatures]
        party = change(self.party) if isinstance(self.party, str) else self.party
        return with_values(self, creatures=rows, party=party)

    def warnings(self) -> list[Problem]:
        changed = self.rules.model_dump(exclude_defaults=True)
        return [
            Problem(f"this does nothing in {GAME_NAMES[self.system]}", ("rules", key))
            for key in changed
            if key not in keys_of(self.system)
        ]
