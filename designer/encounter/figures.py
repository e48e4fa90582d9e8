"""Every figure that a fight may put on the table, named as its sheet names it."""

from dataclasses import dataclass

from designer.convert.either_game import summoned_by
from designer.encounter.lineups import Group, each_figure, figure_names
from designer.engine.lineup import Role
from designer.games.catalogue import game_of
from designer.games.terms import EffectKind

_MOST_SUMMONED = 12


@dataclass(frozen=True)
class NamedFigure:
    name: str
    group: Group
    coming: str = ""  # if it is not there from the start


def named_figures(groups: list[Group]) -> list[NamedFigure]:
    named = zip(figure_names(groups), each_figure(groups), strict=True)
    return [NamedFigure(name, group, _coming(group)) for name, group in named] + _summoned(groups)


def _coming(group: Group) -> str:
    return f"from round {group.placing.arrives}" if group.placing.arrives > 1 else ""


def _summoned(groups: list[Group]) -> list[NamedFigure]:
    """What one use of each summons brings."""
    names, found = [group.combatant.name for group in each_figure(groups)], []
    for group in each_figure(groups):
        abilities = game_of(group.combatant).owner(group.combatant).abilities
        for effect in (effect for ability in abilities for effect in ability.all_effects):
            if effect.kind is EffectKind.SUMMON and effect.creature and effect.creature.creature:
                summoned = summoned_by(group.combatant, effect.creature.creature)
                role = Role.FOE if group.role is Role.FOE else Role.ALLY
                for _ in range(effect.count or 1):
                    names.append(summoned.name)
                    name = f"{summoned.name} {names.count(summoned.name)}"
                    found.append(NamedFigure(name, Group(summoned, role), "if summoned"))
    return found[:_MOST_SUMMONED]
