"""An adventure, as its file holds it."""

from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from designer.encounter.models import Distance, PartyChoice, Reference, Row
from designer.games.sage import lists
from designer.games.sage.abilities import CONTESTED
from designer.games.terms import MAX_FIGURES, Surprised, WhoRolls
from designer.model.base import Model, as_data, with_values
from designer.model.dice import Dice
from designer.model.errors import FieldError, Problem
from designer.model.fields import (
    DamageType,
    DiceField,
    EnumField,
    FieldType,
    Flag,
    IntField,
    Line,
    Text,
    normalize_key,
)
from designer.model.record import GAME_NAMES, SYSTEMS, Record, System

MAX_STEPS = 30
DIFFICULTIES = {"simple": 9, "average": 12, "difficult": 15, "extreme": 18}  # [book]
HAZARD_KEYS: dict[str, tuple[str, ...]] = {
    System.D20: ("test", "against", "damage_type"),
    System.SAGE: ("stat", "skill", "target", "climb", "past_armour"),
}


class Difficulty(FieldType):
    """A number, or the book's word for one."""

    def read(self, value: Any) -> int:
        try:
            return DIFFICULTIES.get(normalize_key(value)) or IntField(2, 40).read(value)
        except ValueError as error:
            raise ValueError(f"{error}, or one of: {', '.join(DIFFICULTIES)}") from None

    def schema(self) -> dict[str, Any]:
        return {"type": ["integer", "string"], "examples": [12, *DIFFICULTIES]}


class Hazard(Model):
    name: Line = "Hazard"
    who: Annotated[WhoRolls, EnumField.of(WhoRolls)] = Field(WhoRolls.ONE, title="Who rolls")
    damage: Annotated[Dice, DiceField()] = Field(Dice(1), description="What failure costs.")
    test: Annotated[int, IntField(-10, 60)] = Field(5, title="Attack roll")
    against: Annotated[str, EnumField(("def_phy", "def_mag"))] = "def_phy"
    damage_type: DamageType | None = Field(None, title="Type")
    stat: Annotated[str, EnumField((*CONTESTED.words, "luck"))] = "quickness"
    skill: Annotated[str, lists.BookNameField(tuple(lists.SKILLS))] | None = None
    target: Annotated[int, Difficulty()] = DIFFICULTIES["average"]
    climb: Flag = Field(False, title="A climb", description="Halflings roll at −1D.")
    past_armour: Flag = True


class Step(Model):
    """A fight is an `encounter`, the keys that follow it, or both: then they replace the file's."""

    name: Line = ""
    encounter: Reference | None = None
    creatures: tuple[Row, ...] | None = Field(None, max_length=MAX_FIGURES)
    distance: Distance | None = None
    surprised: Annotated[Surprised, EnumField.of(Surprised)] | None = None
    rest: Annotated[int, IntField(0, 100)] | None = Field(
        None, title="Rest (% of full HP)", description="It also gives back uses that are per rest."
    )
    hazard: Hazard | None = None
    hurried: Flag = Field(False, description="There is no time for a healer to mend them first.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.is_fight + (self.rest is not None) + (self.hazard is not None) != 1:
            raise FieldError("a step is one of: encounter (or creatures), rest, hazard")
        return self

    @property
    def is_fight(self) -> bool:
        return self.encounter is not None or self.creatures is not None

    @property
    def kind(self) -> str:
        return "fight" if self.is_fight else "hazard" if self.hazard else "rest"


class Adventure(Record):
    type: Annotated[str, EnumField(("adventure",))] = "adventure"
    system: Annotated[str, SYSTEMS]
    party: PartyChoice
    underground: Flag = Field(False, description="Elves halve their Luck.")
    steps: tuple[Step, ...] = Field((), max_length=MAX_STEPS)
    notes: Text = ""

    def references(self) -> list[str]:
        party = [self.party] if isinstance(self.party, str) else []
        files = [step.encounter for step in self.steps if step.encounter]
        return party + files + [row.creature for step in self.steps for row in step.creatures or ()]

    def with_references(self, change: Callable[[str], str]) -> Self:
        def moved(step: Step) -> Step:
            rows = step.creatures and [
                with_values(r, creature=change(r.creature)) for r in step.creatures
            ]
            return with_values(
                step, encounter=step.encounter and change(step.encounter), creatures=rows
            )

        party = change(self.party) if isinstance(self.party, str) else self.party
        return with_values(self, steps=[*map(moved, self.steps)], party=party)

    def warnings(self) -> list[Problem]:
        others = [key for game, keys in HAZARD_KEYS.items() if game != self.system for key in keys]
        misplaced = [
            Problem(f"this does nothing in a {step.kind}", ("steps", at, key))
            for at, step in enumerate(self.steps)
            for key in ("distance", "surprised")
            if not step.is_fight and getattr(step, key) is not None
        ]
        return misplaced + [
            Problem(f"this does nothing in {GAME_NAMES[self.system]}", ("steps", at, "hazard", key))
            for at, step in enumerate(self.steps)
            for key in (as_data(step.hazard) if step.hazard else ())
            if key in others
        ]
