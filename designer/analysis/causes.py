"""What would change a verdict: the few edits that move its difficulty most, found by playing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from designer.analysis import simulate
from designer.analysis.rating import difficulty, rating
from designer.analysis.simulate import Played
from designer.analysis.tally import Tally
from designer.analysis.workers import WORKERS
from designer.encounter.adventures import MAX_STEPS
from designer.encounter.changes import Change, ChangeKind, StepEdit, with_changes, with_edits
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.rows import is_boss
from designer.games.terms import MAX_FIGURES, CreatureTactics, Morale
from designer.model.base import with_values
from designer.model.progress import Progress, sub_progress
from designer.sim.plan import Plan, Topic

MAX_CAUSES = 3
_SCREENING_FIGHTS = 300
_MAX_ROWS, _MAX_ABILITIES = 4, 8  # that are tried
_MIN_EFFECT = 0.03  # of difficulty
_APART = 12  # squares, for a fight that starts in melee
_FURTHEST = 30  # squares, in the open, for sides that a map keeps further apart than that
_REST = 50  # percent
_NEW_RATING = 0.1  # added to the effect of an edit that changes the rating
# That fewer foes are easier is no news, so these come after what is particular to the fight.
_OBVIOUS = {ChangeKind.COUNT: 0.35, ChangeKind.REMOVE_ROW: 0.35, ChangeKind.MORALE: 0.4}


@dataclass(frozen=True)
class Cause:
    change: Change
    step: int | None  # in an adventure, the step that it changes
    after: Played
    tally: Tally

    def applied_to(self, played: Played) -> Played:
        """Makes the change to a fight that plays as the measured one does, whatever its notes."""
        if isinstance(played, ResolvedEncounter):
            return with_changes(played, [self.change])
        assert self.step is not None
        return with_edits(played, [_edit(self.change, self.step)])


_Candidate = tuple[Change, int | None, Played]


def encounter_causes(
    encounter: ResolvedEncounter, tally: Tally, plan: Plan, seed: int, progress: Progress
) -> list[Cause]:
    changes = [*foe_changes(encounter), *_set_up_changes(encounter)]
    versions = [(change, None, after) for change, after in _playable(encounter, changes)]
    return _strongest(encounter, versions, tally, [plan], seed, progress)


def adventure_causes(
    adventure: ResolvedAdventure,
    index: int,
    tally: Tally,
    plans: Sequence[Plan],
    seed: int,
    progress: Progress,
) -> list[Cause]:
    """The causes in the fight at one step."""
    fight, step = adventure.encounters[index], adventure.record.steps[index]
    changes = [*foe_changes(fight), *_other_distance(fight)]
    # A step can set surprise, but cannot take away that of its encounter's file.
    if step.surprised and not (step.encounter and adventure.files[step.encounter].surprised):
        changes.append(_no_surprise(fight))
    changes = [change for change, _ in _playable(fight, changes)]
    steps = adventure.record.steps
    if index and steps[index - 1].rest is None and len(steps) < MAX_STEPS:
        changes.append(Change(ChangeKind.REST, "", None, _REST))
    versions = [(c, index, with_edits(adventure, [_edit(c, index)])) for c in changes]
    return _strongest(adventure, versions, tally, plans, seed, progress)


def _playable(
    encounter: ResolvedEncounter, changes: Sequence[Change]
) -> Iterator[tuple[Change, ResolvedEncounter]]:
    """Each change that leaves a fight which can be played, with that fight."""
    for change in changes:
        after = with_changes(encounter, [change])
        if after.playable(after.record.creatures):
            yield change, after


def _edit(change: Change, index: int) -> StepEdit:
    is_rest = change.kind is ChangeKind.REST
    return StepEdit(index, rest=change.new) if is_rest else StepEdit(index, (change,))


def _strongest(
    played: Played,
    candidates: Sequence[_Candidate],
    tally: Tally,
    plans: Sequence[Plan],
    seed: int,
    progress: Progress,
) -> list[Cause]:
    """Screens all the candidates by the verdict's plans, and rates the best of different kinds."""
    numbers = range(min(tally.fights, _SCREENING_FIGHTS))
    batches = [simulate.batch_of(played, plans, seed, numbers)] + [
        simulate.batch_of(after, [_plan_after(change, plan) for plan in plans], seed, numbers)
        for change, _, after in candidates
    ]
    unchanged, *screened = map(Tally, WORKERS.play(batches, sub_progress(progress, 0, 0.2)))
    pairs = zip(candidates, screened, strict=True)
    rough = [Cause(*candidate, result) for candidate, result in pairs]
    by_kind = {cause.change.kind: cause for cause in reversed(_by_effect(rough, unchanged))}
    best = _by_effect(list(by_kind.values()), unchanged)[:MAX_CAUSES]
    versions, stage = [cause.after for cause in best], sub_progress(progress, 0.2, 1)
    rated = zip(best, simulate.rate(versions, tally.fights, seed, stage), strict=True)
    causes = [replace(cause, tally=result) for cause, result in rated if _differ(result, tally)]
    return _by_effect(causes, tally)


def _differ(one: Tally, other: Tally) -> bool:
    """Whether two difficulties are further apart than sampling could have put them."""
    first, second = difficulty(one), difficulty(other)
    return not (first.low <= second.value <= first.high or second.low <= first.value <= second.high)


def _by_effect(causes: list[Cause], before: Tally) -> list[Cause]:
    """The causes whose effect is worth a mention, greatest first."""

    def effect(cause: Cause) -> float:
        size = abs(difficulty(cause.tally).value - difficulty(before).value)
        # Near Impossible the difficulty has little room to move, but the chance to win has more.
        size = max(size, abs(cause.tally.win.value - before.win.value) / 2)
        if size < _MIN_EFFECT:
            return 0
        size += _NEW_RATING * (rating(cause.tally) is not rating(before))
        return size * _OBVIOUS.get(cause.change.kind, 1)

    return sorted(filter(effect, causes), key=effect, reverse=True)


def _plan_after(change: Change, plan: Plan) -> Plan:
    """A plan names powers by their indexes, which doing without an ability shifts."""
    if change.kind is not ChangeKind.WITHOUT:
        return plan
    return {q: answer for q, answer in plan.items() if q.of_party or q.topic is not Topic.ACTION}


def foe_changes(encounter: ResolvedEncounter) -> Iterator[Change]:
    """Single changes to the foes: their tactics, number, arrival or abilities."""
    rows = [(index, row) for index, row in enumerate(encounter.record.creatures) if not row.is_ally]
    yield from _other_tactics(encounter)
    abilities, has_room = 0, sum(row.count for row in encounter.record.creatures) < MAX_FIGURES
    for index, row in rows[:_MAX_ROWS]:
        foe = encounter.combatant_of(row, index)
        is_troops = not is_boss(row, encounter.creatures[row.creature])
        if row.count > 1:
            fewer = {"count": row.count - 1}
            yield Change(ChangeKind.COUNT, foe.name, row.count, row.count - 1, index, fewer)
        elif is_troops and len(rows) > 1:
            yield Change(ChangeKind.REMOVE_ROW, foe.name, 1, 0, index)
        if has_room and (is_troops or row.count > 1):
            more = {"count": row.count + 1}
            yield Change(ChangeKind.COUNT, foe.name, row.count, row.count + 1, index, more)
        if row.arrives > 1:
            yield Change(ChangeKind.ARRIVAL, foe.name, row.arrives, 1, index, {"arrives": 1})
        for ability in encounter.game.abilities(foe):
            if ability.all_effects and (abilities := abilities + 1) <= _MAX_ABILITIES:
                yield Change(ChangeKind.WITHOUT, foe.name, None, ability.name, index)


def _other_tactics(encounter: ResolvedEncounter) -> Iterator[Change]:
    """All the foes cunning, and none of them. An encounter's own targeting would override both."""
    if encounter.record.rules.creature_targeting:
        return
    rows = encounter.record.creatures
    tactics = [None if r.is_ally else encounter.tactics_of(r, i) for i, r in enumerate(rows)]
    for old, new in (
        ((CreatureTactics.MINDLESS, CreatureTactics.TYPICAL), CreatureTactics.CUNNING),
        ((CreatureTactics.CUNNING,), CreatureTactics.TYPICAL),
    ):
        if any(own in old for own in tactics):
            pairs = zip(rows, tactics, strict=True)
            changed = [with_values(row, tactics=new) if own in old else row for row, own in pairs]
            yield Change(ChangeKind.TACTICS, "", None, new, values={"creatures": changed})


def _set_up_changes(encounter: ResolvedEncounter) -> Iterator[Change]:
    record = encounter.record
    yield from _other_distance(encounter)
    if encounter.map:
        apart = min(encounter.spec().distance, _FURTHEST)
        yield Change(ChangeKind.NO_MAP, "", None, apart, values={"distance": apart})
    if record.surprised:
        yield _no_surprise(encounter)
    if record.morale is not Morale.NEVER:
        yield _setting(ChangeKind.MORALE, "morale", record.morale, Morale.NEVER)
    elif sum(row.count for row in record.creatures if not row.is_ally) > 2:
        yield _setting(ChangeKind.MORALE, "morale", record.morale, Morale.HALF)
    if any(hero.wounds and not hero.absent for hero in record.heroes):
        healed = [with_values(hero, wounds=0) for hero in record.heroes]
        yield _setting(ChangeKind.WOUNDS, "heroes", record.heroes, healed)


def _other_distance(encounter: ResolvedEncounter) -> Iterator[Change]:
    if not encounter.record.is_placed_by_hand:
        distance = encounter.record.distance
        yield _setting(ChangeKind.DISTANCE, "distance", distance, 0 if distance else _APART)


def _no_surprise(encounter: ResolvedEncounter) -> Change:
    return _setting(ChangeKind.SURPRISE, "surprised", encounter.record.surprised, None)


def _setting(kind: ChangeKind, key: str, old: Any, new: Any) -> Change:
    return Change(kind, "", old, new, values={key: new})
