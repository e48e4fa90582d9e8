"""The record of an adventure: its party, and its steps of fights, rests and hazards."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from designer.encounter.models import Distance, PartyChoice, Reference, Row
from designer.games.registry import other_game
from designer.games.sage import lists
from designer.games.sage.abilities import CONTESTED
from designer.games.terms import MAX_FIGURES, Surprised, WhoRolls
from designer.i18n import mark, tr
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
from designer.model.record import GAME_NAMES, SYSTEMS, Record

MAX_STEPS = 30
# [book] The words are keys in a file, and are translated only where a form shows them.
DIFFICULTIES = {mark("simple"): 9, mark("average"): 12, mark("difficult"): 15, mark("extreme"): 18}


class StepKind(StrEnum):
    FIGHT = "fight"
    REST = "rest"
    HAZARD = "hazard"


class TargetField(FieldType):
    """The target of a SAGE roll: a number, or the book's word for one."""

    def read(self, value: Any) -> int:
        try:
            return DIFFICULTIES.get(normalize_key(value)) or IntField(2, 40).read(value)
        except ValueError as error:
            words = ", ".join(DIFFICULTIES)
            raise ValueError(tr("{error}, or one of: {words}", error=error, words=words)) from None

    def schema(self) -> dict[str, Any]:
        return {"type": ["integer", "string"], "examples": [12, *DIFFICULTIES]}


class Hazard(Model):
    name: Line = Field("Hazard", title=mark("Name"))
    who: Annotated[WhoRolls, EnumField.of(WhoRolls)] = Field(WhoRolls.ONE, title=mark("Who rolls"))
    damage: Annotated[Dice, DiceField()] = Field(
        Dice(1), title=mark("Damage"), description=mark("What failure costs.")
    )
    test: Annotated[int, IntField(-10, 60)] = Field(5, title=mark("Attack roll"))
    against: Annotated[str, EnumField(("def_phy", "def_mag"))] = Field(
        "def_phy", title=mark("Against")
    )
    damage_type: DamageType | None = Field(None, title=mark("Type"))
    stat: Annotated[str, EnumField((*CONTESTED.words, "luck"))] = Field(
        "quickness", title=mark("Stat")
    )
    skill: Annotated[str, lists.BookNameField(tuple(lists.SKILLS))] | None = Field(
        None, title=mark("Skill")
    )
    target: Annotated[int, TargetField()] = Field(DIFFICULTIES["average"], title=mark("Target"))
    climb: Flag = Field(False, title=mark("A climb"), description=mark("Halflings roll at −1D."))
    past_armour: Flag = Field(True, title=mark("Past armour"))


class Step(Model):
    """A fight, a rest or a hazard. A fight's own keys replace those of its `encounter` file."""

    name: Line = Field("", title=mark("Name"))
    encounter: Reference | None = None
    creatures: tuple[Row, ...] | None = Field(None, max_length=MAX_FIGURES)
    distance: Distance | None = None
    surprised: Annotated[Surprised, EnumField.of(Surprised)] | None = Field(
        None, title=mark("Surprised")
    )
    rest: Annotated[int, IntField(0, 100)] | None = Field(
        None,
        title=mark("Rest (% of full {hp})"),
        description=mark("It also gives back uses that are per rest."),
    )
    hazard: Hazard | None = None
    hurried: Flag = Field(
        False,
        title=mark("Hurried"),
        description=mark("There is no time for a healer to mend them first."),
    )
    optional: Flag = Field(
        False,
        title=mark("Optional"),
        description=mark("The party may pass it by. The verdict covers both ways."),
    )
    notes: Text = Field("", title=mark("Notes"))
    treasure: Text = Field("", title=mark("Treasure"))

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.is_fight + (self.rest is not None) + (self.hazard is not None) != 1:
            raise FieldError(tr("a step is one of: encounter (or creatures), rest, hazard"))
        return self

    @property
    def is_fight(self) -> bool:
        return self.encounter is not None or self.creatures is not None

    @property
    def kind(self) -> StepKind:
        return (
            StepKind.FIGHT if self.is_fight else StepKind.HAZARD if self.hazard else StepKind.REST
        )


class Adventure(Record):
    type: Annotated[str, EnumField(("adventure",))] = "adventure"
    system: Annotated[str, SYSTEMS]
    party: PartyChoice
    underground: Flag = Field(
        False, title=mark("Underground"), description=mark("Elves halve their Luck.")
    )
    steps: tuple[Step, ...] = Field((), max_length=MAX_STEPS)
    notes: Text = Field("", title=mark("Notes"))

    def references(self) -> list[str]:
        party = [self.party] if isinstance(self.party, str) else []
        files = [step.encounter for step in self.steps if step.encounter]
        return party + files + [row.creature for step in self.steps for row in step.creatures or ()]

    def with_references(self, change: Callable[[str], str]) -> Self:
        def repoint(step: Step) -> Step:
            rows = step.creatures and [
                with_values(r, creature=change(r.creature)) for r in step.creatures
            ]
            return with_values(
                step, encounter=step.encounter and change(step.encounter), creatures=rows
            )

        party = change(self.party) if isinstance(self.party, str) else self.party
        return with_values(self, steps=[*map(repoint, self.steps)], party=party)

    def warnings(self) -> list[Problem]:
        foreign_keys = other_game(self.system).hazard_keys
        misplaced = [
            Problem(
                tr("this does nothing in a hazard")
                if step.hazard
                else tr("this does nothing in a rest"),
                ("steps", index, key),
            )
            for index, step in enumerate(self.steps)
            for key in ("distance", "surprised")
            if not step.is_fight and getattr(step, key) is not None
        ]
        return misplaced + [
            Problem(
                tr("this does nothing in {game}", game=GAME_NAMES[self.system]),
                ("steps", index, "hazard", key),
            )
            for index, step in enumerate(self.steps)
            for key in (as_data(step.hazard) if step.hazard else ())
            if key in foreign_keys
        ]
