"""The optional and house rules that a fight is played under."""

from typing import Annotated

from pydantic import Field

from designer.core.fields import Flag, Whole, Word, spoken
from designer.core.model import Model, specs

MOST_FIGURES = 200
MOST_ROUNDS = 100

Targeting = Annotated[str, Word(("weakest", "random", "strongest"))]

_SHARED = ("hero_targeting", "creature_targeting", "melee_limit")
KEYS = {
    "d20": ("progressive_damage", "resistances", *_SHARED),
    "sage": ("monster_actions", "luck_per_fight", *_SHARED),
}


class Settings(Model):
    progressive_damage: Flag = Field(
        False,
        title="Progressive Damage Bonus",
        description="Book option. Every hit gets the gap bonus, not only a critical.",
    )
    resistances: Flag = Field(
        True,
        title="Resistances and weaknesses",
        description="Book option. −3 or +3 to an attack roll, by damage type.",
    )
    monster_actions: Annotated[str, Word(("listed", "quickness"))] = Field(
        "listed",
        description="House rule. Listed: a creature strikes as its attacks say. "
        "Quickness: it has its Actions, as an Elite does.",
    )
    luck_per_fight: Annotated[int, Whole(0, 12)] = Field(
        2,
        title="Luck per fight",
        description="House rule. Points a figure spends on wounds that would drop it.",
    )
    hero_targeting: Targeting = Field(
        "weakest", title="Heroes target", description="House rule. By HP left, or at random."
    )
    creature_targeting: Targeting = Field(
        "random", title="Creatures target", description="House rule. By HP left, or at random."
    )
    melee_limit: Annotated[int, Whole(1, MOST_FIGURES)] = Field(
        6, description="House rule. How many can reach one figure in a round."
    )

    def in_force(self, system: str) -> list[str]:
        words = {"True": "on", "False": "off"}
        values = ((specs(Settings)[key].label, str(getattr(self, key))) for key in KEYS[system])
        return [f"{label}: {words.get(value, spoken(value))}" for label, value in values]
