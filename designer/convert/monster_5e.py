"""The parts of a 5e monster, in the 5e-bits JSON layout, that the import reads."""

import re
from typing import Annotated

from pydantic import BaseModel, Field

from designer.core.dice import Dice

Small = Annotated[int, Field(ge=-99, le=99)]


class Named(BaseModel):
    name: str = ""


class Options(BaseModel):
    options: list["Action"] = []


class Choice(BaseModel):
    among: Options = Field(Options.model_construct(), alias="from")


class Damage(Choice):
    damage_dice: str | int = ""
    damage_type: Named = Named()

    @property
    def first(self) -> "Damage":
        return self.among.options[0] if self.among.options else self

    @property
    def mean(self) -> float:
        return Dice.parse(str(self.first.damage_dice or 0)).mean


class Usage(BaseModel):
    type: str = ""
    times: int | None = None
    min_value: int | None = Field(None, ge=1, le=6)

    def __str__(self) -> str:
        if self.min_value:
            return f"recharge {self.min_value}" + ("–6" if self.min_value < 6 else "")
        return f"{self.times or ''} {self.type}".strip()


class Action(Damage):
    """An action, a trait, or one option inside either: the layout nests them freely."""

    name: str = ""
    desc: str = ""
    attack_bonus: Small | None = None
    damage: list[Damage] = []
    usage: Usage | None = None
    options: Choice | None = None
    actions: list["Action"] = []
    action_options: Choice | None = None
    items: list["Action"] = []
    action_name: str = ""
    count: int | str = 1

    @property
    def harm(self) -> list[Damage]:
        """Of a choice of breaths, the first that wounds."""
        options = self.options.among.options if self.options else []
        return next((action.damage for action in (self, *options) if action.damage), [])

    @property
    def mean_harm(self) -> float:
        return sum(damage.mean for damage in self.harm)

    @property
    def routines(self) -> list[list["Action"]]:
        """What a multiattack may consist of."""
        options = self.action_options.among.options if self.action_options else []
        return [
            routine for routine in (self.actions, *(o.items or [o] for o in options)) if routine
        ]

    @property
    def feet(self) -> int | None:
        found = re.search(r"range (\d{1,4})|(\d{1,4})-foot|within (\d{1,4}) f", self.desc)
        return int(next(filter(None, found.groups()))) if found else None


class ArmourClass(BaseModel):
    value: Small


class Proficiency(BaseModel):
    value: int
    proficiency: Named


class Monster(BaseModel):
    name: str
    size: str
    type: str = ""
    subtype: str | None = None
    alignment: str = ""
    desc: str | list[str] = ""
    challenge_rating: float = Field(ge=0, le=30)
    armor_class: list[ArmourClass] | Small
    hit_points: int = Field(ge=1, le=9999)
    speed: dict[str, str | bool] = {}
    strength: int
    dexterity: int
    constitution: int
    intelligence: int
    wisdom: int
    charisma: int
    proficiencies: list[Proficiency] = []
    damage_vulnerabilities: list[str] = []
    damage_resistances: list[str] = []
    damage_immunities: list[str] = []
    condition_immunities: list[Named] = []
    senses: dict[str, str | int] = {}
    languages: str = ""
    special_abilities: list[Action] = []
    actions: list[Action] = []
    reactions: list[Action] = []
    legendary_actions: list[Action] = []
