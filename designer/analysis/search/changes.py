"""[house] The changes that can make an encounter harder or easier, and the price of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod
from operator import add
from typing import Any

from designer.analysis.search.limits import Limits
from designer.analysis.search.options import UNCHANGED, Option, combine
from designer.analysis.tally import Tally
from designer.encounter.changes import SECOND_WAVE_ROUND, Change, ChangeKind, with_changes
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.rows import is_boss
from designer.games.d20.abilities import LEVEL
from designer.games.sage import gear
from designer.games.terms import EffectKind, Surprised
from designer.i18n import in_english
from designer.model.record import TemplateName
from designer.sim.spec import Allegiance

# Guesses at what a change multiplies a creature's strength by.
TEMPLATE_FACTORS = {
    TemplateName.ELDER: 1.3,
    TemplateName.BRUTE: 1.4,
    TemplateName.ARMOURED: 1.15,
    TemplateName.FRENZIED: 1.1,
    TemplateName.YOUNG: 0.7,
    TemplateName.MINION: 0.62,
}
_OPPOSITE_TEMPLATES = (
    {TemplateName.ELDER, TemplateName.YOUNG},
    {TemplateName.BRUTE, TemplateName.MINION},
)
_SURPRISE_FACTORS = {Surprised.PARTY: 1.25, None: 1.0, Surprised.FOES: 0.72}
_WITHOUT_SUMMONS, _WITHOUT_OTHER = 0.7, 0.85
_HELPER_SHARE = 0.7  # of the strength that its share of the foes' HP would suggest
_MAX_ROWS, _MAX_LEVEL_CHANGE = 6, 8


@dataclass(frozen=True)
class Prices:
    """How much each kind of change would surprise a referee, and which kinds may be made at all."""

    figure: int = 5  # each one removed, and the first one added
    further_figure: int = 2
    level: int = 10
    far_level: int = 20  # each level beyond the first two
    template: int = 14
    weapon: int = 14
    quarter_of_hp: int = 9
    summons: int = 15
    attack: int = 20  # each one that a boss does without
    ability: int = 35
    wave: int = 20
    surprise: int = 15
    whole_kind: int = 15  # to add one, or to remove one
    another_boss: int = 60
    minion_boss: int = 80
    backwards: int = 3  # times the price, for a change that goes against the wanted direction
    max_boss_levels: int = 2  # so that a boss stays a boss
    max_total: int = 250
    kinds: frozenset[ChangeKind] = frozenset(ChangeKind)


DEFAULT_PRICES = Prices()


def encounter_options(
    encounter: ResolvedEncounter,
    tally: Tally,
    limits: Limits,
    prices: Prices,
    helpers: Sequence[str] = (),
    is_too_hard: bool | None = None,
    per_band: int = 4,
) -> list[Option]:
    """Changed versions of an encounter, cheapest first. Unchanged, its strength is 1.

    `helpers` are the references of the creatures that may be added.
    """
    rows, shares = encounter.record.creatures, _row_shares(encounter, tally)
    free = _free_rows(encounter)
    fixed = [index for index, row in enumerate(rows) if not row.is_ally and index not in free]
    menus = [[Option((), 0, sum(shares[i] for i in fixed), sum(rows[i].count for i in fixed))]]
    for index in free:
        menus_of_row = _RowChanges(encounter, index, prices, is_too_hard).menus(limits)
        versions = combine(menus_of_row, prices.max_total, per_band=per_band)
        menus.append([row._replace(strength=row.strength * shares[index]) for row in versions])
    if helpers and not is_too_hard and ChangeKind.ADD_ROW in prices.kinds:
        menus.append([Option(strength=0), *_added_helpers(encounter, helpers, limits, prices)])
    options = combine(menus, prices.max_total, add, limits.max_figures(encounter), per_band)
    surprises = [UNCHANGED, *_surprises(encounter.record.surprised, limits, prices)]
    with_foes = [option for option in options if option.figures]
    return combine([with_foes, surprises], prices.max_total, per_band=2 * per_band)


def single_changes(
    encounter: ResolvedEncounter, limits: Limits, prices: Prices
) -> list[list[Option]]:
    """Every single change to an encounter, in menus of changes that exclude each other."""
    rows = (_RowChanges(encounter, index, prices) for index in _free_rows(encounter))
    menus = [menu for row in rows for menu in row.menus(limits)]
    menus.append(list(_surprises(encounter.record.surprised, limits, prices)))
    return [[option for option in menu if option.changes] for menu in menus]


def is_allowed(encounter: ResolvedEncounter, changes: Sequence[Change], limits: Limits) -> bool:
    """True if the changed encounter keeps to the limits, and has a foe in its first round."""
    changed = with_changes(encounter, changes)
    rows = changed.record.creatures
    starts_at_once = any(row.arrives == 1 and not row.is_ally for row in rows)
    if any(pair <= set(row.templates) for row in rows if changes for pair in _OPPOSITE_TEMPLATES):
        return False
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


def _menu(options: Iterator[Option], prices: Prices) -> list[Option]:
    return [UNCHANGED, *(each for each in options if each.changes[0].kind in prices.kinds)]


def _added_helpers(
    encounter: ResolvedEncounter, helpers: Sequence[str], limits: Limits, prices: Prices
) -> Iterator[Option]:
    """Each helper in each number. In d20 it is a level below the party and the weakest foe."""
    game, foes = (
        encounter.game,
        [group for group in encounter.groups() if group.allegiance is Allegiance.FOE],
    )
    foes_hp = sum(group.count * game.full_hp(group.combatant) for group in foes)
    levels = [encounter.level, *(game.level(group.combatant) or 1 for group in foes)]
    level = max(1, min(levels) - 1) if game.has_levels else None
    for rank, reference in enumerate(helpers):
        helper = encounter.combatant_of(Row(creature=reference, level=level), 0)
        strength = _HELPER_SHARE * game.full_hp(helper) / foes_hp
        for count in range(1, limits.max_figures(encounter)):
            values = {"creature": reference, "count": count, "level": level}
            change = Change(ChangeKind.ADD_ROW, helper.name, 0, count, values=values)
            price = prices.whole_kind + prices.further_figure * count + 3 * rank
            yield Option((change,), price, strength * count, count)


def _surprises(current: Surprised | None, limits: Limits, prices: Prices) -> Iterator[Option]:
    for side, factor in _SURPRISE_FACTORS.items():
        if side is not current and limits.may_surprise:
            change = Change(ChangeKind.SURPRISE, "", current, side, values={"surprised": side})
            price = prices.surprise * (2 if side and current else 1)
            yield Option((change,), price, factor / _SURPRISE_FACTORS[current])


class _RowChanges:
    """Lists the changes that can be made to one row of an encounter."""

    def __init__(
        self,
        encounter: ResolvedEncounter,
        index: int,
        prices: Prices,
        is_too_hard: bool | None = None,
    ) -> None:
        self.is_too_hard = is_too_hard
        self.encounter, self.index, self.prices = encounter, index, prices
        self.row = row = encounter.record.creatures[index]
        self.creature = creature = encounter.creatures[row.creature]
        self.combatant = encounter.combatant_of(row, index)
        self.is_boss = is_boss(row, creature)
        self.foes = [each for each in encounter.record.creatures if not each.is_ally]

    def menus(self, limits: Limits) -> list[list[Option]]:
        templates = (iter([option]) for option in self._templates())
        abilities = (iter([option]) for option in self._abilities())
        others = (
            self._levels(),
            *templates,
            self._weapons(),
            self._attacks(),
            self._hp(),
            *abilities,
            self._waves(),
        )
        menus = (_menu(options, self.prices) for options in others)
        kinds = self.prices.kinds
        counts = [o for o in self._counts(limits) if not o.changes or o.changes[0].kind in kinds]
        return [counts, *(menu for menu in menus if len(menu) > 1)]

    def _option(
        self, kind: ChangeKind, old: Any, new: Any, price: int, factor: float, **values: Any
    ) -> Option:
        change = Change(kind, self.combatant.name, old, new, self.index, values)
        is_backwards = self.is_too_hard is not None and (factor > 1) == self.is_too_hard
        return Option((change,), price * (self.prices.backwards if is_backwards else 1), factor)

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
            kind = ChangeKind.COUNT if count else ChangeKind.REMOVE_ROW
            option = self._option(kind, current, count, price, count / current, count=count)
            yield option._replace(figures=count)

    def _levels(self) -> Iterator[Option]:
        current = self.encounter.level_of(self.row) if self.encounter.game.has_levels else None
        if current is None or self.row.hp:
            return
        reach = self.prices.max_boss_levels if self.is_boss else _MAX_LEVEL_CHANGE
        lowest, highest = (LEVEL.clamp(current + sign * reach) for sign in (-1, 1))
        for level in range(lowest, highest + 1):
            if level != current:
                near = min(2, steps := abs(level - current))
                price = self.prices.level * near + self.prices.far_level * (steps - near)
                factor = strength_at(level) / strength_at(current)
                yield self._option(ChangeKind.LEVEL, current, level, price, factor, level=level)

    def _templates(self) -> Iterator[Option]:
        current, price = self.row.templates, self.prices.template
        if current:
            factor = 1 / prod(TEMPLATE_FACTORS.get(TemplateName(name), 1.1) for name in current)
            yield self._option(ChangeKind.NO_TEMPLATES, current, (), price, factor, templates=())
        for name, factor in TEMPLATE_FACTORS.items():
            is_last_resort = name is TemplateName.MINION and self.is_boss
            if is_last_resort and self.encounter.game.has_levels:  # which can do the job instead
                continue
            if name not in current and name not in self.creature.tags:
                cost = self.prices.minion_boss if is_last_resort else price
                yield self._option(ChangeKind.TEMPLATE, None, name, cost, factor)

    def _weapons(self) -> Iterator[Option]:
        """Other weapons, for troops who wield one from the game's table."""
        if not self.encounter.game.has_weapon_table or self.is_boss:
            return
        attacks = self.encounter.game.attacks(self.combatant)
        held = next((a for a in attacks if a.is_melee and in_english(a.name) in gear.WEAPONS), None)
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

    def _attacks(self) -> Iterator[Option]:
        """A boss with several attacks may keep only its first few."""
        names = [attack.name for attack in self.encounter.game.attacks(self.combatant)]
        for kept in range(1, len(names)) if self.is_boss else ():
            price, factor = self.prices.attack * (len(names) - kept), (kept / len(names)) ** 0.4
            weapons = names[:kept]
            yield self._option(
                ChangeKind.FEWER_ATTACKS, names, weapons, price, factor, weapons=weapons
            )

    def _hp(self) -> Iterator[Option]:
        """More or fewer HP, in quarters. With levels, troops have those to change instead."""
        game = self.encounter.game
        if game.has_levels and not self.is_boss:
            return
        full = game.full_hp(self.combatant)
        for quarters in (
            (-2, -1, 1, 2) if game.has_levels or not self.is_boss else (-3, -2, -1, 1, 2, 4)
        ):
            if (hp := min(game.max_hp, full + int(full * quarters / 4))) != full:
                price = self.prices.quarter_of_hp * abs(quarters)
                yield self._option(ChangeKind.HP, full, hp, price, (hp / full) ** 0.5, hp=hp)

    def _abilities(self) -> Iterator[Option]:
        """Doing without an ability. One that summons counts as removing helpers."""
        for ability in self.encounter.game.abilities(self.combatant):
            if any(effect.kind is EffectKind.SUMMON for effect in ability.all_effects):
                price, factor = self.prices.summons, _WITHOUT_SUMMONS
            elif ability.all_effects and ChangeKind.LEVEL in self.prices.kinds:
                price, factor = self.prices.ability, _WITHOUT_OTHER
            else:
                continue
            yield self._option(ChangeKind.WITHOUT, None, ability.name, price, factor)

    def _waves(self) -> Iterator[Option]:
        arrives, price, later = self.row.arrives, self.prices.wave, SECOND_WAVE_ROUND
        if arrives > 1:
            yield self._option(ChangeKind.ARRIVAL, arrives, 1, price, 1.6, arrives=1)
        elif self.row.count > 1:
            yield self._option(ChangeKind.SECOND_WAVE, arrives, later, price, 0.8)
        elif sum(row.arrives == 1 for row in self.foes) > 1:
            yield self._option(ChangeKind.ARRIVAL, arrives, later, price, 0.6, arrives=later)
