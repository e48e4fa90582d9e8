"""The odds from where a fight stands, and measured ways out when it is not going as planned."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from designer.analysis import simulate
from designer.analysis.rating import difficulty, rating
from designer.analysis.tally import Tally
from designer.encounter.models import Row
from designer.games.terms import MAX_FIGURES, MAX_ROUNDS, Morale, Trigger
from designer.i18n import mark, tr, tr_plural
from designer.model.base import with_values
from designer.model.dice import Dice
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress, no_progress
from designer.sim import IS_COMPILED
from designer.sim.dice import SeededDice
from designer.sim.plan import Plan
from designer.text.shares import percent
from designer.tracker import commands, refereeing, reminders
from designer.tracker.cast import Cast, Data
from designer.tracker.commands import Command
from designer.tracker.table import Table

# For the first answer, the full one, and each way out.
_QUICK_FIGHTS, _LIVE_FIGHTS, _WAY_FIGHTS = (300, 3000, 1200) if IS_COMPILED else (30, 200, 100)
_FAR_WORSE = 0.15  # less chance to win than was planned
_FAR_EASIER = 0.25  # less difficulty
_MIN_EFFECT = 0.04
_MAX_WAYS = 3
_LIKELY_TO_FALL = 0.05
_WAVES = {
    2: mark("If the second wave never comes"),
    3: mark("If the third wave never comes"),
}


class Course(Enum):
    AS_PLANNED = auto()
    FAR_WORSE = auto()
    FAR_EASIER = auto()


@dataclass(frozen=True)
class WayOut:
    text: str
    command: Command
    tally: Tally


@dataclass(frozen=True)
class LiveOdds:
    tally: Tally
    rounds_left: float  # this one included
    falls: list[tuple[str, float]]  # each hero who is up and may well fall, the likeliest first
    plan: Plan
    planned: Tally | None = None  # the odds that the room had at its start
    ways_out: list[WayOut] | None = None

    @property
    def course(self) -> Course:
        return course_of(self.tally, self.planned) if self.planned else Course.AS_PLANNED


def live_odds(
    cast: Cast, state: Data, earlier: LiveOdds | None, progress: Progress = no_progress
) -> Iterator[LiveOdds]:
    """Yields quick odds, then full ones, and then those with any ways out.

    `earlier` is for the same room, and saves finding its plan and its planned odds again.
    """
    table = Table.at(cast, state)
    yield _odds(table, earlier.plan if earlier else Plan(), _QUICK_FIGHTS, earlier, progress)
    as_planned = table.encounter.without_newcomers().spec()
    plan = simulate.plan_for(as_planned, DEFAULT_FIGHTS, progress)
    odds = _odds(table, plan, _LIVE_FIGHTS, earlier, progress)
    if not odds.planned:
        (planned,) = simulate.play([as_planned], [plan], _LIVE_FIGHTS, DEFAULT_SEED, progress)
        odds = replace(odds, planned=planned)
    yield odds
    yield replace(odds, ways_out=ways_out(table, odds.tally, odds.course, plan, progress))


def course_of(now: Tally, planned: Tally) -> Course:
    if now.win.value <= planned.win.value - _FAR_WORSE:
        return Course.FAR_WORSE
    is_easier = difficulty(now).value <= difficulty(planned).value - _FAR_EASIER
    return Course.FAR_EASIER if is_easier else Course.AS_PLANNED


def rounds_left(table: Table, tally: Tally) -> float:
    """The mean number of rounds still to be played, counting one that has begun."""
    has_begun = table.fight.active is not None and not table.is_over
    return max(0.0, tally.length - int(table.fight.round) + has_begun)


def ways_out(
    table: Table, now: Tally, course: Course, plan: Plan, progress: Progress
) -> list[WayOut]:
    """The few changes that do most to bring a fight back toward its plan."""
    if course is Course.AS_PLANNED or table.is_over:
        return []
    is_worse, state, specs = course is Course.FAR_WORSE, table.state(), []
    candidates = list(_mercies(table) if is_worse else _complications(table))
    for _, command in candidates:
        progress(0)
        refereeing.carry_out(table, command, SeededDice(DEFAULT_SEED))
        specs.append(table.to_play_on().spec())
        table.load(state)
    tallies = simulate.play(specs, [plan] * len(specs), _WAY_FIGHTS, DEFAULT_SEED, progress)

    def gain(way: WayOut) -> float:
        if is_worse:
            return way.tally.win.value - now.win.value
        return difficulty(way.tally).value - difficulty(now).value

    ways = [
        WayOut(_sentence(condition, tally, is_worse), command, tally)
        for (condition, command), tally in zip(candidates, tallies, strict=True)
    ]
    fair = (
        way for way in ways if gain(way) >= _MIN_EFFECT and (is_worse or way.tally.win.value > 0.5)
    )
    return sorted(fair, key=gain, reverse=True)[:_MAX_WAYS]


def _odds(
    table: Table, plan: Plan, fights: int, earlier: LiveOdds | None, progress: Progress
) -> LiveOdds:
    (tally,) = simulate.play([table.to_play_on().spec()], [plan], fights, DEFAULT_SEED, progress)
    heroes = (figure for figure in table.fight.party.standing if figure.is_hero)
    chances = ((table.name(h), tally.totals.figures[h.number].downs / fights) for h in heroes)
    falls = sorted((pair for pair in chances if pair[1] >= _LIKELY_TO_FALL), key=lambda p: -p[1])
    return LiveOdds(
        tally, rounds_left(table, tally), falls, plan, earlier.planned if earlier else None
    )


def _sentence(condition: str, tally: Tally, is_worse: bool) -> str:
    chance = percent(tally.win.value)
    if is_worse:
        return tr("{condition}: {chance}.", condition=condition, chance=chance)
    message = mark("{condition}: {rating}, {chance}.")
    return tr(message, condition=condition, rating=rating(tally).label, chance=chance)


def _mercies(table: Table) -> Iterator[tuple[str, Command]]:
    foes = sorted(table.fight.foes.standing, key=lambda foe: foe.damage_per_round)
    arrivals = sorted({figure.spec.arrives for figure in table.fight.foes.figures})
    for arrives, figures in reminders.waves(table)[:1]:
        if coming := tuple(figure.number for figure in figures if not figure.side.is_party):
            message = _WAVES.get(arrivals.index(arrives) + 1, mark("If the next wave never comes"))
            yield tr(message), commands.Remove(coming)
    if table.notes.morale == Morale.NEVER and len(table.fight.foes.figures) > 2:
        yield tr("If the foes flee when half are down"), commands.SetMorale(Morale.HALF)
    for foe in dict.fromkeys([foes[0], foes[-1]] if len(foes) > 1 else []):
        yield tr("If {name} runs off", name=table.name(foe)), commands.Flee((foe.number,))
    for foe in foes[-1:]:
        for slot in [s for s in foe.all_slots if s.action.trigger is Trigger.ACTION][:2]:
            values = {"name": table.name(foe), "ability": slot.action.name}
            never = ((slot.action.index, slot.used, MAX_ROUNDS),)
            condition = tr("If {name} does not use “{ability}” again", **values)
            yield condition, commands.Correct(foe.number, powers=never)
        if foe.hp > 1:
            values = {"name": table.name(foe), "hp": table.game.hp_name}
            condition = tr("If {name} has half the {hp} left", **values)
            yield condition, commands.Correct(foe.number, hp=foe.hp // 2)
    heroes = [f for f in table.fight.by_number if f.is_hero and f.is_up and f.wounds]
    if heroes:
        amount = max(1, max(hero.profile.hp for hero in heroes) // 4)
        condition = tr("If each hero regains {amount}", amount=amount)
        yield condition, commands.Heal(tuple(hero.number for hero in heroes), Dice(flat=amount))


def _complications(table: Table) -> Iterator[tuple[str, Command]]:
    encounter = table.encounter
    for _, figures in reminders.waves(table)[:1]:
        if coming := tuple(figure.number for figure in figures if not figure.side.is_party):
            yield tr("If the next wave comes now"), commands.Arrive(coming)
    if table.notes.morale != Morale.NEVER:
        yield tr("If the foes fight to the last"), commands.SetMorale(Morale.NEVER)
    rows = [
        r
        for r in encounter.record.creatures
        if not (r.is_ally or encounter.creatures[r.creature].unique)
    ]
    for row in sorted(rows, key=lambda row: -row.count)[:1]:
        creature = encounter.creatures[row.creature]
        counts = {max(1, row.count // 2), row.count}
        for count in (n for n in sorted(counts) if len(table.fight.figures) + n <= MAX_FIGURES):
            condition = tr_plural(
                "If another {name} comes",
                "If {count} more of {name} come",
                count,
                name=row.name or creature.name,
            )
            yield condition, commands.Join(_latecomers(row, count), creature)
    for foe in sorted(table.fight.foes.standing, key=lambda foe: foe.wounds)[-1:]:
        if foe.wounds > 1:
            condition = tr(
                "If {name} regains {amount}", name=table.name(foe), amount=foe.wounds // 2
            )
            yield condition, commands.Heal((foe.number,), Dice(flat=foe.wounds // 2))


def _latecomers(row: Row, count: int) -> Row:
    return with_values(row, count=count, arrives=1, leader=False)
