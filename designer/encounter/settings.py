"""The optional and house rules that an encounter is played under."""

from typing import Annotated

from pydantic import Field

from designer.games.registry import GAMES
from designer.games.terms import MAX_FIGURES
from designer.i18n import mark
from designer.model.base import Model
from designer.model.fields import EnumField, Flag, IntField
from designer.model.labels import LabelledEnum

SHARED_KEYS = ("hero_targeting", "creature_targeting", "melee_limit")


class Targeting(LabelledEnum):
    WEAKEST = "weakest", mark("The weakest"), mark("the weakest")
    RANDOM = "random", mark("At random"), mark("at random")
    STRONGEST = "strongest", mark("The strongest"), mark("the strongest")


class MonsterActions(LabelledEnum):
    LISTED = "listed", mark("Listed"), mark("listed")
    QUICKNESS = "quickness", mark("Quickness"), mark("quickness")


def keys_of(system: str) -> tuple[str, ...]:
    """The settings that do something in a game."""
    return GAMES[system].setting_keys + SHARED_KEYS


class Settings(Model):
    progressive_damage: Flag = Field(
        False,
        title=mark("Progressive Damage Bonus"),
        description=mark("Book option. Every hit gets the gap bonus, not only a critical."),
    )
    resistances: Flag = Field(
        True,
        title=mark("Resistances and weaknesses"),
        description=mark("Book option. −3 or +3 to an attack roll, by damage type."),
    )
    monster_actions: Annotated[MonsterActions, EnumField.of(MonsterActions)] = Field(
        MonsterActions.LISTED,
        title=mark("Monster actions"),
        description=mark(
            "House rule. Listed: a creature makes the attacks that it lists. "
            "Quickness: it has its Actions, as an Elite does."
        ),
    )
    luck_per_fight: Annotated[int, IntField(0, 12)] = Field(
        2,
        title=mark("Luck per fight"),
        description=mark("House rule. Points a figure spends on wounds that would drop it."),
    )
    luck_on_rolls: Flag = Field(
        False,
        title=mark("Luck on attacks"),
        description=mark("Book option. Points beyond those kept for wounds add 1D to attacks."),
    )
    hero_targeting: Annotated[Targeting, EnumField.of(Targeting)] | None = Field(
        None,
        title=mark("Heroes always attack"),
        description=mark("By {hp} left, or at random, however well the players play."),
    )
    creature_targeting: Annotated[Targeting, EnumField.of(Targeting)] | None = Field(
        None,
        title=mark("Creatures always attack"),
        description=mark("By {hp} left, or at random, whatever their tactics."),
    )
    melee_limit: Annotated[int, IntField(1, MAX_FIGURES)] = Field(
        6,
        title=mark("Melee limit"),
        description=mark("House rule. How many can reach one figure in a round."),
    )
