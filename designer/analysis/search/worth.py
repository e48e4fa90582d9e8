"""Measures how much each of a creature's abilities adds to its threat."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.analysis import simulate
from designer.analysis.search.threat import (
    COMPARED_FIGHTS,
    against,
    leads_an_escort,
    threat,
    with_count,
)
from designer.analysis.tally import Tally, toll_difference
from designer.convert.either_game import combatant_in
from designer.encounter.groups import fight_spec
from designer.games.catalogue import Creature, Hero
from designer.model.base import with_values
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.plan import Plan, Question, Topic, Usage
from designer.sim.spec import FightSpec, FigureSpec


@dataclass(frozen=True)
class Worth:
    added: float  # the share by which the ability raises the loss ratio, or 0 if that is unclear
    uses: float | None  # by one figure in one fight, or None if the ability is always on


def worths(
    creature: Creature, heroes: Sequence[Hero], progress: Progress = no_progress
) -> dict[int, Worth]:
    """The worth of each played ability, by its index, in the Threat pane's fight.

    The fight is played again with the same dice and plan, and with that one ability switched off.
    """
    system, abilities = creature.system, creature.abilities
    # The abilities are named by their indexes, since two may share a name.
    numbered = [with_values(ability, name=str(index)) for index, ability in enumerate(abilities)]
    combatant = combatant_in(system, with_values(creature, abilities=numbered))
    if leads_an_escort(creature):
        baseline = with_count(combatant, heroes, 1, progress=sub_progress(progress, 0, 0.4))
    else:
        baseline = threat(combatant, heroes, progress=sub_progress(progress, 0, 0.4))
    spec = fight_spec(against(heroes, combatant, baseline.count))
    played = [index for index, ability in enumerate(abilities) if ability.all_effects]
    plans = [
        baseline.plan,
        *(baseline.plan | _without(spec.figure_specs[-1], str(index)) for index in played),
    ]
    whole, *without = simulate.play(
        [spec] * len(plans), plans, COMPARED_FIGHTS, DEFAULT_SEED, sub_progress(progress, 0.4, 1)
    )
    return {
        index: Worth(
            _added(whole, tally, is_optional=abilities[index].is_action),
            _uses(spec, baseline.tally, str(index), baseline.count),
        )
        for index, tally in zip(played, without, strict=True)
    }


def _without(foe: FigureSpec, name: str) -> Plan:
    """A plan that switches off one ability."""
    names = {
        Topic.ACTION: [action.name for action in foe.profile.actions],
        Topic.TRAIT: [trait.name for trait in foe.profile.traits],
    }
    return {
        Question(topic, False, foe.plays_as, index): Usage.NEVER
        for topic, owned in names.items()
        for index, each in enumerate(owned)
        if each == name
    }


def _added(whole: Tally, without: Tally, is_optional: bool) -> float:
    """An action that would weaken the creature adds nothing, since it need not be taken."""
    added = whole.loss_ratio / without.loss_ratio - 1
    is_clear = added * toll_difference(whole, without) > 0
    return added if is_clear and (added > 0 or not is_optional) else 0.0


def _uses(spec: FightSpec, tally: Tally, name: str, count: int) -> float | None:
    listed = len(spec.figure_specs)
    for action in spec.figure_specs[-1].profile.actions:
        if action.name == name and (action.happens or action.always_guards):
            figures = tally.totals.figures[listed - count : listed]
            return sum(each.uses[action.index] for each in figures) / count / tally.fights
    return None
