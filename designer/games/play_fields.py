"""The fields that say how a party or a creature plays, in either game."""

from typing import Annotated

from pydantic import Field

from designer.games.roles import Role
from designer.games.terms import CreatureTactics, Play
from designer.i18n import mark
from designer.model.fields import EnumField

PlayField = Annotated[
    Play,
    EnumField.of(Play),
    Field(
        title=mark("Players"),
        description=mark(
            "New players attack any foe in reach, and use their abilities late. Experts all attack "
            "the weakest foe, and follow the best plan. Typical players are in between."
        ),
    ),
]
TacticsField = Annotated[
    Annotated[CreatureTactics, EnumField.of(CreatureTactics)] | None,
    Field(
        title=mark("Tactics"),
        description=mark(
            "A mindless creature rushes the nearest hero. A cunning one gangs up on the weakest, "
            "and follows the best plan. By default this depends on its INT or Mind."
        ),
    ),
]
RoleField = Annotated[
    Annotated[Role, EnumField.of(Role)] | None,
    Field(
        title=mark("Role"),
        description=mark("How it moves and whom it attacks. Its card gives a line of advice."),
    ),
]
