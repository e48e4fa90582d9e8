"""Measures how much each of a creature's abilities adds to its threat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from designer.analysis import simulate
from designer.analysis.search.threat import (
    COMPARED_FIGHTS,
    Threat,
    against,
    leads_an_escort,
    threat,
    with_count,
)
from designer.analysis.tally import Tally, toll_difference
from designer.convert.either_game import combatant_in
from designer.encounter.groups import fight_spec
from designer.games.abilities import MAX_ABILITIES, Ability
from designer.games.registry import Combatant, Creature, Hero
from designer.model.base import with_values
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.plan import Plan, Question, Topic, Usage
from designer.sim.spec import FightSpec, FigureSpec

_CANDIDATE = "(candidate)"  # a name that none of the creature's own abilities is likely to have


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
    baseline = baseline_for(creature, combatant, heroes, sub_progress(progress, 0, 0.4))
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


def baseline_for(
    creature: Creature, combatant: Combatant, heroes: Sequence[Hero], progress: Progress
) -> Threat:
    """The fight that worths are measured in: a boss alone, or as many others as are Challenging."""
    if leads_an_escort(creature):
        return with_count(combatant, heroes, 1, progress=progress)
    return threat(combatant, heroes, progress=progress)


def worths_if_added(
    creature: Creature,
    candidates: Sequence[Ability],
    heroes: Sequence[Hero],
    progress: Progress = no_progress,
) -> Iterator[Worth]:
    """Yields what each of some abilities would be worth, if it alone were added to a creature."""
    system, fights = creature.system, COMPARED_FIGHTS // 2
    combatant = combatant_in(system, creature)
    baseline = baseline_for(creature, combatant, heroes, sub_progress(progress, 0, 0.05))

    def play(version: Combatant, share: float) -> tuple[FightSpec, Tally]:
        spec, stage = (
            fight_spec(against(heroes, version, baseline.count)),
            sub_progress(progress, share, share),
        )
        return spec, simulate.play([spec], [baseline.plan], fights, DEFAULT_SEED, stage)[0]

    _, without = play(combatant, 0.05)
    for number, ability in enumerate(candidates):
        added = [*creature.abilities[: MAX_ABILITIES - 1], with_values(ability, name=_CANDIDATE)]
        version = combatant_in(system, with_values(creature, abilities=added))
        spec, whole = play(version, 0.05 + 0.95 * number / len(candidates))
        yield Worth(
            _added(whole, without, ability.is_action),
            _uses(spec, whole, _CANDIDATE, baseline.count),
        )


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
