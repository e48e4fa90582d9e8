"""[house] What a referee changes to make a fight harder or easier, and what each change costs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import prod
from typing import Any

from designer.analysis.search.forecast import Axis, AxisStep
from designer.analysis.search.limits import Limits
from designer.encounter.models import Encounter, Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.catalogue import GRADES, rank_of
from designer.games.d20.abilities import LEVEL
from designer.games.sage import gear
from designer.games.sage.models import SageCreature
from designer.games.terms import Surprised
from designer.model.base import with_values
from designer.model.errors import listed
from designer.model.record import TemplateName
from designer.model.stat_block import Grade

SECOND_WAVE = 3  # its round
# What each multiplies a creature's strength by, roughly.
TEMPLATE_FACTORS = {
    TemplateName.ELDER: 1.3,
    TemplateName.BRUTE: 1.4,
    TemplateName.ARMOURED: 1.15,
    TemplateName.FRENZIED: 1.1,
    TemplateName.MINION: 0.62,
}
_MAX_ROWS, _MAX_LEVELS = 6, 8
_SURPRISE_FACTORS = {Surprised.PARTY: 1.25, None: 1.0, Surprised.FOES: 0.72}
_SURPRISES = {
    Surprised.PARTY: "The party is surprised",
    None: "Nobody is surprised",
    Surprised.FOES: "The foes are surprised",
}


@dataclass(frozen=True)
class Prices:
    """A figure more or fewer is 10. Further figures cost more, so that other means come first."""

    further_figure: int = 15
    level: int = 10
    template: int = 12
    weapon: int = 12
    quarter_of_hp: int = 12
    wave: int = 15
    surprise: int = 15
    whole_kind: int = 30
    another_boss: int = 40


@dataclass(frozen=True)
class Change(AxisStep):
    words: str = ""
    values: Mapping[str, Any] = field(default_factory=dict)  # of its row, or of the encounter
    template: str = ""
    holds_back_half: bool = False


def levers(
    encounter: ResolvedEncounter, limits: Limits, prices: Prices, only_numbers: bool = False
) -> list[Axis]:
    """An axis's group is its row. Those that change counts come first."""
    rows = encounter.record.creatures
    free = [at for at, row in enumerate(rows) if not (row.pinned or row.is_ally)][:_MAX_ROWS]
    makers = [_RowLevers(encounter, at, prices) for at in free]
    axes = [each.counts(limits) for each in makers]
    axes += [Axis(each.at, [*each.levels()]) for each in makers]
    if not only_numbers:
        axes += [Axis(each.at, steps) for each in makers for steps in each.others()]
        axes.append(Axis(None, [*_surprises(encounter.record, prices)]))
    return [axis for axis in axes if axis.steps]


def chosen(axes: Sequence[Axis], point: Sequence[int]) -> list[tuple[int | None, Change]]:
    """The changes at a point, each with its row."""
    steps = ((axis.group, axis.steps[at - 1]) for axis, at in zip(axes, point, strict=True) if at)
    return [(row, step) for row, step in steps if isinstance(step, Change)]


def changed(
    encounter: ResolvedEncounter, changes: Sequence[tuple[int | None, Change]]
) -> ResolvedEncounter:
    rows: list[Row] = []
    for at, row in enumerate(encounter.record.creatures):
        rows += _changed_row(row, [change for place, change in changes if place == at])
    values = {key: v for row, change in changes if row is None for key, v in change.values.items()}
    return replace(encounter, record=with_values(encounter.record, creatures=rows, **values))


def in_words(changes: Sequence[tuple[int | None, Change]]) -> tuple[str, ...]:
    gone = {row for row, change in changes if change.values.get("count") == 0}
    return tuple(each.words for row, each in changes if row not in gone or "count" in each.values)


def strength_at(level: int) -> float:
    """A guess, for comparing levels: HP and damage grow with it, and so do its rolls."""
    return float(level**0.9 * 1.08**level)


def is_boss(encounter: ResolvedEncounter, row: Row) -> bool:
    creature = encounter.creatures[row.creature]
    return row.leader or creature.unique or GRADES[rank_of(creature)] is not Grade.COMMON


def _changed_row(row: Row, changes: list[Change]) -> list[Row]:
    values: dict[str, Any] = {key: v for change in changes for key, v in change.values.items()}
    if values.get("count") == 0 or not changes:
        return [] if changes else [row]
    templates = [
        *values.get("templates", row.templates),
        *(c.template for c in changes if c.template),
    ]
    row = with_values(row, **values | {"templates": templates})
    if not (row.count > 1 and any(change.holds_back_half for change in changes)):
        return [row]
    later = with_values(row, count=row.count // 2, arrives=SECOND_WAVE)
    return [with_values(row, count=row.count - later.count), later]


def _surprises(encounter: Encounter, prices: Prices) -> Iterator[Change]:
    now = encounter.surprised
    for side, factor in _SURPRISE_FACTORS.items():
        if side is not now:
            price = prices.surprise * (2 if side and now else 1)
            words, values = _SURPRISES[side], {"surprised": side}
            yield Change(price, factor / _SURPRISE_FACTORS[now], 0, words, values)


class _RowLevers:
    def __init__(self, encounter: ResolvedEncounter, at: int, prices: Prices) -> None:
        self.encounter, self.at, self.prices = encounter, at, prices
        self.row = row = encounter.record.creatures[at]
        self.creature, self.combatant = (
            encounter.creatures[row.creature],
            encounter.combatant_of(row, at),
        )
        self.name, self.is_boss = self.combatant.name, is_boss(encounter, row)
        self._foes = [each for each in encounter.record.creatures if not each.is_ally]

    def counts(self, limits: Limits) -> Axis:
        most = limits.most_figures(self.encounter)
        if limits.miniatures:
            most = min(most, limits.miniatures.for_one(self.creature.name, self.creature.family))
        steps = [*self._counts(most)]
        return Axis(self.at, steps, must_change=self.row.count > most and bool(steps))

    def _counts(self, most: int) -> Iterator[Change]:
        """A boss is never dropped, and one of a kind never doubled."""
        now, prices = self.row.count, self.prices
        least = 1 if self.is_boss or len(self._foes) == 1 else 0
        for count in range(least, (min(most, now) if self.creature.unique else most) + 1):
            more, price = count - now, 10 * abs(count - now)
            if more > 0 and self.is_boss and now == 1:
                price = prices.another_boss + prices.further_figure * (more - 1)
            elif more > 0:
                price = 10 + prices.further_figure * (more - 1)
            words = f"{self.name}: {count} in place of {now}" if count else f"No {self.name}"
            if more:
                price += 0 if count else prices.whole_kind
                yield Change(price, count / now, more, words, {"count": count})

    def levels(self) -> Iterator[Change]:
        now = self.encounter.level_of(self.row) if self.encounter.game.has_levels else None
        if now is None or self.row.hp:
            return
        for level in range(
            max(LEVEL.low, now - _MAX_LEVELS), min(LEVEL.high, now + _MAX_LEVELS) + 1
        ):
            if level != now:
                factor = strength_at(level) / strength_at(now)
                words = f"{self.name}: level {level} in place of {now}"
                yield Change(
                    self.prices.level * abs(level - now), factor, 0, words, {"level": level}
                )

    def others(self) -> list[list[Change]]:
        templates = [[change] for change in self._templates()]
        return [*templates, [*self._weapons()], [*self._wounds()], [*self._waves()]]

    def _templates(self) -> Iterator[Change]:
        held, price = self.row.templates, self.prices.template
        if held:
            factor = 1 / prod(TEMPLATE_FACTORS.get(TemplateName(name), 1.1) for name in held)
            yield Change(
                price, factor, 0, f"{self.name}: no longer {listed(held)}", {"templates": ()}
            )
        for name, factor in TEMPLATE_FACTORS.items():
            is_absurd = name is TemplateName.MINION and self.is_boss
            if not (is_absurd or name in held or name in self.creature.tags):
                yield Change(price, factor, 0, f"{self.name}: the {name} template", template=name)

    def _weapons(self) -> Iterator[Change]:
        """Only for troops who wield a weapon of SAGE's table, since there weapons differ."""
        if not isinstance(self.combatant, SageCreature):
            return
        attacks = self.combatant.attacks
        held = next((a for a in attacks if a.is_melee and a.name in gear.WEAPONS), None)
        if not held or held.combo or self.is_boss:
            return
        for name in ("Club", "Mace", "Great Axe"):
            ratio = gear.weapon(name, 0).damage.mean / max(1.0, held.damage.mean)
            if abs(ratio - 1) > 0.2:
                names = list(dict.fromkeys(name if a is held else a.name for a in attacks))
                words = f"{self.name}: a {name} in place of its {held.name}"
                yield Change(self.prices.weapon, ratio**0.8, 0, words, {"weapons": names})

    def _wounds(self) -> Iterator[Change]:
        """A boss cannot be made a minion, but may have been hurt."""
        game = self.encounter.game
        full = game.full_hp(self.combatant)
        for quarters in (1, 2) if self.is_boss and not game.has_levels else ():
            if (hp := full - full * quarters // 4) < full:
                words = f"{self.name}: {hp} {game.hp_name} in place of {full}"
                price = self.prices.quarter_of_hp * quarters
                yield Change(price, (hp / full) ** 0.5, 0, words, {"hp": hp})

    def _waves(self) -> Iterator[Change]:
        row, price = self.row, self.prices.wave
        first = sum(each.arrives == 1 for each in self._foes)
        if row.arrives > 1:
            yield Change(price, 1.6, 0, f"{self.name}: there from the start", {"arrives": 1})
        elif row.count > 1:
            words = f"{self.name}: half come as a second wave, in round {SECOND_WAVE}"
            yield Change(price, 0.8, 0, words, holds_back_half=True)
        elif first > 1:
            words = f"{self.name}: arrives in round {SECOND_WAVE}"
            yield Change(price, 0.6, 0, words, {"arrives": SECOND_WAVE})
