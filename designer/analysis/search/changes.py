"""[house] The changes that can make an encounter harder or easier, and the price of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod
from operator import add
from typing import Any

from designer.analysis.search.limits import Limits
from designer.analysis.search.options import UNCHANGED, Change, ChangeKind, Option, combine
from designer.analysis.tally import Tally
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.catalogue import GRADES, rank_of
from designer.games.d20.abilities import LEVEL
from designer.games.sage import gear
from designer.games.terms import Surprised
from designer.model.base import with_values
from designer.model.record import TemplateName
from designer.model.stat_block import Grade

# Guesses at what a change multiplies a creature's strength by.
TEMPLATE_FACTORS = {
    TemplateName.ELDER: 1.3,
    TemplateName.BRUTE: 1.4,
    TemplateName.ARMOURED: 1.15,
    TemplateName.FRENZIED: 1.1,
    TemplateName.MINION: 0.62,
}
_SURPRISE_FACTORS = {Surprised.PARTY: 1.25, None: 1.0, Surprised.FOES: 0.72}
_SECOND_WAVE_ROUND = 3
_MAX_ROWS, _MAX_LEVEL_CHANGE = 6, 8


@dataclass(frozen=True)
class Prices:
    """How unwelcome each kind of change is, and which kinds may be made at all."""

    figure: int = 10  # each one removed, and the first one added
    further_figure: int = 15  # dearer, so that other changes come before a crowd
    level: int = 10
    template: int = 12
    weapon: int = 12
    quarter_of_hp: int = 12
    wave: int = 15
    surprise: int = 15
    whole_kind: int = 30
    another_boss: int = 40
    max_total: int = 150
    kinds: frozenset[ChangeKind] = frozenset(ChangeKind)


DEFAULT_PRICES = Prices()


def encounter_options(
    encounter: ResolvedEncounter, tally: Tally, limits: Limits, prices: Prices, per_band: int = 4
) -> list[Option]:
    """Changed versions of an encounter, cheapest first. Unchanged, its strength is 1."""
    rows, shares = encounter.record.creatures, _row_shares(encounter, tally)
    free = _free_rows(encounter)
    fixed = [index for index, row in enumerate(rows) if not row.is_ally and index not in free]
    menus = [[Option((), 0, sum(shares[i] for i in fixed), sum(rows[i].count for i in fixed))]]
    for index in free:
        menus_of_row = _RowChanges(encounter, index, prices).menus(limits)
        versions = combine(menus_of_row, prices.max_total, per_band=per_band)
        menus.append([row._replace(strength=row.strength * shares[index]) for row in versions])
    options = combine(menus, prices.max_total, add, limits.max_figures(encounter), per_band)
    surprises = _menu(_surprises(encounter.record.surprised, prices), prices)
    with_foes = [option for option in options if option.figures]
    return combine([with_foes, surprises], prices.max_total, per_band=2 * per_band)


def single_changes(encounter: ResolvedEncounter, limits: Limits) -> list[list[Option]]:
    """Every single change to an encounter, in menus of changes that exclude each other."""
    rows = (_RowChanges(encounter, index, DEFAULT_PRICES) for index in _free_rows(encounter))
    menus = [menu for row in rows for menu in row.menus(limits)]
    menus.append(list(_surprises(encounter.record.surprised, DEFAULT_PRICES)))
    return [[option for option in menu if option.changes] for menu in menus]


def with_changes(encounter: ResolvedEncounter, changes: Sequence[Change]) -> ResolvedEncounter:
    rows: list[Row] = []
    for index, row in enumerate(encounter.record.creatures):
        rows += _changed_rows(row, [change for change in changes if change.row == index])
    values = {key: v for each in changes if each.row is None for key, v in each.values.items()}
    return replace(encounter, record=with_values(encounter.record, creatures=rows, **values))


def is_allowed(encounter: ResolvedEncounter, changes: Sequence[Change], limits: Limits) -> bool:
    """True if the changed encounter keeps to the limits, and has a foe in its first round."""
    changed = with_changes(encounter, changes)
    rows = changed.record.creatures
    starts_at_once = any(row.arrives == 1 and not row.is_ally for row in rows)
    return changed.playable(rows) and limits.allow(changed) and (starts_at_once or not changes)


def strength_at(level: int) -> float:
    """A guess at a creature's strength at a level. Its HP, damage and rolls all grow."""
    return float(level**0.9 * 1.08**level)


def _free_rows(encounter: ResolvedEncounter) -> list[int]:
    rows = enumerate(encounter.record.creatures)
    return [index for index, row in rows if not (row.is_ally or row.pinned)][:_MAX_ROWS]


def _row_shares(encounter: ResolvedEncounter, tally: Tally) -> list[float]:
    """Each row's share of the foes' strength, by its HP and by the damage that its kind dealt."""
    figures, dealt = iter(tally.totals.figures[len(encounter.heroes) :]), {}
    for group in encounter.groups():
        dealt[group.combatant] = sum(next(figures).dealt for _ in range(group.count)) / group.count
    hps, damages = [], []
    for index, row in enumerate(encounter.record.creatures):
        combatant, count = encounter.combatant_of(row, index), 0 if row.is_ally else row.count
        hps.append(count * encounter.game.full_hp(combatant))
        damages.append(count * (dealt[combatant] + 1e-6))
    pairs = zip(hps, damages, strict=True)
    return [(hp / sum(hps) + damage / sum(damages)) / 2 for hp, damage in pairs]


def _changed_rows(row: Row, changes: list[Change]) -> list[Row]:
    """A row after its changes. It may be gone, or split into two waves."""
    if not changes:
        return [row]
    values = {key: value for change in changes for key, value in change.values.items()}
    if values.get("count") == 0:
        return []
    added = [change.new for change in changes if change.kind is ChangeKind.TEMPLATE]
    values["templates"] = [*values.get("templates", row.templates), *added]
    row = with_values(row, **values)
    if row.count == 1 or all(change.kind is not ChangeKind.SECOND_WAVE for change in changes):
        return [row]
    later = with_values(row, count=row.count // 2, arrives=_SECOND_WAVE_ROUND)
    return [with_values(row, count=row.count - later.count), later]


def _menu(options: Iterator[Option], prices: Prices) -> list[Option]:
    return [UNCHANGED, *(each for each in options if each.changes[0].kind in prices.kinds)]


def _surprises(current: Surprised | None, prices: Prices) -> Iterator[Option]:
    for side, factor in _SURPRISE_FACTORS.items():
        if side is not current:
            change = Change(ChangeKind.SURPRISE, "", current, side, values={"surprised": side})
            price = prices.surprise * (2 if side and current else 1)
            yield Option((change,), price, factor / _SURPRISE_FACTORS[current])


class _RowChanges:
    """Lists the changes that can be made to one row of an encounter."""

    def __init__(self, encounter: ResolvedEncounter, index: int, prices: Prices) -> None:
        self.encounter, self.index, self.prices = encounter, index, prices
        self.row = row = encounter.record.creatures[index]
        self.creature = creature = encounter.creatures[row.creature]
        self.combatant = encounter.combatant_of(row, index)
        self.is_boss = row.leader or creature.unique or GRADES[rank_of(creature)] != Grade.COMMON
        self.foes = [each for each in encounter.record.creatures if not each.is_ally]

    def menus(self, limits: Limits) -> list[list[Option]]:
        templates = (iter([option]) for option in self._templates())
        others = (self._levels(), *templates, self._weapons(), self._wounds(), self._waves())
        menus = (_menu(options, self.prices) for options in others)
        return [list(self._counts(limits)), *(menu for menu in menus if len(menu) > 1)]

    def _option(
        self, kind: ChangeKind, old: Any, new: Any, price: int, factor: float, **values: Any
    ) -> Option:
        change = Change(kind, self.combatant.name, old, new, self.index, values)
        return Option((change,), price, factor)

    def _counts(self, limits: Limits) -> Iterator[Option]:
        """A boss is never dropped, and a unique creature is never doubled."""
        current, prices = self.row.count, self.prices
        lowest = 1 if self.is_boss or len(self.foes) == 1 else 0
        highest = limits.max_figures(self.encounter)
        if limits.miniatures:
            highest = min(
                highest, limits.miniatures.for_one(self.creature.name, self.creature.family)
            )
        if self.creature.unique:
            highest = min(highest, current)
        for count in range(lowest, max(lowest, highest) + 1):
            if count == current:
                yield Option(figures=count)
                continue
            if count > current:
                first = prices.another_boss if self.is_boss and current == 1 else prices.figure
                price = first + prices.further_figure * (count - current - 1)
            else:
                price = prices.figure * (current - count) + (0 if count else prices.whole_kind)
            option = self._option(
                ChangeKind.COUNT, current, count, price, count / current, count=count
            )
            yield option._replace(figures=count)

    def _levels(self) -> Iterator[Option]:
        current = self.encounter.level_of(self.row) if self.encounter.game.has_levels else None
        if current is None or self.row.hp:
            return
        lowest, highest = (LEVEL.clamp(current + sign * _MAX_LEVEL_CHANGE) for sign in (-1, 1))
        for level in range(lowest, highest + 1):
            if level != current:
                price = self.prices.level * abs(level - current)
                factor = strength_at(level) / strength_at(current)
                yield self._option(ChangeKind.LEVEL, current, level, price, factor, level=level)

    def _templates(self) -> Iterator[Option]:
        current, price = self.row.templates, self.prices.template
        if current:
            factor = 1 / prod(TEMPLATE_FACTORS.get(TemplateName(name), 1.1) for name in current)
            yield self._option(ChangeKind.NO_TEMPLATES, current, (), price, factor, templates=())
        for name, factor in TEMPLATE_FACTORS.items():
            is_absurd = name is TemplateName.MINION and self.is_boss
            if not (is_absurd or name in current or name in self.creature.tags):
                yield self._option(ChangeKind.TEMPLATE, None, name, price, factor)

    def _weapons(self) -> Iterator[Option]:
        """Other weapons, for troops who wield one from the game's table."""
        if not self.encounter.game.has_weapon_table or self.is_boss:
            return
        attacks = self.encounter.game.attacks(self.combatant)
        held = next((a for a in attacks if a.is_melee and a.name in gear.WEAPONS), None)
        if not held or held.combo:
            return
        for name in ("Club", "Mace", "Great Axe"):
            ratio = gear.weapon(name, 0).damage.mean / max(1.0, held.damage.mean)
            if abs(ratio - 1) > 0.2:
                weapons = list(dict.fromkeys(name if a is held else a.name for a in attacks))
                yield self._option(
                    ChangeKind.WEAPON,
                    held.name,
                    name,
                    self.prices.weapon,
                    ratio**0.8,
                    weapons=weapons,
                )

    def _wounds(self) -> Iterator[Option]:
        """Less HP for a boss, which cannot be made a minion, in a game without levels."""
        game = self.encounter.game
        full = game.full_hp(self.combatant)
        for quarters in (1, 2) if self.is_boss and not game.has_levels else ():
            if (hp := full - full * quarters // 4) < full:
                price = self.prices.quarter_of_hp * quarters
                yield self._option(ChangeKind.HP, full, hp, price, (hp / full) ** 0.5, hp=hp)

    def _waves(self) -> Iterator[Option]:
        arrives, price, later = self.row.arrives, self.prices.wave, _SECOND_WAVE_ROUND
        if arrives > 1:
            yield self._option(ChangeKind.ARRIVAL, arrives, 1, price, 1.6, arrives=1)
        elif self.row.count > 1:
            yield self._option(ChangeKind.SECOND_WAVE, arrives, later, price, 0.8)
        elif sum(row.arrives == 1 for row in self.foes) > 1:
            yield self._option(ChangeKind.ARRIVAL, arrives, later, price, 0.6, arrives=later)
