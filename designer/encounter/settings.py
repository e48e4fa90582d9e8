"""The optional and house rules that an encounter is played under."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from designer.games.catalogue import GAMES
from designer.games.terms import MAX_FIGURES
from designer.model.base import Model, field_specs
from designer.model.fields import EnumField, Flag, IntField, key_as_words

_SHARED_KEYS = ("hero_targeting", "creature_targeting", "melee_limit")


class Targeting(StrEnum):
    WEAKEST = "weakest"
    RANDOM = "random"
    STRONGEST = "strongest"


class MonsterActions(StrEnum):
    LISTED = "listed"
    QUICKNESS = "quickness"


def keys_of(system: str) -> tuple[str, ...]:
    """The settings that do something in a game."""
    return GAMES[system].setting_keys + _SHARED_KEYS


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
    monster_actions: Annotated[MonsterActions, EnumField.of(MonsterActions)] = Field(
        MonsterActions.LISTED,
        description="House rule. Listed: a creature strikes as its attacks say. "
        "Quickness: it has its Actions, as an Elite does.",
    )
    luck_per_fight: Annotated[int, IntField(0, 12)] = Field(
        2,
        title="Luck per fight",
        description="House rule. Points a figure spends on wounds that would drop it.",
    )
    luck_on_rolls: Flag = Field(
        False,
        title="Luck on attacks",
        description="Book option. Points beyond those kept for wounds add 1D to attacks.",
    )
    hero_targeting: Annotated[Targeting, EnumField.of(Targeting)] = Field(
        Targeting.WEAKEST,
        title="Heroes target",
        description="House rule. By HP left, or at random.",
    )
    creature_targeting: Annotated[Targeting, EnumField.of(Targeting)] = Field(
        Targeting.RANDOM,
        title="Creatures target",
        description="House rule. By HP left, or at random.",
    )
    melee_limit: Annotated[int, IntField(1, MAX_FIGURES)] = Field(
        6, description="House rule. How many can reach one figure in a round."
    )

    def as_lines(self, system: str) -> list[str]:
        words = {"True": "on", "False": "off"}
        values = (
            (field_specs(Settings)[key].label, str(getattr(self, key))) for key in keys_of(system)
        )
        return [f"{label}: {words.get(value, key_as_words(value))}" for label, value in values]
