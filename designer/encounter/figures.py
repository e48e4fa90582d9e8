"""Lists and names every figure that a fight may put on the table, for the sheet and standees."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from math import ceil

from designer.convert.either_game import summoned_by, with_their_summons
from designer.encounter.groups import Group, each_figure, figure_names
from designer.games.abilities import Ability
from designer.games.effects import effect_groups
from designer.games.registry import Combatant, game_of
from designer.games.terms import MAX_FIGURES, EffectKind, Trigger
from designer.sim.spec import Allegiance

ROUNDS_OF_SUMMONING = 6  # figures are listed for this long, where an ability has no limit of uses

_Kind = tuple[Combatant, Allegiance]


@dataclass(frozen=True)
class NamedFigure:
    name: str
    group: Group
    is_summoned: bool = False


def named_figures(groups: Sequence[Group]) -> list[NamedFigure]:
    """The figures of the groups, and then all that they can summon."""
    named = zip(figure_names(groups), each_figure(groups), strict=True)
    figures = [NamedFigure(name, group) for name, group in named]
    taken = {figure.name for figure in figures}
    namesakes = Counter(figure.group.combatant.name for figure in figures)
    for (combatant, allegiance), number in _share_out(_summonable(groups), _room(groups)).items():
        names = (f"{combatant.name} {n}" for n in count(namesakes[combatant.name] + 1))
        for name in islice((name for name in names if name not in taken), number):
            taken.add(name)
            figures.append(NamedFigure(name, Group(combatant, allegiance), is_summoned=True))
    return figures


def summons_overflow(groups: Sequence[Group]) -> bool:
    """True if the groups could summon more figures than a fight has room for."""
    return _summonable(groups).total() > _room(groups)


def unlimited_summoners(groups: Sequence[Group]) -> list[str]:
    """The names of the combatants that can summon any number of times."""
    names = (
        combatant.name
        for combatant in with_their_summons(group.combatant for group in groups)
        if any(_max_uses(ability) is None for ability, _, _ in _summons(combatant))
    )
    return list(dict.fromkeys(names))


def _room(groups: Sequence[Group]) -> int:
    return max(0, MAX_FIGURES - sum(group.count for group in groups))


def _summonable(groups: Sequence[Group]) -> Counter[_Kind]:
    """Counts the creatures that come if every summoner, summoned or not, spends every use."""
    total, summoners = Counter[_Kind](), Counter[_Kind]()
    for group in groups:
        summoners[
            group.combatant,
            Allegiance.FOE if group.allegiance is Allegiance.FOE else Allegiance.ALLY,
        ] += group.count
    while summoners:  # this ends, since the library refuses a circle of summons
        brought = Counter[_Kind]()
        for (summoner, side), number in summoners.items():
            for ability, summoned, each_time in _summons(summoner):
                uses = _max_uses(ability) or ceil(
                    ROUNDS_OF_SUMMONING / (1 + (ability.cooldown or 0))
                )
                brought[summoned, side] += number * uses * each_time
        total, summoners = total + brought, brought
    return total


def _summons(summoner: Combatant) -> Iterator[tuple[Ability, Combatant, int]]:
    """Each summoning ability, what it brings, and how many at a time."""
    owner = game_of(summoner).ability_context(summoner)
    for ability in owner.abilities:
        for effect in (effect for part in effect_groups(ability, owner) for effect in part.effects):
            if effect.kind is EffectKind.SUMMON and effect.creature and effect.creature.creature:
                yield ability, summoned_by(summoner, effect.creature.creature), effect.count


def _max_uses(ability: Ability) -> int | None:
    """How often an ability can happen in one fight, or None if there is no limit."""
    return 1 if ability.fires_on in (Trigger.START, Trigger.HALF) else ability.max_uses


def _share_out(wanted: Counter[_Kind], room: int) -> Counter[_Kind]:
    """Gives the room to each kind in turn, so that a numerous kind crowds out no other."""
    given, waiting = Counter[_Kind](), deque(wanted)
    for _ in range(min(room, wanted.total())):
        given[kind := waiting.popleft()] += 1
        if given[kind] < wanted[kind]:
            waiting.append(kind)
    return given
